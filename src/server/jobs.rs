//! `POST /api/job`: runs long work apart from play, for as long as someone waits for it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::{Query, Request, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use gridlight_games::{Error, ErrorCode, JobReply, Jobs};
use gridlight_lights::{Stage, Stopped, Watcher};
use rayon::ThreadPoolBuilder;
use serde::Deserialize;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;

use super::refusal::{Refusal, engine_failed};
use super::request::{body_of, in_time, on_own_thread};

/// How many jobs of any length run at once. The rest wait their turn, and hold no thread.
const LONG_JOBS: usize = 4;

/// Meanwhile the rest are tried for each of these times in turn, so that a quick job never waits for slow
/// ones. A job that is not done in time is stopped, and later begins again.
const TRIAL_TIMES: [Duration; 2] = [Duration::from_millis(100), Duration::from_secs(2)];

/// How many trials of each length run at once.
const TRIALS: usize = 2;

/// No search for fewer presses goes on for longer than this.
const MAX_SEARCH_SECONDS: u64 = 300;

/// The address may ask for a shorter search, as in `?seconds=2`. The engine reads no clock.
#[derive(Deserialize)]
struct SearchTime {
    seconds: Option<u64>,
}

#[derive(Clone)]
pub struct Runner {
    jobs: Arc<Jobs>,
    long_jobs: Arc<Semaphore>,
    trials: [Arc<Semaphore>; TRIAL_TIMES.len()],
}

pub async fn answer(State(runner): State<Runner>, request: Request) -> Result<Response, Refusal> {
    let Query(SearchTime { seconds }) = Query::try_from_uri(request.uri())
        .map_err(|rejection| ErrorCode::BadRequest.because(rejection.body_text()))?;
    let time_limit = Duration::from_secs(seconds.unwrap_or(u64::MAX).min(MAX_SEARCH_SECONDS));
    let body = in_time(body_of(request)).await?;
    let reply =
        runner.run(move |jobs, watcher| jobs.run(&body, &searching_for(time_limit, watcher)));
    Ok(match reply.await?? {
        JobReply::Json(json) => ([(CONTENT_TYPE, "application/json")], json).into_response(),
        JobReply::Bytes(bytes) => bytes.into_response(),
    })
}

/// Ends a search when its time is up, so that the job replies with the best that it has found.
fn searching_for(time_limit: Duration, watcher: &dyn Watcher) -> impl Watcher {
    let began = Instant::now();
    move |stage, share| match stage {
        Stage::Searching if began.elapsed() >= time_limit => Err(Stopped),
        _ => watcher.progress(stage, share),
    }
}

impl Runner {
    pub fn new() -> Self {
        let places = |count| Arc::new(Semaphore::new(count));
        let trials = TRIAL_TIMES.map(|_| places(TRIALS));
        Self { jobs: Arc::default(), long_jobs: places(LONG_JOBS), trials }
    }

    /// The server drops this future when the connection closes, and that stops the job.
    pub async fn run<T: Send + 'static>(
        self,
        job: impl FnOnce(&Jobs, &dyn Watcher) -> T + Clone + Send + 'static,
    ) -> Result<T, Error> {
        for (trials, time) in self.trials.iter().zip(TRIAL_TIMES) {
            if let Ok(permit) = self.long_jobs.clone().try_acquire_owned() {
                return self.start(job, permit).await;
            }
            let permit = trials.clone().acquire_owned().await.map_err(engine_failed)?;
            // A search that is stopped would reply with less than it was asked for, so its reply is dropped.
            if let Ok(outcome) = timeout(time, self.start(job.clone(), permit)).await {
                return outcome;
            }
        }
        let permit = self.long_jobs.clone().acquire_owned().await.map_err(engine_failed)?;
        self.start(job, permit).await
    }

    /// Holds the permit until the job has ended, which may be a moment after this future is dropped.
    async fn start<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Jobs, &dyn Watcher) -> T + Send + 'static,
        permit: OwnedSemaphorePermit,
    ) -> Result<T, Error> {
        let (jobs, waiting) = (self.jobs.clone(), Arc::new(()));
        let waiter = Arc::downgrade(&waiting);
        let watcher = move |_, _| waiter.upgrade().map(drop).ok_or(Stopped);
        on_own_thread(move || {
            let _permit = permit;
            // With threads of its own, a job never stands in the queue ahead of a hint's search.
            let threads = ThreadPoolBuilder::new().start_handler(|_| lower_thread_priority());
            Ok(threads.build().map_err(engine_failed)?.install(|| job(&jobs, &watcher)))
        })
        .await
    }
}

