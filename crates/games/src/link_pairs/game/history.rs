//! The moves since the deal or the last shuffle, and what the solver knows about the boards along
//! the way. Hints and "go back" are answered from this.
//!
//! Each pair has either been cleared or is in the plan, so a history never outgrows its board.

use serde::{Deserialize, Serialize};

use crate::link_pairs::deal::deal_step_budget;
use crate::link_pairs::{Board, Cell, Gravity, Link, Pair, Refusal, Verdict};

/// A deep search has this many times the step budget of a quick one.
const DEEP_SEARCH_FACTOR: u64 = 4;

/// The moves of `plan` clear the board as it was `after` so many moves of the history.
#[derive(Clone, Serialize, Deserialize)]
pub struct Solution {
    pub after: usize,
    pub plan: Vec<Pair>,
}

/// A board, the moves that led to it, and the latest known solution.
#[derive(Clone)]
pub struct History {
    /// The board of the deal or the last shuffle.
    pub start: Board,
    /// The moves made since.
    pub links: Vec<Pair>,
    /// The board after those moves.
    pub board: Board,
    /// A solution of the latest board that is known to have one.
    pub solution: Option<Solution>,
    /// Whether the solver has proved the board lost.
    pub is_proved_lost: bool,
}

impl History {
    /// A history with no moves, whose board has not been searched.
    pub fn unsearched(board: Board) -> Self {
        Self {
            start: board.clone(),
            links: Vec::new(),
            board,
            solution: None,
            is_proved_lost: false,
        }
    }

    /// A history with no moves, whose board has had a deep search.
    pub fn new(board: Board) -> Self {
        let mut history = Self::unsearched(board);
        history.deep_search();
        history
    }

    /// The moves that clear the board as it is, if they are known.
    pub fn plan(&self) -> Option<&[Pair]> {
        self.solution
            .as_ref()
            .filter(|solution| solution.after == self.links.len())
            .map(|solution| &solution.plan[..])
    }

    /// Whether tiles are left, but no pair links.
    pub fn is_stuck(&self) -> bool {
        self.board.pairs_left() > 0 && self.board.legal_pairs().next().is_none()
    }

    pub fn is_lost(&self) -> bool {
        self.is_proved_lost || self.is_stuck()
    }

    /// Whether only an earlier board is known to be clearable.
    pub fn has_earlier_solution(&self) -> bool {
        self.solution.is_some() && self.plan().is_none()
    }

    /// Makes a move, and adapts the plan to it if that is cheap.
    pub fn link(&mut self, pair: Pair) -> Result<Link, Refusal> {
        let link = self.board.link(pair)?;
        let plan = self.plan().and_then(|plan| repair_plan(plan, pair, &self.board));
        self.links.push(pair);
        if let Some(plan) = plan {
            self.solution = Some(Solution { after: self.links.len(), plan });
        }
        Ok(link)
    }

    /// Looks for a solution, briefly enough to be done after every move.
    pub fn quick_search(&mut self) {
        self.search(1);
    }

    /// Looks for a solution with a larger budget, which is ample for any new deal or shuffle.
    pub fn deep_search(&mut self) {
        self.search(DEEP_SEARCH_FACTOR);
    }

    /// Finds a solution again, since replaying a log restores only the moves. If this board has
    /// none, it solves the first board, so that the player can still go back.
    pub fn search_after_undo(&mut self) {
        self.deep_search();
        if self.solution.is_none() && !self.links.is_empty() {
            self.solution = Self::new(self.start.clone()).solution;
        }
    }

    /// Returns to the latest board that the solver can clear, and tells how many moves back that
    /// is. Every board before a clearable one is clearable too, so this is a binary search.
    pub fn go_back(&mut self) -> Option<u32> {
        let mut solution = self.solution.clone().filter(|_| self.has_earlier_solution())?;
        let mut first_unsolved = self.links.len();
        while solution.after + 1 < first_unsolved {
            let after = solution.after.midpoint(first_unsolved);
            let board = self.board_after(after)?;
            match board.search(deal_step_budget(board.pairs_left())) {
                Verdict::Cleared(plan) => solution = Solution { after, plan },
                _ => first_unsolved = after,
            }
        }
        let moves = (self.links.len() - solution.after) as u32;
        self.solution = Some(solution);
        self.take_back(moves).map(|()| moves)
    }

    pub fn take_back(&mut self, moves: u32) -> Option<()> {
        let kept = self.links.len().checked_sub(moves as usize)?;
        self.board = self.board_after(kept)?;
        self.links.truncate(kept);
        self.solution.take_if(|solution| solution.after > kept);
        self.is_proved_lost = false;
        Some(())
    }

    /// The board after the first moves, if there are that many and they are legal.
    pub fn board_after(&self, moves: usize) -> Option<Board> {
        play_all(self.start.clone(), self.links.get(..moves)?)
    }

    fn search(&mut self, effort: u64) {
        if self.is_proved_lost || self.plan().is_some() {
            return;
        }
        match self.board.search(effort * deal_step_budget(self.board.pairs_left())) {
            Verdict::Cleared(plan) => {
                self.solution = Some(Solution { after: self.links.len(), plan })
            }
            Verdict::Lost => self.is_proved_lost = true,
            Verdict::Unknown => {}
        }
    }
}

/// The board after these moves, if they are legal.
pub fn play_all(mut board: Board, moves: &[Pair]) -> Option<Board> {
    moves.iter().all(|&pair| board.link(pair).is_ok()).then_some(board)
}

/// Adapts a plan to `board`, from which the player has just cleared `taken`.
///
/// With gravity, a plan survives only if that was its first move. Without gravity, it survives any
/// of its own pairs being cleared early. And if the move took one tile from each of two planned
/// pairs, their two other tiles may work as a new pair.
fn repair_plan(plan: &[Pair], taken: Pair, board: &Board) -> Option<Vec<Pair>> {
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
    // Giving each planned pair a kind of its own leaves the solver only the order of the moves to
    // find.
    let tiles = (1..).zip(plan).flat_map(|(kind, pair)| {
        pair.map(|cell| (cell, Cell::Tile(if is_touched(pair) { 0 } else { kind })))
    });
    let paired = board.clone().with_cells(tiles.filter(|(cell, _)| !taken.contains(cell)));
    match paired.search(u64::MAX) {
        Verdict::Cleared(plan) => Some(plan),
        _ => None,
    }
}
