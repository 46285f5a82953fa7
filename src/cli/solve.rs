//! `gridlight solve`: the presses that solve a puzzle.

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::Result;
use clap::Args;
use gridlight_lights::{InstructionSet, Search, Size, Verdict, all_lights_first_row};

use super::{
    Status,
    form::Form,
    output,
    progress::{Progress, parse_seconds},
    puzzle::PuzzleArgs,
    report::Report,
    threads::Threads,
};
use crate::task::{Task, Toggles};

/// Up to this many cells, `--first-row --json` chases the board to count its presses.
const MAX_COUNTED_CELLS: u64 = 1 << 26;

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// Take any solution, with no search for fewer presses
    #[arg(long, conflicts_with = "fewest")]
    any: bool,
    /// Search until the fewest presses are proven
    #[arg(long)]
    fewest: bool,
    /// Stop searching after this long and print the best answer so far
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    /// Print only the first row of presses, which determines the rest of a plain rectangle
    #[arg(long)]
    first_row: bool,
    /// Print a line of JSON for each puzzle
    #[arg(long)]
    json: bool,
    /// Write the result to this file: an image if it ends in .pbm, .png or .svg
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
}

struct Answer {
    /// The puzzle, as its summary calls it.
    name: String,
    report: Report,
    time: Duration,
}

impl Solve {
    pub fn run(&self) -> Result<Status> {
        let path = self.output.as_deref();
        let form = Form::new(path, self.json)?;
        path.map_or(Ok(()), output::check_writable)?;
        let tasks = self.puzzle.tasks(self.first_row)?;
        form.check(&tasks, self.first_row)?;
        self.threads.run(|| self.solve_all(tasks, form))
    }

    fn solve_all(&self, tasks: Vec<Task>, form: Form) -> Result<Status> {
        let (start, count) = (Instant::now(), tasks.len());
        let (mut status, mut unwritten, mut last_size) = (Status::Done, Vec::new(), None);
        for (index, task) in tasks.into_iter().enumerate() {
            let name =
                if count == 1 { task.to_string() } else { format!("puzzle {}, {task}", index + 1) };
            let progress =
                Progress::new(self.time_limit.map(|limit| limit.saturating_sub(start.elapsed())));
            let report = self.answer(task, &progress)?;
            status = status.max(self.status(&report));
            unwritten.push(Answer { name, report, time: progress.finish() });
            // A file is written once, whole.
            if self.output.is_none() || index + 1 == count {
                self.write(&std::mem::take(&mut unwritten), form, &mut last_size)?;
            }
        }
        if matches!(status, Status::OutOfTime) && self.time_limit.is_none() {
            output::note(format_args!("--fewest: there are too many solutions to try for a proof"));
        }
        Ok(status)
    }

    fn answer(&self, task: Task, progress: &Progress) -> Result<Report> {
        let search = match self {
            Self { fewest: true, .. } => Search::Fewest,
            Self { any: true, .. } | Self { first_row: true, .. } => Search::Any,
            _ => Search::Short,
        };
        let needs_grid = |size: Size| {
            !self.first_row || self.fewest || (self.json && size.cells() <= MAX_COUNTED_CELLS)
        };
        let colours = task.colours();
        let verdict = match task {
            Task::Plain(Toggles::All(size)) if !needs_grid(size) => {
                return Ok(Report::Uncounted(all_lights_first_row(size, progress)?));
            }
            task => task.solve(search, progress)?,
        };
        Ok(match verdict {
            Verdict::Solved(solution) => {
                Report::Solved { solution, first_row_only: self.first_row }
            }
            Verdict::Unsolvable { certificate } => Report::Unsolvable { certificate, colours },
        })
    }

    fn status(&self, report: &Report) -> Status {
        match report {
            Report::Unsolvable { .. } => Status::No,
            _ if self.fewest && !report.is_proven_fewest() => Status::OutOfTime,
            _ => Status::Done,
        }
    }

    /// Writes the answers after one of `last_size`, if any, and then their summaries.
    fn write(&self, answers: &[Answer], form: Form, last_size: &mut Option<Size>) -> Result<()> {
        let progress = Progress::new(None);
        if self.output.is_none() && io::stdout().is_terminal() {
            progress.hide();
        }
        output::write(self.output.as_deref(), |out| {
            answers.iter().try_for_each(|Answer { report, .. }| {
                let size = report.size();
                if last_size.replace(size).is_some_and(|last| form.needs_gap([last, size])) {
                    writeln!(out)?;
                }
                form.write(report, out, &progress)
            })
        })?;
        progress.finish();
        for Answer { name, report, time } in answers {
            let (seconds, instructions) = (time.as_secs_f64(), InstructionSet::in_use());
            output::note(format_args!("{name}: {report} ({seconds:.3} s with {instructions})"));
        }
        Ok(())
    }
}
