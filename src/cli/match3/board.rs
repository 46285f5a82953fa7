//! The arguments that `gridlight match3 best` and `solve` share: a board of tiles that is never
//! refilled, and `--overlay`.

use anyhow::Result;
use clap::Args;
use gridlight_games::match3::no_refill::{Board, MAX_SIDE};
use gridlight_vision::Game;

use crate::cli::{
    output::note,
    overlay::{Overlay, OverlayArg},
    tiles::TileFile,
};

#[derive(Args)]
pub struct BoardArgs {
    #[command(flatten)]
    tiles: TileFile,
    #[command(flatten)]
    overlay: OverlayArg,
}

impl BoardArgs {
    pub fn read(&self) -> Result<(Board, Option<Overlay>)> {
        let read = self.tiles.read(Game::Match3, MAX_SIDE)?;
        let (board, overlay) = (Board::new(&read.rows)?, self.overlay.prepare(read.scan)?);
        if !board.is_at_rest() {
            note(
                "warning: the board holds a line, or a tile in the air. It is taken as it stands, and \
                 settles with the first swap. To let it settle first, pass it through `gridlight match3 settle`",
            );
        }
        Ok((board, overlay))
    }
}
