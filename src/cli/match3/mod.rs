//! `gridlight match3` and its commands.

mod games;
mod rate;
mod settle;
mod simulate;

use anyhow::Result;
use clap::Subcommand;

use super::Status;

#[derive(Subcommand)]
pub enum Match3 {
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
            Self::Settle(settle) => settle.run(),
            Self::Simulate(simulate) => simulate.run(),
            Self::Rate(rate) => rate.run(),
        }
    }
}
