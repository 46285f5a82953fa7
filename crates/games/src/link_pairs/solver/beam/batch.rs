//! A batch of 32 Link Pairs positions, processed together with SIMD: each byte of a vector belongs
//! to one position.
//!
//! The board is turned so that tiles slide along rows (see `geometry.rs`). A tile therefore never
//! leaves its row, and testing a pair takes the same branches in every position. Functions that use
//! vectors are inlined, so that they are compiled for their caller's instruction set.

use fearless_simd::{mask8x32, prelude::*, u8x32};

use super::geometry::Geometry;
use crate::link_pairs::solver::search_board::Tile;

/// The positions in a batch.
pub const BATCH: usize = 32;

/// A number for each position.
pub type Bytes<S> = u8x32<S>;
/// A condition for each position.
pub type Mask<S> = mask8x32<S>;

/// Where a tile is in each position, and what is around it.
#[derive(Clone, Copy)]
pub struct TilePlace<S: Simd> {
    /// The row and direction of its lane.
    pub row: u8,
    pub rises: bool,
    pub is_present: Mask<S>,
    pub column: Bytes<S>,
    /// The tiles under it in its lane.
    pub height: Bytes<S>,
    /// The tiles on top of it.
    pub tiles_on_top: Bytes<S>,
    /// How many tiles must be cleared before it has a free line to the first row, and to the last.
    pub cover: [Bytes<S>; 2],
    /// The first and the last row that a straight leg from it reaches.
    reach: [Bytes<S>; 2],
    /// Whether a leg can start towards the first column, and towards the last.
    is_open: [Mask<S>; 2],
}

/// A lane in each position.
#[derive(Clone, Copy)]
pub struct Stack<S: Simd> {
    /// The number of its tiles.
    pub length: Bytes<S>,
    /// The *level* of its floor: the column, negated if the lane does not rise. Lanes that share
    /// a column run the same way, so their levels compare.
    floor: Bytes<S>,
    row_before: Bytes<S>,
    row_after: Bytes<S>,
}

impl<S: Simd> Stack<S> {
    /// How many tiles must leave before the cell at a level is free. It is 0 outside the lane.
    #[inline(always)]
    fn depth(&self, level: Bytes<S>) -> Bytes<S> {
        // Under the floor the height wraps round, and is more than any length.
        self.length.saturating_sub(level - self.floor)
    }
}

pub struct Batch<'a, S: Simd> {
    simd: S,
    pub geometry: &'a Geometry,
    /// The place of each tile. That of a tile which is gone means nothing.
    pub places: Vec<TilePlace<S>>,
    pub stacks: Vec<Stack<S>>,
    /// The tiles of each kind that are left in any of the positions.
    pub kinds: Vec<Vec<Tile>>,
    /// The rows along which a path can cross the middle of the board, and in which positions.
    crossings: Vec<(u8, Mask<S>)>,
    /// The positions' bits, transposed: item i holds byte i of every position.
    transposed: Vec<[u8; BATCH]>,
}

