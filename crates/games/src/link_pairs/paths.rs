//! The paths of Link Pairs, found with a bit mask of the free cells in each row and column. The
//! kinds of the tiles play no part here.

use serde::Serialize;

/// The longest side of a [`Board`](super::Board).
pub const MAX_SIDE: u32 = 60;

const LINES: usize = u64::BITS as usize;

/// Two cells, each by its number in reading order, from 0.
pub type Pair = [u32; 2];

/// A row and a column, where row 0 and column 0 are in the ring of cells around the board.
pub type PaddedPoint = (u32, u32);

/// The free cells of each row, or of each column.
type Lines = [u64; LINES];

/// A place on the board, counted from 0, or in the ring around it: -1, or one past the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Point {
    /// From the top.
    pub row: i32,
    /// From the left.
    pub column: i32,
}

/// The free cells of a board and of the ring around it, as a bit mask for each row and column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FreeCells {
    rows: Lines,
    columns: Lines,
}

impl FreeCells {
    /// A board with every cell taken.
    pub fn full(width: u32, height: u32, inside_only: bool) -> Self {
        let lines = |count: u32, length: u32| {
            std::array::from_fn(|line| match line as u32 {
                line if inside_only || line > count + 1 => 0,
                line if line == 0 || line == count + 1 => (1 << (length + 2)) - 1,
                _ => 1 | 1 << (length + 1),
            })
        };
        Self { rows: lines(height, width), columns: lines(width, height) }
    }

    /// Frees a taken cell, or takes a free one.
    pub fn toggle(&mut self, (row, column): PaddedPoint) {
        self.rows[row as usize] ^= 1 << column;
        self.columns[column as usize] ^= 1 << row;
    }

    /// Whether a cell has a free neighbour. If not, it links only with its neighbours.
    pub fn is_exposed(&self, (row, column): PaddedPoint) -> bool {
        let sides = self.rows[row as usize % LINES] >> (column - 1)
            | self.columns[column as usize % LINES] >> (row - 1);
        sides & 0b101 != 0
    }

    /// Whether a path of at most two turns joins two cells. Freeing a cell never breaks one.
    pub fn links(&self, [from, to]: [PaddedPoint; 2]) -> bool {
        are_neighbours([from, to])
            || self.is_exposed(from)
                && self.is_exposed(to)
                && (self.by_column([from, to]).next().is_some()
                    || self.by_row([from, to]).next().is_some())
    }

    /// The ends and corners of a path with the fewest turns, and among those the shortest.
    pub fn path(&self, ends: [PaddedPoint; 2]) -> Option<Vec<Point>> {
        let paths = self.by_column(ends).chain(self.by_row(ends)).map(|route| {
            let mut path = Vec::from(
                route.map(|(row, column)| Point { row: row as i32 - 1, column: column as i32 - 1 }),
            );
            path.dedup();
            path
        });
        paths.min_by_key(|path| (path.len(), length(path)))
    }

    /// The paths whose bridge runs along a column. Every path is a straight leg from each end,
    /// which may have no length, and a bridge between the two legs.
    fn by_column(&self, [from, to]: [PaddedPoint; 2]) -> impl Iterator<Item = [PaddedPoint; 4]> {
        bridges(&self.rows, &self.columns, from, to)
            .map(move |column| [from, (from.0, column), (to.0, column), to])
    }

    /// The paths whose bridge runs along a row.
    fn by_row(&self, [from, to]: [PaddedPoint; 2]) -> impl Iterator<Item = [PaddedPoint; 4]> {
        bridges(&self.columns, &self.rows, (from.1, from.0), (to.1, to.0))
            .map(move |row| [from, (row, from.1), (row, to.1), to])
    }
}

pub fn are_neighbours([from, to]: [PaddedPoint; 2]) -> bool {
    from.0.abs_diff(to.0) + from.1.abs_diff(to.1) == 1
}

/// The lines of `across` that both legs reach and that are free between them. Each end is given
/// as a line of `along` and a place on it.
fn bridges(
    along: &Lines,
    across: &Lines,
    from: (u32, u32),
    to: (u32, u32),
) -> impl Iterator<Item = u32> {
    let (near, far) = (from.0.min(to.0), from.0.max(to.0));
    let (mut reached, between) = if near == far {
        (0, 0)
    } else {
        let leg = |(line, place): (u32, u32)| reach(along[line as usize % LINES], place);
        (leg(from) & leg(to), (1 << far) - (2 << near))
    };
    std::iter::from_fn(move || {
        let line = (reached != 0).then(|| reached.trailing_zeros())?;
        reached &= reached - 1;
        Some(line)
    })
    .filter(move |&line| across[line as usize % LINES] & between == between)
}

/// The bits of `place` and of the unbroken runs of free cells on both sides of it.
fn reach(free: u64, place: u32) -> u64 {
    let after = (free >> (place + 1)).trailing_ones();
    let before = (free << (u64::BITS - place)).leading_ones();
    (2 << (place + after)) - (1 << (place - before))
}

/// The steps from a path's start to its end.
pub fn length(path: &[Point]) -> u32 {
    let leg = |ends: &[Point]| {
        ends[0].row.abs_diff(ends[1].row) + ends[0].column.abs_diff(ends[1].column)
    };
    path.windows(2).map(leg).sum()
}

/// Every pair of these, once.
pub fn pairs_among<T: Copy>(items: &[T]) -> impl Iterator<Item = [T; 2]> {
    let with_later =
        |(index, &one): (usize, &T)| items[index + 1..].iter().map(move |&other| [one, other]);
    items.iter().enumerate().flat_map(with_later)
}
