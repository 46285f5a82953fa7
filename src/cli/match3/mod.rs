//! `gridlight match3` and its commands.

mod best;
mod board;
mod games;
mod rate;
mod settle;
mod simulate;
mod solve;
mod tune;

use anyhow::Result;
use clap::Subcommand;

use super::Status;

#[derive(Subcommand)]
pub enum Match3 {
    /// List every swap that clears, best first, counting cascades with no refill
    #[command(after_help = "Prints one swap per line, as ROW,COLUMN ROW,COLUMN TILES. Example:
  gridlight match3 best shot.png --overlay swaps.png")]
    Best(best::Best),
    /// Find the fewest swaps that clear a whole board with no refill, or prove that there are none
    #[command(after_help = "Prints one swap per line, as ROW,COLUMN ROW,COLUMN. Example:
  echo '1 1 2 1 2 2' | gridlight match3 solve -")]
    Solve(solve::Solve),
    /// Clear lines and drop tiles until the board is stable, with no refill
    Settle(settle::Settle),
    /// Let a bot play many games, and print its score and how often it wins
    Simulate(simulate::Simulate),
    /// Print a bot's win rate on each level, or write a report on how the bots' games went
    #[command(
        after_help = "Prints RATE LOW HIGH NAME, with a 95% interval, and then the bot if there are several. Example:
  gridlight match3 rate my-levels/ --report report.html"
    )]
    Rate(rate::Rate),
    /// Find the moves and stars with which a bot wins a given share of its games
    #[command(
        after_help = "Prints the win rate at each number of moves, and then the nearest. Example:
  gridlight match3 tune my.level --win-rate 0.4 -o my.level"
    )]
    Tune(tune::Tune),
    /// Generate a level from a seed, and print its file
    #[command(after_help = "Example:
  gridlight match3 generate --seed 7 --win-rate 0.4 -o seven.level")]
    Generate(tune::Generate),
}

impl Match3 {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Best(best) => best.run(),
            Self::Solve(solve) => solve.run(),
            Self::Settle(settle) => settle.run(),
            Self::Simulate(simulate) => simulate.run(),
            Self::Rate(rate) => rate.run(),
            Self::Tune(tune) => tune.run(),
            Self::Generate(generate) => generate.run(),
        }
    }
}
