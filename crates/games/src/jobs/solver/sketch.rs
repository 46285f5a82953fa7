//! A sketch: a Lights Out puzzle in the form that the Solver page edits, which may not be valid.

use gridlight_lights::{Board, Puzzle, Rules, Shape, Size};
use serde::{Deserialize, Serialize};

use crate::error::{Error, ErrorCode, Result};
use crate::json;
use crate::puzzle_id::{MAX_SIDE, other_surface};

/// More buttons than this are refused, and the rest of their list is not kept. The solver's limit
/// on memory is lower still.
const MAX_BUTTONS: usize = 200_000;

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
    /// Joins the edges in another way than `wrap`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    surface: Option<String>,
    /// Such as `hexagon:3`. The cells are those of the rectangle that it is laid out in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    shape: Option<String>,
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum Goal {
    Off,
    On,
    /// All alike.
    Same,
    /// A digit for each cell. Those at the board's holes are ignored.
    Drawn(String),
}

#[derive(Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
struct Buttons {
    /// How many buttons are shown in a row.
    width: usize,
    /// The cells that each one changes.
    #[serde(deserialize_with = "json::first_items::<{ MAX_BUTTONS + 1 }, _, _>")]
    lights: Vec<Vec<usize>>,
    /// By how many colours it advances each of those cells. Left out if always by 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    steps: Option<Vec<Vec<i32>>>,
}

impl Sketch {
    pub fn blank(shape: &str) -> Result<Self> {
        let shape: Shape = shape.parse().map_err(refusal)?;
        check_sides(shape.size())?;
        let puzzle = Puzzle::on_shape(shape, &Rules::default()).map_err(refusal)?;
        Ok(Self { goal: Goal::Off, ..Self::from(&puzzle) })
    }

    pub fn to_puzzle(&self) -> Result<Puzzle> {
        let size = Size::new(self.width, self.height).map_err(refusal)?;
        check_sides(size)?;
        let start = board("start", size, &self.start)?;
        let goal = match &self.goal {
            Goal::Off | Goal::Same => start.with_digits(|_| 0),
            Goal::On => start.with_digits(|_| 1),
            Goal::Drawn(cells) => {
                let drawn = board("goal", size, cells)?;
                start.with_digits(|cell| drawn.cells()[cell].unwrap_or(0))
            }
        };
        let puzzle = match (&self.buttons, &self.shape) {
            (Some(buttons), _) => {
                let count = buttons.lights.len();
                if count > MAX_BUTTONS {
                    return Err(refusal(format!("it has more than {MAX_BUTTONS} buttons")));
                }
                let layout =
                    Size::new(buttons.width, count / buttons.width.max(1)).map_err(refusal)?;
                Puzzle::with_steps(start, self.colours, buttons.turns(), layout)
            }
            (None, Some(shape)) => {
                let shape: Shape = shape.parse().map_err(refusal)?;
                check_sides(shape.size())?;
                Puzzle::on_shape(shape, &self.rules()?).and_then(|puzzle| puzzle.with_start(&start))
            }
            (None, None) => Puzzle::new(start, self.rules()?),
        };
        let puzzle = puzzle.and_then(|puzzle| puzzle.with_goal(&goal)).map_err(refusal)?;
        Ok(if matches!(self.goal, Goal::Same) { puzzle.with_goal_same() } else { puzzle })
    }

    fn rules(&self) -> Result<Rules> {
        let rules = Rules::new(self.colours, self.wrap, self.pattern.parse().map_err(refusal)?);
        match &self.surface {
            Some(surface) => Ok(rules.on(surface.parse().map_err(refusal)?)),
            None => Ok(rules),
        }
    }
}

impl Buttons {
    fn of(puzzle: &Puzzle) -> Self {
        let layout = puzzle.buttons();
        let turns = |button| {
            puzzle
                .steps_of(button)
                .into_iter()
                .map(|(light, steps)| (light, i32::from(steps)))
                .unzip()
        };
        let (lights, steps): (_, Vec<Vec<i32>>) = (0..layout.cells().len()).map(turns).unzip();
        let has_steps = steps.iter().flatten().any(|&steps| steps != 1);
        Self { width: layout.size().width(), lights, steps: has_steps.then_some(steps) }
    }

    fn turns(&self) -> Vec<Vec<(usize, i64)>> {
        let turns = |(button, lights): (usize, &Vec<usize>)| {
            let steps = self.steps.iter().filter_map(|steps| steps.get(button)).flatten();
            let steps = steps.map(|&steps| steps.into()).chain(std::iter::repeat(1));
            lights.iter().copied().zip(steps).collect()
        };
        self.lights.iter().enumerate().map(turns).collect()
    }
}

impl From<&Puzzle> for Sketch {
    fn from(puzzle: &Puzzle) -> Self {
        let size = puzzle.start().size();
        let is_all = |digit: u8| puzzle.goal().cells().iter().flatten().all(|&goal| goal == digit);
        let is_listed = puzzle.rules().is_none() && puzzle.shape().is_none();
        Self {
            width: size.width(),
            height: size.height(),
            start: cells_of(puzzle.start()),
            goal: match (is_all(0), is_all(1)) {
                _ if puzzle.is_goal_same() => Goal::Same,
                (true, _) => Goal::Off,
                (_, true) => Goal::On,
                _ => Goal::Drawn(cells_of(puzzle.goal())),
            },
            colours: puzzle.colours(),
            wrap: puzzle.rules().is_some_and(|rules| rules.wrap),
            pattern: puzzle.pattern().cloned().unwrap_or_default().to_string(),
            buttons: is_listed.then(|| Buttons::of(puzzle)),
            surface: other_surface(puzzle),
            shape: puzzle.shape().map(|shape| shape.to_string()),
        }
    }
}

fn check_sides(size: Size) -> Result<()> {
    match size.width().max(size.height()) {
        ..=MAX_SIDE => Ok(()),
        _ => Err(refusal(format!("a side can have at most {MAX_SIDE} cells"))),
    }
}

/// A board's cells in the form that a sketch has them.
pub fn cells_of(board: &Board) -> String {
    board.to_string().replace('\n', "")
}

/// Reads cells in the form that a sketch has them. An error calls them `name`.
pub fn board(name: &str, size: Size, cells: &str) -> Result<Board> {
    let cell = |symbol: u8| (symbol != b'_').then(|| symbol.wrapping_sub(b'0'));
    Board::new(size, cells.bytes().map(cell).collect())
        .ok_or_else(|| refusal(format!("the {name} must be {} digits or _", size.cells())))
}

pub fn refusal(cause: impl std::fmt::Display) -> Error {
    ErrorCode::BadParams.because(format!("puzzle: {cause}"))
}
