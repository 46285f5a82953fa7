//! From the toggles that a board wants to the presses that make them.

use crate::{
    Grid, Stopped, Watcher, fewest,
    rectangle::{Equation, presses_from_first_row, residue},
};

/// How hard to look for the fewest presses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Search {
    /// Not at all: any solution will do.
    Any,
    /// For a fixed number of steps, well under a second.
    Short,
    /// Until the fewest are proven, or the watcher stops the search.
    Fewest,
}

/// What became of a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These presses solve it.
    Solved(Solution),
    /// Nothing solves it.
    Unsolvable {
        /// Every press flips an even number of these lights, yet an odd number of them must flip.
        certificate: Grid,
    },
}

/// Presses that solve a puzzle, and how good they are.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The cells to press, in any order.
    pub presses: Grid,
    /// Their number.
    pub count: u64,
    /// No solution has fewer presses than this.
    pub lower_bound: u64,
    /// There are 2 to this power solutions.
    pub nullity: usize,
}

impl Solution {
    /// Whether no solution has fewer presses.
    pub fn is_proven_fewest(&self) -> bool {
        self.count == self.lower_bound
    }
}

/// Finds presses that flip exactly the cells set in `toggles`, or proves that there are none.
///
/// When a search sees every solution, ties go to the smallest when read row by row.
pub fn solve(toggles: Grid, search: Search, watcher: &dyn Watcher) -> Result<Verdict, Stopped> {
    let equation = Equation::new(toggles.size(), watcher)?;
    let residue = residue(&toggles);
    let Some(first_row) = equation.first_row(&residue) else {
        drop(toggles);
        let certificate = equation
            .certificate(&residue)
            .expect("a residue that stays has a certificate");
        return Ok(Verdict::Unsolvable { certificate });
    };
    let nullity = equation.nullity();
    // A press flips at most five lights.
    let by_reach = if nullity == 0 {
        0
    } else {
        toggles.count().div_ceil(5)
    };
    let presses = presses_from_first_row(toggles, &first_row);
    let count = presses.count();
    let lower_bound = if nullity == 0 { count } else { by_reach };
    let solution = Solution {
        presses,
        count,
        lower_bound,
        nullity,
    };
    Ok(Verdict::Solved(fewest::improve(
        solution, &equation, search, watcher,
    )))
}
