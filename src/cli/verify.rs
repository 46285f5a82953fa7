//! `gridlight verify`: whether given presses solve a puzzle.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use gridlight_lights::{AnyBoard, Unwatched, read_boards};

use super::{
    Status,
    input::{self, Content},
    output,
    puzzle::PuzzleArgs,
    threads::Threads,
};
use crate::{
    check::{Outcome, check},
    task::Task,
};

#[derive(Args)]
pub struct Verify {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// A file with a press grid for each puzzle, or - for standard input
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
        let tasks = self.puzzle.tasks(self.first_row)?;
        let (presses, count) = (self.read_presses(&tasks)?, tasks.len());
        let judge = |(index, (task, presses)): (usize, _)| match check(
            task,
            presses,
            self.first_row,
            &Unwatched,
        ) {
            outcome if count == 1 => outcome,
            outcome => outcome.with_context(|| format!("puzzle {}", index + 1)),
        };
        let outcomes: Vec<Outcome> =
            self.threads.run(|| tasks.into_iter().zip(presses).enumerate().map(judge).collect())?;
        output::print_lines(&outcomes)?;
        let are_correct = outcomes.iter().all(|outcome| matches!(outcome, Outcome::Correct));
        Ok(if are_correct { Status::Done } else { Status::No })
    }

    fn read_presses(&self, tasks: &[Task]) -> Result<Vec<AnyBoard>> {
        let heights: Vec<usize> =
            tasks.iter().map(|task| task.presses_size(self.first_row).height()).collect();
        let options = self.puzzle.read_options();
        input::read(&self.presses, |content| match content {
            Content::Text(text) => read_boards(text, &heights, &options).map_err(input::advised),
            Content::Image(grid) => {
                ensure!(
                    tasks.len() == 1,
                    "an image holds one grid, but there are {} puzzles",
                    tasks.len()
                );
                Ok(vec![AnyBoard::Plain(grid)])
            }
        })
    }
}
