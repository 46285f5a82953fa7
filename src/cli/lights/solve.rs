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
    questions::Questions,
    report::{Content, Report},
};
use crate::{
    cli::{
        Status,
        deadline::{Deadline, DeadlineArg},
        output::{self, Output},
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
    #[command(flatten)]
    deadline: DeadlineArg,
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

impl Solve {
    pub fn run(&self) -> Result<Status> {
        let (path, deadline) = (self.output.as_deref(), self.deadline.start()?);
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
        self.threads.run(|| self.solve_all(questions, form, overlay, &deadline))
    }

    fn solve_all(
        &self,
        questions: Questions,
        form: Form,
        mut overlay: Option<Overlay>,
        deadline: &Deadline,
    ) -> Result<Status> {
        let (start, count) = (Instant::now(), questions.count());
        let (mut status, mut last_size) = (Status::Done, None);
        let mut output = Output::new(self.output.as_deref());
        questions.answer(|index, Question { task, wording }| {
            let number = if count == 1 { String::new() } else { format!("puzzle {}, ", index + 1) };
            let time_limit = self.time_limit.map(|limit| limit.saturating_sub(start.elapsed()));
            let progress = Progress::new(deadline.search_time(time_limit));
            let is_counted = task.colours() > 2;
            let contents = self.answer(task, &progress)?;
            let reports: Vec<Report> = contents
                .into_iter()
                .map(|content| Report { content, shape: wording.shape })
                .collect();
            status = status.max(self.status(&reports[0], deadline));
            let summary = self.summary(&wording, &reports, progress.finish());
            match (overlay.take(), &reports[0].content) {
                (Some(overlay), Content::Solved { solution, .. }) => {
                    overlay.presses(&solution.presses.clone().into_board()?, is_counted)?;
                }
                (Some(overlay), _) => overlay.reading()?,
                (None, _) => {}
            }
            let progress = Progress::new(None);
            if self.output.is_none() && io::stdout().is_terminal() {
                progress.hide();
            }
            output.append(|out| form.write_all(&reports, &mut last_size, out, &progress))?;
            if index + 1 == count {
                output.finish()?;
            }
            progress.finish();
            output::note(number + &summary);
            Ok(())
        })?;
        if status == Status::OutOfTime && deadline.has_stopped_search() {
            output::note("--deadline: the search was stopped before a proof");
        } else if status == Status::OutOfTime && self.time_limit.is_none() {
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

    fn status(&self, report: &Report, deadline: &Deadline) -> Status {
        let is_cut_short = !self.any && !self.first_row && deadline.has_stopped_search();
        match report.content {
            Content::Unsolvable { .. } => Status::No,
            _ if (self.fewest || self.all || is_cut_short) && !report.is_proven_fewest() => {
                Status::OutOfTime
            }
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
}
