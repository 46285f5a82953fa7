//! A known way to clear a board: checking one, mending one, and searching for one.
//!
//! Removing tiles only ever opens paths. So all that matters is which tile goes with which: once
//! that is chosen, any pair that links may be taken at once.

use super::board::Board;
use super::space::{Pair, Space, pairs_among};
use crate::random::Random;

/// Pairs whose path one search may test.
const SEARCH_STEPS: u32 = 3_000_000;
/// A small board has few ways to go, and would only repeat them for the rest of the steps.
const ATTEMPTS_PER_PAIR: u32 = 32;

/// The pairs of a board, in an order in which each one links.
pub type Plan = Vec<Pair>;

/// Whether a plan from outside really clears the board.
pub fn clears(board: &Board, plan: &[Pair]) -> bool {
    let mut board = board.clone();
    for &pair in plan {
        if board.judge(pair).is_err() {
            return false;
        }
        board.remove(pair);
    }
    board.pairs_left() == 0
}

/// The plan for `board`, from which `taken` has just gone. If that broke up two of the plan's
/// pairs, their other halves are paired instead, which may not work.
pub fn mend(plan: Plan, taken: Pair, board: &Board) -> Option<Plan> {
    let (broken, mut rest): (Plan, Plan) =
        plan.into_iter().partition(|pair| pair.iter().any(|cell| taken.contains(cell)));
    let mut widowed = broken.into_iter().flatten().filter(|cell| !taken.contains(cell));
    match widowed.next().zip(widowed.next()) {
        None => Some(rest),
        Some(pair) => {
            rest.push(pair.into());
            put_in_order(rest, board.space.clone())
        }
    }
}

fn put_in_order(mut waiting: Vec<Pair>, mut space: Space) -> Option<Plan> {
    let mut plan = Plan::with_capacity(waiting.len());
    while !waiting.is_empty() {
        let pair = waiting.remove(waiting.iter().position(|&pair| space.links(pair))?);
        pair.into_iter().for_each(|cell| space.free(cell));
        plan.push(pair);
    }
    Some(plan)
}

/// Looks for a plan within a fixed number of steps. Finding none does not prove that none exists.
pub fn search(board: &Board) -> Option<Plan> {
    let mut random = Random::new(0);
    let mut steps = 0;
    for _ in 0..=ATTEMPTS_PER_PAIR * board.pairs_left() {
        let mut attempt = Attempt {
            space: board.space.clone(),
            kinds: board.cells_by_kind(),
            plan: Plan::new(),
            steps: &mut steps,
        };
        let mut guessed = false;
        while attempt.take_whole_kinds() {
            if !attempt.guess(&mut random) {
                break;
            }
            guessed = true;
        }
        if attempt.kinds.is_empty() {
            return Some(attempt.plan);
        }
        if !guessed || steps >= SEARCH_STEPS {
            return None;
        }
    }
    None
}

/// One game played out: safe moves while there are any, and otherwise a guess.
struct Attempt<'a> {
    space: Space,
    /// The cells of each kind that is left.
    kinds: Vec<Vec<u32>>,
    plan: Plan,
    steps: &'a mut u32,
}

impl Attempt<'_> {
    /// Takes every kind that can go entirely, which is never a mistake. Tells whether any is left.
    fn take_whole_kinds(&mut self) -> bool {
        loop {
            let before = self.kinds.len();
            let mut kinds = std::mem::take(&mut self.kinds);
            kinds.retain(|cells| !self.take_all(cells));
            self.kinds = kinds;
            if self.kinds.len() == before {
                return before > 0;
            }
        }
    }

    /// Takes all these cells if, in their order, each links with a later one.
    fn take_all(&mut self, cells: &[u32]) -> bool {
        let mut cells = cells.to_vec();
        let mut pairs = Vec::new();
        while let Some(one) = cells.pop() {
            let Some(partner) = cells.iter().position(|&other| self.links([one, other])) else {
                return false;
            };
            pairs.push([one, cells.swap_remove(partner)]);
        }
        pairs.into_iter().for_each(|pair| self.take(pair));
        true
    }

    /// Takes a random pair that links, if there is one.
    fn guess(&mut self, random: &mut Random) -> bool {
        random.shuffle(&mut self.kinds);
        for kind in 0..self.kinds.len() {
            random.shuffle(&mut self.kinds[kind]);
            let cells = self.kinds[kind].clone();
            if let Some(pair) = pairs_among(&cells).find(|&pair| self.links(pair)) {
                self.kinds[kind].retain(|cell| !pair.contains(cell));
                self.take(pair);
                return true;
            }
        }
        false
    }

    fn links(&mut self, pair: Pair) -> bool {
        *self.steps += 1;
        self.space.links(pair)
    }

    fn take(&mut self, pair: Pair) {
        pair.into_iter().for_each(|cell| self.space.free(cell));
        self.plan.push(pair);
    }
}
