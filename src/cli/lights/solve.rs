//! `gridlight solve`: the presses that solve a puzzle.

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Result, anyhow, ensure};
use clap::{Args, value_parser};
use gridlight_lights::{
    AnyBoard, InstructionSet, ListError, Search, Size, Task, Toggles, Verdict, all_lights_first_row,
};

use super::{
    form::Form,
    puzzle::{Needs, PuzzleArgs},
    report::{Content, Report},
};
use crate::{
    cli::{
        Status, output,
        overlay::{Overlay, OverlayArg},
        progress::{Progress, parse_seconds},
        threads::Threads,
    },
    question::{Question, Wording, check_holdable},
};

/// Up to this many cells, `--first-row --json` chases the board to count its presses.
const MAX_COUNTED_CELLS: u64 = 1 << 26;

#[derive(Args)]
pub struct Solve {
    /// Take any solution, with no search for fewer presses
    #[arg(long, conflicts_with = "fewest")]
    any: bool,
    /// Search until the fewest presses are proven
    #[arg(long)]
    fewest: bool,
    /// List every solution, lightest first
    #[arg(long, conflicts_with_all = ["any", "first_row"])]
    all: bool,
    /// The most solutions to list
    #[arg(long, value_name = "N", default_value_t = 1000, requires = "all")]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    limit: u32,
    /// Stop searching after this long and print the best answer so far
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    /// Print only the first row of presses, which determines the rest of a plain rectangle
    #[arg(long)]
    first_row: bool,
    /// Print a line of JSON for each answer
    #[arg(long)]
    json: bool,
    /// Write the result to this file: an image if it ends in .pbm, .png or .svg
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    overlay: OverlayArg,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

struct Answer {
    /// One, but for a list of solutions.
    reports: Vec<Report>,
    summary: String,
}

impl Solve {
    pub fn run(&self) -> Result<Status> {
        let path = self.output.as_deref();
        let form = Form::new(path, self.json)?;
        ensure!(
            form.is_text() || !self.all,
            "an image holds one answer. Write text, as with -o FILE.txt"
        );
        ensure!(
            path.is_none() || self.output != self.overlay.overlay,
            "-o and --overlay need a file each"
        );
        path.map_or(Ok(()), output::check_writable)?;
        let (questions, scan) = self.puzzle.read(Needs::Ends)?;
        let overlay = self.overlay.prepare(scan)?;
        form.check(&questions, self.first_row)?;
        self.threads.run(|| self.solve_all(questions, form, overlay))
    }

    fn solve_all(
        &self,
        questions: Vec<Question>,
        form: Form,
        mut overlay: Option<Overlay>,
    ) -> Result<Status> {
        let (start, count) = (Instant::now(), questions.len());
        let (mut status, mut unwritten, mut last_size) = (Status::Done, Vec::new(), None);
        for (index, Question { task, wording }) in questions.into_iter().enumerate() {
            let number = if count == 1 { String::new() } else { format!("puzzle {}, ", index + 1) };
            let progress =
                Progress::new(self.time_limit.map(|limit| limit.saturating_sub(start.elapsed())));
            let is_counted = task.colours() > 2;
            let contents = self.answer(task, &progress)?;
            let reports: Vec<Report> = contents
                .into_iter()
                .map(|content| Report { content, shape: wording.shape })
                .collect();
            status = status.max(self.status(&reports[0]));
            let summary = self.summary(&wording, &reports, progress.finish());
            match (overlay.take(), &reports[0].content) {
                (Some(overlay), Content::Solved { solution, .. }) => {
                    overlay.presses(&solution.presses.clone().into_board()?, is_counted)?;
                }
                (Some(overlay), _) => overlay.reading()?,
                (None, _) => {}
            }
            unwritten.push(Answer { reports, summary: number + &summary });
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

    fn answer(&self, task: Task, progress: &Progress) -> Result<Vec<Content>> {
        let search = match self {
            Self { fewest: true, .. } => Search::Fewest,
            Self { any: true, .. } | Self { first_row: true, .. } => Search::Any,
            _ => Search::Short,
        };
        let needs_grid = |size: Size| {
            !self.first_row || self.fewest || (self.json && size.cells() <= MAX_COUNTED_CELLS)
        };
        if let Task::Plain(Toggles::All(size)) = task
            && !needs_grid(size)
        {
            return Ok(vec![Content::Uncounted(all_lights_first_row(size, progress)?)]);
        }
        check_holdable(&task)?;
        let colours = task.colours();
        let is_goal_same = matches!(&task, Task::General(puzzle) if puzzle.is_goal_same());
        let content = |verdict: Verdict<AnyBoard>| match verdict {
            Verdict::Solved(solution) => {
                Content::Solved { solution, first_row_only: self.first_row }
            }
            Verdict::Unsolvable { certificate } => {
                Content::Unsolvable { certificate, colours, is_goal_same }
            }
        };
        if !self.all {
            return Ok(vec![content(task.solve(search, progress)?)]);
        }
        let verdicts = task.all_solutions(self.limit as usize, progress).map_err(|error| match error {
            ListError::TooLong(_) => anyhow!("{error}. Use a smaller --limit"),
            ListError::TooManySolutions(_) => {
                anyhow!("{error}. --fewest finds the lightest, and `gridlight quiet` how they differ")
            }
            error => error.into(),
        })?;
        Ok(verdicts.into_iter().map(|verdict| content(verdict.map(AnyBoard::General))).collect())
    }

    fn status(&self, report: &Report) -> Status {
        match report.content {
            Content::Unsolvable { .. } => Status::No,
            _ if (self.fewest || self.all) && !report.is_proven_fewest() => Status::OutOfTime,
            _ => Status::Done,
        }
    }

    fn summary(&self, wording: &Wording, reports: &[Report], time: Duration) -> String {
        let (seconds, instructions) = (time.as_secs_f64(), InstructionSet::in_use());
        let Wording { name, description, .. } = wording;
        let mut summary = format!("{name}: {} ({seconds:.3} s with {instructions})", reports[0]);
        summary += &format!("\n  read as {description}");
        if let Content::Solved { solution, .. } = &reports[0].content {
            summary.extend(wording.presses(&solution.presses).map(|words| format!("\n  {words}")));
            if self.all && solution.solutions.to_u64() != Some(reports.len() as u64) {
                summary += &format!(
                    "\n  only the lightest {} are listed; --limit sets how many",
                    reports.len()
                );
            }
        }
        summary
    }

    /// Writes the answers after one of `last_size`, if any, and then their summaries.
    fn write(&self, answers: &[Answer], form: Form, last_size: &mut Option<Size>) -> Result<()> {
        let progress = Progress::new(None);
        if self.output.is_none() && io::stdout().is_terminal() {
            progress.hide();
        }
        output::write(self.output.as_deref(), |out| {
            answers.iter().try_for_each(|it| form.write_all(&it.reports, last_size, out, &progress))
        })?;
        progress.finish();
        answers.iter().for_each(|answer| output::note(&answer.summary));
        Ok(())
    }
}
