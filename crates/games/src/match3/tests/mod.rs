//! The bitboard rules against the obvious ones, and on drawn boards.

mod bots;
mod drawn;
mod levels;
mod oracle;
mod properties;

use super::level::drawing;
use super::position::Position;
use super::{Level, Swap, Table};
use crate::random::Random;

/// A game with specials on a board drawn as in a level file, with `/` between its rows.
fn drawn(rows: &str) -> Table {
    let width = drawing::marks(rows.split('/').next().unwrap()).unwrap().len() as u32;
    let board = drawing::board(width, &drawing::marks(&rows.replace('/', " ")).unwrap()).unwrap();
    let rules = Level::rectangle(8, 8, 8).unwrap().with_specials();
    Table::new(Position { board, ..rules.opening }, Random::new(0))
}

fn swap_of(table: &Table, from: usize, to: usize) -> Swap {
    let cell = |index| table.position.board.cell(index as u32).unwrap();
    Swap::new(cell(from), cell(to)).unwrap()
}
