//! Computes row k of a light chase in about log k passes over one row, without the rows between.
//! That is called a *jump*.
//!
//! A row behaves as if it lay between two mirrors. For s a power of two, x^s then adds the cells s
//! places to the left and to the right, and rows s apart obey the same rule as neighbouring rows do,
//! r_{i+s} = x^s r_i + r_{i-s}. So each doubling of the distance costs one pass over a row.

use gridlight_gf2::{Bits, HAS_THREADS, vectorized};
use rayon::prelude::*;

use super::fibonacci::Argument;
use crate::{Stage, Stopped, Watcher, watch::part};

/// A pass goes in pieces that stay in the cache, and that threads can share.
const PIECE_WORDS: usize = 1 << 12;

/// Row `k` of the sequence r_{i+1} = `at` r_i + r_{i-1}, given rows -1 and 0.
pub(super) fn jump(
    at: Argument,
    before: Bits,
    first: Bits,
    k: usize,
    watcher: &dyn Watcher,
) -> Result<Bits, Stopped> {
    // The wanted row lies `ahead` strides past `lower`, and `upper` lies one.
    let (mut lower, mut upper, mut ahead) = (before, first, k + 1);
    let (mut stride, mut spare) = (1_usize, Bits::default());
    while ahead > 1 {
        watcher.progress(Stage::Solving, f64::from(stride.ilog2()) / f64::from(k.ilog2() + 1))?;
        // The row that is an odd number of strides from the goal moves one further from the other.
        let (stays, moves) =
            if ahead % 2 == 0 { (&lower, &mut upper) } else { (&upper, &mut lower) };
        let moved = stride_past(at, stays, moves, stride, spare);
        spare = std::mem::replace(moves, moved);
        (ahead, stride) = (ahead.div_ceil(2), 2 * stride);
    }
    Ok(upper)
}

/// The row one stride past `via`, coming from `from`. It reuses the memory of `spare`.
fn stride_past(at: Argument, from: &Bits, via: &Bits, stride: usize, spare: Bits) -> Bits {
    let mut words = spare.into_words();
    words.resize(via.words().len(), 0);
    let shift = (stride % (2 * (via.len() + 1))) as isize;
    let own_cell = if at == Argument::XPlusOne { !0 } else { 0 };
    let fill = |(index, piece): (usize, &mut [u64])| {
        let start = index * PIECE_WORDS;
        let (from_words, via_words) = (&from.words()[start..], &via.words()[start..]);
        vectorized(
            #[inline(always)]
            || {
                for ((word, from), via) in piece.iter_mut().zip(from_words).zip(via_words) {
                    *word = from ^ (via & own_cell);
                }
            },
        );
        via.add_mirrored_to(piece, 64 * start as isize - shift);
        via.add_mirrored_to(piece, 64 * start as isize + shift);
    };
    if HAS_THREADS && words.len() > 8 * PIECE_WORDS {
        words.par_chunks_mut(PIECE_WORDS).enumerate().for_each(fill);
    } else {
        words.chunks_mut(PIECE_WORDS).enumerate().for_each(fill);
    }
    Bits::from_words(words, via.len())
}

/// The row times f_0 + … + f_{k-1}, which is f_{⌊(k-1)/2⌋} (f_{⌊k/2⌋} + f_{⌊k/2⌋-1}).
pub(super) fn times_fibonacci_sum(
    at: Argument,
    row: Bits,
    k: usize,
    watcher: &dyn Watcher,
) -> Result<Bits, Stopped> {
    let row = jump(at, Bits::zeros(row.len()), row, (k - 1) / 2, &part(watcher, 0.0..0.5))?;
    jump(at, row.clone(), row, k / 2, &part(watcher, 0.5..1.0))
}

/// Row `k`, from 0, of the chase that flips every light.
pub(crate) fn all_lights_row(
    first_row: &Bits,
    k: usize,
    watcher: &dyn Watcher,
) -> Result<Bits, Stopped> {
    // Pressing this in every row flips every light, so what is left obeys the rule of `jump`.
    let every_third = every_third_cell(first_row.len());
    let mut first = first_row.clone();
    first ^= &every_third;
    let mut row = jump(Argument::XPlusOne, every_third.clone(), first, k, watcher)?;
    row ^= &every_third;
    Ok(row)
}

/// The presses that flip every light of a single row.
pub(crate) fn every_third_cell(width: usize) -> Bits {
    const EVERY_THIRD_BIT: u64 = 0x9249_2492_4924_9249;
    let words = [EVERY_THIRD_BIT, EVERY_THIRD_BIT << 2, EVERY_THIRD_BIT << 1];
    let words = words.into_iter().cycle().skip(if width.is_multiple_of(3) { 2 } else { 0 });
    Bits::from_words(words.take(width.div_ceil(64)).collect(), width)
}