impl<'a, S: Simd> Batch<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, geometry: &'a Geometry) -> Self {
        let (zero, no) = (Bytes::splat(simd, 0), Mask::splat(simd, false));
        let mut places = Vec::with_capacity(geometry.tiles());
        let mut stacks = Vec::with_capacity(geometry.lanes.len());
        for lane in &geometry.lanes {
            let place = TilePlace {
                row: lane.row,
                rises: lane.rises,
                is_present: no,
                column: zero,
                height: zero,
                tiles_on_top: zero,
                cover: [zero; 2],
                reach: [zero; 2],
                is_open: [no; 2],
            };
            places.resize(lane.tiles.end, place);
            stacks.push(Stack {
                length: zero,
                floor: if lane.rises { zero + lane.floor } else { zero - lane.floor },
                row_before: zero + (lane.row - 1),
                row_after: zero + (lane.row + 1),
            });
        }
        Self {
            simd,
            geometry,
            places,
            stacks,
            kinds: geometry.kinds.clone(),
            crossings: Vec::new(),
            transposed: vec![[0; BATCH]; geometry.tiles().div_ceil(64) * 8],
        }
    }

    /// The same number in every position.
    #[inline(always)]
    pub fn all(&self, number: u8) -> Bytes<S> {
        Bytes::splat(self.simd, number)
    }

    /// The same condition in every position.
    #[inline(always)]
    pub fn always(&self, truth: bool) -> Mask<S> {
        Mask::splat(self.simd, truth)
    }

    /// Loads up to [`BATCH`] positions, given as their bits. The rest of the batch are empty
    /// boards.
    #[inline(always)]
    pub fn load(&mut self, positions: &[u64]) {
        self.transposed.fill([0; BATCH]);
        let (words, _) = self.transposed.as_chunks_mut::<8>();
        for (index, position) in (0..BATCH).zip(positions.chunks_exact(words.len())) {
            for (bytes, word) in words.iter_mut().zip(position) {
                for (bytes, byte) in bytes.iter_mut().zip(word.to_le_bytes()) {
                    bytes[index] = byte;
                }
            }
        }
        self.stack_tiles();
        for kind in 0..self.kinds.len() {
            self.kinds[kind].clear();
            for &tile in &self.geometry.kinds[kind] {
                if self.places[tile].is_present.any_true() {
                    self.kinds[kind].push(tile);
                }
            }
        }
        self.find_sight_lines();
        if self.geometry.slides_inwards {
            self.find_crossings();
        }
    }

    /// Finds which tiles are present, their heights, and the length of each lane.
    #[inline(always)]
    fn stack_tiles(&mut self) {
        for (lane, stack) in self.geometry.lanes.iter().zip(&mut self.stacks) {
            let mut height = Bytes::splat(self.simd, lane.is_wall.into());
            for (tile, place) in lane.tiles.clone().zip(&mut self.places[lane.tiles.clone()]) {
                let bit = 1 << (tile % 8);
                let bytes = Bytes::load_array(self.simd, self.transposed[tile / 8]);
                place.is_present = (bytes & bit).simd_eq(bit);
                place.height = height;
                height += ones(place.is_present);
            }
            stack.length = height;
        }
    }

    /// Finds each tile's column, and how far it can see along its row and its column.
    #[inline(always)]
    fn find_sight_lines(&mut self) {
        let Geometry { lanes, rows, has_ring, .. } = self.geometry;
        let (ring, zero) = (u8::from(*has_ring), self.all(0));
        let stacks = &self.stacks[..];
        for (lane, stack) in lanes.iter().zip(stacks) {
            let is_free_behind = match lane.behind {
                Some(behind) => stacks[behind].length.simd_eq(0),
                None => Mask::splat(self.simd, *has_ring),
            };
            for place in &mut self.places[lane.tiles.clone()] {
                if place.is_present.all_false() {
                    continue;
                }
                let level = stack.floor + place.height;
                place.column = if lane.rises { level } else { zero - level };
                place.tiles_on_top = stack.length - place.height - 1;
                place.is_open[usize::from(lane.rises)] = place.tiles_on_top.simd_eq(0);
                place.is_open[usize::from(!lane.rises)] = place.height.simd_eq(0) & is_free_behind;

                let (mut cover, mut reach) = (zero, zero + (1 - ring));
                for &other in &lane.above {
                    let depth = stacks[other].depth(level);
                    cover = cover.saturating_add(depth);
                    reach = reach.max(!bytes(depth.simd_eq(0)) & stacks[other].row_after);
                }
                (place.cover[0], place.reach[0]) = (cover, reach);
                let (mut cover, mut reach) = (zero, zero + (rows + ring));
                for &other in &lane.below {
                    let depth = stacks[other].depth(level);
                    cover = cover.saturating_add(depth);
                    reach = reach.min(bytes(depth.simd_eq(0)) | stacks[other].row_before);
                }
                (place.cover[1], place.reach[1]) = (cover, reach);
            }
        }
    }

    /// Where tiles slide inwards, a row can be crossed once both lanes at its middle are empty.
    #[inline(always)]
    fn find_crossings(&mut self) {
        let Geometry { lanes, rows, middle, .. } = self.geometry;
        let always = self.always(true);
        self.crossings.clear();
        self.crossings.extend([(0, always), (rows + 1, always)]);
        for (lane, stack) in lanes.iter().zip(&self.stacks) {
            if let Some(behind) = lane.behind.filter(|_| lane.floor == *middle) {
                let is_free = (stack.length | self.stacks[behind].length).simd_eq(0);
                if is_free.any_true() {
                    self.crossings.push((lane.row, is_free));
                }
            }
        }
    }

    /// The positions in which both tiles are present and may link. The first tile must not be in a
    /// later row than the second.
    ///
    /// It never misses a link, but may report a false one. A path is a straight leg from each tile,
    /// and a bridge between the legs. This checks the legs that run along columns in full, and only
    /// the first cells of the rest. That is exact if the board [is simple](Geometry::is_simple).
    #[inline(always)]
    pub fn links(&self, pair: [Tile; 2]) -> Mask<S> {
        let (one, other) = (&self.places[pair[0]], &self.places[pair[1]]);
        let (near, far) = (self.all(one.row), self.all(other.row));

        // Both legs run along columns, to a bridge in a third row.
        let (first, last) = (one.reach[0].max(other.reach[0]), one.reach[1].min(other.reach[1]));
        let mut links = self.always(false);
        if self.geometry.slides_inwards && one.rises != other.rises {
            for &(row, is_free) in &self.crossings {
                links |= is_free & first.simd_le(row) & last.simd_ge(row);
            }
        } else {
            let meet_outside = !(near.simd_le(first) & last.simd_le(far));
            links = meet_outside | first.max(near + 1).simd_le(last.min(far - 1));
        }

        // A tile faces the other if it is in its column, or can start along its row towards it.
        let (ascends, descends) =
            (one.column.simd_le(other.column), one.column.simd_ge(other.column));
        let one_faces = (descends | one.is_open[1]) & (ascends | one.is_open[0]);
        let other_faces = (descends | other.is_open[0]) & (ascends | other.is_open[1]);
        let is_close = abs_diff(one.column, other.column).simd_le(1);
        // Both legs run along rows, to a bridge between their columns.
        links |= one_faces & other_faces & !is_close;
        if one.row == other.row {
            links |= is_close;
        } else {
            // The bridge is in the column of either tile, or beyond both.
            links |= one_faces & other.reach[0].simd_le(near + 1);
            links |= other_faces & one.reach[1].simd_ge(far - 1);
            links |= one.is_open[0] & other.is_open[0] | one.is_open[1] & other.is_open[1];
        }
        links & one.is_present & other.is_present
    }
}

/// 255 where a condition holds, and else 0.
#[inline(always)]
pub fn bytes<S: Simd>(mask: Mask<S>) -> Bytes<S> {
    mask.to_vector().cast_unsigned()
}

/// 1 where a condition holds, and else 0.
#[inline(always)]
pub fn ones<S: Simd>(mask: Mask<S>) -> Bytes<S> {
    (-mask.to_vector()).cast_unsigned()
}

#[inline(always)]
pub fn abs_diff<S: Simd>(one: Bytes<S>, other: Bytes<S>) -> Bytes<S> {
    one.max(other) - one.min(other)
}
