//! How a long job reports its progress and is told to stop.

use std::ops::Range;

/// A part of a job, whose progress runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Finding one solution. If stopped, the job ends with [`Stopped`].
    Solving,
    /// Looking for fewer presses. If stopped, the job ends with its best answer so far.
    Searching,
    /// Drawing a picture. If stopped, the job ends with [`Stopped`].
    Drawing,
}

/// A [`Watcher`] ended the job before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stopped before there was an answer")]
pub struct Stopped;

/// Hears from a job many times a second, on any of its threads. A closure will do:
///
/// ```
/// use std::time::{Duration, Instant};
///
/// use gridlight_lights::{Size, Stopped, nullity};
///
/// let deadline = Instant::now() + Duration::from_secs(60);
/// let in_time = |_stage, _share| if Instant::now() < deadline { Ok(()) } else { Err(Stopped) };
/// assert_eq!(nullity(Size::square(19)?, &in_time), Ok(16));
/// # Ok::<(), gridlight_lights::SizeError>(())
/// ```
pub trait Watcher: Sync {
    /// Takes the share of `stage` that is done. An error stops the job.
    fn progress(&self, stage: Stage, share: f64) -> Result<(), Stopped>;
}

impl<F: Fn(Stage, f64) -> Result<(), Stopped> + Sync> Watcher for F {
    fn progress(&self, stage: Stage, share: f64) -> Result<(), Stopped> {
        self(stage, share)
    }
}

/// Reports a step of a stage as the given part of the whole.
pub(crate) fn part(watcher: &dyn Watcher, of_whole: Range<f64>) -> impl Watcher {
    move |stage, share| {
        watcher.progress(stage, of_whole.start + share * (of_whole.end - of_whole.start))
    }
}

/// Lets a job run to its end in silence.
#[derive(Clone, Copy, Debug)]
pub struct Unwatched;

/// The result of a step that is too short to need a watcher.
pub(crate) fn unwatched<T>(step: impl FnOnce(&dyn Watcher) -> Result<T, Stopped>) -> T {
    step(&Unwatched).expect("nothing stops an unwatched step")
}

impl Watcher for Unwatched {
    fn progress(&self, _: Stage, _: f64) -> Result<(), Stopped> {
        Ok(())
    }
}
