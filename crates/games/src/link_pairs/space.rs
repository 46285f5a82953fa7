//! Which cells are taken, and the paths between them. Kinds of tile play no part here.

use serde::Serialize;

/// The longest side of a board.
pub const MAX_SIDE: u32 = 32;

/// Two cells, each by its number in reading order.
pub type Pair = [u32; 2];

/// A place on the board, counted from 0, or in the ring around it: -1, or one past the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Point {
    /// From the top.
    pub row: i32,
    /// From the left.
    pub column: i32,
}

/// The size of a board, and where its paths may run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub width: u32,
    pub height: u32,
    pub inside_only: bool,
}

/// The free cells of a board and of the ring around it, as a bit mask for each row and column.
/// Rows and columns count from 0 in the ring.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Space {
    width: u32,
    rows: Vec<u64>,
    columns: Vec<u64>,
}

impl Space {
    /// A board with every cell taken.
    pub fn full(Shape { width, height, inside_only }: Shape) -> Self {
        let lines = |count: u32, length: u32| {
            let free = |line| match (inside_only, line == 0 || line == count + 1) {
                (true, _) => 0,
                (false, true) => (1 << (length + 2)) - 1,
                (false, false) => 1 | 1 << (length + 1),
            };
            (0..count + 2).map(free).collect()
        };
        Self { width, rows: lines(height, width), columns: lines(width, height) }
    }

    pub fn free(&mut self, cell: u32) {
        let (row, column) = self.place(cell);
        self.rows[row as usize] |= 1 << column;
        self.columns[column as usize] |= 1 << row;
    }

    /// Whether a cell has a free neighbour. If not, it links only with its neighbours.
    pub fn is_exposed(&self, cell: u32) -> bool {
        let (row, column) = self.place(cell);
        let sides =
            self.rows[row as usize] >> (column - 1) | self.columns[column as usize] >> (row - 1);
        sides & 0b101 != 0
    }

    pub fn are_neighbours(&self, pair: Pair) -> bool {
        let [(row, column), (other_row, other_column)] = pair.map(|cell| self.place(cell));
        row.abs_diff(other_row) + column.abs_diff(other_column) == 1
    }

    /// Whether a path of at most two turns joins two taken cells.
    pub fn links(&self, pair: Pair) -> bool {
        self.routes(pair).next().is_some()
    }

    /// The ends and corners of a path with the fewest turns, and among those the shortest.
    pub fn path(&self, pair: Pair) -> Option<Vec<Point>> {
        let paths = self.routes(pair).map(|route| {
            let mut path = Vec::from(
                route.map(|(row, column)| Point { row: row as i32 - 1, column: column as i32 - 1 }),
            );
            path.dedup();
            path
        });
        paths.min_by_key(|path| (path.len(), length(path)))
    }

    /// Every path is a leg from each end and a bridge between the legs, though a leg may have no
    /// length. Either the legs run along rows and the bridge along a column, or the reverse.
    fn routes(&self, pair: Pair) -> impl Iterator<Item = [(u32, u32); 4]> {
        let [from, to] = pair.map(|cell| self.place(cell));
        let by_column = bridges(&self.rows, &self.columns, from, to)
            .map(move |column| [from, (from.0, column), (to.0, column), to]);
        let by_row = bridges(&self.columns, &self.rows, (from.1, from.0), (to.1, to.0))
            .map(move |row| [from, (row, from.1), (row, to.1), to]);
        by_column.chain(by_row)
    }

    fn place(&self, cell: u32) -> (u32, u32) {
        (cell / self.width + 1, cell % self.width + 1)
    }
}

/// The lines of `across` that both legs reach and that are free between them. Each end is given
/// as a line of `along` and a place on it.
fn bridges(
    along: &[u64],
    across: &[u64],
    from: (u32, u32),
    to: (u32, u32),
) -> impl Iterator<Item = u32> {
    let (near, far) = (from.0.min(to.0), from.0.max(to.0));
    let (mut reached, between) = if near == far {
        (0, 0)
    } else {
        let leg = |(line, place): (u32, u32)| reach(along[line as usize], place);
        (leg(from) & leg(to), (1 << far) - (2 << near))
    };
    std::iter::from_fn(move || {
        let line = (reached != 0).then(|| reached.trailing_zeros())?;
        reached &= reached - 1;
        Some(line)
    })
    .filter(move |&line| across[line as usize] & between == between)
}

/// A place on a line, with the free runs on both sides of it.
fn reach(free: u64, place: u32) -> u64 {
    let after = (free >> (place + 1)).trailing_ones();
    let before = (free << (u64::BITS - place)).leading_ones();
    (2 << (place + after)) - (1 << (place - before))
}

fn length(path: &[Point]) -> u32 {
    let leg = |ends: &[Point]| {
        ends[0].row.abs_diff(ends[1].row) + ends[0].column.abs_diff(ends[1].column)
    };
    path.windows(2).map(leg).sum()
}

/// Every pair of these cells, once.
pub fn pairs_among(cells: &[u32]) -> impl Iterator<Item = Pair> {
    let with_later =
        |(index, &one): (usize, &u32)| cells[index + 1..].iter().map(move |&other| [one, other]);
    cells.iter().enumerate().flat_map(with_later)
}
