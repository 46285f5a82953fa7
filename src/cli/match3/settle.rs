//! `gridlight match3 settle`: clears and drops until the board is stable.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use gridlight_games::match3::settle;

use crate::cli::{
    Status,
    output::{counted, note},
    tiles,
};

const MAX_SIDE: usize = 50;

#[derive(Args)]
pub struct Settle {
    /// Rows of whole numbers, with 0 for an empty cell and # for a hole; - reads standard input
    file: PathBuf,
}

impl Settle {
    pub fn run(self) -> Result<Status> {
        let mut rows = tiles::read(&self.file, MAX_SIDE)?;
        let rounds = settle(&mut rows);
        tiles::print(&rows)?;
        note(format_args!(
            "{}x{}: {} cleared in {}",
            rows[0].len(),
            rows.len(),
            counted(rounds.iter().sum::<usize>() as u64, "tile", "tiles"),
            counted(rounds.len() as u64, "round", "rounds"),
        ));
        Ok(Status::Done)
    }
}
