//! The nine ways in which tiles slide after a move.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::board::Cell;
use super::error::BoardError;

/// Where tiles slide after each move, until a tile or a wall stops them. In the last four modes
/// tiles stay in their half, and a middle row or column belongs to the first half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, rename = "PairsGravity"))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Gravity {
    /// Tiles stay where they are.
    #[default]
    None,
    /// To the bottom.
    Down,
    /// To the top.
    Up,
    /// To the left.
    Left,
    /// To the right.
    Right,
    /// The top half slides down and the bottom half up.
    InVertical,
    /// The left half slides right and the right half left.
    InHorizontal,
    /// The top half slides up and the bottom half down.
    OutVertical,
    /// The left half slides left and the right half right.
    OutHorizontal,
}

impl Gravity {
    /// Every mode.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [
            Self::None,
            Self::Down,
            Self::Up,
            Self::Left,
            Self::Right,
            Self::InVertical,
            Self::InHorizontal,
            Self::OutVertical,
            Self::OutHorizontal,
        ]
        .into_iter()
    }

    /// Its name, such as `in-vertical`.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Down => "down",
            Self::Up => "up",
            Self::Left => "left",
            Self::Right => "right",
            Self::InVertical => "in-vertical",
            Self::InHorizontal => "in-horizontal",
            Self::OutVertical => "out-vertical",
            Self::OutHorizontal => "out-horizontal",
        }
    }

    pub(super) fn is_vertical(self) -> bool {
        matches!(self, Self::Down | Self::Up | Self::InVertical | Self::OutVertical)
    }

    /// The lanes of a board: the runs of cells along which tiles slide. Each starts at its floor,
    /// the end that tiles slide towards. Every cell but the walls is in one lane. Without gravity,
    /// each cell is a lane of its own.
    pub(super) fn lanes(self, width: u32, cells: &[Cell]) -> Vec<Vec<u32>> {
        let all = 0..cells.len() as u32;
        let lines: Vec<Vec<u32>> = if self.is_vertical() {
            (0..width).map(|top| (top..all.end).step_by(width as usize).collect()).collect()
        } else {
            all.step_by(width as usize).map(|left| (left..left + width).collect()).collect()
        };
        let reversed = |line: &[u32]| line.iter().copied().rev().collect();
        let parts = lines.into_iter().flat_map(|line| {
            let (first, second) = line.split_at(line.len().div_ceil(2));
            match self {
                Self::None => line.into_iter().map(|cell| vec![cell]).collect(),
                Self::Up | Self::Left => vec![line],
                Self::Down | Self::Right => vec![reversed(&line)],
                Self::InVertical | Self::InHorizontal => vec![reversed(first), second.to_vec()],
                Self::OutVertical | Self::OutHorizontal => vec![first.to_vec(), reversed(second)],
            }
        });
        let mut lanes = Vec::new();
        for part in parts {
            let runs = part.split(|&cell| cells[cell as usize] == Cell::Wall);
            lanes.extend(runs.filter(|run| !run.is_empty()).map(<[u32]>::to_vec));
        }
        lanes
    }
}

impl fmt::Display for Gravity {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Gravity {
    type Err = BoardError;

    /// Reads a name in any letter case, with `-` or `_`.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        let name = text.replace('_', "-");
        let known = Self::all().find(|mode| mode.name().eq_ignore_ascii_case(&name));
        known.ok_or_else(|| BoardError::Gravity(text.to_owned()))
    }
}
