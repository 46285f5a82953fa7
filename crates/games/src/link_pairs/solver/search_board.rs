//! A Link Pairs board for searching: tiles keep their numbers as they slide, and can be taken and
//! put back quickly.
//!
//! A lane is a run of cells along which tiles slide, and its floor is the end that they slide
//! towards. A slot is a cell that holds a tile once gravity has acted. Tiles and slots are both
//! numbered lane by lane, from the floor up. So tile 5 starts in slot 5, and drops by one slot for
//! each tile that is taken from under it.

use std::ops::Range;

use crate::link_pairs::board::Board;
use crate::link_pairs::paths::{FreeCells, PaddedPoint, Pair};

pub type Tile = usize;
pub type Slot = usize;

pub struct SearchBoard {
    free_cells: FreeCells,
    padded_points: Vec<PaddedPoint>,
    /// The cell of each slot.
    pub cells: Vec<u32>,
    /// The cell of each tile before it settled.
    pub origins: Vec<u32>,
    /// For each tile, those that started above it in its lane.
    above: Vec<Range<Tile>>,
    /// Each tile's slot. That of a taken tile is where it would return.
    pub slots: Vec<Slot>,
    /// A bit for each tile that is there. It determines the whole position.
    pub present: Vec<u64>,
    /// The work done so far: a step is a test of a path, or taking or putting back a tile.
    pub steps: u64,
}

impl SearchBoard {
    pub fn new(board: &Board) -> Self {
        let (mut cells, mut origins, mut above) = (Vec::new(), Vec::new(), Vec::new());
        for lane in board.lanes.iter() {
            let floor = origins.len();
            origins.extend(board.tiles_in(lane));
            cells.extend(&lane[..origins.len() - floor]);
            above.extend((floor..origins.len()).map(|tile| tile + 1..origins.len()));
        }
        let mut free_cells = board.free_cells.clone();
        origins.iter().chain(&cells).for_each(|&cell| free_cells.toggle(board.padded_point(cell)));
        Self {
            free_cells,
            padded_points: cells.iter().map(|&cell| board.padded_point(cell)).collect(),
            slots: (0..cells.len()).collect(),
            present: vec![u64::MAX; cells.len().div_ceil(64)],
            steps: 0,
            cells,
            origins,
            above,
        }
    }

    /// The tiles of each kind. `board` must be the one that this was made from.
    pub fn kinds(&self, board: &Board) -> Vec<Vec<Tile>> {
        let mut tile_on = vec![0; board.cells().len()];
        for (tile, &cell) in self.origins.iter().enumerate() {
            tile_on[cell as usize] = tile;
        }
        let tiles = |cells: Vec<u32>| cells.iter().map(|&cell| tile_on[cell as usize]).collect();
        let mut kinds: Vec<Vec<Tile>> = board.cells_by_kind().into_values().map(tiles).collect();
        // Sorted by position, so that renumbering the kinds does not change the search.
        kinds.sort();
        kinds
    }

    pub fn links(&mut self, pair: [Tile; 2]) -> bool {
        self.links_slots(pair.map(|tile| self.slots[tile]))
    }

    pub fn links_slots(&mut self, slots: [Slot; 2]) -> bool {
        self.steps += 1;
        self.free_cells.links(slots.map(|slot| self.padded_points[slot]))
    }

    pub fn is_exposed(&self, tile: Tile) -> bool {
        self.free_cells.is_exposed(self.padded_points[self.slots[tile]])
    }

    /// How many tiles would slide if this one were taken.
    pub fn tiles_above(&self, tile: Tile) -> usize {
        let last = self.above[tile].end - 1;
        self.slots[last] + usize::from(self.has(last)) - self.slots[tile] - 1
    }

    pub fn cells_of(&self, pair: [Tile; 2]) -> Pair {
        pair.map(|tile| self.cells[self.slots[tile]])
    }

    pub fn take(&mut self, tile: Tile) {
        self.toggle_top(tile);
        self.present[tile / 64] ^= 1 << (tile % 64);
        self.slots[self.above[tile].clone()].iter_mut().for_each(|slot| *slot -= 1);
    }

    pub fn put_back(&mut self, tile: Tile) {
        self.slots[self.above[tile].clone()].iter_mut().for_each(|slot| *slot += 1);
        self.present[tile / 64] ^= 1 << (tile % 64);
        self.toggle_top(tile);
    }

    /// Takes and puts back tiles until these are the ones that are there.
    pub fn set_present(&mut self, present: &[u64]) {
        for (word, &bits) in present.iter().enumerate() {
            while self.present[word] != bits {
                let tile = word * 64 + (self.present[word] ^ bits).trailing_zeros() as usize;
                if self.has(tile) { self.take(tile) } else { self.put_back(tile) }
            }
        }
    }

    /// Frees or fills the top cell of a tile's lane. That is the cell that changes, whichever tile
    /// leaves or returns.
    fn toggle_top(&mut self, tile: Tile) {
        self.steps += 1;
        self.free_cells.toggle(self.padded_points[self.slots[tile] + self.tiles_above(tile)]);
    }

    fn has(&self, tile: Tile) -> bool {
        self.present[tile / 64] >> (tile % 64) & 1 == 1
    }
}
