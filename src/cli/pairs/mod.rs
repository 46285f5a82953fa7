//! `gridlight pairs`: the commands for Link Pairs boards.

mod board;
mod deal;
mod path;
mod solve;

use anyhow::Result;
use clap::Subcommand;

use super::Status;

#[derive(Subcommand)]
pub enum Pairs {
    /// Print the path that links two tiles: its ends and corners
    Path(path::Path),
    /// Find moves that clear a board, or prove that there are none
    #[command(after_help = "Prints one move per line, as ROW,COLUMN ROW,COLUMN. Example:
  echo '1 2 1 / 3 2 3' | gridlight pairs solve -")]
    Solve(solve::Solve),
    /// Print a random board that can be cleared
    Deal(deal::DealArgs),
}

impl Pairs {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Path(path) => path.run(),
            Self::Solve(solve) => solve.run(),
            Self::Deal(deal) => deal.run(),
        }
    }
}
