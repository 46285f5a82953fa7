//! The nullity of a board whose opposite edges are joined: it has 2 to that power solutions, or
//! none.

use gridlight_gf2::Poly;

use super::{
    fibonacci::{Argument, Fibonacci},
    square,
};
use crate::{Size, Stage, Stopped, Watcher};

/// Like [`nullity`](crate::nullity), on a torus. A cell that one press reaches twice changes once.
pub fn torus_nullity(size: Size, watcher: &dyn Watcher) -> Result<usize, Stopped> {
    let (short, long) = (size.width().min(size.height()), size.width().max(size.height()));
    if short == long && short > 2 {
        return Ok(
            2 * square::nullity(short - 1, watcher)? + if short.is_multiple_of(3) { 4 } else { 0 }
        );
    }
    let mut nullity = 0;
    for (i, modulus) in
        ring_polys(short, Argument::X, Fibonacci::new(short / 2, Argument::X)).iter().enumerate()
    {
        for (j, factor) in ring_polys(
            long,
            Argument::XPlusOne,
            Fibonacci::modulo(long / 2, Argument::XPlusOne, modulus),
        )
        .iter()
        .enumerate()
        {
            let watch =
                |share| watcher.progress(Stage::Solving, ((2 * i + j) as f64 + share) / 4.0);
            nullity += factor.watched_gcd(modulus, watch)?.degree().unwrap_or(0);
        }
    }
    Ok(nullity)
}

/// A plain row of n cells is the polynomials modulo the Fibonacci polynomial f_n. A row whose ends
/// are joined is a pair of polynomials instead. This returns their two moduli, given the Fibonacci
/// polynomials of half the row's length.
fn ring_polys(len: usize, at: Argument, half: Fibonacci) -> [Poly; 2] {
    if len == 2 {
        // Both neighbours are the same cell, so this is a plain row.
        [Fibonacci::new(2, at).here, Poly::from(1)]
    } else if len.is_multiple_of(2) {
        [at.times(&half.before), at.times(&half.before)]
    } else {
        let sum = half.here + &half.before;
        [at.times(&sum), sum]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use gridlight_gf2::Bits;

    use super::*;
    use crate::Unwatched;

    fn nullity_by_elimination(width: usize, height: usize) -> usize {
        let mut pivots: Vec<Option<Bits>> = vec![None; width * height];
        for cell in 0..width * height {
            let reached =
                [(0, 0), (1, 0), (height - 1, 0), (0, 1), (0, width - 1)].map(|(down, right)| {
                    (cell / width + down) % height * width + (cell + right) % width
                });
            let mut press = Bits::zeros(width * height);
            BTreeSet::from(reached).into_iter().for_each(|light| press.toggle(light));
            while let Some(lead) = press.first_one() {
                let pivot = pivots[lead].get_or_insert_with(|| press.clone());
                press ^= &*pivot;
            }
        }
        pivots.iter().filter(|pivot| pivot.is_none()).count()
    }

    #[test]
    fn every_small_torus_agrees_with_elimination() {
        for width in 1..=18 {
            for height in 1..=18 {
                let size = Size::new(width, height).unwrap();
                assert_eq!(
                    torus_nullity(size, &Unwatched),
                    Ok(nullity_by_elimination(width, height)),
                    "{size}"
                );
            }
        }
    }
}
