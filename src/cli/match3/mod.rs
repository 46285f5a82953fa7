//! `gridlight match3` and its commands.

mod settle;

use anyhow::Result;
use clap::Subcommand;

use super::Status;

#[derive(Subcommand)]
pub enum Match3 {
    /// Clear lines and drop tiles until the board is stable, with no refill
    Settle(settle::Settle),
}

impl Match3 {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Settle(settle) => settle.run(),
        }
    }
}
