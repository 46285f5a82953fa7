//! `gridlight verify`: whether given presses solve a puzzle.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::Args;
use gridlight_lights::{AnyBoard, Outcome, Reader, Task, Toggles, Unwatched};

use super::{
    form::answer_size,
    puzzle::{Needs, PuzzleArgs},
};
use crate::{
    cli::{
        Status,
        input::{self, Content},
        output,
        threads::Threads,
    },
    memory,
    question::{Question, check_holdable},
};

#[derive(Args)]
pub struct Verify {
    /// A file with a press grid for each puzzle, or - for standard input
    #[arg(long, value_name = "FILE")]
    presses: PathBuf,
    /// The file holds only the first row of presses; chase the rest from it
    #[arg(long)]
    first_row: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl Verify {
    pub fn run(&self) -> Result<Status> {
        let questions = self.puzzle.questions(Needs::Ends)?;
        let (presses, count) = (self.read_presses(&questions)?, questions.len());
        let judge = |(index, (question, presses)): (usize, (Question, _))| match self
            .judge(question.task, presses)
        {
            outcome if count == 1 => outcome,
            outcome => outcome.with_context(|| format!("puzzle {}", index + 1)),
        };
        let outcomes: Vec<Outcome> = self
            .threads
            .run(|| questions.into_iter().zip(presses).enumerate().map(judge).collect())?;
        output::print_lines(outcomes.iter().map(|outcome| match outcome {
            Outcome::Correct => "correct".into(),
            Outcome::Wrong { row, column } => {
                format!("wrong: the light at {},{} misses the goal", row + 1, column + 1)
            }
            Outcome::Certificate => "no solution: the grid is a valid certificate".into(),
        }))?;
        let are_correct = outcomes.iter().all(|&outcome| outcome == Outcome::Correct);
        Ok(if are_correct { Status::Done } else { Status::No })
    }

    /// A first row counts as presses only with `--first-row`, and a whole grid only without.
    fn judge(&self, task: Task, presses: AnyBoard) -> Result<Outcome> {
        let (found, whole) = (presses.size(), task.presses_size());
        let expected = answer_size(&task, self.first_row)?;
        let wrong_size = format!("the presses are {found}, but must be {expected}");
        match &task {
            Task::Plain(_) if found == whole => check_holdable(&task)?,
            Task::Plain(_) if found == whole.first_row() && !self.first_row => {
                bail!("{wrong_size}. For a first row alone, add --first-row")
            }
            Task::Plain(_) if found != expected => bail!(wrong_size),
            Task::Plain(Toggles::Some(_)) => {
                memory::check_grid(whole, "Use a machine with more memory")?
            }
            _ => {}
        }
        let outcome = task.check(presses, &Unwatched)?;
        ensure!(found == expected || outcome == Outcome::Certificate, wrong_size);
        Ok(outcome)
    }

    fn read_presses(&self, questions: &[Question]) -> Result<Vec<AnyBoard>> {
        let height = |it: &Question| Ok(answer_size(&it.task, self.first_row)?.height());
        let heights = questions.iter().map(height).collect::<Result<Vec<_>>>()?;
        let mut reader = Reader::new(&self.puzzle.parts.options());
        // Presses count from 0, however the states are numbered.
        reader.options.first_state = 0;
        reader.options.rules.colours =
            questions.iter().map(|it| it.task.colours()).fold(2, u8::max);
        reader.options.shape = questions[0].wording.shape.filter(|_| questions.len() == 1);
        let presses = input::read(&self.presses, |content| match content {
            Content::Text(text) => reader.boards(text, &heights).map_err(input::advised),
            Content::Image(grid) => {
                let count = questions.len();
                ensure!(count == 1, "an image holds one grid, but there are {count} puzzles");
                Ok(vec![AnyBoard::Plain(grid)])
            }
        });
        output::notes("--presses: ", reader.notes);
        presses
    }
}
