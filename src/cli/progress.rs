//! The progress bar of a long job, and its time limit.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use gridlight_lights::{Stage, Stopped, Watcher};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or("a time is a number of seconds, such as 30 or 0.5")
}

/// Shows a bar on a terminal once a job has lasted a moment, and stops a search that is out of time.
pub struct Progress {
    bar: ProgressBar,
    start: Instant,
    time_limit: Duration,
}

impl Progress {
    const QUIET: Duration = Duration::from_millis(300);
    const STEPS: u64 = 1 << 40;

    pub fn new(time_limit: Option<Duration>) -> Self {
        let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%, {eta} left")
            .expect("a valid template");
        let bar =
            ProgressBar::new(Self::STEPS).with_style(style).with_finish(ProgressFinish::AndClear);
        Self { bar, start: Instant::now(), time_limit: time_limit.unwrap_or(Duration::MAX) }
    }

    pub fn show(&self, activity: &'static str, share: f64) {
        if self.bar.is_hidden() || self.start.elapsed() < Self::QUIET {
            return;
        }
        if self.bar.message() != activity {
            self.bar.reset();
            self.bar.set_message(activity);
        }
        self.bar.set_position((share * Self::STEPS as f64) as u64);
    }

    /// Takes the bar off the terminal while `print` runs.
    pub fn suspend<R>(&self, print: impl FnOnce() -> R) -> R {
        if self.start.elapsed() < Self::QUIET { print() } else { self.bar.suspend(print) }
    }

    /// Passes writes on to `out`, and shows them as a share of about `len` bytes.
    pub fn writing<'a>(&'a self, out: &'a mut dyn Write, len: u64) -> impl Write {
        Writing { progress: self, out, written: 0, len }
    }

    /// Shows no more, so that a result can have the terminal.
    pub fn hide(&self) {
        self.bar.finish_and_clear();
        self.bar.set_draw_target(ProgressDrawTarget::hidden());
    }

    pub fn is_out_of_time(&self) -> bool {
        self.start.elapsed() > self.time_limit
    }

    /// Clears the bar and returns the time taken.
    pub fn finish(self) -> Duration {
        self.start.elapsed()
    }
}

impl Watcher for Progress {
    fn progress(&self, stage: Stage, share: f64) -> Result<(), Stopped> {
        let activity = match stage {
            Stage::Searching => "searching",
            Stage::Drawing => "drawing",
            _ => "solving",
        };
        self.show(activity, share);
        if stage == Stage::Searching && self.is_out_of_time() { Err(Stopped) } else { Ok(()) }
    }
}

struct Writing<'a> {
    progress: &'a Progress,
    out: &'a mut dyn Write,
    written: u64,
    len: u64,
}

impl Write for Writing<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let before = self.written;
        let taken = self.out.write(bytes)?;
        self.written += taken as u64;
        // Once a mebibyte, since a narrow grid comes a few bytes at a time.
        if self.written >> 20 > before >> 20 {
            let share = self.written as f64 / self.len as f64;
            self.progress.show("writing", share.min(1.0));
        }
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
