//! The lights that `--goal` asks for.

use std::path::Path;

use anyhow::{Context, Result};
use gridlight_lights::{AnyBoard, ReadOptions, read_any_board};

use super::input::{self, Content, advised};
use crate::task::Goal;

pub fn read(goal: &str, options: &ReadOptions) -> Result<Goal> {
    if goal.eq_ignore_ascii_case("off") {
        return Ok(Goal::Off);
    } else if goal.eq_ignore_ascii_case("on") {
        return Ok(Goal::On);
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
    board.map(Goal::Board)
}
