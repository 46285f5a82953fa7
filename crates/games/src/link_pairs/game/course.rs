//! The moves since the deal or the last shuffle, and what the solver knows of the boards on the way.
//!
//! The moves made and the moves planned are one for each pair, so a course never outgrows its board.

use serde::{Deserialize, Serialize};

use crate::link_pairs::deal::proof_steps;
use crate::link_pairs::{Board, Cell, Gravity, Link, Pair, Refusal, Verdict};

/// How many times the steps of a move's search a hint may take.
const HINT_EFFORT: u64 = 4;

/// A way to clear the board as it was `after` some moves of the course.
#[derive(Clone, Serialize, Deserialize)]
pub struct Way {
    pub after: usize,
    pub plan: Vec<Pair>,
}

#[derive(Clone)]
pub struct Course {
    pub start: Board,
    pub links: Vec<Pair>,
    pub board: Board,
    /// From the latest board that is known to be clearable.
    pub way: Option<Way>,
    /// Whether the solver has proved the board lost.
    pub is_refuted: bool,
}

impl Course {
    /// A course of which nothing is known yet.
    pub fn unstudied(board: Board) -> Self {
        Self { start: board.clone(), links: Vec::new(), board, way: None, is_refuted: false }
    }

    pub fn new(board: Board) -> Self {
        let mut course = Self::unstudied(board);
        course.study();
        course
    }

    /// The moves that clear the board as it is, if they are known.
    pub fn plan(&self) -> Option<&[Pair]> {
        self.way.as_ref().filter(|way| way.after == self.links.len()).map(|way| &way.plan[..])
    }

    pub fn is_stuck(&self) -> bool {
        self.board.pairs_left() > 0 && self.board.legal_pairs().next().is_none()
    }

    pub fn is_lost(&self) -> bool {
        self.is_refuted || self.is_stuck()
    }

    /// Whether only an earlier board is known to be clearable.
    pub fn has_way_back(&self) -> bool {
        self.way.is_some() && self.plan().is_none()
    }

    /// Makes a move, and keeps the plan if that takes no search.
    pub fn link(&mut self, pair: Pair) -> Result<Link, Refusal> {
        let link = self.board.link(pair)?;
        let plan = self.plan().and_then(|plan| mend(plan, pair, &self.board));
        self.links.push(pair);
        if let Some(plan) = plan {
            self.way = Some(Way { after: self.links.len(), plan });
        }
        Ok(link)
    }

    /// A search short enough to follow every move.
    pub fn glance(&mut self) {
        self.search(1);
    }

    /// A longer one, which clears every deal and shuffle with steps to spare.
    pub fn study(&mut self) {
        self.search(HINT_EFFORT);
    }

    /// Finds again what replaying a log leaves out.
    pub fn recall(&mut self) {
        self.study();
        if self.way.is_none() && !self.links.is_empty() {
            self.way = Self::new(self.start.clone()).way;
        }
    }

    /// Returns to the latest board that can be shown to be clearable, and tells how many moves
    /// back that is. All boards before a clearable one are clearable too, so this bisects.
    pub fn go_back(&mut self) -> Option<u32> {
        let mut way = self.way.clone().filter(|_| self.has_way_back())?;
        let mut doubtful = self.links.len();
        while way.after + 1 < doubtful {
            let after = way.after.midpoint(doubtful);
            let board = self.board_after(after)?;
            match board.search(proof_steps(board.pairs_left())) {
                Verdict::Cleared(plan) => way = Way { after, plan },
                _ => doubtful = after,
            }
        }
        let moves = (self.links.len() - way.after) as u32;
        self.way = Some(way);
        self.take_back(moves).map(|()| moves)
    }

    pub fn take_back(&mut self, moves: u32) -> Option<()> {
        let kept = self.links.len().checked_sub(moves as usize)?;
        self.board = self.board_after(kept)?;
        self.links.truncate(kept);
        self.way.take_if(|way| way.after > kept);
        self.is_refuted = false;
        Some(())
    }

    /// The board after the first moves, if there are that many and they are legal.
    pub fn board_after(&self, moves: usize) -> Option<Board> {
        played(self.start.clone(), self.links.get(..moves)?)
    }

    fn search(&mut self, effort: u64) {
        if self.is_refuted || self.plan().is_some() {
            return;
        }
        match self.board.search(effort * proof_steps(self.board.pairs_left())) {
            Verdict::Cleared(plan) => self.way = Some(Way { after: self.links.len(), plan }),
            Verdict::Lost => self.is_refuted = true,
            Verdict::Unknown => {}
        }
    }
}

/// The board after these moves, if they are legal.
pub fn played(mut board: Board, moves: &[Pair]) -> Option<Board> {
    moves.iter().all(|&pair| board.link(pair).is_ok()).then_some(board)
}

/// The plan for `board`, from which `taken` has just gone. Without gravity the order is free, and
/// if the move broke up two of the plan's pairs, their other halves may do as one.
fn mend(plan: &[Pair], taken: Pair, board: &Board) -> Option<Vec<Pair>> {
    let is_touched = |pair: &Pair| pair.iter().any(|cell| taken.contains(cell));
    let is_taken = |pair: &Pair| pair.iter().all(|cell| taken.contains(cell));
    if board.gravity() != Gravity::None {
        return plan
            .split_first()
            .filter(|(first, _)| is_taken(first))
            .map(|(_, rest)| rest.into());
    }
    if plan.iter().any(is_taken) {
        return Some(plan.iter().copied().filter(|pair| !is_taken(pair)).collect());
    }
    // With a kind for each planned pair, the solver has nothing to choose and only finds the order.
    let tiles = (1..).zip(plan).flat_map(|(kind, pair)| {
        pair.map(|cell| (cell, Cell::Tile(if is_touched(pair) { 0 } else { kind })))
    });
    let paired = board.clone().with_cells(tiles.filter(|(cell, _)| !taken.contains(cell)));
    match paired.search(u64::MAX) {
        Verdict::Cleared(plan) => Some(plan),
        _ => None,
    }
}
