//! The lights with a known way to light them all, kept true through every press.

use gridlight_lights::{Grid, Search, Size, Solution, Unwatched, Verdict, solve};
use serde::{Deserialize, Serialize};

/// The longest side of a board.
pub const MAX_SIDE: usize = 100;

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct LightsOut {
    pub(super) lights: Grid,
    /// Pressing these cells lights the board.
    pub(super) solution: Grid,
    pub(super) standing: Standing,
    pub(super) presses: u32,
}

/// How good the known solution is.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// A search might find a shorter one.
    Unsearched,
    /// The short search found none shorter, but did not see them all.
    Searched,
    /// None is shorter.
    Fewest,
}

impl LightsOut {
    pub(super) fn dark(size: Size) -> Self {
        let lights = Grid::dark(size);
        Self {
            solution: light_up(&lights, Search::Any).presses,
            lights,
            standing: Standing::Unsearched,
            presses: 0,
        }
    }

    /// Pressing twice does nothing, so a press just enters or leaves the solution. What is left of
    /// a best solution is still a best one; a solution that has grown may not be.
    pub(super) fn press(&mut self, row: usize, column: usize) {
        if !self.solution.get(row, column) {
            self.standing = Standing::Unsearched;
        }
        self.lights.press(row, column);
        self.solution.toggle(row, column);
        self.presses = self.presses.saturating_add(1);
    }

    /// Looks for a shorter solution, unless that has been done since the player last strayed.
    pub(super) fn improve(&mut self) {
        if self.standing != Standing::Unsearched {
            return;
        }
        let found = light_up(&self.lights, Search::Short);
        if found.count < self.solution.count() {
            self.solution = found.presses;
        }
        self.standing = if self.solution.count() == found.lower_bound {
            Standing::Fewest
        } else {
            Standing::Searched
        };
    }
}

fn light_up(lights: &Grid, search: Search) -> Solution {
    let mut toggles = Grid::lit(lights.size());
    toggles ^= lights;
    match solve(toggles, search, &Unwatched) {
        Ok(Verdict::Solved(solution)) => solution,
        _ => unreachable!("a dark board can be lit, and every later position holds a solution"),
    }
}

/// A grid's rows from the top, a digit a cell.
pub fn rows(grid: &Grid) -> Vec<String> {
    grid.to_string().lines().map(String::from).collect()
}

/// Each grid is its rows of digits, joined by `/`.
#[derive(Serialize, Deserialize)]
struct Stored {
    lights: String,
    solution: String,
    standing: Standing,
    presses: u32,
}

impl From<LightsOut> for Stored {
    fn from(game: LightsOut) -> Self {
        Self {
            lights: rows(&game.lights).join("/"),
            solution: rows(&game.solution).join("/"),
            standing: game.standing,
            presses: game.presses,
        }
    }
}

impl TryFrom<Stored> for LightsOut {
    type Error = String;

    fn try_from(stored: Stored) -> Result<Self, String> {
        let lights = read_grid("lights", &stored.lights)?;
        let solution = read_grid("solution", &stored.solution)?;
        if solution.size() != lights.size() {
            return Err("the lights and their solution differ in size".into());
        }
        let mut solved = lights.clone();
        solved.press_all(&solution);
        if solved != Grid::lit(lights.size()) {
            return Err("the solution does not light the board".into());
        }
        Ok(Self { lights, solution, standing: stored.standing, presses: stored.presses })
    }
}

fn read_grid(name: &str, text: &str) -> Result<Grid, String> {
    let grid: Grid = text.parse().map_err(|error| format!("{name}: {error}"))?;
    if grid.size().width().max(grid.size().height()) > MAX_SIDE {
        return Err(format!("{name}: a side is longer than {MAX_SIDE}"));
    }
    Ok(grid)
}
