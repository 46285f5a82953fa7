//! All solutions of a puzzle modulo one prime power (a [`Ring`]): one solution, and a basis of the
//! *quiet patterns*, the presses that change no light.

use super::{Changes, Ring};
use crate::{Puzzle, SolutionCount, Stopped, Watcher, digits};

/// A pattern of presses, and the number of its multiples.
pub(crate) type QuietPattern = (Vec<u8>, u8);

/// All solutions in one ring: one of them, plus each sum of the quiet patterns. Presses are a digit
/// for each button in reading order, with 0 for a hole.
pub(super) struct Solutions<'a> {
    pub ring: Ring,
    pub particular: Vec<u8>,
    /// For each quiet pattern, the number of its multiples. Each sum is a different one.
    pub orders: Vec<u8>,
    /// Works out the quiet pattern with this number.
    pub pattern: Box<dyn Fn(usize) -> Vec<u8> + 'a>,
    /// About the steps that `pattern` takes.
    pub pattern_cost: usize,
}

impl Solutions<'_> {
    /// Each quiet pattern, worked out when it is asked for.
    pub fn patterns(&self) -> impl Iterator<Item = QuietPattern> {
        self.orders.iter().enumerate().map(|(index, &order)| ((self.pattern)(index), order))
    }
}

/// The number of solutions in all rings together.
pub(super) fn count(parts: &[Solutions]) -> SolutionCount {
    SolutionCount::product(parts.iter().flat_map(|part| &part.orders).copied())
}

/// The digits modulo `colours` that are these in `ring`, and 0 in the other ring.
pub(super) fn lifted(mut digits: Vec<u8>, Ring { modulus, .. }: Ring, colours: u8) -> Vec<u8> {
    if modulus == colours {
        return digits;
    }
    let unit = (1..colours)
        .step_by(modulus.into())
        .find(|unit| unit.is_multiple_of(colours / modulus))
        .unwrap_or(1);
    digits::map(&mut digits, move |digit| digits::remainder(digit.wrapping_mul(unit), colours));
    digits
}

pub(super) fn sum(mut a: Vec<u8>, b: Vec<u8>, colours: u8) -> Vec<u8> {
    digits::add(&mut a, &b, colours);
    a
}

/// Hands `take` the size of the smallest basis, the number of quiet patterns in all, and that basis.
pub(crate) fn with_quiet_patterns<T>(
    puzzle: &Puzzle,
    watcher: &dyn Watcher,
    take: impl FnOnce(usize, SolutionCount, &mut dyn Iterator<Item = QuietPattern>) -> T,
) -> Result<T, Stopped> {
    let colours = puzzle.colours();
    let solve = |ring| {
        Ok(super::solutions(puzzle, Changes::None, ring, watcher)?.expect("no press solves it"))
    };
    let parts = Ring::factors_of(colours).map(solve).collect::<Result<Vec<_>, Stopped>>()?;
    let nullity = parts.iter().map(|part| part.orders.len()).max().unwrap_or(0);

    // The orders in two rings are coprime, so a sum of a pattern from each generates them both.
    let mut bases: Vec<_> = parts.iter().map(|part| (part.patterns(), part.ring)).collect();
    let mut basis = std::iter::from_fn(|| {
        let next = bases.iter_mut().filter_map(|(patterns, ring)| {
            patterns.next().map(|(pattern, order)| (lifted(pattern, *ring, colours), order))
        });
        next.reduce(|(a, a_order), (b, b_order)| (sum(a, b, colours), a_order * b_order))
    });
    Ok(take(nullity, count(&parts), &mut basis))
}
