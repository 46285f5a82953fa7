//! A board with the known way to clear it, kept true through every move.

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::deal;
use super::messages::{Event, Refusal};
use super::plan::{self, Plan};
use super::space::{Pair, Point};
use crate::protocol::Slide;
use crate::random::Random;

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub(crate) struct LinkPairs {
    pub(super) board: Board,
    /// None once the player has left every known way.
    plan: Option<Plan>,
}

impl LinkPairs {
    pub(super) fn new(board: Board) -> Self {
        let plan = plan::search(&board);
        Self { board, plan }
    }

    /// Clears a pair and returns its path.
    pub(super) fn link(&mut self, pair: Pair) -> Result<Vec<Point>, Refusal> {
        let path = self.board.judge(pair)?;
        self.board.remove(pair);
        self.plan = self.plan.take().and_then(|plan| plan::mend(plan, pair, &self.board));
        Ok(path)
    }

    /// The next pair of the plan, or without one any pair that links.
    pub(super) fn hint(&mut self) -> Option<Event> {
        self.plan = self.plan.take().or_else(|| plan::search(&self.board));
        let [from, to] = match &self.plan {
            Some(plan) => *plan.first()?,
            None => self.board.any_move()?,
        };
        let path = self.board.path(from, to)?;
        Some(Event::Hint { from, to, path, clearable: self.plan.is_some() })
    }

    /// Shuffles, and tells where each tile went. The board is its own seed.
    pub(super) fn shuffle(&mut self) -> Vec<Slide> {
        let mut random = Random::from_text(&self.board.to_text());
        let (board, plan) = deal::shuffle(&self.board, &mut random);
        let ways =
            self.board.cells_by_kind().concat().into_iter().zip(board.cells_by_kind().concat());
        *self = Self { board, plan: Some(plan) };
        ways.map(|(from, to)| Slide { from, to }).collect()
    }

    /// Takes on the outcome of a past shuffle, if it has the same tiles on the same cells.
    pub(super) fn rearrange(&mut self, board: Board) -> bool {
        let census = |board: &Board| board.cells_by_kind().iter().map(Vec::len).collect::<Vec<_>>();
        let is_shuffle = board.space == self.board.space && census(&board) == census(&self.board);
        if is_shuffle {
            *self = Self { board, plan: None };
        }
        is_shuffle
    }
}

#[derive(Serialize, Deserialize)]
struct Stored {
    board: String,
    plan: Option<Plan>,
}

impl From<LinkPairs> for Stored {
    fn from(LinkPairs { board, plan }: LinkPairs) -> Self {
        Self { board: board.to_text(), plan }
    }
}

impl TryFrom<Stored> for LinkPairs {
    type Error = String;

    /// A plan that fails is only forgotten: the board is still worth playing.
    fn try_from(Stored { board, plan }: Stored) -> Result<Self, String> {
        let board = Board::from_text(&board)?;
        let plan = plan.filter(|plan| plan::clears(&board, plan));
        Ok(Self { board, plan })
    }
}
