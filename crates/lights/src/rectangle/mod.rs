//! Solves plain two-colour rectangles with polynomials over GF(2). `docs/mathematics.md` has the
//! method.
//!
//! The first row of presses determines all others (`chase`). Finding the right first row is one
//! equation between polynomials (`equation`), whose hard part is a greatest common divisor. The
//! *classic* puzzle is the one in which every light must flip.

mod chase;
mod equation;
mod fibonacci;
mod jump;
mod square;
mod symmetry;
mod torus;

pub use chase::presses_from_first_row;
pub(crate) use chase::{RowShape, residue};
pub(crate) use equation::Equation;
pub use equation::nullity;
use gridlight_gf2::Bits;
pub(crate) use jump::{all_lights_row, every_third_cell};
pub(crate) use symmetry::symmetric_solutions;
pub use torus::torus_nullity;

use crate::{Size, Stopped, Watcher, watch::part};

pub(crate) const MOST_LIGHTS_OF_A_PRESS: u64 = 5;

/// The top row of a solution, which determines the rest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FirstRow {
    /// The cells to press in the top row.
    pub presses: Bits,
    /// There are 2 to this power solutions.
    pub nullity: usize,
}

/// Solves the classic puzzle, in which every light must flip, without ever holding the board.
///
/// ```
/// use gridlight_lights::{Size, Unwatched, all_lights_first_row};
///
/// let first_row = all_lights_first_row(Size::square(6)?, &Unwatched)?;
/// assert_eq!(first_row.presses.to_string(), "101101");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn all_lights_first_row(size: Size, watcher: &dyn Watcher) -> Result<FirstRow, Stopped> {
    Ok(solve_all_lights(size, watcher)?.1)
}

pub(crate) fn solve_all_lights(
    size: Size,
    watcher: &dyn Watcher,
) -> Result<(Equation, FirstRow), Stopped> {
    const GCD_SHARE: f64 = 0.8;
    let equation = Equation::new(size, &part(watcher, 0.0..GCD_SHARE))?;
    let first_row = FirstRow {
        presses: equation.all_lights_first_row(&part(watcher, GCD_SHARE..1.0))?,
        nullity: equation.nullity(),
    };
    Ok((equation, first_row))
}

/// The lights of the bottom row that stay dark when the classic puzzle is chased down `height` rows
/// from this first row. It checks a solution by jumps, which share nothing with the solver's GCD.
pub fn all_lights_left_dark(
    first_row: &Bits,
    height: usize,
    watcher: &dyn Watcher,
) -> Result<Bits, Stopped> {
    jump::all_lights_row(first_row, height, watcher)
}
