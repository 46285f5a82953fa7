//! Tiles on a board, as bit planes: each plane holds one bit of every tile.

use super::cells::Cells;
use super::tile::{MAX_KINDS, Special, Tile};

/// A board of up to 11 × 11 cells. Every plane is clear where it has nothing to say, so equal
/// boards have equal bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub width: u32,
    pub height: u32,
    /// Where tiles can be: all but the holes.
    pub area: Cells,
    /// The cells of the area that hold no tile.
    pub gaps: Cells,
    /// The three binary digits of each kind less one.
    digits: [Cells; 3],
    /// Row stripes, column stripes and prisms. A bomb is in both of the first two.
    marks: [Cells; 3],
}

impl Board {
    pub fn empty(width: u32, height: u32, holes: Cells) -> Self {
        let area = Cells::rectangle(width, height) & !holes;
        Self { width, height, area, gaps: area, digits: [Cells::NONE; 3], marks: [Cells::NONE; 3] }
    }

    pub fn emptied(&self) -> Self {
        Self::empty(self.width, self.height, !self.area)
    }

    /// Every cell, holes included.
    pub fn cells(&self) -> Cells {
        Cells::rectangle(self.width, self.height)
    }

    /// The cell with this number in reading order.
    pub fn cell(&self, index: u32) -> Option<Cells> {
        (index < self.width * self.height)
            .then(|| Cells::at(index / self.width, index % self.width))
    }

    /// A cell's number in reading order.
    pub fn index(&self, cell: Cells) -> u32 {
        let (row, column) = cell.place();
        row * self.width + column
    }

    pub fn indices(&self, cells: Cells) -> Vec<u32> {
        cells.map(|cell| self.index(cell)).collect()
    }

    pub fn occupied(&self) -> Cells {
        self.area & !self.gaps
    }

    /// The tiles that have a kind.
    pub fn coloured(&self) -> Cells {
        self.occupied() & !self.prisms()
    }

    pub fn specials(&self) -> Cells {
        self.marks[0] | self.marks[1] | self.marks[2]
    }

    pub fn prisms(&self) -> Cells {
        self.marks[2]
    }

    pub fn of_kind(&self, kind: u8) -> Cells {
        (0..3).fold(self.coloured(), |tiles, bit| {
            tiles & (self.digits[bit] ^ tiles.only_if((kind - 1) >> bit & 1 == 0))
        })
    }

    /// The tiles of the kind that is commonest `among` some cells; of equals, the lowest kind.
    pub fn commonest(&self, among: Cells) -> Cells {
        let kinds = (1..=MAX_KINDS).rev().map(|kind| self.of_kind(kind) & among);
        kinds.max_by_key(|tiles| tiles.size()).unwrap_or_default()
    }

    /// The tiles whose kind recurs so many rows down and columns across.
    #[inline(always)]
    pub fn alike_at(&self, rows: u32, columns: i32) -> Cells {
        let [low, middle, high] =
            self.digits.map(|digit| digit ^ digit.seen_at(rows as i32, columns));
        let coloured = self.coloured();
        let partnered = match columns {
            -1 => coloured.right(),
            _ => (0..columns).fold(coloured, |cells, _| cells.left()),
        };
        coloured & partnered.seen_at(rows as i32, 0) & !(low | middle | high)
    }

    /// The kind of a cell's tile, or 0 for a prism, a gap or a hole.
    pub fn kind_at(&self, cell: Cells) -> u8 {
        let [low, middle, high] = self.digits.map(|digit| u8::from(digit.meets(cell)));
        u8::from(self.coloured().meets(cell)) + low + 2 * middle + 4 * high
    }

    /// [`Self::kind_at`] for a whole row at once, with zeros past its end.
    pub fn kinds_in_row(&self, row: u32) -> [u8; 16] {
        let [low, middle, high] = self.digits.map(|digit| digit.bytes_of_row(row));
        (self.coloured().bytes_of_row(row) + low + 2 * middle + 4 * high).to_le_bytes()
    }

    pub fn special_at(&self, cell: Cells) -> Option<Special> {
        match self.marks.map(|marked| marked.meets(cell)) {
            [_, _, true] => Some(Special::Prism),
            [true, true, _] => Some(Special::Bomb),
            [true, _, _] => Some(Special::Row),
            [_, true, _] => Some(Special::Column),
            _ => None,
        }
    }

    pub fn tile_at(&self, cell: Cells) -> Option<Tile> {
        let tile = Tile { kind: self.kind_at(cell), special: self.special_at(cell) };
        self.occupied().meets(cell).then_some(tile)
    }

    /// Fills gaps with a tile.
    #[inline]
    pub fn put(&mut self, cells: Cells, Tile { kind, special }: Tile) {
        self.gaps &= !cells;
        for (bit, digit) in self.digits.iter_mut().enumerate() {
            *digit |= cells.only_if(kind.saturating_sub(1) >> bit & 1 == 1);
        }
        if let Some(special) = special {
            self.charge(cells, special);
        }
    }

    /// Turns plain tiles into specials.
    pub fn charge(&mut self, cells: Cells, special: Special) {
        let [rows, columns, prisms] = &mut self.marks;
        *rows |= cells.only_if(matches!(special, Special::Row | Special::Bomb));
        *columns |= cells.only_if(matches!(special, Special::Column | Special::Bomb));
        if special == Special::Prism {
            *prisms |= cells;
            self.digits = self.digits.map(|digit| digit & !cells);
        }
    }

    #[inline]
    pub fn remove(&mut self, tiles: Cells) {
        self.gaps |= tiles;
        self.rearrange(|plane| plane & !tiles);
    }

    /// Exchanges two tiles.
    #[inline]
    pub fn exchange(&mut self, one: Cells, other: Cells) {
        self.rearrange(|plane| {
            plane ^ (one | other).only_if(plane.meets(one) != plane.meets(other))
        });
    }

    /// Lowers every tile above a gap to the next cell of its column, until there is none.
    #[inline]
    pub fn fall(&mut self) {
        let holes = !self.area;
        let lower = |tiles: Cells| {
            let mut tiles = tiles.down();
            while tiles.meets(holes) {
                tiles = (tiles & !holes) | (tiles & holes).down();
            }
            tiles
        };
        loop {
            let falling = self.occupied() & self.gaps.and_above();
            if falling.is_empty() {
                return;
            }
            self.gaps = (self.gaps | falling) & !lower(falling);
            self.rearrange(|plane| (plane & !falling) | lower(plane & falling));
        }
    }

    /// Changes every plane alike. Most boards have no special, and skip half of them.
    #[inline(always)]
    fn rearrange(&mut self, change: impl Fn(Cells) -> Cells) {
        self.digits.iter_mut().for_each(|plane| *plane = change(*plane));
        if !self.specials().is_empty() {
            self.marks.iter_mut().for_each(|plane| *plane = change(*plane));
        }
    }
}
