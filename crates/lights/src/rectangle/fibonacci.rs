//! The Fibonacci polynomials over GF(2): f_0 = 1, f_1 = x, f_{k+1} = x f_k + f_{k-1}.
//!
//! Light chasing follows the same recurrence, so they describe what it does to a row. A row of
//! cells is itself written as a polynomial, in which cell j stands for f_j.

use gridlight_gf2::{Bits, Poly};

/// What is put in for the variable. On a row, x adds each cell's two neighbours, and x + 1, the
/// effect of a press within its row, adds the cell itself too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Argument {
    X,
    XPlusOne,
}

impl Argument {
    pub fn times(self, poly: &Poly) -> Poly {
        match self {
            Self::X => poly << 1,
            Self::XPlusOne => (poly << 1) + poly,
        }
    }
}

/// f_k and f_{k-1}.
pub(super) struct Fibonacci {
    pub here: Poly,
    pub before: Poly,
}

impl Fibonacci {
    pub fn new(k: usize, at: Argument) -> Self {
        Self::by_doubling(k, at, |poly| poly)
    }

    pub fn modulo(k: usize, at: Argument, modulus: &Poly) -> Self {
        Self::by_doubling(k, at, |poly| &poly % modulus)
    }

    /// Uses f_{2k+1} = x f_k² and f_{2k} = f_k² + f_{k-1}².
    fn by_doubling(k: usize, at: Argument, reduce: impl Fn(Poly) -> Poly + Copy) -> Self {
        if k == 0 {
            return Self { here: Poly::from(1), before: Poly::default() };
        }
        let half = Self::by_doubling(k / 2, at, reduce);
        let (here, before) = (half.here.square(), half.before.square());
        let (here, before) = if k % 2 == 1 {
            (at.times(&here), before + &here)
        } else {
            (here + &before, at.times(&before))
        };
        Self { here: reduce(here), before: reduce(before) }
    }
}

/// A row of n cells stands for a polynomial modulo f_n, in which cell j is f_j.
pub(super) fn poly_of(row: Bits) -> Poly {
    Poly::from_fibonacci_basis(row)
}

/// The row of a polynomial whose degree is at most twice the width.
pub(super) fn row_of(poly: Poly, width: usize) -> Bits {
    let coordinates = poly.into_fibonacci_basis();
    debug_assert!(coordinates.len() <= 2 * width + 1);
    if coordinates.len() <= width {
        return coordinates.resized(width);
    }
    // f_{n+j} = f_{n-j} modulo f_n, so a fold does the work of a division.
    let coordinates = coordinates.resized(2 * width + 1);
    let mut row = coordinates.reversed().resized(width);
    row ^= &coordinates.resized(width);
    row
}
