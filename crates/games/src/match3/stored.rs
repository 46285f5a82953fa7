//! A Match-3 position as JSON, and the checks on one that comes back.

use serde::{Deserialize, Serialize};

use super::bar::Bar;
use super::board::Board;
use super::table::Table;
use super::{KINDS, Match3, SIDE, swaps};
use crate::random::Random;

#[derive(Serialize, Deserialize)]
pub struct Stored {
    /// A digit a cell, in reading order.
    tiles: String,
    random: Random,
    score: u32,
    bar: Bar,
}

impl From<Match3> for Stored {
    fn from(Match3 { table, score, bar }: Match3) -> Self {
        let digit = |kind| char::from(b'0' + kind);
        let tiles = table.board.tiles().into_iter().map(digit).collect();
        Self { tiles, random: table.random, score, bar }
    }
}

impl TryFrom<Stored> for Match3 {
    type Error = String;

    fn try_from(Stored { tiles, random, score, bar }: Stored) -> Result<Self, String> {
        let tiles: Vec<u8> = tiles.bytes().map(|digit| digit.wrapping_sub(b'0')).collect();
        if let Some(cell) = tiles.iter().position(|kind| !(1..=KINDS).contains(kind)) {
            return Err(format!("cell {cell} holds no kind from 1 to {KINDS}"));
        }
        let board = Board::new(SIDE, SIDE, &tiles).map_err(|error| error.message)?;
        if !swaps::is_playable(&board) {
            return Err("the board holds a line, or has no move".into());
        }
        if bar.is_overfull() {
            return Err("the time bar is more than full".into());
        }
        let table = Table { board, kinds: KINDS, random };
        Ok(Self { table, score, bar })
    }
}
