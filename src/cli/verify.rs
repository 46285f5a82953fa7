//! `gridlight verify`: whether given presses solve a puzzle.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use gridlight_lights::{Grid, all_lights_left_dark, presses_from_first_row};

use super::{
    Status,
    input::read_grid,
    job::Threads,
    memory, output,
    puzzle::{PuzzleArgs, Toggles},
};

#[derive(Args)]
pub struct Verify {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// A file with the press grid, or - for standard input
    #[arg(long, value_name = "FILE")]
    presses: PathBuf,
    /// The file holds only the first row of presses; chase the rest from it
    #[arg(long)]
    first_row: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Verify {
    pub fn run(&self) -> Result<Status> {
        let toggles = self.puzzle.toggles()?;
        memory::check_solver(toggles.size())?;
        let presses = read_grid(&self.presses)?;
        let (size, given) = (toggles.size(), presses.size());
        let rows = if self.first_row { 1 } else { size.height() };
        let hint = if given.height() == 1 && rows > 1 {
            ". For a first row alone, add --first-row"
        } else {
            ""
        };
        ensure!(
            (given.width(), given.height()) == (size.width(), rows),
            "the presses are {given}, but must be {}x{rows}{hint}",
            size.width()
        );

        let wrong_light = self.threads.run(|| self.first_wrong_light(toggles, presses))?;
        output::write(None, |out| match wrong_light {
            None => writeln!(out, "correct"),
            Some((row, column)) => {
                writeln!(out, "wrong: the light at {},{} misses the goal", row + 1, column + 1)
            }
        })?;
        Ok(if wrong_light.is_none() { Status::Done } else { Status::No })
    }

    fn first_wrong_light(
        &self,
        toggles: Toggles,
        mut presses: Grid,
    ) -> Result<Option<(usize, usize)>> {
        if let (Toggles::All(size), true) = (&toggles, self.first_row) {
            let dark = all_lights_left_dark(&presses.row(0), size.height());
            return Ok(dark.first_one().map(|column| (size.height() - 1, column)));
        }
        let mut toggles = toggles.into_grid()?;
        if self.first_row {
            memory::check_grid(toggles.size(), "Use a machine with more memory")?;
            presses = presses_from_first_row(toggles.clone(), &presses.row(0));
        }
        toggles.press_all(&presses);
        Ok(toggles.cells().next())
    }
}
