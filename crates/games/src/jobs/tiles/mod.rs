//! The Solver page's jobs for Link Pairs and Match-3: reading a board from text, and its moves.

mod match3;
mod pairs;

use std::collections::BTreeMap;

use gridlight_lights::{Note, Reader, Reason, Stage, Tiles, Watcher};
use serde::{Deserialize, Serialize};

use crate::error::{ErrorCode, Result};
use crate::link_pairs::{Gravity, Point};
use crate::play::protocol::Slide;

/// The longest side of a board, which is the same as for a board in a screenshot.
pub const MAX_SIDE: usize = gridlight_vision::MAX_SIDE as usize;

/// The most moves that an answer lists in `moves_now`.
const MAX_MOVES_NOW: usize = 50;

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct TileBoard {
    width: usize,
    height: usize,
    /// In reading order: a kind from 1, 0 for an empty cell, or `null` for a wall or a hole.
    cells: Vec<Option<u32>>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum TileQuestion {
    /// Link Pairs: an order of pairs that clears the board.
    ClearPairs { gravity: Gravity, inside_only: bool },
    /// Match-3: the swaps that clear most.
    BestSwaps {},
    /// Match-3: the fewest swaps that clear the board, with no refill.
    FewestSwaps {},
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct TileAnswer {
    outcome: TileOutcome,
    /// Moves that can be made now, each from the board as it was given. Swaps come best first.
    moves_now: Vec<TileMove>,
    /// Whether a Match-3 board already holds a line, or tiles that would fall.
    is_unsettled: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
enum TileOutcome {
    /// These moves clear the board, one after another. A longer search may find fewer.
    Cleared { steps: Vec<TileMove>, can_improve: bool },
    /// No order of moves clears the board.
    Lost,
    /// The search was stopped, or none was asked for.
    Unknown,
    /// These kinds have a tile with no partner.
    OddKinds { kinds: Vec<u32> },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TileMove {
    /// The two tiles that are linked or swapped.
    cells: [u32; 2],
    /// The ends and corners of a link's path. A swap has none.
    path: Vec<Point>,
    /// What follows, in order.
    rounds: Vec<TileRound>,
}

/// Some tiles vanish, and then others slide, all at once.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct TileRound {
    cleared: Vec<u32>,
    slides: Vec<Slide>,
}

/// Answers a question about a board. A search runs until it has its answer, or the watcher stops
/// it.
pub fn solve(
    board: &TileBoard,
    question: TileQuestion,
    watcher: &dyn Watcher,
) -> Result<TileAnswer> {
    let TileBoard { width, height, cells } = board;
    if ![width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
        return Err(ErrorCode::BadRequest.because(format!("each side is from 1 to {MAX_SIDE}")));
    } else if cells.len() != width * height {
        let message = format!("{} cells do not fill {width} × {height}", cells.len());
        return Err(ErrorCode::BadRequest.because(message));
    }
    // The page's time limit stops only `Stage::Searching`, so all progress is reported as that.
    let searching = |_, share| watcher.progress(Stage::Searching, share);
    match question {
        TileQuestion::ClearPairs { gravity, inside_only } => {
            pairs::clear(board, gravity, inside_only, &searching)
        }
        TileQuestion::BestSwaps {} => Ok(match3::swaps(board, None)),
        TileQuestion::FewestSwaps {} => Ok(match3::swaps(board, Some(&searching))),
    }
}

/// What a text holds.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TileReading {
    Board {
        board: TileBoard,
        /// The text's own name for each kind that it did not write as a number.
        names: BTreeMap<u32, String>,
        #[cfg_attr(test, ts(type = r#"import("./Note").Note[]"#))]
        notes: Vec<Note>,
    },
    /// Lines and columns count from 1, in characters. `cause` says in English what `reason` says.
    Unreadable {
        line: usize,
        column: usize,
        cause: String,
        #[cfg_attr(test, ts(type = r#"import("./Reason").Reason"#))]
        reason: Reason,
    },
}

/// Reads a board of tiles from pasted text. With `digits`, each digit is a cell of its own.
pub fn read(text: &str, digits: bool) -> Result<TileReading> {
    super::solver::check_length(text)?;
    let mut reader = Reader::default();
    reader.options.digits = digits;
    Ok(match reader.tiles(text, MAX_SIDE) {
        Ok(Tiles { rows, names, .. }) => {
            let board =
                TileBoard { width: rows[0].len(), height: rows.len(), cells: rows.concat() };
            TileReading::Board { board, names, notes: reader.notes }
        }
        Err(error) => TileReading::Unreadable {
            line: error.line,
            column: error.column,
            cause: error.cause,
            reason: error.reason,
        },
    })
}
