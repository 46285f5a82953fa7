//! `POST /api/job`: runs long work apart from play, for as long as someone waits for it.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::CONTENT_TYPE;
use axum::response::{IntoResponse, Response};
use gridlight_games::{Error, JobReply, Jobs};
use gridlight_lights::{Stopped, Watcher};
use rayon::ThreadPoolBuilder;
use tokio::sync::Semaphore;
use tokio::task;

use super::refusal::{Refusal, engine_failed};
use super::request::{body_of, in_time};

/// How many jobs run at once. The rest wait their turn, and hold no thread.
const LANES: usize = 4;

#[derive(Clone)]
pub struct Runner {
    jobs: Arc<Jobs>,
    lanes: Arc<Semaphore>,
}

pub async fn answer(State(runner): State<Runner>, request: Request) -> Result<Response, Refusal> {
    let body = in_time(body_of(request)).await?;
    let reply = runner.run(move |jobs, watcher| jobs.run(&body, watcher));
    Ok(match reply.await?? {
        JobReply::Json(json) => ([(CONTENT_TYPE, "application/json")], json).into_response(),
        JobReply::Bytes(bytes) => bytes.into_response(),
    })
}

impl Runner {
    pub fn new() -> Self {
        Self { jobs: Arc::default(), lanes: Arc::new(Semaphore::new(LANES)) }
    }

    /// The server drops this future when the connection closes, and that stops the job.
    async fn run<T: Send + 'static>(
        self,
        job: impl FnOnce(&Jobs, &dyn Watcher) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let lane = self.lanes.acquire_owned().await.map_err(engine_failed)?;
        let waiting = Arc::new(());
        let waiter = Arc::downgrade(&waiting);
        let watcher = move |_, _| waiter.upgrade().map(drop).ok_or(Stopped);
        let outcome = task::spawn_blocking(move || {
            let _lane = lane;
            // With threads of its own, a job never stands in the queue ahead of a hint's search.
            let threads = ThreadPoolBuilder::new().build().map_err(engine_failed)?;
            Ok(threads.install(|| job(&self.jobs, &watcher)))
        });
        outcome.await.map_err(engine_failed)?
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};
    use std::net::TcpStream;
    use std::sync::mpsc;
    use std::thread;
    use std::time::Duration;

    use axum::routing::get;
    use gridlight_lights::Stage;
    use tokio::runtime::Runtime;

    use super::*;
    use crate::server::{listen, routes};

    #[test]
    fn endless_jobs_take_turns_let_play_through_and_stop_when_dropped() {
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
        let start = move || async move { runner.run(endless).await.map_err(Refusal::from) };
        let runtime = Runtime::new().unwrap();
        let listener = runtime.block_on(listen(0)).unwrap();
        let address = listener.local_addr().unwrap();
        runtime.spawn(axum::serve(listener, routes().route("/endless", get(start))).into_future());
        let send = |request: &str, body: &str| {
            let mut stream = TcpStream::connect(address).unwrap();
            let head = "HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nContent-Length";
            write!(stream, "{request} {head}: {}\r\n\r\n{body}", body.len()).unwrap();
            stream
        };

        let mut running = Vec::new();
        for _ in 0..LANES {
            running.push(send("GET /endless", ""));
            assert_eq!(next(), "began");
        }
        let queued = send("GET /endless", "");

        let deal = r#"{"lights": {"start": {"params": {"size": 5}, "seed": ""}}}"#;
        let (mut play, mut reply) = (send("POST /api/play", deal), String::new());
        play.read_to_string(&mut reply).unwrap();
        assert!(reply.starts_with("HTTP/1.1 200"), "{reply}");

        running.pop();
        assert_eq!([next(), next()], ["stopped", "began"]);
        drop((running, queued));
        assert_eq!([(); LANES].map(|()| next()), ["stopped"; LANES]);
    }
}
