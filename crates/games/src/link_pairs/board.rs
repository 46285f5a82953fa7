//! Tiles on a board: which two of them clear, and the board as text.

use super::messages::Refusal;
use super::space::{MAX_SIDE, Pair, Point, Shape, Space, pairs_among};
use crate::error::{ErrorCode, Result};

/// An empty cell and the 36 kinds, as they are written in setups and positions.
const SYMBOLS: &[u8] = b".0123456789abcdefghijklmnopqrstuvwxyz";
pub const KINDS: u8 = SYMBOLS.len() as u8 - 1;

/// A Link Pairs board of up to 32 × 32 cells and 36 kinds of tile.
///
/// ```
/// use gridlight_games::link_pairs::Board;
///
/// let round_the_outside = Board::new(3, 1, &[1, 2, 1], false)?.path(0, 2);
/// assert_eq!(round_the_outside.map(|path| path.len()), Some(4));
/// assert_eq!(Board::new(3, 1, &[1, 2, 1], true)?.path(0, 2), None);
/// # Ok::<(), gridlight_games::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) shape: Shape,
    pub(super) tiles: Vec<u8>,
    pub(super) space: Space,
}

impl Board {
    /// A board from its tiles in reading order, with 0 for an empty cell.
    pub fn new(width: u32, height: u32, tiles: &[u8], inside_only: bool) -> Result<Self> {
        let refuse = |why: String| Err(ErrorCode::BadPosition.because(why));
        if ![width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return refuse(format!("each side is from 1 to {MAX_SIDE}, not {width} × {height}"));
        }
        if tiles.len() != (width * height) as usize {
            return refuse(format!("{} tiles do not fill {width} × {height} cells", tiles.len()));
        }
        if let Some(cell) = tiles.iter().position(|&kind| kind > KINDS) {
            return refuse(format!("cell {cell} holds none of the {KINDS} kinds"));
        }
        Ok(Self::of_shape(Shape { width, height, inside_only }, tiles.to_vec()))
    }

    /// If the tiles on two cells clear, the ends and corners of their path: one with the fewest
    /// turns, and among those the shortest. Cells are numbered from 0 in reading order.
    pub fn path(&self, from: u32, to: u32) -> Option<Vec<Point>> {
        self.judge([from, to]).ok()
    }

    pub(super) fn of_shape(shape: Shape, tiles: Vec<u8>) -> Self {
        let mut space = Space::full(shape);
        for (cell, _) in (0..).zip(&tiles).filter(|&(_, &kind)| kind == 0) {
            space.free(cell);
        }
        Self { shape, tiles, space }
    }

    /// The path of a pair, or why it does not clear.
    pub(super) fn judge(&self, pair: Pair) -> std::result::Result<Vec<Point>, Refusal> {
        match pair.map(|cell| self.tiles.get(cell as usize).copied().unwrap_or(0)) {
            [0, _] | [_, 0] => Err(Refusal::Empty),
            _ if pair[0] == pair[1] => Err(Refusal::SameCell),
            [one, other] if one != other => Err(Refusal::Different),
            _ => self.space.path(pair).ok_or(Refusal::NoPath),
        }
    }

    pub(super) fn remove(&mut self, pair: Pair) {
        for cell in pair {
            self.tiles[cell as usize] = 0;
            self.space.free(cell);
        }
    }

    pub(super) fn pairs_left(&self) -> u32 {
        self.tiles.iter().filter(|&&kind| kind != 0).count() as u32 / 2
    }

    /// The cells of each kind in reading order, from kind 1 on.
    pub(super) fn cells_by_kind(&self) -> Vec<Vec<u32>> {
        let mut cells = vec![Vec::new(); KINDS.into()];
        for (cell, &kind) in (0..).zip(&self.tiles).filter(|&(_, &kind)| kind != 0) {
            cells[usize::from(kind - 1)].push(cell);
        }
        cells
    }

    /// Some pair that clears now.
    pub(super) fn any_move(&self) -> Option<Pair> {
        let kinds = self.cells_by_kind();
        kinds.iter().flat_map(|cells| pairs_among(cells)).find(|&pair| self.space.links(pair))
    }

    /// The board as `6x10:outside:` or `6x10:inside:`, and a symbol a cell.
    pub(super) fn to_text(&self) -> String {
        let Shape { width, height, inside_only } = self.shape;
        let paths = if inside_only { "inside" } else { "outside" };
        let symbol = |&kind: &u8| char::from(SYMBOLS[usize::from(kind)]);
        let tiles: String = self.tiles.iter().map(symbol).collect();
        format!("{width}x{height}:{paths}:{tiles}")
    }

    /// Reads [`Self::to_text`] for a board to play on, whose tiles must all have a partner.
    pub(super) fn from_text(text: &str) -> std::result::Result<Self, String> {
        let (shape, symbols) =
            split(text).ok_or("expected a size, `inside` or `outside`, and the tiles")?;
        let kind = |symbol| {
            SYMBOLS.iter().position(|&known| known == symbol).map_or(u8::MAX, |kind| kind as u8)
        };
        let tiles: Vec<u8> = symbols.bytes().map(kind).collect();
        let board = Self::new(shape.width, shape.height, &tiles, shape.inside_only)
            .map_err(|error| error.message)?;
        match board.cells_by_kind().iter().position(|cells| cells.len() % 2 == 1) {
            Some(odd) => Err(format!("kind {} has an odd number of tiles", odd + 1)),
            None => Ok(board),
        }
    }
}

fn split(text: &str) -> Option<(Shape, &str)> {
    let (width, rest) = text.split_once('x')?;
    let (height, rest) = rest.split_once(':')?;
    let (paths, symbols) = rest.split_once(':')?;
    let shape = Shape {
        width: width.parse().ok()?,
        height: height.parse().ok()?,
        inside_only: ["inside", "outside"].contains(&paths).then_some(paths == "inside")?,
    };
    Some((shape, symbols))
}
