//! The lights with a known way to their goal, kept true through every press.

use gridlight_lights::{Board, Search, Solution};
use serde::{Deserialize, Serialize};

use super::setup::Setup;
use super::stored::Stored;
use super::tally::Tally;
use crate::error::{ErrorCode, Result};

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct LightsOut {
    pub(super) setup: Setup,
    /// A digit a cell, and 0 in a hole.
    pub(super) lights: Vec<u8>,
    /// Pressing each cell this often reaches the goal.
    pub(super) solution: Vec<u8>,
    pub(super) standing: Standing,
    /// How many lights differ from the goal.
    pub(super) unmet: u32,
    pub(super) presses: u32,
    /// Where those presses were made. None in a game that was saved before positions kept it.
    pub(super) tally: Option<Tally>,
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
    /// There is no other, whatever is pressed.
    Only,
}

impl LightsOut {
    pub(super) fn opening(setup: Setup) -> Result<Self> {
        let lights = setup.puzzle.start().clone();
        let found = setup.solve(&lights, Search::Any)?;
        let standing = standing(&found, found.count).unwrap_or(Standing::Unsearched);
        Ok(Self::new(setup, &lights, &found.presses, standing))
    }

    /// Trusts that `solution` takes `lights` to the goal.
    pub(super) fn new(setup: Setup, lights: &Board, solution: &Board, standing: Standing) -> Self {
        let pairs = lights.cells().iter().zip(setup.puzzle.goal().cells());
        let unmet = pairs.filter(|(light, goal)| light != goal).count() as u32;
        let tally = Some(Tally::new(lights.cells().len()));
        let (lights, solution) = (lights.digits().collect(), solution.digits().collect());
        Self { setup, lights, solution, standing, unmet, presses: 0, tally }
    }

    pub(super) fn lights(&self) -> Board {
        self.setup.puzzle.start().with_digits(|cell| self.lights[cell])
    }

    pub(super) fn solution(&self) -> Board {
        self.setup.puzzle.start().with_digits(|cell| self.solution[cell])
    }

    /// How often each cell has been pressed, modulo the colours.
    pub(super) fn pressed(&self) -> Option<Board> {
        let tally = self.tally.as_ref()?;
        Some(self.setup.puzzle.start().with_digits(|cell| tally.net[cell]))
    }

    /// The presses of the known solution in reading order, a cell as often as it is to be pressed.
    pub(super) fn presses_left(&self) -> impl Iterator<Item = u32> {
        (0..).zip(&self.solution).flat_map(|(cell, &times)| (0..times).map(move |_| cell))
    }

    /// The lights that pressing `cell` changes.
    pub(super) fn reach(&self, cell: u32) -> Result<Vec<u32>> {
        let puzzle = &self.setup.puzzle;
        let fault = match puzzle.start().cells().get(cell as usize) {
            Some(Some(_)) => {
                let lights = puzzle.lights_of(cell as usize);
                return Ok(lights.into_iter().map(|light| light as u32).collect());
            }
            Some(None) => "a hole in",
            None => "off",
        };
        let size = puzzle.start().size();
        Err(ErrorCode::IllegalMove.because(format!("cell {cell} is {fault} the {size} board")))
    }

    /// As many presses as there are colours do nothing, so a press just counts the solution down at
    /// its cell. What is left of a best solution is still a best one; one that has grown may not be.
    pub(super) fn press(&mut self, cell: u32) -> Result<Vec<u32>> {
        let changed = self.reach(cell)?;
        let (colours, goal) = (self.setup.puzzle.colours(), self.setup.puzzle.goal().cells());
        for (light, steps) in self.setup.puzzle.steps_of(cell as usize) {
            let digit = &mut self.lights[light];
            self.unmet += u32::from(Some(*digit) == goal[light]);
            *digit = (*digit + steps) % colours;
            self.unmet -= u32::from(Some(*digit) == goal[light]);
        }
        let times = &mut self.solution[cell as usize];
        if *times == 0 && self.standing != Standing::Only {
            self.standing = Standing::Unsearched;
        }
        *times = (*times + colours - 1) % colours;
        self.presses = self.presses.saturating_add(1);
        if let Some(tally) = &mut self.tally {
            tally.add(cell, colours);
        }
        Ok(changed)
    }

    /// Looks for a shorter solution, unless that has been done since the player last strayed.
    pub(super) fn improve(&mut self) -> Result<()> {
        if self.standing != Standing::Unsearched {
            return Ok(());
        }
        let found = self.setup.solve(&self.lights(), Search::Short)?;
        let known = self.presses_left().count() as u64;
        if found.count < known {
            self.solution = found.presses.digits().collect();
        }
        self.standing = standing(&found, known.min(found.count)).unwrap_or(Standing::Searched);
        Ok(())
    }
}

/// What the solver's answer proves of a solution with `count` presses, if anything.
fn standing(found: &Solution<Board>, count: u64) -> Option<Standing> {
    if found.solutions.to_u64() == Some(1) {
        Some(Standing::Only)
    } else {
        (count == found.lower_bound).then_some(Standing::Fewest)
    }
}
