//! The features of a position that the beam search scores. They estimate how close it is to having
//! many moves.
//!
//! Most measures are distances: how many tiles must be cleared before some pair of a kind links in
//! a certain way. Those whose names end in `Soon` do not count tiles that can be cleared now.

use fearless_simd::prelude::*;

use super::batch::{Batch, Bytes, Mask, Stack, abs_diff, bytes, ones};
use crate::link_pairs::solver::search_board::Tile;

/// Each measure has two cases, with separate weights. For a measure of a kind, the second case is
/// that only two of its tiles are left. For a measure of a lane, it is that the lane is in the
/// first or the last row.
#[derive(Clone, Copy)]
#[expect(dead_code, reason = "a sink is told only the first of consecutive measures")]
pub enum Measure {
    /// The tiles between two in one row.
    Gap,
    GapSoon,
    /// How far one tile must slide to be beside another in the next row.
    OffsetSoon,
    /// The tiles in the way of a path over the tops of the lanes.
    TopSoon,
    /// The tiles in the way of a path under their floors.
    Floor,
    FloorSoon,
    /// The tiles that must go to open a path along the first or the last row.
    Side,
    /// The pairs of a kind that link now.
    Links,
    /// The least of `Side` and the *soon* measures, for a kind with no link now.
    Nearest,
    /// The tiles in a lane, in twos.
    Length,
    /// Those of them that have no move.
    Stuck,
    /// The difference in length between a lane and the one in the row before.
    Step,
    /// The kinds that have a move: the first case counts from 1, and the second from 8.
    Mobility,
}

pub const MEASURES: usize = Measure::Mobility as usize + 1;
const KIND_MEASURES: usize = Measure::Nearest as usize + 1;

/// Values from this one up are all alike, and are worth nothing.
pub const FAR: u8 = 7;

/// Receives the measurements of a batch.
pub trait MeasureSink<S: Simd> {
    /// Takes the values of consecutive measures, from `first` on.
    fn add<const N: usize>(&mut self, first: Measure, values: [Bytes<S>; N], is_second: Mask<S>);
}

/// Whether a tile has a move, and how many others in its lane do.
#[derive(Clone, Copy)]
struct Movable<S: Simd> {
    is_movable: Mask<S>,
    /// Those under this tile.
    under: Bytes<S>,
    /// Those on top of it.
    over: Bytes<S>,
}

/// Takes the measurements. It holds scratch space, which is reused from batch to batch.
pub struct Measurer<S: Simd> {
    tiles: Vec<Movable<S>>,
    /// The links of each kind.
    links: Vec<Bytes<S>>,
}

impl<S: Simd> Measurer<S> {
    #[inline(always)]
    pub fn new(batch: &Batch<S>) -> Self {
        let zero = batch.all(0);
        let movable = Movable { is_movable: batch.always(false), under: zero, over: zero };
        Self { tiles: vec![movable; batch.places.len()], links: vec![zero; batch.kinds.len()] }
    }

    /// Passes every measurement to `sink`, and returns which positions may have a move.
    #[inline(always)]
    pub fn measure(&mut self, batch: &Batch<S>, sink: &mut impl MeasureSink<S>) -> Mask<S> {
        let mobility = self.find_links(batch);
        sink.add(Measure::Mobility, [mobility.saturating_sub(1)], batch.always(false));
        sink.add(Measure::Mobility, [mobility.saturating_sub(1 + FAR)], batch.always(true));
        self.measure_lanes(batch, sink);
        for (tiles, &links) in batch.kinds.iter().zip(&self.links) {
            if !tiles.is_empty() {
                self.measure_kind(batch, tiles, links, sink);
            }
        }
        !mobility.simd_eq(0)
    }

    /// Returns the number of kinds that have a link.
    #[inline(always)]
    fn find_links(&mut self, batch: &Batch<S>) -> Bytes<S> {
        for tile in &mut self.tiles {
            tile.is_movable = batch.always(false);
        }
        let mut mobility = batch.all(0);
        for (tiles, total) in batch.kinds.iter().zip(&mut self.links) {
            let mut count = batch.all(0);
            for (index, &one) in tiles.iter().enumerate() {
                for &other in &tiles[index + 1..] {
                    let links = batch.links([one, other]);
                    count = count.saturating_add(ones(links));
                    self.tiles[one].is_movable |= links;
                    self.tiles[other].is_movable |= links;
                }
            }
            *total = count;
            mobility = mobility.saturating_add(count.min(1));
        }
        mobility
    }

