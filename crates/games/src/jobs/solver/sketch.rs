//! A puzzle as the Solver page edits it.

use gridlight_lights::{Board, Pattern, Puzzle, Rules, Size};
use serde::{Deserialize, Serialize};

use crate::error::{Error, ErrorCode, Result};
use crate::puzzle_id::MAX_SIDE;

/// A puzzle that has yet to be checked. Cells are in reading order, a digit each, or `_` for a hole.
#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Sketch {
    width: usize,
    height: usize,
    start: String,
    goal: Goal,
    colours: u8,
    wrap: bool,
    /// A name or a stencil, as on the command line.
    pattern: String,
    /// Buttons that take the place of `wrap` and `pattern`.
    buttons: Option<Buttons>,
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum Goal {
    Off,
    On,
    /// What it has at the board's holes is ignored.
    Drawn(String),
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
struct Buttons {
    /// How many stand in a row.
    width: usize,
    /// The cells that each one changes.
    lights: Vec<Vec<usize>>,
}

impl Sketch {
    pub fn into_puzzle(self) -> Result<Puzzle> {
        if self.width.max(self.height) > MAX_SIDE {
            return Err(refusal(format!("a side can have at most {MAX_SIDE} cells")));
        }
        let size = Size::new(self.width, self.height).map_err(refusal)?;
        let start = board("start", size, &self.start)?;
        let goal = match &self.goal {
            Goal::Off => start.with_digits(|_| 0),
            Goal::On => start.with_digits(|_| 1),
            Goal::Drawn(cells) => {
                let drawn = board("goal", size, cells)?;
                start.with_digits(|cell| drawn.cells()[cell].unwrap_or(0))
            }
        };
        let puzzle = match self.buttons {
            Some(Buttons { width, lights }) => {
                let layout = Size::new(width, lights.len() / width.max(1)).map_err(refusal)?;
                Puzzle::with_buttons(start, self.colours, lights, layout)
            }
            None => {
                let pattern: Pattern = self.pattern.parse().map_err(refusal)?;
                Puzzle::new(start, Rules::new(self.colours, self.wrap, pattern))
            }
        };
        puzzle.and_then(|puzzle| puzzle.with_goal(&goal)).map_err(refusal)
    }
}

impl From<&Puzzle> for Sketch {
    fn from(puzzle: &Puzzle) -> Self {
        let (size, layout) = (puzzle.start().size(), puzzle.buttons());
        let rules = puzzle.rules().cloned().unwrap_or_default();
        let is_all = |digit: u8| puzzle.goal().cells().iter().flatten().all(|&goal| goal == digit);
        Self {
            width: size.width(),
            height: size.height(),
            start: cells_of(puzzle.start()),
            goal: match (is_all(0), is_all(1)) {
                (true, _) => Goal::Off,
                (_, true) => Goal::On,
                _ => Goal::Drawn(cells_of(puzzle.goal())),
            },
            colours: puzzle.colours(),
            wrap: rules.wrap,
            pattern: rules.pattern.to_string(),
            buttons: puzzle.rules().is_none().then(|| Buttons {
                width: layout.size().width(),
                lights: (0..layout.cells().len()).map(|button| puzzle.lights_of(button)).collect(),
            }),
        }
    }
}

pub fn cells_of(board: &Board) -> String {
    board.to_string().replace('\n', "")
}

fn board(name: &str, size: Size, cells: &str) -> Result<Board> {
    let cell = |symbol: u8| (symbol != b'_').then(|| symbol.wrapping_sub(b'0'));
    Board::new(size, cells.bytes().map(cell).collect())
        .ok_or_else(|| refusal(format!("the {name} must be {} digits or _", size.cells())))
}

fn refusal(cause: impl std::fmt::Display) -> Error {
    ErrorCode::BadParams.because(format!("puzzle: {cause}"))
}
