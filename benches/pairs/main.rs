//! Measures the deals and the solver of Link Pairs, and prints their tables of `docs/benchmarks.md`.
//!
//! `cargo bench --bench pairs -- NAME…` runs only the named parts. `BOARDS` sets how many boards
//! each gravity gets.

mod deals;
#[path = "../harness/parts.rs"]
mod parts;
mod play;
mod random_boards;
mod times;

use std::{env, num::NonZero};

use anyhow::Result;
use gridlight_games::link_pairs::Gravity;

fn main() -> Result<()> {
    parts::run(&[
        ("deals", || deals::measure(18, 8, boards(1000)?)),
        ("large-deals", || deals::measure(30, 16, boards(100)?)),
        ("random", || random_boards::measure([Gravity::None], boards(1000)?)),
        // Fewer, since under three of the modes most boards take their whole second.
        ("random-gravity", || random_boards::measure(Gravity::all().skip(1), boards(100)?)),
    ])
}

fn boards(usual: u32) -> Result<u32> {
    Ok(env::var("BOARDS").map_or(Ok(usual), |count| count.parse().map(NonZero::get))?)
}
