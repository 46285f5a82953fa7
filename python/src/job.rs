//! Runs a long job with the GIL released, and stops it on Ctrl-C.

use std::{
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    time::{Duration, Instant},
};

use gridlight_lights::{Stage, Stopped, Watcher};
use pyo3::{
    exceptions::{PyRuntimeError, PyValueError},
    prelude::*,
};
use rayon::ThreadPoolBuilder;

use crate::error::exception;

const MAX_THREADS: i64 = 1024;
const SIGNAL_INTERVAL: Duration = Duration::from_millis(20);

/// How a job is to run: on all cores and with no time limit, unless told otherwise.
#[derive(Clone, Copy, Default)]
pub struct Job {
    threads: Option<usize>,
    time_limit: Option<Duration>,
}

impl Job {
    /// Takes a caller's `threads` argument.
    pub fn on(threads: Option<i64>) -> PyResult<Self> {
        match threads {
            Some(count) if !(1..=MAX_THREADS).contains(&count) => Err(PyValueError::new_err(
                format!("threads must be from 1 to {MAX_THREADS}, not {count}"),
            )),
            _ => Ok(Self { threads: threads.map(|count| count as usize), time_limit: None }),
        }
    }

    /// Takes a caller's `time_limit` argument, after which a search ends with its best answer.
    pub fn within(self, seconds: Option<f64>) -> PyResult<Self> {
        match seconds {
            Some(seconds) if seconds.is_nan() || seconds < 0.0 => Err(PyValueError::new_err(
                format!("time_limit must be a number of seconds from 0 up, not {seconds}"),
            )),
            _ => {
                let time_limit = seconds.and_then(|limit| Duration::try_from_secs_f64(limit).ok());
                Ok(Self { time_limit, ..self })
            }
        }
    }

    /// Runs `work` on a thread pool. Python handles signals only on its main thread, so the caller
    /// checks for them meanwhile. Each job has its own pool, since a lasting one would hang in a
    /// forked process.
    pub fn run<T: Send>(
        self,
        py: Python<'_>,
        work: impl FnOnce(&Watch) -> anyhow::Result<T> + Send,
    ) -> PyResult<T> {
        let deadline = self.time_limit.and_then(|limit| Instant::now().checked_add(limit));
        let watch = &Watch { is_interrupted: AtomicBool::new(false), deadline };
        py.detach(|| {
            let pool = ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0)).build();
            let pool = pool.map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
            let (sender, receiver) = mpsc::channel();
            pool.in_place_scope(|scope| {
                scope.spawn(move |_| drop(sender.send(work(watch))));
                loop {
                    match receiver.recv_timeout(SIGNAL_INTERVAL) {
                        Err(RecvTimeoutError::Timeout) => watch.check_signals()?,
                        result => return result.map_err(exception)?.map_err(exception),
                    }
                }
            })
        })
    }
}

/// Stops every stage of a job once a signal handler has raised, and a search when time is up.
pub struct Watch {
    is_interrupted: AtomicBool,
    deadline: Option<Instant>,
}

impl Watch {
    /// For work that takes no [`Watcher`], to call between its steps.
    pub fn check(&self) -> Result<(), Stopped> {
        if self.is_interrupted.load(Ordering::Relaxed) { Err(Stopped) } else { Ok(()) }
    }

    fn check_signals(&self) -> PyResult<()> {
        let heard = Python::try_attach(|py| py.check_signals()).unwrap_or(Ok(()));
        heard.inspect_err(|_| self.is_interrupted.store(true, Ordering::Relaxed))
    }
}

impl Watcher for Watch {
    fn progress(&self, stage: Stage, _: f64) -> Result<(), Stopped> {
        let is_late = || self.deadline.is_some_and(|deadline| Instant::now() > deadline);
        if stage == Stage::Searching && is_late() { Err(Stopped) } else { self.check() }
    }
}
