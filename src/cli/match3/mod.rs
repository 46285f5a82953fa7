//! `gridlight match3` and its commands.

mod best;
mod board;
mod games;
mod rate;
mod settle;
mod simulate;
mod solve;

use anyhow::Result;
use clap::Subcommand;

use super::Status;

#[derive(Subcommand)]
pub enum Match3 {
    /// List every swap that clears, best first, counting cascades with no refill
    #[command(after_help = "Prints a swap a line, as ROW,COLUMN ROW,COLUMN TILES. Example:
  gridlight match3 best shot.png --overlay swaps.png")]
    Best(best::Best),
    /// Find the fewest swaps that clear a whole board with no refill, or prove that there are none
    #[command(after_help = "Prints a swap a line, as ROW,COLUMN ROW,COLUMN. Example:
  echo '1 1 2 1 2 2' | gridlight match3 solve -")]
    Solve(solve::Solve),
    /// Clear lines and drop tiles until the board is stable, with no refill
    Settle(settle::Settle),
    /// Let a bot play many games, and print its score and how often it wins
    Simulate(simulate::Simulate),
    /// Print a bot's win rate on each level, and its 95% interval: RATE LOW HIGH NAME
    Rate(rate::Rate),
}

impl Match3 {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Best(best) => best.run(),
            Self::Solve(solve) => solve.run(),
            Self::Settle(settle) => settle.run(),
            Self::Simulate(simulate) => simulate.run(),
            Self::Rate(rate) => rate.run(),
        }
    }
}
