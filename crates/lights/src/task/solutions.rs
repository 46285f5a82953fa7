//! All the solutions of a puzzle, and the quiet patterns by which they differ.

use super::Task;
use crate::{
    AnyBoard, Board, Grid, Puzzle, Rules, Search, Solution, SolutionCount, Stopped, Verdict,
    Watcher, fewest, general::with_quiet_patterns, nullity, presses_from_first_row,
    rectangle::Equation,
};

/// The most cells in a list of patterns or solutions.
const MAX_LISTED_CELLS: u64 = 1 << 28;

/// How many ways there are to press the buttons and change nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Nullity {
    /// The size of the smallest basis of these quiet patterns.
    pub dimension: usize,
    /// Their number, which is that of the solutions for each goal in reach. With a prime number of
    /// colours it is that prime to the power `dimension`.
    pub count: SolutionCount,
}

/// Why quiet patterns or solutions could not be listed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ListError {
    /// The list would have more than 2^28 cells.
    #[error("{0} grids of this size are too many to list: the limit is {MAX_LISTED_CELLS} cells")]
    TooLong(u64),
    /// Weighing this many solutions would take too long.
    #[error("{0} solutions are too many to put in order")]
    TooManySolutions(SolutionCount),
    /// The puzzle is past the general solver's limits.
    #[error(transparent)]
    Puzzle(#[from] crate::PuzzleError),
    /// The watcher stopped the job.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl Task {
    /// Counts the quiet patterns, which depend on the buttons alone.
    pub fn nullity(&self, watcher: &dyn Watcher) -> Result<Nullity, Stopped> {
        match self {
            Self::Plain(toggles) => nullity(toggles.size(), watcher).map(|dimension| Nullity {
                dimension,
                count: SolutionCount::power_of_two(dimension),
            }),
            Self::General(puzzle) => with_quiet_patterns(puzzle, watcher, |dimension, count, _| {
                Nullity { dimension, count }
            }),
        }
    }

    /// A smallest basis of the quiet patterns: each of them is a sum of multiples of these.
    pub fn quiet_patterns(&self, watcher: &dyn Watcher) -> Result<Vec<AnyBoard>, ListError> {
        let size = self.presses_size();
        let Self::General(puzzle) = self else {
            let equation = Equation::new(size, watcher)?;
            check_length(equation.nullity() as u64, size.cells())?;
            let pattern = |row| AnyBoard::Plain(presses_from_first_row(Grid::dark(size), &row));
            return Ok(equation.quiet_rows().map(pattern).collect());
        };
        with_quiet_patterns(puzzle, watcher, |dimension, _, basis| {
            check_length(dimension as u64, size.cells())?;
            Ok(basis.map(|(presses, _)| AnyBoard::General(puzzle.presses(presses))).collect())
        })?
    }

    /// The `limit` lightest solutions in order, with ties as in [`Puzzle::solve`], or else one verdict
    /// that there are none. If the watcher stops the search, the first is not proven fewest.
    pub fn all_solutions(
        self,
        limit: usize,
        watcher: &dyn Watcher,
    ) -> Result<Vec<Verdict<Board>>, ListError> {
        let puzzle = match self {
            Self::General(puzzle) => puzzle,
            Self::Plain(toggles) => {
                Puzzle::check_size(toggles.size())?;
                Puzzle::new(Board::from(&toggles.into_grid()), Rules::default())?
            }
        };
        let any = match puzzle.solve(Search::Any, watcher)? {
            Verdict::Solved(solution) => solution,
            unsolvable => return Ok(vec![unsolvable]),
        };
        let cells = any.presses.size().cells();
        let count = any.solutions.to_u64().filter(|&count| fewest::can_weigh(count, cells));
        let count = count.ok_or(ListError::TooManySolutions(any.solutions))?;
        check_length(count.min(limit as u64), cells)?;

        let mut bases = Vec::new();
        for each in puzzle.with_each_goal() {
            if let Verdict::Solved(solution) = each.solve(Search::Any, watcher)? {
                bases.push(solution.presses.digits().collect());
            }
        }
        let quiet = with_quiet_patterns(&puzzle, watcher, |_, _, basis| basis.collect())?;
        let (lightest, is_complete) =
            fewest::lightest_few(bases, quiet, puzzle.colours(), limit, watcher);
        let fewest = lightest.first().filter(|_| is_complete).map(|&(count, _)| count);
        let solution = |(count, presses): (u64, Vec<u8>)| {
            Verdict::Solved(Solution {
                presses: puzzle.presses(presses),
                count,
                lower_bound: fewest.unwrap_or(0),
                solutions: any.solutions,
            })
        };
        Ok(lightest.into_iter().map(solution).collect())
    }
}

fn check_length(grids: u64, cells: u64) -> Result<(), ListError> {
    let fits = grids.saturating_mul(cells) <= MAX_LISTED_CELLS;
    fits.then_some(()).ok_or(ListError::TooLong(grids))
}
