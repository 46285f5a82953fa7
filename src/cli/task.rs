//! A puzzle in the form that its solver takes.

use std::fmt;

use anyhow::Result;
use gridlight_lights::{Grid, Puzzle, Size};

use super::{memory, output::counted};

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

impl Task {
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
                f.write_str(&counted(buttons.cells(), "button", "buttons"))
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

/// The same size, if a grid of it fits in memory.
pub fn holdable(size: Size) -> Result<Size> {
    let way_out = "The classic puzzle needs no grid with --first-row, or as a `gridlight picture`";
    memory::check_grid(size, way_out).map(|()| size)
}
