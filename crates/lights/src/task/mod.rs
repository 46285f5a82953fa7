//! A puzzle of any size in the form that its solver takes, and the questions that can be asked of it.

mod check;
mod solutions;

pub use check::{CheckError, Outcome};
pub use solutions::{ListError, Nullity};

use crate::{
    AnyBoard, Board, Entry, Grid, Puzzle, PuzzleError, Rules, Search, Size, Stopped, Verdict,
    Watcher, solve,
};

/// A puzzle of any size, to be solved or to have an answer checked.
///
/// ```
/// use gridlight_lights::{Outcome, Rules, Search, Size, Task, Unwatched, Verdict};
///
/// let task = Task::dark(Size::square(5)?, Rules::default(), None)?;
/// let Verdict::Solved(solution) = task.clone().solve(Search::Short, &Unwatched)? else { panic!() };
/// assert_eq!(task.check(solution.presses, &Unwatched)?, Outcome::Correct);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    /// A rectangle with the classic rules and no holes, which may be giant.
    Plain(Toggles),
    /// Any other puzzle.
    General(Puzzle),
}

/// The lights of a plain rectangle that must flip.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Toggles {
    /// All of them, on a board that may be too large to hold.
    All(Size),
    /// Those that are set.
    Some(Grid),
}

/// The lights to reach.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// Every light in this colour: 0 is off, and 1 is on.
    Every(u8),
    /// Every light in the same colour, whichever takes the fewest presses.
    Same,
    /// These lights.
    Board(AnyBoard),
}

impl Task {
    /// A dark board of this size, which is to be lit unless there is another goal.
    pub fn dark(size: Size, rules: Rules, goal: Option<&Goal>) -> Result<Self, PuzzleError> {
        let goal = goal.unwrap_or(&Goal::Every(1));
        if rules == Rules::default() && goal.is_plain() {
            return Ok(Self::Plain(match goal {
                Goal::Every(1) => Toggles::All(size),
                _ => Toggles::Some(goal.toggles_from(Grid::dark(size))?),
            }));
        }
        Puzzle::memory_for(size, &rules, 0)?;
        Ok(Self::General(goal.set_for(Puzzle::new(Board::dark(size), rules)?)?))
    }

    /// A board is to be turned off unless there is another goal. A whole puzzle keeps its rules.
    pub fn of(entry: Entry, rules: &Rules, goal: Option<&Goal>) -> Result<Self, PuzzleError> {
        let puzzle = match entry {
            Entry::Board(AnyBoard::Plain(lights))
                if *rules == Rules::default() && goal.is_none_or(Goal::is_plain) =>
            {
                let toggles = goal.unwrap_or(&Goal::Every(0)).toggles_from(lights)?;
                return Ok(Self::Plain(Toggles::Some(toggles)));
            }
            Entry::Board(board) => board.into_puzzle(rules)?,
            Entry::Puzzle(puzzle) => puzzle,
        };
        Ok(Self::General(match goal {
            Some(goal) => goal.set_for(puzzle)?,
            None => puzzle,
        }))
    }

    /// Finds presses that reach the goal, or proves that there are none.
    pub fn solve(
        self,
        search: Search,
        watcher: &dyn Watcher,
    ) -> Result<Verdict<AnyBoard>, Stopped> {
        Ok(match self {
            Self::Plain(toggles) => {
                solve(toggles.into_grid(), search, watcher)?.map(AnyBoard::Plain)
            }
            Self::General(puzzle) => puzzle.solve(search, watcher)?.map(AnyBoard::General),
        })
    }

    /// The number of colours.
    pub fn colours(&self) -> u8 {
        match self {
            Self::Plain(_) => 2,
            Self::General(puzzle) => puzzle.colours(),
        }
    }

    /// The size of a grid of presses.
    pub fn presses_size(&self) -> Size {
        match self {
            Self::Plain(toggles) => toggles.size(),
            Self::General(puzzle) => puzzle.presses_size(),
        }
    }
}

impl Toggles {
    /// The board's width and height.
    pub fn size(&self) -> Size {
        match self {
            Self::All(size) => *size,
            Self::Some(grid) => grid.size(),
        }
    }

    /// The same lights, at one bit per cell.
    pub fn into_grid(self) -> Grid {
        match self {
            Self::All(size) => Grid::lit(size),
            Self::Some(grid) => grid,
        }
    }
}

impl Goal {
    /// Whether it can be the goal of a plain rectangle.
    fn is_plain(&self) -> bool {
        matches!(self, Self::Every(0 | 1) | Self::Board(_))
    }

    /// The lights that must flip, for a plain goal.
    fn toggles_from(&self, mut lights: Grid) -> Result<Grid, PuzzleError> {
        match self {
            Self::Board(goal) if goal.size() != lights.size() => {
                return Err(PuzzleError::GoalSize { goal: goal.size(), board: lights.size() });
            }
            Self::Board(AnyBoard::General(_)) => return Err(PuzzleError::GoalHoles),
            Self::Board(AnyBoard::Plain(goal)) => lights ^= goal,
            Self::Every(1) => lights.invert(),
            _ => {}
        }
        Ok(lights)
    }

    /// The puzzle with this goal.
    pub fn set_for(&self, puzzle: Puzzle) -> Result<Puzzle, PuzzleError> {
        let goal = match self {
            Self::Same => return Ok(puzzle.with_goal_same()),
            &Self::Every(colour) if colour >= puzzle.colours() => {
                return Err(PuzzleError::NoSuchGoal { colour, colours: puzzle.colours() });
            }
            &Self::Every(colour) => puzzle.start().filled(colour),
            Self::Board(goal) if goal.size() != puzzle.start().size() => {
                let (found, expected) = (goal.size(), puzzle.start().size());
                return Err(PuzzleError::WrongSize { what: "goal", found, expected });
            }
            Self::Board(goal) => goal.clone().into_board()?,
        };
        puzzle.with_goal(&goal)
    }
}
