//! `gridlight verify`: whether given presses solve a puzzle.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use clap::Args;
use gridlight_lights::{AnyBoard, Outcome, Reader, Task, Toggles, Unwatched};

use super::{
    form::answer_size,
    puzzle::{Needs, PuzzleArgs},
    questions::{Questions, naming_puzzle},
};
use crate::{
    cli::{
        Status,
        advice::advised,
        deadline::DeadlineArg,
        input::{self, Content},
        output,
        threads::Threads,
    },
    memory,
    question::{Question, check_holdable},
};

/// What each grid of presses takes while they are read, however small it is.
const BYTES_PER_GRID: u64 = 256;

#[derive(Args)]
pub struct Verify {
    /// A file with a press grid for each puzzle, or - for standard input
    #[arg(long, value_name = "FILE")]
    presses: PathBuf,
    /// The file holds only the first row of presses; chase the rest from it
    #[arg(long)]
    first_row: bool,
    #[command(flatten)]
    deadline: DeadlineArg,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl Verify {
    pub fn run(&self) -> Result<Status> {
        let _deadline = self.deadline.start()?;
        let questions = self.puzzle.questions(Needs::Ends)?;
        let (count, mut outcomes) = (questions.count(), Vec::new());
        let mut presses = self.read_presses(&questions)?.into_iter();
        self.threads.run(|| {
            questions.answer(|index, Question { task, .. }| {
                let presses = presses.next().expect("presses for each puzzle");
                outcomes.push(naming_puzzle(self.judge(task, presses), index, count)?);
                Ok(())
            })
        })?;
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

    fn read_presses(&self, questions: &Questions) -> Result<Vec<AnyBoard>> {
        let (mut reader, mut heights) = (Reader::new(&self.puzzle.parts.options()), Vec::new());
        // Presses count from 0, however the states are numbered.
        let options = &mut reader.options;
        (options.first_state, options.rules.colours) = (0, 2);
        questions.check(|Question { task, wording }| {
            heights.push(answer_size(task, self.first_row)?.height());
            options.rules.colours = options.rules.colours.max(task.colours());
            options.shape = wording.shape.filter(|_| questions.count() == 1);
            Ok(())
        })?;
        let what = format!("a list of presses for {} puzzles", heights.len());
        memory::check(BYTES_PER_GRID * heights.len() as u64, &what, memory::SPLIT_IT)?;
        let presses = input::read(&self.presses, |content| match content {
            Content::Text(text) => reader.boards(text, &heights).map_err(advised),
            Content::Image(grid) => {
                let count = questions.count();
                ensure!(count == 1, "an image holds one grid, but there are {count} puzzles");
                Ok(vec![AnyBoard::Plain(grid)])
            }
        });
        output::notes("--presses: ", reader.notes);
        presses
    }
}
