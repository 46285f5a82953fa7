//! What a level asks for, and how much of it is still wanted.

use std::fmt;

use serde::Serialize;

use super::board::Board;
use super::cells::Cells;

pub const MAX_GOALS: usize = 4;

/// One thing to achieve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Match3Goal"))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Goal {
    /// Clear so many tiles.
    Score { count: u32 },
    /// Clear so many tiles of one kind.
    Collect { kind: u8, count: u32 },
    /// Break all the ice: so many layers.
    Ice { count: u32 },
}

impl Goal {
    pub fn count(self) -> u32 {
        let (Self::Score { count } | Self::Collect { count, .. } | Self::Ice { count }) = self;
        count
    }
}

/// As a level file has it.
impl fmt::Display for Goal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Score { count } => write!(out, "score {count}"),
            Self::Collect { kind, count } => write!(out, "{count} of kind {kind}"),
            Self::Ice { .. } => write!(out, "ice"),
        }
    }
}

/// Up to four goals, held in place so that a position can be copied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Goals {
    goals: [Option<Goal>; MAX_GOALS],
    /// What each still wants; 0 past the last goal.
    pub left: [u32; MAX_GOALS],
}

impl Goals {
    pub fn new(list: &[Goal]) -> Self {
        let goals: [_; MAX_GOALS] = std::array::from_fn(|index| list.get(index).copied());
        Self { goals, left: goals.map(|goal| goal.map_or(0, Goal::count)) }
    }

    /// Each goal, with what it still wants.
    pub fn iter(&self) -> impl Iterator<Item = (Goal, u32)> {
        self.goals.iter().zip(&self.left).map_while(|(&goal, &left)| Some((goal?, left)))
    }

    pub fn is_empty(&self) -> bool {
        self.goals[0].is_none()
    }

    pub fn are_met(&self) -> bool {
        !self.is_empty() && self.left == [0; MAX_GOALS]
    }

    /// Counts the `tiles` of a board as cleared, and the `cracked` cells as having lost a layer.
    #[inline]
    pub fn count(&mut self, board: &Board, tiles: Cells, cracked: Cells) {
        for (goal, left) in self.goals.iter().map_while(|&goal| goal).zip(&mut self.left) {
            let wanted = match goal {
                Goal::Score { .. } => tiles,
                Goal::Collect { kind, .. } => tiles & board.of_kind(kind),
                Goal::Ice { .. } => cracked,
            };
            *left = left.saturating_sub(wanted.size());
        }
    }
}
