//! Light chasing, as a person does it: press under each wrong lamp, row by row. What is left in the
//! last row depends only on the presses in the top row, so a small table finishes any board.

use gridlight_lights::{Pattern, Puzzle, Rules};
use serde::Serialize;

use crate::error::{ErrorCode, Result};

/// A table is found by trying every top row, so only boards up to this side have one.
const MAX_TABLE_SIDE: usize = 8;

/// The lookup table that, together with chasing, solves every position of a board.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "LightsChaseTable"))]
pub struct ChaseTable {
    /// An entry for each wrong last row that a chase can leave, sorted by the number of presses.
    pub entries: Vec<ChaseEntry>,
    /// The sets of cells whose presses change nothing, the smallest first.
    pub quiet_patterns: Vec<Vec<u32>>,
}

/// Which cells of the top row to press when a chase leaves this last row.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "LightsChaseEntry"))]
pub struct ChaseEntry {
    /// Its lamps, a digit each.
    pub last_row: String,
    /// The fewest cells of the top row after which another chase reaches the goal.
    pub presses: Vec<u32>,
}

/// A puzzle that can be chased: a full, flat rectangle of two rows or more, with the plus pattern.
pub struct Chase<'a> {
    puzzle: &'a Puzzle,
    width: usize,
    goal: Vec<u8>,
}

impl<'a> Chase<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Option<Self> {
        let (goal, plain) =
            (puzzle.goal(), Rules::new(puzzle.colours(), false, Pattern::default()));
        let is_full = goal.cells().iter().all(Option::is_some);
        (is_full && goal.size().height() > 1 && puzzle.rules() == Some(&plain)).then(|| Self {
            puzzle,
            width: goal.size().width(),
            goal: goal.digits().collect(),
        })
    }

    /// Like [`Self::of`], but refuses a puzzle that has no [`ChaseTable`].
    pub fn with_table(puzzle: &'a Puzzle) -> Result<Self> {
        let size = puzzle.start().size();
        let is_small = size.width().max(size.height()) <= MAX_TABLE_SIDE;
        Self::of(puzzle).filter(|_| is_small && puzzle.colours() == 2).ok_or_else(|| {
            ErrorCode::IllegalMove.because(format!(
                "a chase table needs the classic rules, no holes and sides of at most {MAX_TABLE_SIDE}"
            ))
        })
    }

    /// How many presses a chase of `lights` takes, if it reaches the goal.
    pub fn presses_to_goal(&self, lights: &[u8]) -> Option<usize> {
        let mut lights = lights.to_vec();
        let presses = self.run(&mut lights);
        (lights == self.goal).then_some(presses.len())
    }

    /// Chases every top row from the goal. With two colours, pressing twice does nothing, so the
    /// presses that lead to a wrong last row are also those that correct it.
    pub fn table(&self) -> ChaseTable {
        let cells_of = |bits: u32| (0..self.width as u32).filter(move |cell| bits >> cell & 1 == 1);
        let mut top_rows =
            Vec::from_iter((1..1 << self.width).map(|bits| cells_of(bits).collect()));
        top_rows.sort_by_key(Vec::len);
        let mut table = ChaseTable { entries: Vec::new(), quiet_patterns: Vec::new() };
        for presses in top_rows {
            let mut lights = self.goal.clone();
            presses.iter().for_each(|&cell| self.press(&mut lights, cell as usize));
            let chased = self.run(&mut lights);
            let last_row = self.last_row(&lights);
            if lights == self.goal {
                table.quiet_patterns.push([presses, chased].concat());
            } else if table.entries.iter().all(|entry| entry.last_row != last_row) {
                table.entries.push(ChaseEntry { last_row, presses });
            }
        }
        table.quiet_patterns.sort_by_key(Vec::len);
        table
    }

    /// The cells under the wrong lamps of the highest row that has any. If that is the last row,
    /// the presses that the table gives for it.
    pub fn next_presses(&self, lights: &[u8]) -> Vec<u32> {
        let mut wrong =
            (0..lights.len()).filter(|&lamp| lights[lamp] != self.goal[lamp]).peekable();
        let Some(row) = wrong.peek().map(|lamp| lamp / self.width) else { return Vec::new() };
        if (row + 1) * self.width < lights.len() {
            let in_row = wrong.take_while(|lamp| lamp / self.width == row);
            return in_row.map(|lamp| (lamp + self.width) as u32).collect();
        }
        let last_row = self.last_row(lights);
        let entry = self.table().entries.into_iter().find(|entry| entry.last_row == last_row);
        entry.map(|entry| entry.presses).unwrap_or_default()
    }

    /// Brings every row but the last to the goal, and returns the presses.
    fn run(&self, lights: &mut [u8]) -> Vec<u32> {
        let mut presses = Vec::new();
        for cell in self.width..lights.len() {
            let above = cell - self.width;
            while lights[above] != self.goal[above] {
                self.press(lights, cell);
                presses.push(cell as u32);
            }
        }
        presses
    }

    fn press(&self, lights: &mut [u8], cell: usize) {
        for light in self.puzzle.lights_of(cell) {
            lights[light] = (lights[light] + 1) % self.puzzle.colours();
        }
    }

    fn last_row(&self, lights: &[u8]) -> String {
        lights[lights.len() - self.width..].iter().map(u8::to_string).collect()
    }
}
