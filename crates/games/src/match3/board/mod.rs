//! A Match-3 board as bit planes: each plane is a set of cells, and holds one bit of every tile.

mod cells;
mod lines;
mod obstacles;
mod swaps;
mod tile;

pub use self::cells::{Cells, MAX_CELLS, MAX_SIDE, Mask, Passable};
pub use self::lines::{Lines, NewSpecial};
pub use self::obstacles::{Damage, Layers, Obstacle, Obstacles, PerObstacle, Placement};
pub use self::swaps::{Swap, Swaps};
pub use self::tile::{MAX_KINDS, Special, Tile};

/// How each special is encoded in a board's three planes of `marks`.
const fn marks_of(special: Special) -> [bool; 3] {
    match special {
        Special::Row => [true, false, false],
        Special::Column => [false, true, false],
        Special::Bomb => [true, true, false],
        Special::Prism => [false, false, true],
        Special::Seeker => [true, false, true],
        Special::Parcel => [false, true, true],
    }
}

/// A board of up to 11 × 11 cells. Unused bits are always 0, so equal boards have equal bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board<M = u128> {
    pub width: u32,
    pub height: u32,
    /// Where tiles can be: all but the holes, and the cells that an obstacle fills.
    pub area: Cells<M>,
    /// The cells of the area that hold no tile.
    pub gaps: Cells<M>,
    /// The three bits of each tile's kind minus one.
    digits: [Cells<M>; 3],
    /// Which special each tile is: see [`marks_of`]. Before a deal a gap may be marked, and the
    /// tile that is dealt there becomes that special.
    marks: [Cells<M>; 3],
}

impl Board {
    pub fn empty(width: u32, height: u32) -> Self {
        let area = Cells::rectangle(width, height);
        Self { width, height, area, gaps: area, digits: [Cells::NONE; 3], marks: [Cells::NONE; 3] }
    }

    /// The same board on the 8 × 8 grid, if it fits.
    pub fn on_u64_masks(&self) -> Option<Board<u64>> {
        (self.width.max(self.height) <= u64::SIDE).then(|| Board {
            width: self.width,
            height: self.height,
            area: self.area.on_u64_masks(),
            gaps: self.gaps.on_u64_masks(),
            digits: self.digits.map(Cells::on_u64_masks),
            marks: self.marks.map(Cells::on_u64_masks),
        })
    }

    /// [`Self::kind_at`] for a whole row at once, with zeros past its end.
    pub fn kinds_in_row(&self, row: u32) -> [u8; 16] {
        let [low, middle, high] = self.digits.map(|digit| digit.bytes_of_row(row));
        (self.coloured().bytes_of_row(row) + low + 2 * middle + 4 * high).to_le_bytes()
    }
}

impl<M: Mask> Board<M> {
    /// Every cell, holes included.
    pub fn cells(&self) -> Cells<M> {
        Cells::rectangle(self.width, self.height)
    }

    /// The cell with this number in reading order.
    pub fn cell(&self, index: u32) -> Option<Cells<M>> {
        (index < self.width * self.height)
            .then(|| Cells::at(index / self.width, index % self.width))
    }

    /// A cell's number in reading order.
    pub fn index(&self, cell: Cells<M>) -> u32 {
        let (row, column) = cell.place();
        row * self.width + column
    }

    pub fn indices(&self, cells: Cells<M>) -> Vec<u32> {
        cells.map(|cell| self.index(cell)).collect()
    }

    pub fn occupied(&self) -> Cells<M> {
        self.area & !self.gaps
    }

    /// The tiles that have a kind.
    pub fn coloured(&self) -> Cells<M> {
        self.occupied() & (self.marks[0] | !self.marks[2])
    }

    /// The tiles that are not plain.
    pub fn marked(&self) -> Cells<M> {
        self.marks[0] | self.marks[1] | self.marks[2]
    }

    /// The tiles that can go off: all that are marked but the parcels.
    pub fn specials(&self) -> Cells<M> {
        self.marks[0] | (self.marks[1] ^ self.marks[2])
    }

    pub fn prisms(&self) -> Cells<M> {
        self.of_special(Special::Prism)
    }

    pub fn parcels(&self) -> Cells<M> {
        self.marks[1] & self.marks[2]
    }

    #[inline(always)]
    pub fn of_special(&self, special: Special) -> Cells<M> {
        let marks = self.marks.iter().zip(marks_of(special));
        marks.fold(Cells::ALL, |tiles, (&mark, is_set)| tiles & (mark ^ tiles.only_if(!is_set)))
    }

    pub fn of_kind(&self, kind: u8) -> Cells<M> {
        (0..3).fold(self.coloured(), |tiles, bit| {
            tiles & (self.digits[bit] ^ tiles.only_if((kind - 1) >> bit & 1 == 0))
        })
    }

    /// The tiles `among` some cells whose kind is the most common there. A tie goes to the lowest
    /// kind.
    pub fn most_common_kind(&self, among: Cells<M>) -> Cells<M> {
        let kinds = (1..=MAX_KINDS).rev().map(|kind| self.of_kind(kind) & among);
        kinds.max_by_key(|tiles| tiles.size()).unwrap_or_default()
    }

