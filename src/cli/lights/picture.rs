//! `gridlight picture`: the solution of the classic puzzle as an image.

use std::{io, path::PathBuf, str::FromStr};

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use gridlight_lights::{Picture, Size, SolutionCount, Window, narrowed};

use super::report::which_solution;
use crate::{
    cli::{Status, output, progress::Progress, threads::Threads},
    image::{Format, Image},
    memory,
};

const WAY_OUT: &str = "Take a smaller --window or --scale, or a larger --step";

#[derive(Args)]
pub struct Draw {
    /// The board's size: N or WxH
    #[arg(long)]
    size: Size,
    /// The image to write: FILE.png or FILE.svg
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Draw only these cells: the top left one, from 1, then the width and height
    #[arg(long, value_name = "ROW,COLUMN,WxH")]
    window: Option<Cells>,
    /// Sample the rows and columns S, 2S, … of the board; a power of two [default: 1, or an overview of a giant board]
    #[arg(long, value_name = "S")]
    step: Option<usize>,
    /// Pixels along a cell's side [default: up to 64, for an image of about 1024]
    #[arg(long, value_name = "PIXELS", value_parser = value_parser!(u16).range(1..=4096))]
    scale: Option<u16>,
    #[command(flatten)]
    threads: Threads,
}

impl Draw {
    pub fn run(&self) -> Result<Status> {
        let format = self.format()?;
        let window = self.window(format)?;
        let image = Image::new(format, window.samples(), self.scale, WAY_OUT)?;
        memory::check_solver(self.size)?;
        output::check_writable(&self.output)?;

        let progress = Progress::new(None);
        let nullity = self.threads.run(|| {
            let picture = Picture::new(self.size, &progress)?;
            let rows = picture.rows(window, &progress);
            let rows = rows.map(|row| row.map_err(io::Error::other));
            output::write(Some(&self.output), |out| image.write(rows, out))?;
            Ok(picture.nullity())
        })?;
        let seconds = progress.finish().as_secs_f64();

        let [width, height] = image.pixels();
        output::note(format_args!(
            "{}: {}, in {width}x{height} pixels ({seconds:.3} s)",
            self.size,
            which_solution(SolutionCount::power_of_two(nullity))
        ));
        if self.step.is_none() && window.step() > 1 {
            output::note(format_args!(
                "The board is too large to draw whole, so this is an overview with --step {}. For a close-up, use --window",
                window.step()
            ));
        }
        Ok(Status::Done)
    }

    /// A name with no extension, such as that of a pipe, gets PNG.
    fn format(&self) -> Result<Format> {
        let unnamed = self.output.extension().is_none().then_some(Format::Png);
        Format::of(&self.output)
            .or(unnamed)
            .with_context(|| format!("{} must end in .png or .svg", self.output.display()))
    }

    fn window(&self, format: Format) -> Result<Window> {
        Ok(match self.window {
            Some(Cells { top, left, size }) => Window::new(
                self.size,
                top..top.saturating_add(size.height()),
                left..left.saturating_add(size.width()),
                self.step.unwrap_or(1),
            ),
            None => Window::whole(self.size, self.step.unwrap_or(default_step(self.size, format))),
        }?)
    }
}

/// 1 while the whole board makes a file of a handy length, and else the step of an overview.
fn default_step(size: Size, format: Format) -> usize {
    let (whole_cells, overview_cells) = match format {
        Format::Png => (1 << 30, 1 << 24),
        Format::Svg => (1 << 24, 1 << 20),
    };
    let samples_at = |step| Window::whole(size, step).map(|window| window.samples().cells());
    let mut step = 1;
    while size.cells() > whole_cells
        && samples_at(step).is_ok_and(|cells| cells > overview_cells)
        && samples_at(2 * step).is_ok()
    {
        step *= 2;
    }
    step
}

/// The argument of `--window`, with its corner counted from 0.
#[derive(Clone, Copy)]
struct Cells {
    top: usize,
    left: usize,
    size: Size,
}

impl FromStr for Cells {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        const FORM: &str = "a window is ROW,COLUMN,WxH, such as 1,1,640x480";
        let text = narrowed(text);
        let parts: Vec<&str> = text.split(',').map(str::trim).collect();
        let [row, column, size] = parts.try_into().ok().context(FORM)?;
        let (row, column): (usize, usize) =
            row.parse().ok().zip(column.parse().ok()).context(FORM)?;
        ensure!(row > 0 && column > 0, "rows and columns count from 1");
        Ok(Self { top: row - 1, left: column - 1, size: size.parse()? })
    }
}
