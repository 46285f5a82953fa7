//! Which positions a beam keeps: those that score well, but not many that are alike.
//!
//! Most moves can be made in any order, so the best scores tend to go to near copies of one
//! position, which then all fail together. So positions are ranked by a priority: their score, plus
//! a bonus for having cleared tiles that few others have, minus a penalty for having the same shape
//! as better ones. A position's shape is the lengths of its lanes.

use super::Move;
use super::geometry::Geometry;
use super::positions::{Positions, removed_tiles};
use crate::random::Random;

/// The priority of one point of score.
const SCORE: i32 = 16;
/// The bonus for a cleared tile, each time the share of positions that have cleared it halves.
const RARITY: i32 = 22;
/// No tile counts as rarer than one in this many.
const RAREST: usize = 128;
/// The penalty each time the number of better positions with the same shape doubles.
const CROWDING: i32 = 150;
/// The range of a random bonus, which makes runs differ.
const NOISE: u32 = 32;
/// The positions that are ranked by shape, for each one kept.
const SHORTLIST: usize = 3;

/// What some cleared tiles add to a position's priority, and to the hash of its shape.
#[derive(Clone, Copy, Default)]
struct ClearedTiles {
    priority: i32,
    /// A hash of the lengths of the lanes.
    shape: u32,
}

impl ClearedTiles {
    fn plus(self, other: Self) -> Self {
        Self {
            priority: self.priority + other.priority,
            shape: self.shape.wrapping_add(other.shape),
        }
    }
}

/// Chooses `width` moves in the positions of a layer, given the score after each. Returns their
/// indices in order.
pub fn choose(
    geometry: &Geometry,
    layer: &Positions,
    moves: &[Move],
    scores: &[Option<i16>],
    width: usize,
    random: &mut Random,
) -> Vec<usize> {
    let tiles = cleared_tiles(geometry, layer, random);
    let plus_tile = |sum: ClearedTiles, tile: usize| sum.plus(tiles[tile]);
    let parents: Vec<_> = layer
        .iter()
        .map(|position| removed_tiles(position).fold(ClearedTiles::default(), plus_tile))
        .collect();
    let after = |made: Move| made.tiles().into_iter().fold(parents[made.parent()], plus_tile);

    // Each item is a negated priority, so that the best sort first, and a move's index.
    let mut ranked = Vec::with_capacity(moves.len());
    for (index, (&made, &score)) in (0u32..).zip(moves.iter().zip(scores)) {
        if let Some(score) = score {
            let priority =
                SCORE * i32::from(score) + after(made).priority + random.below(NOISE) as i32;
            ranked.push((-priority, index));
        }
    }
    keep_least(&mut ranked, SHORTLIST * width);
    ranked.sort_unstable();
    let mut seen = vec![0u64; (4 * ranked.len()).next_power_of_two()];
    let mask = seen.len() - 1;
    for (rank, index) in &mut ranked {
        let alike = &mut seen[after(moves[*index as usize]).shape as usize & mask];
        *alike += 1;
        *rank += CROWDING * twice_log2(*alike) / 2;
    }
    keep_least(&mut ranked, width);
    let mut kept: Vec<_> = ranked.into_iter().map(|(_, index)| index as usize).collect();
    kept.sort_unstable();
    kept
}

fn cleared_tiles(geometry: &Geometry, layer: &Positions, random: &mut Random) -> Vec<ClearedTiles> {
    let mut missing = vec![0; geometry.tiles()];
    layer.iter().flat_map(removed_tiles).for_each(|tile| missing[tile] += 1);
    let shapes: Vec<_> = geometry.lanes.iter().map(|_| random.below(u32::MAX)).collect();
    let cleared_tile = |(missing, &lane): (usize, &usize)| {
        let share = 1 + RAREST * (missing + 1) / (layer.len() + 1);
        ClearedTiles { priority: -RARITY * twice_log2(share as u64) / 2, shape: shapes[lane] }
    };
    missing.into_iter().zip(&geometry.lane_of).map(cleared_tile).collect()
}

/// Twice the logarithm to base 2, rounded down.
fn twice_log2(number: u64) -> i32 {
    number.pow(2).ilog2() as i32
}

fn keep_least(items: &mut Vec<(i32, u32)>, count: usize) {
    if items.len() > count {
        items.select_nth_unstable(count);
        items.truncate(count);
    }
}
