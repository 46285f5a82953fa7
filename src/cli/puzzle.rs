//! The arguments that describe a Lights Out puzzle.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{ArgGroup, Args};
use gridlight_lights::{Grid, Size};

use super::{input::read_grid, memory};

#[derive(Args)]
#[command(group = ArgGroup::new("puzzle").required(true))]
pub struct PuzzleArgs {
    /// The classic puzzle of this size (N or WxH): all dark, to be all lit
    #[arg(long, group = "puzzle")]
    size: Option<Size>,
    /// A board to turn off, such as 010/111/010
    #[arg(long, value_name = "TEXT", group = "puzzle", allow_hyphen_values = true)]
    board: Option<String>,
    /// A file with a board to turn off, or - for standard input
    #[arg(group = "puzzle")]
    file: Option<PathBuf>,
    /// The board to reach: off, on, a board or a file
    #[arg(long, value_name = "off|on|TEXT|FILE")]
    goal: Option<String>,
}

/// The lights that must flip.
pub enum Toggles {
    /// All of them, on a board that may be too large to hold.
    All(Size),
    Some(Grid),
}

impl PuzzleArgs {
    pub fn toggles(&self) -> Result<Toggles> {
        let goal = self.goal.as_deref().unwrap_or(if self.size.is_some() { "on" } else { "off" });
        let mut lights = match (self.size, &self.board, &self.file) {
            (Some(size), ..) if goal.eq_ignore_ascii_case("on") => return Ok(Toggles::All(size)),
            (Some(size), ..) => Grid::dark(holdable(size)?),
            (_, Some(board), _) => board.parse().context("--board")?,
            (.., file) => read_grid(file.as_deref().context("no puzzle was given")?)?,
        };
        if !goal.eq_ignore_ascii_case("off") {
            lights ^= &read_goal(goal, lights.size())?;
        }
        Ok(Toggles::Some(lights))
    }
}

impl Toggles {
    pub fn size(&self) -> Size {
        match self {
            Self::All(size) => *size,
            Self::Some(grid) => grid.size(),
        }
    }

    pub fn into_grid(self) -> Result<Grid> {
        match self {
            Self::All(size) => Ok(Grid::lit(holdable(size)?)),
            Self::Some(grid) => Ok(grid),
        }
    }
}

fn holdable(size: Size) -> Result<Size> {
    let way_out = "The classic puzzle needs no grid with --first-row, or as a `gridlight picture`";
    memory::check_grid(size, way_out).map(|()| size)
}

fn read_goal(goal: &str, size: Size) -> Result<Grid> {
    let grid = match goal.parse::<Grid>() {
        _ if goal.eq_ignore_ascii_case("on") => Grid::lit(holdable(size)?),
        Ok(grid) => grid,
        Err(_) if goal == "-" || Path::new(goal).exists() => read_grid(Path::new(goal))?,
        Err(error) => Err(error)
            .context(format!("--goal {goal} is not on, off, a file that exists or a board"))?,
    };
    ensure!(grid.size() == size, "the goal is {}, but the board is {size}", grid.size());
    Ok(grid)
}
