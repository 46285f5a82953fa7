//! Finds the first row of presses that solves a plain rectangle of m rows and n columns.
//!
//! Chasing the lights down from an empty first row leaves some wrong in the bottom row: the
//! *residue* c. With rows written as polynomials, a first row p solves the board if f_m(x + 1)
//! p = c (mod f_n), where f_k is the k-th [Fibonacci polynomial](super::fibonacci). The extended
//! Euclidean algorithm solves that equation. Its solutions for c = 0 are the first rows of the
//! *quiet patterns*, the presses that change no light.

use gridlight_gf2::{Bezout, Bits, Poly};

use super::{
    fibonacci::{Argument, Fibonacci, poly_of, row_of},
    jump::times_fibonacci_sum,
    presses_from_first_row, square,
};
use crate::{Grid, Size, Stage, Stopped, Watcher, watch::part};

/// The part of the equation's solution that depends on the board's size alone.
pub(crate) struct Equation {
    size: Size,
    /// The greatest common divisor of f_m(x + 1) and f_n.
    gcd: Poly,
    /// Times f_m(x + 1), this is the GCD modulo f_n.
    cofactor: Poly,
}

impl Equation {
    pub fn new(size: Size, watcher: &dyn Watcher) -> Result<Self, Stopped> {
        if size.is_square() {
            let [gcd, cofactor] = square::gcd_and_cofactor(size.width(), watcher)?;
            return Ok(Self { size, gcd, cofactor });
        }
        let [factor, modulus] = factor_and_modulus(size);
        let Bezout { gcd, cofactors: [cofactor, _] } =
            factor.watched_bezout(&modulus, |share| watcher.progress(Stage::Solving, share))?;
        Ok(Self { size, gcd, cofactor })
    }

    pub fn nullity(&self) -> usize {
        self.gcd.degree().unwrap_or(0)
    }

    /// A first row that leaves no residue, if there is one.
    pub fn first_row(&self, residue: &Bits) -> Option<Bits> {
        let residue = poly_of(residue.clone());
        let is_solvable = (&residue % &self.gcd).is_zero();
        is_solvable.then(|| self.divided_by_gcd(self.row(&residue * &self.cofactor)))
    }

    /// A first row that flips every light. There always is one.
    pub fn all_lights_first_row(&self, watcher: &dyn Watcher) -> Result<Bits, Stopped> {
        // The residue is a product of two sums of Fibonacci polynomials, and jumps multiply by those.
        let (row, size) = (self.row(self.cofactor.clone()), self.size);
        let row = times_fibonacci_sum(Argument::X, row, size.width(), &part(watcher, 0.0..0.5))?;
        let row =
            times_fibonacci_sum(Argument::XPlusOne, row, size.height(), &part(watcher, 0.5..1.0))?;
        Ok(self.divided_by_gcd(row))
    }

    /// Divides a row by the GCD. Doing that last picks the one solution whose first row ends in as
    /// many zeros as the nullity.
    fn divided_by_gcd(&self, row: Bits) -> Bits {
        match self.nullity() {
            0 => row,
            _ => self.row(&poly_of(row) / &self.gcd),
        }
    }

    /// The first rows of a basis of the quiet patterns.
    pub fn quiet_rows(&self) -> impl Iterator<Item = Bits> {
        let quiet = self.quiet_generator();
        (0..self.nullity()).map(move |power| self.row(&quiet << power))
    }

    /// A quiet pattern that shares an odd number of cells with any toggles that leave this residue,
    /// if no first row removes it.
    pub fn certificate(&self, residue: &Bits) -> Option<Grid> {
        // That overlap equals the overlap of the pattern's last row with the residue. For the last
        // row f_j q it is cell j of the residue times q, since x is a symmetric matrix.
        let quiet = self.quiet_generator();
        let cell = self.row(&poly_of(residue.clone()) * &quiet).first_one()?;
        let last_row = self.row(&Fibonacci::new(cell, Argument::X).here * &quiet);
        Some(presses_from_first_row(Grid::dark(self.size), &last_row).upside_down())
    }

    /// The quiet patterns' first rows are the multiples of this.
    fn quiet_generator(&self) -> Poly {
        &Fibonacci::new(self.size.width(), Argument::X).here / &self.gcd
    }

    fn row(&self, poly: Poly) -> Bits {
        row_of(poly, self.size.width())
    }
}

fn factor_and_modulus(size: Size) -> [Poly; 2] {
    let modulus = Fibonacci::new(size.width(), Argument::X).here;
    [Fibonacci::modulo(size.height(), Argument::XPlusOne, &modulus).here, modulus]
}

/// The dimension of a board's quiet patterns: a solvable puzzle has 2 to this power solutions.
///
/// ```
/// use gridlight_lights::{Size, Unwatched, nullity};
///
/// assert_eq!(nullity(Size::square(5)?, &Unwatched)?, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn nullity(size: Size, watcher: &dyn Watcher) -> Result<usize, Stopped> {
    if size.is_square() {
        return square::nullity(size.width(), watcher);
    }
    // Turning a board changes nothing, and the work goes by the width.
    let [factor, modulus] = factor_and_modulus(size.portrait());
    let gcd = factor.watched_gcd(&modulus, |share| watcher.progress(Stage::Solving, share))?;
    Ok(gcd.degree().unwrap_or(0))
}
