//! The longer search for the fewest presses, which lasts as long as its watcher allows.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use gridlight_lights::{Board, Puzzle, Search, Solution, Stopped, Verdict, Watcher};

/// The better of the short search and a longer one, and whether the watcher cut that short.
pub fn improve(
    short: Solution<Board>,
    puzzle: &Puzzle,
    watcher: &dyn Watcher,
) -> Result<(Solution<Board>, bool), Stopped> {
    let was_stopped = AtomicBool::new(false);
    let witness = |stage, share| {
        watcher.progress(stage, share).inspect_err(|_| was_stopped.store(true, Relaxed))
    };
    let Verdict::Solved(long) = puzzle.solve(Search::Fewest, &witness)? else {
        unreachable!("the short search found a solution");
    };
    let lower_bound = short.lower_bound.max(long.lower_bound);
    let mut best = if long.count <= short.count { long } else { short };
    best.lower_bound = lower_bound;
    Ok((best, was_stopped.into_inner()))
}
