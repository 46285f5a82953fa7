//! A puzzle in the form that its solver takes.

use std::fmt;

use anyhow::{Result, bail, ensure};
use gridlight_lights::{
    AnyBoard, Board, Entry, Grid, Puzzle, Rules, Search, Size, Verdict, Watcher, solve,
};

use crate::memory;

pub enum Task {
    /// A rectangle with the classic rules and no holes, which may be giant.
    Plain(Toggles),
    General(Puzzle),
}

/// The lights that must flip.
pub enum Toggles {
    /// All of them, on a board that may be too large to hold.
    All(Size),
    Some(Grid),
}

/// The lights to reach.
pub enum Goal {
    Off,
    On,
    Board(AnyBoard),
}

impl Task {
    /// A dark board of this size, which is to be lit unless there is another goal.
    pub fn dark(size: Size, rules: Rules, goal: Option<&Goal>) -> Result<Self> {
        let goal = goal.unwrap_or(&Goal::On);
        if rules != Rules::default() {
            Puzzle::check_size(size)?;
            return Ok(Self::General(goal.set_for(Puzzle::new(Board::dark(size), rules)?)?));
        }
        Ok(Self::Plain(match goal {
            Goal::On => Toggles::All(size),
            _ => Toggles::Some(goal.toggles_from(Grid::dark(holdable(size)?))?),
        }))
    }

    /// A board is to be turned off unless there is another goal. A whole puzzle keeps its rules.
    pub fn of(entry: Entry, rules: &Rules, goal: Option<&Goal>) -> Result<Self> {
        let puzzle = match entry {
            Entry::Board(AnyBoard::Plain(lights)) if *rules == Rules::default() => {
                let toggles = goal.unwrap_or(&Goal::Off).toggles_from(lights)?;
                return Ok(Self::Plain(Toggles::Some(toggles)));
            }
            Entry::Board(board) => Puzzle::new(board.into_board()?, rules.clone())?,
            Entry::Puzzle(puzzle) => puzzle,
        };
        Ok(Self::General(match goal {
            Some(goal) => goal.set_for(puzzle)?,
            None => puzzle,
        }))
    }

    pub fn check_memory(&self) -> Result<()> {
        match self {
            Self::Plain(toggles) => memory::check_solver(toggles.size()),
            Self::General(puzzle) => memory::check_puzzle(puzzle),
        }
    }

    pub fn solve(self, search: Search, watcher: &dyn Watcher) -> Result<Verdict<AnyBoard>> {
        Ok(match self {
            Self::Plain(toggles) => {
                solve(toggles.into_grid()?, search, watcher)?.map(AnyBoard::Plain)
            }
            Self::General(puzzle) => puzzle.solve(search, watcher)?.map(AnyBoard::General),
        })
    }

    pub fn colours(&self) -> u8 {
        match self {
            Self::Plain(_) => 2,
            Self::General(puzzle) => puzzle.colours(),
        }
    }

    pub fn presses_size(&self, first_row_only: bool) -> Size {
        let size = match self {
            Self::Plain(toggles) => toggles.size(),
            Self::General(puzzle) => puzzle.buttons().size(),
        };
        if first_row_only { Size::new(size.width(), 1).expect("a board's width") } else { size }
    }
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let buttons = self.presses_size(false);
        match self {
            Self::General(puzzle) if puzzle.rules().is_none() && buttons.height() == 1 => {
                let count = buttons.cells();
                write!(f, "{count} {}", if count == 1 { "button" } else { "buttons" })
            }
            _ => write!(f, "{buttons}"),
        }
    }
}

impl Toggles {
    pub fn size(&self) -> Size {
        match self {
            Self::All(size) => *size,
            Self::Some(grid) => grid.size(),
        }
    }

    pub fn into_grid(self) -> Result<Grid> {
        match self {
            Self::All(size) => Ok(Grid::lit(holdable(size)?)),
            Self::Some(grid) => Ok(grid),
        }
    }
}

impl Goal {
    /// The lights that must flip on a plain rectangle.
    fn toggles_from(&self, mut lights: Grid) -> Result<Grid> {
        let size = lights.size();
        match self {
            Self::Off => {}
            Self::On => lights ^= &Grid::lit(holdable(size)?),
            Self::Board(goal) => {
                ensure!(
                    goal.size() == size,
                    "the goal is {}, but the board is {size}",
                    goal.size()
                );
                let AnyBoard::Plain(goal) = goal else {
                    bail!("the goal has holes, but the board has none");
                };
                lights ^= goal;
            }
        }
        Ok(lights)
    }

    fn set_for(&self, puzzle: Puzzle) -> Result<Puzzle> {
        let goal = match self {
            Self::Off => puzzle.start().with_digits(|_| 0),
            Self::On => puzzle.start().with_digits(|_| 1),
            Self::Board(goal) => goal.clone().into_board()?,
        };
        Ok(puzzle.with_goal(&goal)?)
    }
}

/// The same size, if a grid of it fits in memory.
fn holdable(size: Size) -> Result<Size> {
    let way_out = "The classic puzzle needs no grid with --first-row, or as a `gridlight picture`";
    memory::check_grid(size, way_out).map(|()| size)
}

/// A size as a table names it: `N` if it is square.
pub fn label(size: Size) -> String {
    if size.is_square() { size.width().to_string() } else { size.to_string() }
}
