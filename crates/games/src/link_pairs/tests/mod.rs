//! Tests of the rules, the solver and the deals, each against a slow and obvious implementation.

mod deals;
mod near_misses;
mod paths;
mod sliding;
mod verdicts;

use std::collections::HashSet;

use super::paths::pairs_among;
use super::*;
use crate::random::Random;

/// Rows of digits between slashes, with `#` for a wall.
fn board(drawing: &str, inside_only: bool) -> Board {
    let rows: Vec<_> = drawing.split('/').collect();
    let cell = |symbol: char| symbol.to_digit(10).map_or(Cell::Wall, Cell::from);
    let cells: Vec<_> = rows.concat().chars().map(cell).collect();
    Board::new(rows[0].len() as u32, rows.len() as u32, &cells, inside_only).unwrap()
}

/// A board of up to 6 × 5 with any walls and empty cells, which gravity has yet to settle.
pub fn small_board(gravity: Gravity, random: &mut Random) -> Board {
    let (width, height) = (2 + random.below(5), 2 + random.below(4));
    let area = width * height;
    let pairs = (area / 2 - random.below(2)).min(9);
    let kinds = (pairs / 2 + random.below(4)).max(2) - 1;
    let mut cells: Vec<_> = (0..2 * pairs).map(|tile| Cell::Tile(tile / 2 % kinds + 1)).collect();
    cells.resize_with(area as usize, || [Cell::Empty, Cell::Wall][random.below(2) as usize]);
    random.shuffle(&mut cells);
    Board::new(width, height, &cells, random.below(4) > 0).unwrap().with_gravity(gravity)
}

/// A uniformly random board of 18 × 8, with four tiles of each kind.
pub fn shuffled_board(gravity: Gravity, random: &mut Random) -> Board {
    let mut cells: Vec<_> = (0..144).map(|tile| Cell::Tile(tile / 4 + 1)).collect();
    random.shuffle(&mut cells);
    Board::new(18, 8, &cells, false).unwrap().with_gravity(gravity)
}

/// Every pair that the rules accept.
fn moves(board: &Board) -> Vec<Pair> {
    let cells = Vec::from_iter(0..board.cells().len() as u32);
    pairs_among(&cells).filter(|&pair| board.path(pair).is_ok()).collect()
}

pub fn is_clearable(board: &Board, seen: &mut HashSet<Vec<Cell>>) -> bool {
    board.pairs_left() == 0
        || seen.insert(board.cells().to_vec())
            && board.legal_pairs().any(|pair| {
                let mut after = board.clone();
                after.link(pair).unwrap();
                is_clearable(&after, seen)
            })
}

pub fn clears(board: &Board, plan: &[Pair]) -> bool {
    let mut board = board.clone();
    plan.iter().all(|&pair| board.link(pair).is_ok()) && board.pairs_left() == 0
}
