//! `gridlight quiet`: the presses that change nothing.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Args;
use gridlight_lights::{AnyBoard, Grid, Size};

use super::{
    form::Form,
    puzzle::{Needs, PuzzleArgs},
    report::{Content, Report},
};
use crate::{
    cli::{Status, deadline::DeadlineArg, output, progress::Progress, threads::Threads},
    question::{Question, counted},
};

#[derive(Args)]
pub struct Quiet {
    /// Print a line of JSON for each pattern
    #[arg(long)]
    json: bool,
    /// Write the patterns to this file: side by side in an image if it ends in .pbm, .png or .svg
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    deadline: DeadlineArg,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

impl Quiet {
    pub fn run(&self) -> Result<Status> {
        let _deadline = self.deadline.start()?;
        let path = self.output.as_deref();
        let form = Form::new(path, self.json)?;
        path.map_or(Ok(()), output::check_writable)?;
        let questions = self.puzzle.questions(Needs::Buttons)?;
        let count = questions.count();
        ensure!(count == 1, "quiet takes one puzzle, but there are {count}");
        questions.answer(|_, question| self.write_patterns(question, form)).map(|()| Status::Done)
    }

    fn write_patterns(&self, Question { task, wording }: Question, form: Form) -> Result<()> {
        form.check_colours(task.colours())?;

        let progress = Progress::new(None);
        let basis = self.threads.run(|| Ok(task.quiet_patterns(&progress)?))?;
        let nullity = basis.len() as u64;
        let report = |pattern| Report { content: Content::Quiet(pattern), shape: wording.shape };
        let mut reports: Vec<Report> = basis.into_iter().map(report).collect();
        if !form.is_text() {
            let sheet = side_by_side(&reports, task.presses_size())?;
            form.check_size(sheet.size())?;
            reports = vec![Report { content: Content::Quiet(AnyBoard::Plain(sheet)), shape: None }];
        }
        progress.hide();
        output::write(self.output.as_deref(), |out| {
            form.write_all(&reports, &mut None, out, &progress)
        })?;
        output::note(match nullity {
            0 => format!("{}: nullity 0, so every way to press changes something", wording.name),
            _ => format!(
                "{}: nullity {nullity}; every quiet pattern is a sum of multiples of {}",
                wording.name,
                counted(nullity, "pattern", "patterns")
            ),
        });
        Ok(())
    }
}

/// The patterns in rows, about as many across as down, with empty cells between them.
fn side_by_side(patterns: &[Report], size: Size) -> Result<Grid> {
    let gap = size.width().min(size.height()).div_ceil(4);
    let (width, height) = (size.width() + gap, size.height() + gap);
    let across = if size.height() == 1 { 1 } else { patterns.len().saturating_sub(1).isqrt() + 1 };
    let down = patterns.len().div_ceil(across).max(1);
    let mut sheet = Grid::dark(Size::new(across * width - gap, down * height - gap)?);
    for (index, pattern) in patterns.iter().enumerate() {
        for (row, column) in pattern.grid().cells() {
            sheet.toggle(index / across * height + row, index % across * width + column);
        }
    }
    Ok(sheet)
}