    #[inline(always)]
    fn measure_lanes(&mut self, batch: &Batch<S>, sink: &mut impl MeasureSink<S>) {
        for (lane, &Stack { length, .. }) in batch.geometry.lanes.iter().zip(&batch.stacks) {
            let mut movable = batch.all(0);
            for tile in &mut self.tiles[lane.tiles.clone()] {
                tile.under = movable;
                movable += ones(tile.is_movable);
            }
            for tile in &mut self.tiles[lane.tiles.clone()] {
                tile.over = movable - tile.under - ones(tile.is_movable);
            }
            let step = match lane.above.first() {
                Some(&above) => abs_diff(length, batch.stacks[above].length),
                None => batch.all(FAR),
            };
            let is_outer = batch.always(lane.above.is_empty() || lane.below.is_empty());
            sink.add(Measure::Length, [length >> 1, length - movable, step], is_outer);
        }
    }

    /// Each distance of a kind is that of its nearest pair.
    #[inline(always)]
    fn measure_kind(
        &self,
        batch: &Batch<S>,
        tiles: &[Tile],
        links: Bytes<S>,
        sink: &mut impl MeasureSink<S>,
    ) {
        let far = batch.all(FAR);
        let [mut gap, mut gap_soon, mut offset, mut top, mut floor, mut floor_soon, mut side] =
            [far; 7];
        let mut left = batch.all(0);
        for (index, &tile) in tiles.iter().enumerate() {
            let (one, one_movable) = (&batch.places[tile], &self.tiles[tile]);
            left += ones(one.is_present);
            for &tile in &tiles[index + 1..] {
                let (other, other_movable) = (&batch.places[tile], &self.tiles[tile]);
                // An OR with one of these makes a distance 255, so that it does not count.
                let gone = bytes(!(one.is_present & other.is_present));
                let gone_soon = gone | bytes(one_movable.is_movable & other_movable.is_movable);

                let first = one.cover[0].saturating_add(other.cover[0]);
                let last = one.cover[1].saturating_add(other.cover[1]);
                side = side.min(first.min(last) | gone);

                let heights = one.height + other.height;
                let heights_soon = heights - one_movable.under - other_movable.under;
                if !batch.geometry.slides_inwards {
                    floor = floor.min(heights | gone);
                    floor_soon = floor_soon.min(heights_soon | gone_soon);
                }
                let rows_apart = other.row - one.row;
                if one.rises != other.rises {
                    if rows_apart == 0 && batch.geometry.slides_inwards {
                        gap = gap.min(heights | gone);
                        gap_soon = gap_soon.min(heights_soon | gone_soon);
                    }
                    continue;
                }
                let columns_apart = abs_diff(one.column, other.column);
                let loads =
                    [one.tiles_on_top - one_movable.over, other.tiles_on_top - other_movable.over];
                if rows_apart == 0 {
                    let between = columns_apart - 1;
                    let movable = abs_diff(one_movable.under, other_movable.under);
                    gap = gap.min(between | gone);
                    gap_soon = gap_soon.min(between.saturating_sub(movable) | gone_soon);
                } else if rows_apart == 1 {
                    let is_lower = one.height.simd_le(other.height);
                    let slide = is_lower.select(other_movable.under, one_movable.under);
                    offset = offset.min(columns_apart.saturating_sub(slide) | gone_soon);
                    top = top.min(is_lower.select(loads[0], loads[1]) | gone_soon);
                } else {
                    top = top.min((loads[0] + loads[1]) | gone_soon);
                }
            }
        }
        let nearest =
            gap_soon.min(offset).min(top).min(floor_soon).min(side) | bytes(!links.simd_eq(0));
        let links = links | bytes(left.simd_eq(0));
        let values: [_; KIND_MEASURES] =
            [gap, gap_soon, offset, top, floor, floor_soon, side, links, nearest];
        sink.add(Measure::Gap, values, left.simd_eq(2));
    }
}
