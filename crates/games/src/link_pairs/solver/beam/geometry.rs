//! What stays the same in every position of a board: its lanes, and the tiles that start in each.
//!
//! A lane is a run of cells along which tiles slide, and its floor is the end that they slide
//! towards. The board is turned so that all lanes run along rows. Row 0 and column 0 are in the
//! ring of cells around the board.

use std::ops::Range;

use crate::link_pairs::board::{Board, Cell};
use crate::link_pairs::gravity::Gravity::{
    self, Down, InHorizontal, InVertical, Left, OutHorizontal, OutVertical, Right, Up,
};
use crate::link_pairs::solver::search_board::{SearchBoard, Tile};

/// A lane, or a wall, which counts as a lane of one cell that is always full.
pub struct Lane {
    pub row: u8,
    /// The column of its floor.
    pub floor: u8,
    /// Whether its tiles stack up towards higher columns.
    pub rises: bool,
    pub is_wall: bool,
    pub tiles: Range<Tile>,
    columns: Range<u8>,
    /// The lane or wall under its floor, unless that is the edge of the board.
    pub behind: Option<usize>,
    /// The lanes and walls of earlier rows that share a column with it, nearest first.
    pub above: Vec<usize>,
    /// The same for later rows.
    pub below: Vec<usize>,
}

pub struct Geometry {
    pub lanes: Vec<Lane>,
    /// The index of each tile's lane.
    pub lane_of: Vec<usize>,
    /// The tiles of each kind, by row.
    pub kinds: Vec<Vec<Tile>>,
    pub rows: u8,
    /// The last column of the first half.
    pub middle: u8,
    /// Whether paths may run through the ring around the board.
    pub has_ring: bool,
    /// Whether the two halves of each row slide towards its middle.
    pub slides_inwards: bool,
    /// Whether every lane is free from its top tile out to the ring.
    pub is_simple: bool,
    /// The number of pairs of equal tiles, whether or not they link.
    pub pairs: usize,
    /// About as many steps as the depth-first search makes in the time of one batch.
    pub steps_per_batch: u64,
}

impl Geometry {
    /// The board must have gravity.
    pub fn new(board: &Board, search_board: &SearchBoard) -> Self {
        let gravity = board.gravity();
        let turn = |(row, column): (u32, u32)| {
            if gravity.is_vertical() {
                (column as u8, row as u8)
            } else {
                (row as u8, column as u8)
            }
        };
        let (rows, columns) = turn((board.height(), board.width()));
        let middle = columns.div_ceil(2);
        let cells = 0..board.cells().len() as u32;
        let walls: Vec<_> =
            cells.filter(|&cell| board.cells()[cell as usize] == Cell::Wall).collect();

        let (mut lanes, mut lane_of) = (Vec::new(), Vec::new());
        for cells in board.lanes.iter().map(Vec::as_slice).chain(walls.chunks(1)) {
            let (row, floor) = turn(board.padded_point(cells[0]));
            let (_, top) = turn(board.padded_point(cells[cells.len() - 1]));
            let is_wall = lanes.len() >= board.lanes.len();
            let first = lane_of.len();
            if !is_wall {
                lane_of.extend(board.tiles_in(cells).map(|_| lanes.len()));
            }
            lanes.push(Lane {
                row,
                floor,
                rises: rises(gravity, floor <= middle),
                is_wall,
                tiles: first..lane_of.len(),
                columns: floor.min(top)..floor.max(top) + 1,
                behind: None,
                above: Vec::new(),
                below: Vec::new(),
            });
        }
        connect(&mut lanes, rows);

        let mut kinds = search_board.kinds(board);
        kinds.iter_mut().for_each(|tiles| tiles.sort_by_key(|&tile| lanes[lane_of[tile]].row));
        let has_ring = !board.inside_only();
        let pairs = kinds.iter().map(|tiles| tiles.len() * (tiles.len() - 1) / 2).sum();
        let looks = |lane: &Lane| 1 + lane.tiles.len() * (lane.above.len() + lane.below.len()) / 4;
        Self {
            pairs,
            steps_per_batch: (pairs + lanes.iter().map(looks).sum::<usize>()).div_ceil(2) as u64,
            lanes,
            lane_of,
            kinds,
            rows,
            middle,
            has_ring,
            slides_inwards: matches!(gravity, InVertical | InHorizontal),
            is_simple: has_ring
                && walls.is_empty()
                && !matches!(gravity, OutVertical | OutHorizontal),
        }
    }

    pub fn tiles(&self) -> usize {
        self.lane_of.len()
    }
}

fn rises(gravity: Gravity, is_in_first_half: bool) -> bool {
    match gravity {
        Gravity::None | Up | Left => true,
        Down | Right => false,
        InVertical | InHorizontal => !is_in_first_half,
        OutVertical | OutHorizontal => is_in_first_half,
    }
}

/// Tells each lane what lies behind, above and below it.
fn connect(lanes: &mut [Lane], rows: u8) {
    let mut by_row = vec![Vec::new(); usize::from(rows) + 1];
    for (index, lane) in lanes.iter().enumerate() {
        by_row[usize::from(lane.row)].push((index, lane.columns.clone()));
    }
    for lane in lanes {
        let row = usize::from(lane.row);
        let under_floor = if lane.rises { lane.floor - 1 } else { lane.floor + 1 };
        let behind = by_row[row].iter().find(|(_, columns)| columns.contains(&under_floor));
        lane.behind = behind.map(|&(index, _)| index);
        let overlapping = |(index, columns): &(usize, Range<u8>)| {
            (columns.start < lane.columns.end && lane.columns.start < columns.end).then_some(*index)
        };
        lane.above = by_row[..row].iter().rev().flatten().filter_map(overlapping).collect();
        lane.below = by_row[row + 1..].iter().flatten().filter_map(overlapping).collect();
    }
}
