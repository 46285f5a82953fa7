//! Which positions a beam keeps: those that score well, but not many that are alike.
//!
//! Most moves can be made in any order, so the best scores tend to go to near copies of one
//! position, which then all fail together.

use super::Move;
use super::layout::Layout;
use super::positions::{Positions, tiles_gone};
use crate::random::Random;

/// A point of score is worth this many of merit.
const SCORE: i32 = 16;
/// The merit of a missing tile, for each halving of the share of positions that miss it.
const RARITY: i32 = 22;
/// No tile counts as rarer than one in this many.
const RAREST: usize = 128;
/// The merit lost for each doubling of the better positions that have the same shape.
const CROWDING: i32 = 150;
/// The merit left to chance, so that runs differ.
const NOISE: u32 = 32;
/// The positions that are ranked by shape, for each one kept.
const SHORTLIST: usize = 3;

/// What a tile adds to a position from which it is missing.
#[derive(Clone, Copy, Default)]
struct Absence {
    merit: i32,
    /// A hash of the lengths of the lanes.
    shape: u32,
}

impl Absence {
    fn plus(self, other: Self) -> Self {
        Self { merit: self.merit + other.merit, shape: self.shape.wrapping_add(other.shape) }
    }
}

/// Chooses `width` moves in the positions of a layer, given the score after each. Returns their
/// indices in order.
pub fn choose(
    layout: &Layout,
    layer: &Positions,
    moves: &[Move],
    scores: &[Option<i16>],
    width: usize,
    random: &mut Random,
) -> Vec<usize> {
    let tiles = absences(layout, layer, random);
    let plus_tile = |sum: Absence, tile: usize| sum.plus(tiles[tile]);
    let parents: Vec<_> = layer
        .iter()
        .map(|position| tiles_gone(position).fold(Absence::default(), plus_tile))
        .collect();
    let after = |made: Move| made.tiles().into_iter().fold(parents[made.parent()], plus_tile);

    // Each has its merit negated, so that the best come first, and then its index.
    let mut ranked = Vec::with_capacity(moves.len());
    for (index, (&made, &score)) in (0u32..).zip(moves.iter().zip(scores)) {
        if let Some(score) = score {
            let merit = SCORE * i32::from(score) + after(made).merit + random.below(NOISE) as i32;
            ranked.push((-merit, index));
        }
    }
    keep_least(&mut ranked, SHORTLIST * width);
    ranked.sort_unstable();
    let mut seen = vec![0u64; (4 * ranked.len()).next_power_of_two()];
    let mask = seen.len() - 1;
    for (rank, index) in &mut ranked {
        let alike = &mut seen[after(moves[*index as usize]).shape as usize & mask];
        *alike += 1;
        *rank += CROWDING * half_doublings(*alike) / 2;
    }
    keep_least(&mut ranked, width);
    let mut kept: Vec<_> = ranked.into_iter().map(|(_, index)| index as usize).collect();
    kept.sort_unstable();
    kept
}

fn absences(layout: &Layout, layer: &Positions, random: &mut Random) -> Vec<Absence> {
    let mut missing = vec![0; layout.tiles()];
    layer.iter().flat_map(tiles_gone).for_each(|tile| missing[tile] += 1);
    let shapes: Vec<_> = layout.lanes.iter().map(|_| random.below(u32::MAX)).collect();
    let absence = |(missing, &lane): (usize, &usize)| {
        let share = 1 + RAREST * (missing + 1) / (layer.len() + 1);
        Absence { merit: -RARITY * half_doublings(share as u64) / 2, shape: shapes[lane] }
    };
    missing.into_iter().zip(&layout.lane_of).map(absence).collect()
}

/// Twice the logarithm to base 2, rounded down.
fn half_doublings(number: u64) -> i32 {
    number.pow(2).ilog2() as i32
}

fn keep_least(items: &mut Vec<(i32, u32)>, count: usize) {
    if items.len() > count {
        items.select_nth_unstable(count);
        items.truncate(count);
    }
}
