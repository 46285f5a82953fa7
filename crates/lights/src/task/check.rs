//! Judges an answer by making its presses, with no help from the solver.

use super::{Task, Toggles};
use crate::{
    AnyBoard, Board, Grid, Puzzle, PuzzleError, Size, Stopped, Watcher, all_lights_left_dark,
    digits, presses_from_first_row,
};

/// What an answer turned out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Presses that reach the goal.
    Correct,
    /// Presses that do not. This is the first light that misses the goal.
    Wrong {
        /// Its row, from 0.
        row: usize,
        /// Its column, from 0.
        column: usize,
    },
    /// A proof that no presses reach the goal.
    Certificate,
}

/// Why an answer could not be judged.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// The answer has the size of neither presses nor a certificate.
    #[error("the presses are {found}, but must be {expected}")]
    WrongSize {
        /// The answer's size.
        found: Size,
        /// The size of a grid of presses.
        expected: Size,
    },
    /// The answer to a plain rectangle has more than zeros and ones.
    #[error("the presses have holes, but the board has none")]
    NotPlain,
    /// The answer does not fit the puzzle in another way.
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    /// The watcher stopped the check.
    #[error(transparent)]
    Stopped(#[from] Stopped),
}

impl Task {
    /// Judges presses or a certificate. On a plain rectangle the first row of the presses is enough,
    /// and for [`Toggles::All`] the board is then never held.
    pub fn check(self, answer: AnyBoard, watcher: &dyn Watcher) -> Result<Outcome, CheckError> {
        let (found, expected) = (answer.size(), self.presses_size());
        let wrong_size = Err(CheckError::WrongSize { found, expected });
        match (self, answer) {
            (Self::General(puzzle), _) if found != expected && found != puzzle.start().size() => {
                wrong_size
            }
            (Self::General(puzzle), answer) => match answer.into_board()? {
                weights if is_certificate(&puzzle, &weights) => Ok(Outcome::Certificate),
                presses if found == expected => check_general(&puzzle, &presses),
                _ => wrong_size,
            },
            (Self::Plain(_), AnyBoard::General(_)) => Err(CheckError::NotPlain),
            (Self::Plain(toggles), AnyBoard::Plain(grid)) if found == expected => {
                Ok(check_plain(toggles.into_grid(), &grid))
            }
            (Self::Plain(toggles), AnyBoard::Plain(row)) if found == expected.first_row() => {
                Ok(check_first_row(toggles, &row, watcher)?)
            }
            _ => wrong_size,
        }
    }
}

fn check_first_row(
    toggles: Toggles,
    row: &Grid,
    watcher: &dyn Watcher,
) -> Result<Outcome, Stopped> {
    let (size, first_row) = (toggles.size(), row.row(0));
    let Toggles::Some(mut toggles) = toggles else {
        let dark = all_lights_left_dark(&first_row, size.height(), watcher)?;
        return Ok(Outcome::of(dark.first_one().map(|column| (size.height() - 1, column))));
    };
    toggles.press_all(&presses_from_first_row(toggles.clone(), &first_row));
    Ok(Outcome::of(toggles.cells().next()))
}

fn check_plain(mut toggles: Grid, given: &Grid) -> Outcome {
    toggles.press_all(given);
    let Some(wrong) = toggles.cells().next() else {
        return Outcome::Correct;
    };
    // A press reaches the lights whose presses reach it. So a certificate, if pressed, changes nothing.
    let words = toggles.rows().flatten().zip(given.rows().flatten());
    let is_odd =
        words.fold(0, |sum, (toggles, given)| sum ^ (toggles & given)).count_ones() % 2 == 1;
    drop(toggles);
    let mut effect = Grid::dark(given.size());
    effect.press_all(given);
    if is_odd && effect.count() == 0 { Outcome::Certificate } else { Outcome::of(Some(wrong)) }
}

fn check_general(puzzle: &Puzzle, presses: &Board) -> Result<Outcome, CheckError> {
    let (after, width) = (puzzle.after(presses)?, puzzle.start().size().width());
    let alike = after.first_digit().filter(|_| puzzle.is_goal_same());
    let goal = alike.map_or_else(|| puzzle.goal().clone(), |digit| after.filled(digit));
    let mut rows = after.as_digits().chunks(width).zip(goal.as_digits().chunks(width)).enumerate();
    let wrong =
        rows.find(|(_, (lights, goal))| lights != goal).and_then(|(row, (lights, goal))| {
            Some((row, lights.iter().zip(goal).position(|(light, goal)| light != goal)?))
        });
    Ok(Outcome::of(wrong))
}

/// Whether the start and each goal differ in their weighted sum, which no button changes.
fn is_certificate(puzzle: &Puzzle, weights: &Board) -> bool {
    let sum = |board: &Board| digits::dot(board.as_digits(), weights.as_digits(), puzzle.colours());
    let start = sum(puzzle.start());
    weights.size() == puzzle.start().size()
        && puzzle.with_each_goal().all(|each| sum(each.goal()) != start)
        && puzzle.keeps_sum(weights)
}

impl Outcome {
    fn of(wrong_light: Option<(usize, usize)>) -> Self {
        wrong_light.map_or(Self::Correct, |(row, column)| Self::Wrong { row, column })
    }
}
