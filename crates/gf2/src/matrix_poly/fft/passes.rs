//! The FFT's loops over long arrays, which are shared among threads once they are long enough to
//! gain by it.

use crate::{
    HAS_THREADS,
    cpu::{Cpu, Quad},
};

/// Work that takes a transform of this many points is worth a second thread.
pub(super) const PARALLEL_POINTS: usize = 1 << 11;

/// A single pass is light work, so it needs more.
const PARALLEL_PASS: usize = 8 * PARALLEL_POINTS;

/// Does both jobs, side by side if they cover enough points between them.
pub(super) fn maybe_parallel<A: Send, B: Send>(
    points: usize,
    a: impl FnOnce() -> A + Send,
    b: impl FnOnce() -> B + Send,
) -> (A, B) {
    if HAS_THREADS && points >= PARALLEL_POINTS { rayon::join(a, b) } else { (a(), b()) }
}

/// Replaces each pair of entries in the same place, up to the end of the shorter array.
pub(super) fn for_pairs<C: Cpu>(
    cpu: C,
    low: &mut [Quad],
    high: &mut [Quad],
    update: impl Fn(&mut Quad, &mut Quad) + Copy + Send,
) {
    for_parts(low, high, move |low, high| {
        cpu.run(
            #[inline(always)]
            || {
                for (low, high) in low.iter_mut().zip(high) {
                    update(low, high);
                }
            },
        )
    });
}

/// Works on two arrays in matching parts, which are cut at even places.
pub(super) fn for_parts(
    low: &mut [Quad],
    high: &mut [Quad],
    work: impl Fn(&mut [Quad], &mut [Quad]) + Copy + Send,
) {
    let len = low.len().min(high.len());
    if !HAS_THREADS || len < PARALLEL_PASS {
        return work(low, high);
    }
    let middle = (len / 2).next_multiple_of(2);
    let (low, high) = (low.split_at_mut(middle), high.split_at_mut(middle));
    rayon::join(move || for_parts(low.0, high.0, work), move || for_parts(low.1, high.1, work));
}

/// Adds `source` to the start of `target`.
pub(super) fn add_all(cpu: impl Cpu, target: &mut [Quad], source: &mut [Quad]) {
    for_pairs(
        cpu,
        target,
        source,
        #[inline(always)]
        move |sum, term| *sum = cpu.store(cpu.xor(cpu.load(sum), cpu.load(term))),
    );
}

/// Splits at half of the next power of two.
pub(super) fn halves(quads: &mut [Quad]) -> (&mut [Quad], &mut [Quad]) {
    quads.split_at_mut(quads.len().next_power_of_two() / 2)
}
