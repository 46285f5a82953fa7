//! [`solve`] for plain two-colour rectangles, and the types in which every solver answers.

use crate::{
    Grid, SolutionCount, Stopped, Watcher, fewest,
    rectangle::{Equation, MOST_LIGHTS_OF_A_PRESS, presses_from_first_row, residue},
};

/// How hard to look for the fewest presses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Search {
    /// Not at all: any solution will do.
    Any,
    /// For a fixed number of steps, well under a second.
    Short,
    /// Until the fewest are proven, or the watcher stops the search. A puzzle whose quiet patterns
    /// are too many to hold can have no proof, and gets the short search.
    Fewest,
}

/// What became of a puzzle. `B` is a [`Grid`] for a plain rectangle, and else a [`Board`](crate::Board).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict<B = Grid> {
    /// These presses solve it.
    Solved(Solution<B>),
    /// Nothing solves it.
    Unsolvable {
        /// A weight for each light. No press changes the weighted sum of the lights, modulo the number
        /// of colours, yet that sum differs between the start and the goal.
        certificate: B,
    },
}

impl<B> Verdict<B> {
    /// The same verdict with its presses or certificate in another form.
    pub fn map<C>(self, convert: impl FnOnce(B) -> C) -> Verdict<C> {
        match self {
            Self::Solved(Solution { presses, count, lower_bound, solutions }) => {
                Verdict::Solved(Solution {
                    presses: convert(presses),
                    count,
                    lower_bound,
                    solutions,
                })
            }
            Self::Unsolvable { certificate } => {
                Verdict::Unsolvable { certificate: convert(certificate) }
            }
        }
    }
}

/// Presses that solve a puzzle, and how good they are.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution<B = Grid> {
    /// How often to press each button, in any order.
    pub presses: B,
    /// The number of presses.
    pub count: u64,
    /// No solution has fewer presses than this.
    pub lower_bound: u64,
    /// The number of solutions.
    pub solutions: SolutionCount,
}

impl<B> Solution<B> {
    /// Whether no solution has fewer presses.
    pub fn is_proven_fewest(&self) -> bool {
        self.count == self.lower_bound
    }
}

/// Finds presses that flip exactly the cells set in `toggles`, or proves that there are none.
///
/// When a search runs to its end, ties go to the smallest when read row by row.
pub fn solve(toggles: Grid, search: Search, watcher: &dyn Watcher) -> Result<Verdict, Stopped> {
    let equation = Equation::new(toggles.size(), watcher)?;
    let residue = residue(&toggles);
    let Some(first_row) = equation.first_row(&residue) else {
        drop(toggles);
        let certificate =
            equation.certificate(&residue).expect("a residue that stays has a certificate");
        return Ok(Verdict::Unsolvable { certificate });
    };
    let nullity = equation.nullity();
    let bound_by_steps =
        if nullity == 0 { 0 } else { toggles.count().div_ceil(MOST_LIGHTS_OF_A_PRESS) };
    let presses = presses_from_first_row(toggles, &first_row);
    let count = presses.count();
    let lower_bound = if nullity == 0 { count } else { bound_by_steps };
    let solution =
        Solution { presses, count, lower_bound, solutions: SolutionCount::power_of_two(nullity) };
    Ok(Verdict::Solved(fewest::improve(solution, &equation, search, watcher)))
}