    /// The tiles that have a tile of the same kind `rows` down and `columns` to the right.
    #[inline(always)]
    pub fn same_kind_at(&self, rows: u32, columns: i32) -> Cells<M> {
        let [low, middle, high] =
            self.digits.map(|digit| digit ^ digit.at_offset(rows as i32, columns));
        let coloured = self.coloured();
        let partnered = coloured.at_offset(rows as i32, columns) & Cells::with_room_for(columns);
        coloured & partnered & !(low | middle | high)
    }

    /// The kind of a cell's tile, or 0 if it has no tile with a kind.
    pub fn kind_at(&self, cell: Cells<M>) -> u8 {
        let [low, middle, high] = self.digits.map(|digit| u8::from(digit.intersects(cell)));
        u8::from(self.coloured().intersects(cell)) + low + 2 * middle + 4 * high
    }

    pub fn special_at(&self, cell: Cells<M>) -> Option<Special> {
        match self.marks.map(|marked| marked.intersects(cell)) {
            [false, false, false] => None,
            [true, false, false] => Some(Special::Row),
            [false, true, false] => Some(Special::Column),
            [true, true, false] => Some(Special::Bomb),
            [false, false, true] => Some(Special::Prism),
            [true, _, true] => Some(Special::Seeker),
            [false, true, true] => Some(Special::Parcel),
        }
    }

    pub fn tile_at(&self, cell: Cells<M>) -> Option<Tile> {
        let tile = Tile { kind: self.kind_at(cell), special: self.special_at(cell) };
        self.occupied().intersects(cell).then_some(tile)
    }

    /// Fills gaps with a tile.
    #[inline]
    pub fn put(&mut self, cells: Cells<M>, Tile { kind, special }: Tile) {
        self.gaps &= !cells;
        for (bit, digit) in self.digits.iter_mut().enumerate() {
            *digit |= cells.only_if(kind.saturating_sub(1) >> bit & 1 == 1);
        }
        if let Some(special) = special {
            self.make_special(cells, special);
        }
    }

    /// Turns plain tiles into specials.
    pub fn make_special(&mut self, cells: Cells<M>, special: Special) {
        for (mark, is_set) in self.marks.iter_mut().zip(marks_of(special)) {
            *mark |= cells.only_if(is_set);
        }
        if special == Special::Prism {
            self.digits = self.digits.map(|digit| digit & !cells);
        }
    }

    #[inline]
    pub fn remove(&mut self, tiles: Cells<M>) {
        self.gaps |= tiles;
        self.rearrange(|plane| plane & !tiles);
    }

    /// Adds cells to the area, as gaps.
    pub fn open(&mut self, cells: Cells<M>) {
        self.area |= cells;
        self.gaps |= cells;
    }

    /// Takes cells out of the area, with any tiles on them.
    pub fn close(&mut self, cells: Cells<M>) {
        self.remove(cells);
        self.area &= !cells;
        self.gaps &= !cells;
    }

    /// Moves a tile into a gap.
    #[inline]
    pub fn move_tile(&mut self, from: Cells<M>, to: Cells<M>) {
        self.gaps = self.gaps ^ from ^ to;
        self.exchange(from, to);
    }

    /// Exchanges two tiles.
    #[inline]
    pub fn exchange(&mut self, one: Cells<M>, other: Cells<M>) {
        self.rearrange(|plane| {
            plane ^ (one | other).only_if(plane.intersects(one) != plane.intersects(other))
        });
    }

    /// Lowers tiles to the next cell of their column, which is a gap or holds another of them.
    #[inline(always)]
    pub fn lower(&mut self, falling: Cells<M>) {
        let holes = !self.area;
        if !falling.down().intersects(holes) {
            return self.shift(falling, Cells::down);
        }
        self.shift(falling, |tiles| {
            let mut tiles = tiles.down();
            while tiles.intersects(holes) {
                tiles = (tiles & !holes) | (tiles & holes).down();
            }
            tiles
        });
    }

    /// Moves tiles diagonally down into gaps.
    #[inline]
    pub fn slide(&mut self, rightward: Cells<M>, leftward: Cells<M>) {
        self.shift(rightward | leftward, |tiles| {
            (tiles & rightward).at_offset(-1, -1) | (tiles & leftward).at_offset(-1, 1)
        });
    }

    /// Moves tiles all at once, each to a gap or to a cell that another of them leaves.
    #[inline(always)]
    fn shift(&mut self, tiles: Cells<M>, destination: impl Fn(Cells<M>) -> Cells<M>) {
        self.gaps = (self.gaps | tiles) & !destination(tiles);
        self.rearrange(|plane| (plane & !tiles) | destination(plane & tiles));
    }

    /// Applies the same change to every plane. Most boards have no special, and skip the planes of
    /// marks.
    #[inline(always)]
    fn rearrange(&mut self, change: impl Fn(Cells<M>) -> Cells<M>) {
        self.digits.iter_mut().for_each(|plane| *plane = change(*plane));
        if !self.marked().is_empty() {
            self.marks.iter_mut().for_each(|plane| *plane = change(*plane));
        }
    }
}
