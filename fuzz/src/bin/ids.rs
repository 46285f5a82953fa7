//! Fuzzes the readers of puzzle IDs, Flip game IDs and button lists, and of sizes and patterns.
//! What they accept must read back the same once it is written.

#![no_main]

use gridlight_games::puzzle_id::{MAX_SIDE, decode, encode};
use gridlight_lights::{
    Outcome, Pattern, Puzzle, ReadOptions, Search, Size, Task, Unwatched, Verdict, read_puzzles,
};

/// Larger puzzles would take the time from the parsers.
const MAX_SOLVED_CELLS: u64 = 36;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(size) = text.parse::<Size>() {
        assert_eq!(size.to_string().parse(), Ok(size));
    }
    if let Ok(pattern) = text.parse::<Pattern>() {
        assert_eq!(pattern.to_string().parse(), Ok(pattern));
    }
    let listed = read_puzzles(text, &ReadOptions::default()).unwrap_or_default();
    let listed = listed.into_iter().filter(|puzzle| puzzle.rules().is_none());
    decode(text).into_iter().chain(listed).for_each(check);
});

fn check(puzzle: Puzzle) {
    let size = puzzle.start().size();
    if size.cells() <= MAX_SOLVED_CELLS
        && let Ok(Verdict::Solved(solution)) = puzzle.solve(Search::Any, &Unwatched)
    {
        let outcome = Task::General(puzzle.clone()).check(solution.presses.into(), &Unwatched);
        assert_eq!(outcome, Ok(Outcome::Correct));
    }
    if size.width().max(size.height()) <= MAX_SIDE {
        assert_eq!(decode(&encode(&puzzle)), Ok(puzzle));
    }
}
