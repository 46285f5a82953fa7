//! `gridlight match3 settle`: clears a board's lines and drops its tiles until no line is left.

use anyhow::Result;
use clap::Args;
use gridlight_games::match3::{no_refill::MAX_SIDE, settle};
use gridlight_vision::Game;

use crate::cli::{
    Status,
    output::{counted, note},
    tiles::{self, TileBoard, TileFile},
};

#[derive(Args)]
pub struct Settle {
    #[command(flatten)]
    board: TileFile,
}

impl Settle {
    pub fn run(self) -> Result<Status> {
        let TileBoard { mut rows, names, .. } = self.board.read(Game::Match3, MAX_SIDE)?;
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
