//! A position of Lights Out: the lamps, a solution that every press keeps up to date, and how often
//! each cell has been pressed.

use std::collections::BTreeMap;

use gridlight_lights::{Board, Search, Solution};
use serde::{Deserialize, Serialize};

use super::setup::Setup;
use super::stored::Stored;
use crate::error::{ErrorCode, Result};

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct LightsOut {
    pub(super) setup: Setup,
    /// One digit per cell, and 0 in a hole.
    pub(super) lights: Vec<u8>,
    /// Pressing each cell this often reaches the goal.
    pub(super) solution: Vec<u8>,
    pub(super) quality: SolutionQuality,
    /// How many lights differ from the goal.
    pub(super) wrong_lamps: u32,
    pub(super) presses: u32,
    /// How often each cell was pressed. `None` in an old save, from before positions held this.
    pub(super) press_counts: Option<PressCounts>,
}

/// What is known about the length of the current solution.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SolutionQuality {
    /// A search might find a shorter one.
    Unsearched,
    /// The short search found none shorter, but did not see them all.
    Searched,
    /// None is shorter.
    Fewest,
    /// Every position of this puzzle has exactly one solution.
    Only,
}

impl LightsOut {
    pub(super) fn opening(setup: Setup) -> Result<Self> {
        let lights = setup.puzzle.start().clone();
        let found = setup.solve(&lights, Search::Any)?;
        let quality = proven_quality(&found, found.count).unwrap_or(SolutionQuality::Unsearched);
        Ok(Self::new(setup, &lights, &found.presses, quality))
    }

    /// The caller must have checked that `solution` takes `lights` to the goal.
    pub(super) fn new(
        setup: Setup,
        lights: &Board,
        solution: &Board,
        quality: SolutionQuality,
    ) -> Self {
        let pairs = lights.cells().iter().zip(setup.puzzle.goal().cells());
        let wrong_lamps = pairs.filter(|(light, goal)| light != goal).count() as u32;
        let press_counts = Some(PressCounts::new(lights.cells().len()));
        let (lights, solution) = (lights.digits().collect(), solution.digits().collect());
        Self { setup, lights, solution, quality, wrong_lamps, presses: 0, press_counts }
    }

    pub(super) fn lights(&self) -> Board {
        self.setup.puzzle.start().with_digits(|cell| self.lights[cell])
    }

    pub(super) fn solution(&self) -> Board {
        self.setup.puzzle.start().with_digits(|cell| self.solution[cell])
    }

    /// How often each cell has been pressed, modulo the colours.
    pub(super) fn pressed(&self) -> Option<Board> {
        let press_counts = self.press_counts.as_ref()?;
        Some(self.setup.puzzle.start().with_digits(|cell| press_counts.net[cell]))
    }

    /// The presses of the known solution in reading order, a cell as often as it is to be pressed.
    pub(super) fn presses_left(&self) -> impl Iterator<Item = u32> {
        (0..).zip(&self.solution).flat_map(|(cell, &times)| (0..times).map(move |_| cell))
    }

    /// The lights that pressing `cell` changes.
    pub(super) fn changed_by(&self, cell: u32) -> Result<Vec<u32>> {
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

    /// Presses a cell, and returns the lights that changed.
    ///
    /// The solution stays valid without solving again: it needs one press fewer on this cell,
    /// modulo the number of colours. If the solution included this press, it is as good as before.
    /// Otherwise it has grown, and a shorter one may exist.
    pub(super) fn press(&mut self, cell: u32) -> Result<Vec<u32>> {
        let changed = self.changed_by(cell)?;
        let (colours, goal) = (self.setup.puzzle.colours(), self.setup.puzzle.goal().cells());
        for (light, steps) in self.setup.puzzle.steps_of(cell as usize) {
            let digit = &mut self.lights[light];
            self.wrong_lamps += u32::from(Some(*digit) == goal[light]);
            *digit = (*digit + steps) % colours;
            self.wrong_lamps -= u32::from(Some(*digit) == goal[light]);
        }
        let times = &mut self.solution[cell as usize];
        if *times == 0 && self.quality != SolutionQuality::Only {
            self.quality = SolutionQuality::Unsearched;
        }
        *times = (*times + colours - 1) % colours;
        self.presses = self.presses.saturating_add(1);
        if let Some(press_counts) = &mut self.press_counts {
            press_counts.add(cell, colours);
        }
        Ok(changed)
    }

    /// Looks for a shorter solution, unless that has been done since the player last pressed a cell
    /// outside the solution.
    pub(super) fn improve_solution(&mut self) -> Result<()> {
        if self.quality != SolutionQuality::Unsearched {
            return Ok(());
        }
        let found = self.setup.solve(&self.lights(), Search::Short)?;
        let known = self.presses_left().count() as u64;
        if found.count < known {
            self.solution = found.presses.digits().collect();
        }
        self.quality =
            proven_quality(&found, known.min(found.count)).unwrap_or(SolutionQuality::Searched);
        Ok(())
    }
}

/// What the solver's answer proves of a solution with `count` presses, if anything.
fn proven_quality(found: &Solution<Board>, count: u64) -> Option<SolutionQuality> {
    if found.solutions.to_u64() == Some(1) {
        Some(SolutionQuality::Only)
    } else {
        (count == found.lower_bound).then_some(SolutionQuality::Fewest)
    }
}

/// How often each cell has been pressed.
///
/// Pressing a cell once for each colour is a cycle, which changes nothing. Cycles are rare, so they
/// are counted apart from the remainder.
#[derive(Clone)]
pub struct PressCounts {
    /// The presses of each cell, modulo the colours.
    pub net: Vec<u8>,
    /// The cycles of each cell that has had any.
    pub cycles: BTreeMap<u32, u32>,
}

impl PressCounts {
    pub fn new(cells: usize) -> Self {
        Self { net: vec![0; cells], cycles: BTreeMap::new() }
    }

    pub fn add(&mut self, cell: u32, colours: u8) {
        let net = &mut self.net[cell as usize];
        *net = (*net + 1) % colours;
        if *net == 0 {
            let cycles = self.cycles.entry(cell).or_default();
            *cycles = cycles.saturating_add(1);
        }
    }

    /// All the presses of each cell.
    pub fn times(&self, colours: u8) -> impl Iterator<Item = u32> {
        (0..).zip(&self.net).map(move |(cell, &net)| {
            let cycles = self.cycles.get(&cell).copied().unwrap_or(0);
            cycles.saturating_mul(colours.into()).saturating_add(net.into())
        })
    }
}
