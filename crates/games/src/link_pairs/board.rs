//! The rules of Link Pairs: which two tiles can be cleared, and where the others then slide.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::error::BoardError;
use super::gravity::Gravity;
use super::messages::Refusal;
use super::paths::{FreeCells, MAX_SIDE, PaddedPoint, Pair, Point, pairs_among};
use crate::play::protocol::Slide;

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// Nothing: paths and tiles pass.
    Empty,
    /// A wall, which stops paths and sliding tiles.
    Wall,
    /// A tile of this kind.
    Tile(u32),
}

impl From<u32> for Cell {
    /// 0 is an empty cell, and any other number a tile.
    fn from(number: u32) -> Self {
        if number == 0 { Self::Empty } else { Self::Tile(number) }
    }
}

/// What a move did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The ends and corners of its path.
    pub path: Vec<Point>,
    /// The tiles that gravity then moved.
    pub slides: Vec<Slide>,
}

/// A Link Pairs board with its rules. Cells are numbered from 0 in reading order.
///
/// ```
/// use gridlight_games::link_pairs::{Board, Cell, Refusal};
///
/// let cells = [1, 2, 1].map(Cell::from);
/// let round_the_outside = Board::new(3, 1, &cells, false)?.path([0, 2]);
/// assert_eq!(round_the_outside.map(|path| path.len()), Ok(4));
/// assert_eq!(Board::new(3, 1, &cells, true)?.path([0, 2]), Err(Refusal::NoPath));
/// # Ok::<(), gridlight_games::link_pairs::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    width: u32,
    inside_only: bool,
    gravity: Gravity,
    cells: Vec<Cell>,
    /// The runs of cells along which tiles slide: see [`Gravity::lanes`].
    pub(super) lanes: Arc<[Vec<u32>]>,
    pub(super) free_cells: FreeCells,
}

impl Board {
    /// A board without gravity, from its cells in reading order. Sides are at most [`MAX_SIDE`].
    pub fn new(
        width: u32,
        height: u32,
        cells: &[Cell],
        inside_only: bool,
    ) -> Result<Self, BoardError> {
        if cells.len() != area(width, height)? as usize {
            return Err(BoardError::CellCount(cells.len(), width, height));
        }
        let full = Self {
            width,
            inside_only,
            gravity: Gravity::None,
            cells: vec![Cell::Wall; cells.len()],
            lanes: Gravity::None.lanes(width, cells).into(),
            free_cells: FreeCells::full(width, height, inside_only),
        };
        Ok(full.with_cells((0..).zip(cells.iter().copied())))
    }

    /// The same board under another gravity, which first acts after the next move.
    #[must_use]
    pub fn with_gravity(self, gravity: Gravity) -> Self {
        Self { gravity, lanes: gravity.lanes(self.width, &self.cells).into(), ..self }
    }

    /// Columns.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// Rows.
    pub fn height(&self) -> u32 {
        self.cells.len() as u32 / self.width
    }

    /// Whether paths must stay on the board.
    pub fn inside_only(&self) -> bool {
        self.inside_only
    }

    /// Where tiles slide after each move.
    pub fn gravity(&self) -> Gravity {
        self.gravity
    }

    /// The cells in reading order.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The number of the cell at a place.
    pub fn cell_at(&self, Point { row, column }: Point) -> Result<u32, BoardError> {
        let (width, height) = (self.width, self.height());
        let is_on_board = (0..height as i32).contains(&row) && (0..width as i32).contains(&column);
        let off_board = BoardError::OffBoard { row, column, width, height };
        is_on_board.then(|| row as u32 * width + column as u32).ok_or(off_board)
    }

    /// The place of a cell.
    pub fn point_of(&self, cell: u32) -> Point {
        Point { row: (cell / self.width) as i32, column: (cell % self.width) as i32 }
    }

    /// Half the number of tiles, rounded up: 0 once the board is cleared.
    pub fn pairs_left(&self) -> u32 {
        (self.tiles().count() as u32).div_ceil(2)
    }

