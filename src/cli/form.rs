//! The forms in which `gridlight solve` writes its answer.

use std::{
    io::{self, Write},
    path::Path,
};

use anyhow::{Result, ensure};
use gridlight_lights::Size;

use super::{progress::Progress, report::Report};
use crate::{
    image::{Format, Image, has_extension},
    memory::gibibytes,
    task::Task,
};

/// The most cells that are printed as digits.
const MAX_DIGITS: u64 = 1 << 32;

const WAY_OUT: &str =
    "Use --first-row, since that row determines the rest, or -o FILE.pbm, at a bit a cell";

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

    /// Refuses puzzles whose answers this form cannot hold.
    pub fn check(self, tasks: &[Task], first_row_only: bool) -> Result<()> {
        let is_text = matches!(self, Self::Digits | Self::Json);
        ensure!(
            is_text || tasks.len() == 1,
            "an image holds one answer, but there are {} puzzles. Write text, as with -o FILE.txt",
            tasks.len()
        );
        tasks.iter().try_for_each(|task| {
            ensure!(
                is_text || task.colours() == 2,
                "an image cannot show how often to press. With more than two colours, write text, as with -o FILE.txt"
            );
            self.check_size(task.presses_size(first_row_only))
        })
    }

    /// Whether an empty line must stand between these two answers, so that each can be seen.
    pub fn needs_gap(self, sizes: [Size; 2]) -> bool {
        matches!(self, Self::Digits) && sizes.iter().any(|size| size.height() > 1)
    }

    fn check_size(self, size: Size) -> Result<()> {
        match self {
            Self::Digits | Self::Json => ensure!(
                size.cells() <= MAX_DIGITS,
                "a {size} grid is {} of digits, but at most 2^{} are printed. {WAY_OUT}",
                gibibytes(size.cells()),
                MAX_DIGITS.ilog2()
            ),
            Self::Image(format) => _ = Image::new(format, size, None, WAY_OUT)?,
            Self::Pbm => {}
        }
        Ok(())
    }

    pub fn write(
        self,
        report: &Report,
        out: &mut dyn Write,
        progress: &Progress,
    ) -> io::Result<()> {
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
