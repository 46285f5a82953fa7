//! Measures the deals and the solver of Link Pairs, and prints their tables of `docs/benchmarks.md`.
//!
//! `cargo bench --bench pairs -- NAME…` runs only the named parts. `BOARDS` sets how many boards
//! each gravity gets.

mod deals;
#[path = "../harness/parts.rs"]
mod parts;
mod random_boards;

use std::{env, num::NonZero, time::Duration};

use anyhow::{Result, ensure};
use gridlight_games::link_pairs::{
    Board,
    Gravity::{self, Down, InHorizontal, InVertical, Left, OutHorizontal, OutVertical, Right, Up},
    Pair,
};

use self::random_boards::Shape;

const CLASSIC: Shape = Shape { width: 18, height: 8, kinds: 36 };
/// The gravities that slide tiles along the rows, which are the hardest for the solver on a wide
/// board.
const LONG_LANES: [Gravity; 3] = [Left, Right, InHorizontal];
const OTHER_GRAVITIES: [Gravity; 5] = [Down, Up, InVertical, OutVertical, OutHorizontal];

fn main() -> Result<()> {
    parts::run(&[
        ("deals", || deals::measure(18, 8, boards(1000)?)),
        ("large-deals", || deals::measure(30, 16, boards(100)?)),
        ("random", || random_boards::measure(CLASSIC, &[Gravity::None], boards(1000)?)),
        ("random-gravity", || random_boards::measure(CLASSIC, &OTHER_GRAVITIES, boards(100)?)),
        ("long-lanes", || random_boards::measure(CLASSIC, &LONG_LANES, boards(100)?)),
        ("large-random", || {
            [36, 72, 360].into_iter().try_for_each(|kinds| {
                let shape = Shape { width: 48, height: 30, kinds };
                random_boards::measure(shape, &LONG_LANES, boards(3)?)
            })
        }),
    ])
}

fn boards(usual: u32) -> Result<u32> {
    Ok(env::var("BOARDS").map_or(Ok(usual), |count| count.parse().map(NonZero::get))?)
}

/// Makes the solver's moves by the game's own rules. They must leave the board empty.
fn check_solution(mut board: Board, moves: &[Pair]) -> Result<()> {
    for &pair in moves {
        board.link(pair)?;
    }
    ensure!(board.pairs_left() == 0, "the moves leave {} pairs", board.pairs_left());
    Ok(())
}

/// The headings of [`time_columns`].
const TIME_HEADINGS: &str = "median | 99th percentile | slowest";

/// The spread of the times of many boards, as columns of a table.
fn time_columns(mut times: Vec<Duration>) -> String {
    times.sort_unstable();
    let percentile = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1];
    [50, 99, 100]
        .map(|percent| format!("{:.2} ms", percentile(percent).as_secs_f64() * 1e3))
        .join(" | ")
}
