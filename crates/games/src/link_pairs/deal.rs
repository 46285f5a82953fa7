//! Deals and shuffles that look random, and that the solver has cleared under their own gravity.

use super::board::{Board, Cell, area};
use super::error::BoardError;
use super::gravity::Gravity;
use super::solver::{Table, Tile, Verdict};
use super::space::{Pair, are_neighbours, pairs_among};
use crate::random::Random;

/// The kinds that have a picture.
pub const KINDS: u32 = 36;

/// Arrangements that are left wholly to chance, before any is built to be clearable.
const BLIND_TRIES: u32 = 2;
/// Arrangements on the same cells, before the tiles may move to others.
const TRIES_IN_PLACE: u32 = 40;
const TRIES: u32 = 400;

/// What to deal.
///
/// ```
/// use gridlight_games::link_pairs::{Deal, Gravity};
///
/// let mut deal = Deal::new(18, 8);
/// deal.gravity = Gravity::Down;
/// let (mut board, moves) = deal.draw("any seed")?;
/// assert!(moves.into_iter().all(|pair| board.link(pair).is_ok()));
/// assert_eq!(board.pairs_left(), 0);
/// # Ok::<(), gridlight_games::link_pairs::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// Columns.
    pub width: u32,
    /// Rows.
    pub height: u32,
    /// Kinds of tile, numbered from 1. By default there are four tiles of each, up to 36 kinds.
    pub kinds: Option<u32>,
    /// Whether paths must stay on the board.
    pub inside_only: bool,
    /// Where tiles slide after each move.
    pub gravity: Gravity,
}

impl Deal {
    /// A Classic deal of this size.
    pub fn new(width: u32, height: u32) -> Self {
        Self { width, height, kinds: None, inside_only: false, gravity: Gravity::None }
    }

    /// A full board, and the solver's moves that clear it. The same seed gives the same board.
    pub fn draw(&self, seed: &str) -> Result<(Board, Vec<Pair>), BoardError> {
        let frame = self.frame()?;
        let most = frame.pairs_left();
        let kinds = self.kinds.unwrap_or_else(|| usual_kinds(&frame));
        if !(1..=most).contains(&kinds) {
            return Err(BoardError::Kinds { kinds, most });
        }
        fill(&frame, &Vec::from_iter(1..=kinds), &mut Random::from_text(seed))
    }

    /// The board, full of equal tiles.
    pub(super) fn frame(&self) -> Result<Board, BoardError> {
        let Self { width, height, inside_only, gravity, .. } = *self;
        let cells = vec![Cell::Tile(1); area(width, height)? as usize];
        if cells.len() % 2 == 1 {
            return Err(BoardError::OddCells(width, height));
        }
        Ok(Board::new(width, height, &cells, inside_only)?.with_gravity(gravity))
    }
}

/// Four tiles of each, until the pictures run out.
pub fn usual_kinds(frame: &Board) -> u32 {
    frame.pairs_left().div_ceil(2).min(KINDS)
}

/// The steps within which the solver clears every deal and shuffle of this many pairs.
pub fn proof_steps(pairs: u32) -> u64 {
    300_000 + 10 * u64::from(pairs).pow(2)
}

/// Replaces the tiles of a frame by pairs of these kinds, in numbers as even as can be.
pub fn fill(
    frame: &Board,
    kinds: &[u32],
    random: &mut Random,
) -> Result<(Board, Vec<Pair>), BoardError> {
    let tiles = kinds.iter().cycle().flat_map(|&kind| [Cell::Tile(kind); 2]);
    shuffle(&frame.clone().with_cells(frame.tiles().map(|(cell, _)| cell).zip(tiles)), random)
}

/// The same tiles rearranged, on the same cells if that can be done, and a way to clear them.
pub fn shuffle(board: &Board, random: &mut Random) -> Result<(Board, Vec<Pair>), BoardError> {
    let mut tiles: Vec<u32> = board.tiles().map(|(_, kind)| kind).collect();
    tiles.sort_unstable();
    let mut kinds: Vec<u32> = tiles.into_iter().step_by(2).collect();
    // Inside only, the boards that chance makes clearable are those rich in equal neighbours.
    let first = if board.inside_only() { BLIND_TRIES } else { 0 };
    for attempt in first..TRIES {
        let mut frame =
            if attempt < TRIES_IN_PLACE { board.clone() } else { scatter(board, random) };
        frame.settle();
        let pairs = if attempt < BLIND_TRIES {
            Some(pair_blindly(&frame, random))
        } else {
            pair_by_playing(&frame, random)
        };
        let Some(pairs) = pairs else { continue };
        random.shuffle(&mut kinds);
        let tiles = kinds.iter().flat_map(|&kind| [Cell::Tile(kind); 2]);
        let arranged = frame.with_cells(pairs.into_iter().zip(tiles));
        if let Verdict::Cleared(plan) = arranged.search(proof_steps(kinds.len() as u32)) {
            return Ok((arranged, plan));
        }
    }
    Err(BoardError::NoArrangement)
}

/// The tiles on any cells that are not walls.
fn scatter(board: &Board, random: &mut Random) -> Board {
    let mut cells = board.lanes.concat();
    random.shuffle(&mut cells);
    let tiles = board.tiles().map(|(_, kind)| Cell::Tile(kind));
    board.emptied().with_cells(cells.into_iter().zip(tiles))
}

/// The cells of the tiles, two by two.
fn pair_blindly(frame: &Board, random: &mut Random) -> Vec<u32> {
    let mut cells: Vec<u32> = frame.tiles().map(|(cell, _)| cell).collect();
    random.shuffle(&mut cells);
    cells
}

/// The same, from a game in which any two tiles match. Only walls can leave that game stuck.
/// It takes neighbours about as often as chance would pair them, once or twice a board. Inside
/// only, the opening forces that many.
fn pair_by_playing(frame: &Board, random: &mut Random) -> Option<Vec<u32>> {
    let mut table = Table::new(frame);
    let spots: Vec<_> = table.origins.iter().map(|&cell| frame.spot(cell)).collect();
    let mut left: Vec<Tile> = (0..spots.len()).collect();
    let mut cells = Vec::new();
    while !left.is_empty() {
        random.shuffle(&mut left);
        let exposed: Vec<_> = left.iter().copied().filter(|&tile| table.is_exposed(tile)).collect();
        let wants_neighbours = !frame.inside_only() && random.below(spots.len() as u32) < 3;
        let pair = pairs_among(&exposed)
            .filter(|pair| are_neighbours(pair.map(|tile| spots[tile])) == wants_neighbours)
            .find(|&pair| table.links(pair))
            .or_else(|| pairs_among(&left).find(|&pair| table.links(pair)))?;
        left.retain(|tile| !pair.contains(tile));
        pair.into_iter().for_each(|tile| table.take(tile));
        cells.extend(pair.map(|tile| table.origins[tile]));
    }
    Some(cells)
}
