//! The score of a position in the beam search: the sum of the points for each of its measurements.

use fearless_simd::{i8x16, i8x32, i16x16, prelude::*};

use super::batch::{BATCH, Bytes, Mask, bytes};
use super::measures::{FAR, MEASURES, Measure, MeasureSink};

/// The points for a measurement, indexed by: the measure; a full board or an empty one; the
/// measure's two cases; and the values 0, 1, 2 and 4. Points for other values and for partly
/// cleared boards are interpolated.
pub type Weights<T> = [[[[T; 4]; 2]; 2]; MEASURES];

/// Fitted by `fit.rs`. A position with 16 more points is about e times as likely to lead to the
/// deepest layer.
pub const WEIGHTS: Weights<i8> = [
    [[[13, 13, 8, 8], [8, 5, 6, 11]], [[-7, -5, -9, 0], [22, 16, 14, 9]]], // Gap
    [[[7, 0, -2, -3], [0, -8, -5, -2]], [[5, 2, -4, -4], [0, -16, -13, -13]]], // GapSoon
    [[[12, 7, 7, 4], [3, 3, 3, 10]], [[3, -1, -5, -4], [-1, -7, 1, 2]]],   // OffsetSoon
    [[[0, 1, 1, 0], [-10, -8, -7, -5]], [[17, 2, -6, -7], [12, -3, -1, 3]]], // TopSoon
    [[[23, 11, 8, 1], [26, 9, 12, 0]], [[17, 8, 0, 0], [31, 7, 3, 0]]],    // Floor
    [[[21, 4, -1, 0], [21, -3, 1, 5]], [[8, -5, -12, -9], [16, -9, -9, -1]]], // FloorSoon
    [[[13, 20, 16, 8], [12, 16, 11, 8]], [[12, 13, 11, 2], [3, 11, 13, 9]]], // Side
    [[[-50, -31, -19, -13], [-22, -5, -4, -2]], [[-13, -9, -8, 12], [-39, -13, -6, -2]]], // Links
    [[[17, 15, 11, 6], [23, 17, 8, 1]], [[20, 0, -5, -8], [45, 24, 10, -1]]], // Nearest
    [[[68, 62, 53, 42], [63, 55, 37, 27]], [[11, 6, 3, -2], [-36, -36, -39, -35]]], // Length
    [[[64, 64, 45, 22], [4, 1, -3, -3]], [[40, 11, 6, -1], [-1, -2, -3, 0]]], // Stuck
    [[[24, 9, -1, -4], [34, 10, -1, 3]], [[-26, -13, -6, -6], [-22, -4, 5, -2]]], // Step
    [[[-80, -69, -55, -24], [-58, -53, -46, -30]], [[-79, -52, -37, -23], [-48, -39, -31, -9]]], // Mobility
];

/// The interpolation between values: for each value, how many sixths it gets of the weights of 0,
/// 1, 2 and 4.
pub const SIXTHS: [[i32; 4]; FAR as usize + 1] = [
    [6, 0, 0, 0],
    [0, 6, 0, 0],
    [0, 0, 6, 0],
    [0, 0, 3, 3],
    [0, 0, 0, 6],
    [0, 0, 0, 4],
    [0, 0, 0, 2],
    [0, 0, 0, 0],
];

/// For each measure, the points for the values 0 to 7 in its first case, and then in its second.
pub type ScoreTable = [[i8; 16]; MEASURES];

/// Interpolates the weights for a board on which `made` moves out of `all` have been made.
pub fn score_table(weights: &Weights<i8>, made: usize, all: usize) -> ScoreTable {
    let (made, all) = (made as i32, all as i32);
    weights.map(|[full, empty]| {
        std::array::from_fn(|entry| {
            let (case, sixths) = (entry / 8, SIXTHS[entry % 8]);
            let now = |knot: usize| {
                i32::from(full[case][knot]) * (all - made) + i32::from(empty[case][knot]) * made
            };
            let sum: i32 = (0..4).map(|knot| sixths[knot] * now(knot)).sum();
            (sum + 3 * all).div_euclid(6 * all) as i8
        })
    })
}

/// The index of a value in a row of the [`ScoreTable`].
#[inline(always)]
pub fn entry<S: Simd>(value: Bytes<S>, is_second: Mask<S>) -> Bytes<S> {
    value.min(FAR) | bytes(is_second) & 8
}

/// The scores of a batch. On a large board they wrap round, so only their differences count.
pub struct Scores<'a, S: Simd> {
    score_table: &'a ScoreTable,
    halves: [i16x16<S>; 2],
}

impl<'a, S: Simd> Scores<'a, S> {
    #[inline(always)]
    pub fn new(simd: S, score_table: &'a ScoreTable) -> Self {
        Self { score_table, halves: [i16x16::splat(simd, 0); 2] }
    }

    #[inline(always)]
    pub fn to_array(&self) -> [i16; BATCH] {
        self.halves[0].combine(self.halves[1]).to_array()
    }
}

impl<S: Simd> MeasureSink<S> for Scores<'_, S> {
    #[inline(always)]
    fn add<const N: usize>(&mut self, first: Measure, values: [Bytes<S>; N], is_second: Mask<S>) {
        let simd = is_second.token();
        let mut sum = i8x32::splat(simd, 0);
        for (index, value) in values.into_iter().enumerate() {
            let score_table = i8x16::load_array(simd, self.score_table[first as usize + index]);
            let entries = entry(value, is_second);
            sum = sum
                .saturating_add(i8x32::block_splat(score_table).swizzle_dyn_within_blocks(entries));
        }
        let (low, high) = sum.widen();
        self.halves[0] += low;
        self.halves[1] += high;
    }
}
