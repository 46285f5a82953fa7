//! The reason that a hint gives for its press.

use serde::Serialize;

use super::LightsOut;
use super::chase::Chase;

/// Why the hint's cell should be pressed next. If several reasons hold, the first in this list is
/// given.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "LightsReason"))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum HintReason {
    /// It wins.
    Wins,
    /// The solution cancels the player's presses of this cell.
    TakesBack,
    /// A lamp is wrong, and no cell later in reading order changes it.
    LastToReach {
        /// That lamp.
        lamp: u32,
    },
    /// It is in the top row, and a chase from here would leave the last row wrong.
    LastRow,
    /// It is in the top row, and a chase from here would win with more presses.
    Shortcut,
    /// It is one of the solution's presses, and no more can be said in a sentence.
    InSolution,
}

impl HintReason {
    /// The reason for the first of `presses`, which are the known solution in reading order.
    pub fn of(game: &LightsOut, presses: &[u32]) -> Self {
        let (puzzle, cell) = (&game.setup.puzzle, presses[0] as usize);
        if presses.len() == 1 {
            return Self::Wins;
        }
        let made = game.press_counts.as_ref().map_or(0, |press_counts| press_counts.net[cell]);
        if made + game.solution[cell] == puzzle.colours() {
            return Self::TakesBack;
        }
        if let Some(lamp) = lamp_that_no_later_cell_changes(game, cell) {
            return Self::LastToReach { lamp: lamp as u32 };
        }
        let chase = Chase::of(puzzle).filter(|_| cell < puzzle.start().size().width());
        match chase.map(|chase| chase.presses_to_goal(&game.lights)) {
            Some(None) => Self::LastRow,
            Some(Some(chased)) if chased > presses.len() => Self::Shortcut,
            _ => Self::InSolution,
        }
    }
}

/// The first wrong lamp that `cell` changes and no later cell does.
fn lamp_that_no_later_cell_changes(game: &LightsOut, cell: usize) -> Option<usize> {
    let (puzzle, goal) = (&game.setup.puzzle, game.setup.puzzle.goal().cells());
    let mut lamps = puzzle.lights_of(cell);
    lamps.retain(|&lamp| Some(game.lights[lamp]) != goal[lamp]);
    for later in cell + 1..goal.len() {
        if lamps.is_empty() {
            break;
        }
        let reached = puzzle.lights_of(later);
        lamps.retain(|lamp| reached.binary_search(lamp).is_err());
    }
    lamps.first().copied()
}
