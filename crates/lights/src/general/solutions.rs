//! The quiet patterns of any puzzle: the presses that change nothing.

use super::{equations::Equations, form::Ring, lifted, solutions::Solutions, sum};
use crate::{Puzzle, SolutionCount, Stopped, Watcher};

/// A pattern of presses, and the number of its multiples.
pub(crate) type QuietPattern = (Vec<u8>, u8);

/// Hands `take` the size of the smallest basis, the number of quiet patterns in all, and that basis.
pub(crate) fn with_quiet_patterns<T>(
    puzzle: &Puzzle,
    watcher: &dyn Watcher,
    take: impl FnOnce(usize, SolutionCount, &mut dyn Iterator<Item = QuietPattern>) -> T,
) -> Result<T, Stopped> {
    let (colours, equations) = (puzzle.colours(), Equations::of(puzzle).homogeneous());
    let system = equations.system();
    let solve = |ring| {
        Ok(Solutions::of(&system, equations.buttons, ring, watcher)?.expect("no press solves it"))
    };
    let parts = Ring::factors_of(colours).map(solve).collect::<Result<Vec<_>, Stopped>>()?;
    let nullity = parts.iter().map(|part| part.quiet.len()).max().unwrap_or(0);

    // The orders in two rings are coprime, so a sum of a pattern from each generates them both.
    let mut bases: Vec<_> = parts.iter().map(|part| (part.patterns(), part.ring)).collect();
    let mut basis = std::iter::from_fn(|| {
        let next = bases.iter_mut().filter_map(|(patterns, ring)| {
            patterns.next().map(|(pattern, order)| (lifted(pattern, *ring, colours), order))
        });
        next.reduce(|(a, a_order), (b, b_order)| (sum(a, b, colours), a_order * b_order))
    });
    Ok(take(nullity, super::count(&parts), &mut basis))
}