/// Lets players' moves go ahead of this thread when every core is busy. If the system refuses, the
/// job runs at the usual priority. Only Linux keeps a nice value for each thread; elsewhere the call
/// would slow the whole server.
fn lower_thread_priority() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(5);
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::TcpStream;
    use std::sync::mpsc;
    use std::thread;

    use axum::routing::{get, post};
    use tokio::runtime::Runtime;

    use super::*;
    use crate::server::{Reach, connections, listen, routes};

    #[test]
    #[cfg(target_os = "linux")]
    fn jobs_run_at_a_lower_priority_than_play() {
        let nice_value = || rustix::process::getpriority_process(None).unwrap();
        let (usual, runtime) = (nice_value(), Runtime::new().unwrap());
        let of_job = runtime.block_on(Runner::new().run(move |_, _| nice_value())).unwrap();
        let of_play = runtime.block_on(on_own_thread(move || Ok(nice_value()))).unwrap();
        assert_eq!((of_job, of_play), ((usual + 5).min(19), usual));
    }

    #[test]
    fn endless_jobs_take_turns_let_play_and_quick_jobs_through_and_stop_when_dropped() {
        let (tell, news) = mpsc::channel();
        let next = || news.recv_timeout(Duration::from_secs(60)).unwrap();
        let endless = move |_: &Jobs, watcher: &dyn Watcher| {
            tell.send("began").unwrap();
            rayon::broadcast(|_| {
                while watcher.progress(Stage::Solving, 0.0).is_ok() {
                    thread::sleep(Duration::from_millis(1));
                }
            });
            tell.send("stopped").unwrap();
        };
        let runner = Runner::new();
        let quick = post(answer).with_state(runner.clone());
        let start = move || async move { runner.run(endless).await.map_err(Refusal::from) };
        let runtime = Runtime::new().unwrap();
        let listener = runtime.block_on(listen(0, Reach::ThisMachine)).unwrap();
        let address = listener.local_addr().unwrap();
        let routes =
            routes(Reach::ThisMachine).route("/endless", get(start)).route("/quick", quick);
        runtime.spawn(connections::serve(listener, routes, connections::LIMITS));
        let send = |request: &str, body: &str| {
            let mut stream = TcpStream::connect(address).unwrap();
            let head = "HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length";
            write!(stream, "{request} {head}: {}\r\n\r\n{body}", body.len()).unwrap();
            stream
        };

        let mut running = Vec::new();
        for _ in 0..LONG_JOBS {
            running.push(send("GET /endless", ""));
            assert_eq!(next(), "began");
        }
        let queued = send("GET /endless", "");
        let mut trials = [(); 4].map(|()| next());
        trials.sort_unstable();
        assert_eq!(trials, ["began", "began", "stopped", "stopped"]);

        let deal = r#"{"lights": {"start": {"params": {"size": 5}, "seed": ""}}}"#;
        for (request, body) in
            [("POST /api/play", deal), ("POST /quick", r#"{"facts": {"size": 5}}"#)]
        {
            let (mut stream, mut reply) = (send(request, body), String::new());
            stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
            stream.read_to_string(&mut reply).unwrap();
            assert!(reply.starts_with("HTTP/1.1 200"), "{reply}");
        }

        running.pop();
        assert_eq!([next(), next()], ["stopped", "began"]);
        drop((running, queued));
        assert_eq!([(); LONG_JOBS].map(|()| next()), ["stopped"; LONG_JOBS]);
    }
}
