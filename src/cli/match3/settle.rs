//! `gridlight match3 settle`: clears and drops until the board is stable.

use anyhow::Result;
use clap::Args;
use gridlight_games::match3::settle;
use gridlight_lights::Tiles;

use crate::cli::{
    Status,
    output::{counted, note},
    tiles::{self, TileFile},
};

const MAX_SIDE: usize = 50;

#[derive(Args)]
pub struct Settle {
    #[command(flatten)]
    board: TileFile,
}

impl Settle {
    pub fn run(self) -> Result<Status> {
        let Tiles { mut rows, names, .. } = self.board.read(MAX_SIDE)?;
        let rounds = settle(&mut rows);
        tiles::print(&rows, &names)?;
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
