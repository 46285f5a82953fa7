//! `gridlight solve`: the presses that solve a puzzle.

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
    time::Duration,
};

use anyhow::Result;
use clap::Args;
use gridlight_lights::{InstructionSet, Search, Size, Verdict, all_lights_first_row, solve};

use super::{
    Status,
    form::Form,
    job::{Progress, Threads, parse_seconds},
    memory, output,
    puzzle::{PuzzleArgs, Toggles},
    report::Report,
};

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
    /// Print only the first row of presses, which determines the rest
    #[arg(long)]
    first_row: bool,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
    /// Write the result to this file: an image if it ends in .pbm, .png or .svg
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
}

impl Solve {
    pub fn run(&self) -> Result<Status> {
        let path = self.output.as_deref();
        let form = Form::new(path, self.json)?;
        path.map_or(Ok(()), output::check_writable)?;
        let toggles = self.puzzle.toggles()?;
        let size = toggles.size();
        let rows = if self.first_row { 1 } else { size.height() };
        form.check(Size::new(size.width(), rows)?)?;
        memory::check_solver(size)?;

        let progress = Progress::new(self.time_limit);
        let report = self.threads.run(|| self.answer(toggles, &progress))?;
        let seconds = progress.finish().as_secs_f64();

        let progress = Progress::new(None);
        if path.is_none() && io::stdout().is_terminal() {
            progress.hide();
        }
        output::write(path, |out| form.write(&report, out, &progress))?;
        progress.finish();
        output::note(format_args!(
            "{size}: {report} ({seconds:.3} s with {})",
            InstructionSet::in_use()
        ));
        Ok(match report {
            Report::Unsolvable(_) => Status::No,
            _ if self.fewest && !report.is_proven_fewest() => Status::OutOfTime,
            _ => Status::Done,
        })
    }

    fn answer(&self, toggles: Toggles, progress: &Progress) -> Result<Report> {
        let search = match self {
            Self { fewest: true, .. } => Search::Fewest,
            Self { any: true, .. } | Self { first_row: true, .. } => Search::Any,
            _ => Search::Short,
        };
        let needs_grid = !self.first_row
            || self.fewest
            || (self.json && toggles.size().cells() <= MAX_COUNTED_CELLS);
        if let (Toggles::All(size), false) = (&toggles, needs_grid) {
            return Ok(Report::Uncounted(all_lights_first_row(*size, progress)?));
        }
        Ok(match solve(toggles.into_grid()?, search, progress)? {
            Verdict::Solved(solution) => {
                Report::Solved { solution, first_row_only: self.first_row }
            }
            Verdict::Unsolvable { certificate } => Report::Unsolvable(certificate),
        })
    }
}