    /// The ends and corners of the path that links a pair, or why it does not clear. The path has
    /// the fewest turns, and among those the least length.
    pub fn path(&self, pair: Pair) -> Result<Vec<Point>, Refusal> {
        let [Some(Cell::Tile(one)), Some(Cell::Tile(other))] =
            pair.map(|cell| self.cells.get(cell as usize))
        else {
            return Err(Refusal::Empty);
        };
        if pair[0] == pair[1] {
            Err(Refusal::SameCell)
        } else if one != other {
            Err(Refusal::Different)
        } else {
            self.free_cells.path(pair.map(|cell| self.padded_point(cell))).ok_or(Refusal::NoPath)
        }
    }

    /// Every pair that clears now, once, by kind and then in reading order.
    pub fn legal_pairs(&self) -> impl Iterator<Item = Pair> {
        let links = |pair: &Pair| self.free_cells.links(pair.map(|cell| self.padded_point(cell)));
        let of_kind = move |cells: Vec<u32>| pairs_among(&cells).filter(links).collect::<Vec<_>>();
        self.cells_by_kind().into_values().flat_map(of_kind)
    }

    /// Makes a move: clears a pair, and lets gravity act.
    pub fn link(&mut self, pair: Pair) -> Result<Link, Refusal> {
        let path = self.path(pair)?;
        pair.into_iter().for_each(|cell| self.set(cell, Cell::Empty));
        Ok(Link { path, slides: self.settle() })
    }

    /// Lets gravity act.
    pub(super) fn settle(&mut self) -> Vec<Slide> {
        let mut slides = Vec::new();
        if self.gravity == Gravity::None {
            return slides;
        }
        for lane in self.lanes.iter() {
            let ways = self.tiles_in(lane).zip(lane).map(|(from, &to)| Slide { from, to });
            slides.extend(ways.filter(|slide| slide.from != slide.to));
        }
        for &Slide { from, to } in &slides {
            self.set(to, self.cells[from as usize]);
            self.set(from, Cell::Empty);
        }
        slides
    }

    /// The board with these cells changed. No wall may be added or removed, since the lanes are not
    /// updated.
    pub(super) fn with_cells(mut self, changes: impl IntoIterator<Item = (u32, Cell)>) -> Self {
        changes.into_iter().for_each(|(cell, content)| self.set(cell, content));
        self
    }

    /// The same walls and rules, with no tiles.
    pub(super) fn emptied(&self) -> Self {
        self.clone().with_cells(self.tiles().map(|(cell, _)| (cell, Cell::Empty)))
    }

    /// Each tile's cell and kind, in reading order.
    pub(super) fn tiles(&self) -> impl Iterator<Item = (u32, u32)> {
        (0..).zip(&self.cells).filter_map(|(cell, content)| match content {
            Cell::Tile(kind) => Some((cell, *kind)),
            _ => None,
        })
    }

    /// The cells of a lane that hold a tile, starting at the end that tiles slide towards.
    pub(super) fn tiles_in(&self, lane: &[u32]) -> impl Iterator<Item = u32> {
        lane.iter().copied().filter(|&cell| self.cells[cell as usize] != Cell::Empty)
    }

    pub(super) fn cells_by_kind(&self) -> BTreeMap<u32, Vec<u32>> {
        let mut cells = BTreeMap::<_, Vec<_>>::new();
        self.tiles().for_each(|(cell, kind)| cells.entry(kind).or_default().push(cell));
        cells
    }

    /// Checks that every tile can have a partner.
    pub fn check_pairs(&self) -> Result<(), BoardError> {
        match self.cells_by_kind().into_iter().find(|(_, cells)| cells.len() % 2 == 1) {
            Some((kind, cells)) => Err(BoardError::OddKind { kind, count: cells.len() as u32 }),
            None => Ok(()),
        }
    }

    /// A cell's row and column as [`FreeCells`] counts them.
    pub(super) fn padded_point(&self, cell: u32) -> PaddedPoint {
        (cell / self.width + 1, cell % self.width + 1)
    }

    fn set(&mut self, cell: u32, content: Cell) {
        let before = std::mem::replace(&mut self.cells[cell as usize], content);
        if (before == Cell::Empty) != (content == Cell::Empty) {
            self.free_cells.toggle(self.padded_point(cell));
        }
    }
}

/// The number of cells of a board, if it may have this size.
pub fn area(width: u32, height: u32) -> Result<u32, BoardError> {
    let fits = [width, height].iter().all(|side| (1..=MAX_SIDE).contains(side));
    fits.then(|| width * height).ok_or(BoardError::Size(width, height))
}
