//! Gaussian elimination for a puzzle whose buttons each change many lights. Light chasing would
//! gain nothing there, so the whole matrix goes to [`Forms`] at once.

use gridlight_gf2::DigitMatrix;

use super::{
    Method, System, Unknowns,
    forms::{Forms, Halt},
    history::{CONSTANT, History},
};
use crate::Watcher;

pub(super) struct Dense<'a> {
    /// A row for each button, and a column for each of the `lights`.
    pub steps: &'a DigitMatrix,
    pub lights: usize,
    pub unknowns: Unknowns,
}

impl Dense<'_> {
    fn unknown_count(&self) -> usize {
        if self.unknowns == Unknowns::Presses { self.steps.rows() } else { self.lights }
    }
}

impl Method for Dense<'_> {
    fn eliminate(&self, system: &System, watcher: &dyn Watcher) -> Result<History, Halt> {
        let (ring, steps) = (system.ring, self.steps.modulo(system.ring.modulus));
        let mut matrix = match self.unknowns {
            Unknowns::Presses => steps.transposed(self.lights, CONSTANT + 1),
            Unknowns::Weights => {
                let equations = steps.rows() + system.dense.len();
                let mut by_light = steps.transposed(self.lights, 0);
                by_light.widen(equations);
                by_light.transposed(equations, CONSTANT + 1)
            }
        };
        drop(steps);
        for (row, &target) in system.targets.iter().enumerate() {
            matrix.set(row, CONSTANT, ring.negative(target));
        }
        for (row, equation) in (system.targets.len()..).zip(&system.dense) {
            let constant = [ring.negative(equation.target)];
            matrix.set_digits(row, &[&constant, &equation.coefficients[..]].concat());
        }
        Forms::of_constraints(matrix, self.unknown_count(), ring, watcher).finish()
    }

    fn values(&self, _: &System, history: &History, pattern: Option<usize>) -> Vec<u8> {
        let mut values = vec![0; self.unknown_count()];
        history
            .nonzero_symbols(pattern)
            .into_iter()
            .for_each(|(symbol, value)| values[symbol] = value);
        values
    }

    fn cost(&self) -> usize {
        self.steps.rows() * self.lights.div_ceil(64)
    }
}
