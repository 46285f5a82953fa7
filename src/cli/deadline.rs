//! `--deadline`, which ends a command whatever it is doing.

use std::{
    io::{self, IsTerminal},
    process,
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use clap::Args;

use super::{Status, draft, output, progress::parse_seconds};

/// A search ends after this share of the time, so that its best answer can still be written.
const SEARCH_SHARE: f64 = 0.9;

#[derive(Args)]
pub struct DeadlineArg {
    /// End after this long with exit status 3, whether it is reading, solving, searching or writing
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    deadline: Option<Duration>,
}

/// Until this is dropped, a thread waits to end the process.
pub struct Deadline {
    start: Instant,
    time: Option<Duration>,
    _cancel_on_drop: Sender<()>,
}

impl DeadlineArg {
    pub fn start(&self) -> Result<Deadline> {
        let (sender, cancelled) = mpsc::channel();
        if let Some(time) = self.deadline {
            let wait = move || {
                if cancelled.recv_timeout(time) == Err(RecvTimeoutError::Timeout) {
                    end_process(time);
                }
            };
            thread::Builder::new().spawn(wait).context("cannot start the timer of --deadline")?;
        }
        Ok(Deadline { start: Instant::now(), time: self.deadline, _cancel_on_drop: sender })
    }
}

impl Deadline {
    /// How long a search that begins now may take, given its own limit.
    pub fn search_time(&self, time_limit: Option<Duration>) -> Option<Duration> {
        let left = |time: Duration| time.mul_f64(SEARCH_SHARE).saturating_sub(self.start.elapsed());
        self.time.map(left).into_iter().chain(time_limit).min()
    }

    pub fn has_stopped_search(&self) -> bool {
        self.search_time(None) == Some(Duration::ZERO)
    }
}

/// Reading and writing cannot be told to stop, so nothing less than an exit keeps the deadline.
fn end_process(time: Duration) -> ! {
    let clear_progress_bar = if io::stderr().is_terminal() { "\r\x1b[2K" } else { "" };
    let seconds = time.as_secs_f64();
    let (sender, written) = mpsc::channel::<()>();
    // Standard error may be a pipe that nobody reads, so the note must not hold up the exit.
    let _ = thread::Builder::new().spawn(move || {
        output::note(format_args!(
            "{clear_progress_bar}--deadline: stopped after {seconds} s, so the output is not complete"
        ));
        drop(sender);
    });
    let _ = written.recv_timeout(Duration::from_millis(100));
    let _no_more_drafts = draft::discard_unfinished();
    process::exit(Status::OutOfTime as i32)
}
