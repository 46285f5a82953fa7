//! `gridlight match3 best`: every swap that clears, best first.

use anyhow::Result;
use clap::Args;
use gridlight_games::match3::no_refill::Move;
use serde::Serialize;

use super::board::BoardArgs;
use crate::cli::{
    Status,
    output::{self, counted, note, spell_cells},
};

/// More arrows than this would hide the board.
const MAX_DRAWN_SWAPS: usize = 5;

#[derive(Args)]
pub struct Best {
    #[command(flatten)]
    board: BoardArgs,
    /// Print the swaps as a JSON array
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Json {
    from: [usize; 2],
    to: [usize; 2],
    tiles: usize,
}

impl Best {
    pub fn run(self) -> Result<Status> {
        let (board, overlay) = self.board.read()?;
        let swaps = board.best_swaps();
        match overlay {
            Some(overlay) if swaps.is_empty() => overlay.reading()?,
            Some(overlay) => {
                overlay.swaps(swaps.iter().take(MAX_DRAWN_SWAPS).map(|it| it.cells))?
            }
            None => {}
        }
        if self.json {
            let json = |swap: &Move| {
                let [from, to] = swap.cells.map(|(row, column)| [row + 1, column + 1]);
                Json { from, to, tiles: swap.cleared }
            };
            output::write(None, |out| {
                output::json_line(out, &Vec::from_iter(swaps.iter().map(json)))
            })?;
        } else {
            output::print_lines(
                swaps.iter().map(|it| format!("{} {}", spell_cells(it.cells), it.cleared)),
            )?;
        }
        let summary = swaps.first().map_or("no swap makes a line".into(), |best| {
            let count = counted(swaps.len() as u64, "swap", "swaps");
            format!("{count}; the best clears {} of {} tiles", best.cleared, board.tiles())
        });
        note(format_args!("{}x{}: {summary}", board.width(), board.height()));
        Ok(Status::Done)
    }
}
