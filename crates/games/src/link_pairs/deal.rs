//! Deals and shuffles. Tiles are arranged at random, and an arrangement is kept only if the solver
//! clears it under the board's gravity.

use super::board::{Board, Cell, area};
use super::error::BoardError;
use super::gravity::Gravity;
use super::paths::{Pair, are_neighbours, pairs_among};
use super::solver::{SearchBoard, Tile, Verdict};
use crate::random::Random;

/// How many kinds of tile the app has a picture for.
pub const KINDS: u32 = 36;

/// The first tries arrange the tiles purely at random. Later ones build an arrangement that can be
/// cleared.
const RANDOM_TRIES: u32 = 2;
/// For this many tries the tiles keep to the cells that they fill now. After that they may move to
/// empty ones.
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
        let template = self.template()?;
        let most = template.pairs_left();
        let kinds = self.kinds.unwrap_or_else(|| default_kinds(&template));
        if !(1..=most).contains(&kinds) {
            return Err(BoardError::Kinds { kinds, most });
        }
        fill(&template, &Vec::from_iter(1..=kinds), &mut Random::from_text(seed))
    }

    /// The template to fill: a board of this size and rules, with a placeholder tile in every cell.
    pub(super) fn template(&self) -> Result<Board, BoardError> {
        let Self { width, height, inside_only, gravity, .. } = *self;
        let cells = vec![Cell::Tile(1); area(width, height)? as usize];
        if cells.len() % 2 == 1 {
            return Err(BoardError::OddCells(width, height));
        }
        Ok(Board::new(width, height, &cells, inside_only)?.with_gravity(gravity))
    }
}

/// The default number of kinds: one for every four tiles, up to [`KINDS`].
pub fn default_kinds(template: &Board) -> u32 {
    template.pairs_left().div_ceil(2).min(KINDS)
}

/// The solver's step budget for a deal or shuffle of this many pairs. One that it cannot clear
/// within the budget is rejected.
pub fn deal_step_budget(pairs: u32) -> u64 {
    300_000 + 10 * u64::from(pairs).pow(2)
}

/// Replaces a template's tiles with pairs of these kinds, in numbers as equal as possible. Returns
/// the board, and moves that clear it.
pub fn fill(
    template: &Board,
    kinds: &[u32],
    random: &mut Random,
) -> Result<(Board, Vec<Pair>), BoardError> {
    let tiles = kinds.iter().cycle().flat_map(|&kind| [Cell::Tile(kind); 2]);
    shuffle(&template.clone().with_cells(template.tiles().map(|(cell, _)| cell).zip(tiles)), random)
}

/// Rearranges the tiles, on the same cells if possible. Returns the board, and moves that clear it.
pub fn shuffle(board: &Board, random: &mut Random) -> Result<(Board, Vec<Pair>), BoardError> {
    let mut tiles: Vec<u32> = board.tiles().map(|(_, kind)| kind).collect();
    tiles.sort_unstable();
    let mut kinds: Vec<u32> = tiles.into_iter().step_by(2).collect();
    // When paths must stay inside, a purely random board can be cleared mostly if it has many equal
    // neighbours, which makes it too easy. So those tries are skipped.
    let first = if board.inside_only() { RANDOM_TRIES } else { 0 };
    for attempt in first..TRIES {
        let mut template =
            if attempt < TRIES_IN_PLACE { board.clone() } else { scatter(board, random) };
        template.settle();
        let pairs = if attempt < RANDOM_TRIES {
            Some(pair_at_random(&template, random))
        } else {
            pair_by_playing(&template, random)
        };
        let Some(pairs) = pairs else { continue };
        random.shuffle(&mut kinds);
        let tiles = kinds.iter().flat_map(|&kind| [Cell::Tile(kind); 2]);
        let arranged = template.with_cells(pairs.into_iter().zip(tiles));
        if let Verdict::Cleared(plan) = arranged.search(deal_step_budget(kinds.len() as u32)) {
            return Ok((arranged, plan));
        }
    }
    Err(BoardError::NoArrangement)
}

/// Moves the tiles to random cells that are not walls.
fn scatter(board: &Board, random: &mut Random) -> Board {
    let mut cells = board.lanes.concat();
    random.shuffle(&mut cells);
    let tiles = board.tiles().map(|(_, kind)| Cell::Tile(kind));
    board.emptied().with_cells(cells.into_iter().zip(tiles))
}

/// The tiles' cells in random order. Each two in a row will get a pair of equal tiles.
fn pair_at_random(template: &Board, random: &mut Random) -> Vec<u32> {
    let mut cells: Vec<u32> = template.tiles().map(|(cell, _)| cell).collect();
    random.shuffle(&mut cells);
    cells
}

/// The tiles' cells in the order in which a random game clears them, if any two tiles count as
/// equal. Each two in a row will get a pair of equal tiles, so the same moves clear the real board.
/// `None` if walls leave that game stuck.
///
/// It pairs neighbours about as often as a random board has them: once or twice. When paths must
/// stay inside, the first moves have to be neighbours, so it picks no more on purpose.
fn pair_by_playing(template: &Board, random: &mut Random) -> Option<Vec<u32>> {
    let mut search_board = SearchBoard::new(template);
    let padded_points: Vec<_> =
        search_board.origins.iter().map(|&cell| template.padded_point(cell)).collect();
    let mut left: Vec<Tile> = (0..padded_points.len()).collect();
    let mut cells = Vec::new();
    while !left.is_empty() {
        random.shuffle(&mut left);
        let exposed: Vec<_> =
            left.iter().copied().filter(|&tile| search_board.is_exposed(tile)).collect();
        let wants_neighbours =
            !template.inside_only() && random.below(padded_points.len() as u32) < 3;
        let pair = pairs_among(&exposed)
            .filter(|pair| are_neighbours(pair.map(|tile| padded_points[tile])) == wants_neighbours)
            .find(|&pair| search_board.links(pair))
            .or_else(|| pairs_among(&left).find(|&pair| search_board.links(pair)))?;
        left.retain(|tile| !pair.contains(tile));
        pair.into_iter().for_each(|tile| search_board.take(tile));
        cells.extend(pair.map(|tile| search_board.origins[tile]));
    }
    Some(cells)
}
