//! The lights that `--goal` asks for.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use gridlight_lights::{AnyBoard, Grid, Puzzle, ReadOptions, read_any_board};

use super::{
    input::{self, Content, advised},
    task::holdable,
};

pub enum Goal {
    Off,
    On,
    Board(AnyBoard),
}

impl Goal {
    pub fn read(goal: &str, options: &ReadOptions) -> Result<Self> {
        if goal.eq_ignore_ascii_case("off") {
            return Ok(Self::Off);
        } else if goal.eq_ignore_ascii_case("on") {
            return Ok(Self::On);
        }
        let from_file = || {
            input::read(Path::new(goal), |content| match content {
                Content::Text(text) => read_any_board(text, options).map_err(advised),
                Content::Image(grid) => Ok(AnyBoard::Plain(grid)),
            })
        };
        let board = match read_any_board(goal, options) {
            _ if goal == "-" => from_file(),
            Ok(board) => Ok(board),
            Err(_) if Path::new(goal).exists() => from_file(),
            Err(error) => Err(advised(error))
                .context(format!("--goal {goal} is not on, off, a file that exists or a board")),
        };
        board.map(Self::Board)
    }

    /// The lights that must flip on a plain rectangle.
    pub fn toggles_from(&self, mut lights: Grid) -> Result<Grid> {
        let size = lights.size();
        match self {
            Self::Off => {}
            Self::On => lights ^= &Grid::lit(holdable(size)?),
            Self::Board(goal) => {
                ensure!(
                    goal.size() == size,
                    "the goal is {}, but the board is {size}",
                    goal.size()
                );
                let AnyBoard::Plain(goal) = goal else {
                    bail!("the goal has holes, but the board has none");
                };
                lights ^= goal;
            }
        }
        Ok(lights)
    }

    pub fn set_for(&self, puzzle: Puzzle) -> Result<Puzzle> {
        let goal = match self {
            Self::Off => puzzle.start().with_digits(|_| 0),
            Self::On => puzzle.start().with_digits(|_| 1),
            Self::Board(goal) => goal.clone().into_board()?,
        };
        Ok(puzzle.with_goal(&goal)?)
    }
}
