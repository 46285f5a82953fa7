//! The forms in which `gridlight solve` and `quiet` write their answers.

use std::{
    io::{self, Write},
    path::Path,
};

use anyhow::{Result, ensure};
use gridlight_lights::{Size, Task};

use super::{questions::Questions, report::Report};
use crate::{
    cli::progress::Progress,
    image::{Format, Image, has_extension},
    memory::in_units,
    question::Question,
};

/// The most cells that are printed as digits.
const MAX_DIGITS: u64 = 1 << 32;

const WAY_OUT: &str =
    "Use --first-row, since that row determines the rest, or -o FILE.pbm, at one bit per cell";

#[derive(Clone, Copy)]
pub enum Form {
    Digits,
    Json,
    Pbm,
    Image(Format),
}

impl Form {
    pub fn new(path: Option<&Path>, is_json: bool) -> Result<Self> {
        let by_name = match path {
            Some(path) if has_extension(path, "pbm") => Some(Self::Pbm),
            _ => path.and_then(Format::of).map(Self::Image),
        };
        ensure!(
            !is_json || by_name.is_none(),
            "--json writes text, but the name after -o asks for an image"
        );
        Ok(by_name.unwrap_or(if is_json { Self::Json } else { Self::Digits }))
    }

    pub fn is_text(self) -> bool {
        matches!(self, Self::Digits | Self::Json)
    }

    /// Refuses puzzles whose answers this form cannot hold.
    pub fn check(self, questions: &Questions, first_row_only: bool) -> Result<()> {
        ensure!(
            self.is_text() || questions.count() == 1,
            "an image holds one answer, but there are {} puzzles. Write text, as with -o FILE.txt",
            questions.count()
        );
        questions.check(|Question { task, .. }| {
            self.check_colours(task.colours())?;
            self.check_size(answer_size(task, first_row_only)?)
        })
    }

    pub fn check_colours(self, colours: u8) -> Result<()> {
        ensure!(
            self.is_text() || colours == 2,
            "an image cannot show how often to press. With more than two colours, write text, as with -o FILE.txt"
        );
        Ok(())
    }

    pub fn check_size(self, size: Size) -> Result<()> {
        match self {
            Self::Digits | Self::Json => ensure!(
                size.cells() <= MAX_DIGITS,
                "a {size} grid is {} of digits, but at most 2^{} are printed. {WAY_OUT}",
                in_units(size.cells(), f64::round),
                MAX_DIGITS.ilog2()
            ),
            Self::Image(format) => _ = Image::new(format, size, None, WAY_OUT)?,
            Self::Pbm => {}
        }
        Ok(())
    }

    /// Writes answers after one of `last_size`, if any. An empty line stands between two grids unless
    /// each is one line.
    pub fn write_all(
        self,
        reports: &[Report],
        last_size: &mut Option<Size>,
        out: &mut dyn Write,
        progress: &Progress,
    ) -> io::Result<()> {
        for report in reports {
            let size = report.size();
            let is_tall =
                last_size.replace(size).is_some_and(|last| last.height().max(size.height()) > 1);
            if is_tall && matches!(self, Self::Digits) {
                writeln!(out)?;
            }
            self.write(report, out, progress)?;
        }
        Ok(())
    }

    fn write(self, report: &Report, out: &mut dyn Write, progress: &Progress) -> io::Result<()> {
        let cells = report.size().cells();
        match self {
            Self::Digits => report.write_text(&mut progress.writing(out, cells)),
            Self::Json => report.write_json(&mut progress.writing(out, cells)),
            Self::Pbm => report.grid().write_pbm(progress.writing(out, cells / 8)),
            Self::Image(format) => {
                let (grid, height) = (report.grid(), report.size().height());
                let image = Image::new(format, grid.size(), None, WAY_OUT);
                let rows = (0..height).map(|row| {
                    progress.show("drawing", row as f64 / height as f64);
                    Ok(grid.row(row))
                });
                image.map_err(io::Error::other)?.write(rows, out)
            }
        }
    }
}

/// The size of a grid of presses, or of its first row.
pub fn answer_size(task: &Task, first_row_only: bool) -> Result<Size> {
    ensure!(
        !first_row_only || matches!(task, Task::Plain(_)),
        "--first-row is for rectangles with two colours, the plus pattern, and no holes or --wrap"
    );
    Ok(if first_row_only { task.presses_size().first_row() } else { task.presses_size() })
}
