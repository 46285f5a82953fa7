//! The depth-first search of Link Pairs, with random restarts on Luby's schedule. Positions that it
//! has proved lost are remembered from one run to the next.

use std::collections::HashSet;

use super::Verdict;
use super::pruning::{ForbiddenPairs, clears_when_relaxed};
use super::search_board::{SearchBoard, Tile};
use crate::link_pairs::board::Board;
use crate::link_pairs::paths::{Pair, pairs_among};
use crate::random::Random;

/// The shortest runs restart after proving this many positions lost.
const LOSSES_PER_RUN: u64 = 16;
/// How often, in steps, the search asks whether to continue.
const STEPS_PER_CHECK: u64 = 10_000;
/// The memory for lost positions, in 64-bit words. When it is full, all are forgotten.
const MEMORY_WORDS: usize = 16 << 20;
/// The hash set's overhead for each position, in words.
const WORDS_PER_ENTRY: usize = 6;

/// Why a run ends before it has tried everything.
enum Exit {
    Cleared,
    Restart,
    Stopped,
}

pub struct Search<'a> {
    board: &'a Board,
    /// Is given the number of steps so far, and returns whether to continue.
    should_continue: &'a mut dyn FnMut(u64) -> bool,
    next_check: u64,
    search_board: SearchBoard,
    /// The tiles that are left of each kind.
    kinds: Vec<Vec<Tile>>,
    /// The moves made, each with its kind and its cells at the time.
    moves_made: Vec<(usize, [Tile; 2], Pair)>,
    forbidden: ForbiddenPairs,
    /// The positions that are proved lost, each as its bits of present tiles.
    lost: HashSet<Box<[u64]>>,
    /// How often a move of each kind has failed. Kinds that fail often are tried first.
    failures: Vec<u32>,
    /// How many more positions this run may prove lost before it restarts.
    losses_until_restart: u64,
    random: Random,
}

impl<'a> Search<'a> {
    pub fn new(board: &'a Board, should_continue: &'a mut dyn FnMut(u64) -> bool) -> Self {
        let search_board = SearchBoard::new(board);
        let kinds = search_board.kinds(board);
        Self {
            board,
            should_continue,
            next_check: STEPS_PER_CHECK,
            moves_made: Vec::new(),
            forbidden: ForbiddenPairs::new(search_board.cells.len()),
            lost: HashSet::new(),
            failures: vec![0; kinds.len()],
            losses_until_restart: 0,
            random: Random::new(0),
            search_board,
            kinds,
        }
    }

    pub fn run(mut self) -> Verdict {
        let is_settled = self.search_board.origins == self.search_board.cells;
        let mut run = 0;
        loop {
            run += 1;
            self.losses_until_restart = LOSSES_PER_RUN * luby(run);
            match if is_settled { self.refute() } else { self.refute_unsettled() } {
                Ok(()) => return Verdict::Lost,
                Err(Exit::Stopped) => return Verdict::Unknown,
                Err(Exit::Cleared) => {
                    return Verdict::Cleared(
                        self.moves_made.iter().map(|&(.., cells)| cells).collect(),
                    );
                }
                Err(Exit::Restart) => {
                    self.rewind(0);
                    self.forbidden.truncate(0);
                }
            }
        }
    }

    /// Like [`Self::refute`], for a board on which gravity has not acted yet. The first move is
    /// checked on the board as it was given, since the search board holds the tiles already
    /// settled.
    fn refute_unsettled(&mut self) -> Result<(), Exit> {
        let mut openings = Vec::new();
        for (kind, tiles) in self.kinds.iter().enumerate() {
            for pair in pairs_among(tiles) {
                let cells = pair.map(|tile| self.search_board.origins[tile]);
                if self.board.free_cells.links(cells.map(|cell| self.board.padded_point(cell))) {
                    openings.push((kind, pair, cells));
                }
            }
        }
        self.random.shuffle(&mut openings);
        for (kind, pair, cells) in openings {
            self.make(kind, pair);
            self.moves_made[0].2 = cells;
            self.refute()?;
            self.rewind(0);
        }
        Ok(())
    }

    /// Returns `Ok` if it has proved the position lost, and leaves the position as it was. An `Err`
    /// ends the run: it has found a solution, must restart, or was stopped.
    fn refute(&mut self) -> Result<(), Exit> {
        let (moves, forbidden_before) = (self.moves_made.len(), self.forbidden.len());
        self.make_safe_moves();
        if self.moves_made.len() * 2 == self.search_board.cells.len() {
            return Err(Exit::Cleared);
        }
        self.check_budget()?;
        if !self.lost.contains(&self.search_board.present[..]) {
            self.refute_each_move()?;
            if self.lost.len() * (self.search_board.present.len() + WORDS_PER_ENTRY) > MEMORY_WORDS
            {
                self.lost.clear();
            }
            self.lost.insert(self.search_board.present[..].into());
            self.losses_until_restart =
                self.losses_until_restart.checked_sub(1).ok_or(Exit::Restart)?;
        }
        self.rewind(moves);
        self.forbidden.truncate(forbidden_before);
        Ok(())
    }

    /// Proves that every move loses. The relaxed rules are tried only after a move has failed,
    /// since most searches succeed without backtracking.
    fn refute_each_move(&mut self) -> Result<(), Exit> {
        let mut has_relaxed = false;
        for kind in self.kinds_in_order() {
            for pair in self.moves_of(kind) {
                if !self.forbidden.allows(pair) {
                    continue;
                }
                self.make(kind, pair);
                self.refute()?;
                self.rewind(self.moves_made.len() - 1);
                let has_learned = self.forbid(kind, pair);
                if has_learned || !has_relaxed {
                    has_relaxed = true;
                    self.check_budget()?;
                    if !clears_when_relaxed(&mut self.search_board, &self.kinds, &self.forbidden) {
                        return Ok(());
                    }
                    self.failures[kind] += 1;
                }
            }
        }
        Ok(())
    }

    /// Forbids the pair of a move that has failed, if the move makes no tile slide, and returns
    /// whether it did.
    ///
    /// A solution that cleared this pair later could clear it now instead, so no solution clears
    /// it. If the kind has four tiles, no solution pairs the other two either.
    fn forbid(&mut self, kind: usize, pair: [Tile; 2]) -> bool {
        if !self.is_on_top(pair) {
            return false;
        }
        self.forbidden.add(pair);
        let rest: Vec<_> = self.kinds[kind].iter().filter(|tile| !pair.contains(tile)).collect();
        if let [&one, &other] = rest[..] {
            self.forbidden.add([one, other]);
        }
        true
    }

    /// The kinds in the order to try them: random, but favouring those with only two tiles left,
    /// and those that have often failed.
    fn kinds_in_order(&mut self) -> Vec<usize> {
        let mut order = Vec::with_capacity(self.kinds.len());
        for (kind, tiles) in self.kinds.iter().enumerate().filter(|(_, tiles)| !tiles.is_empty()) {
            let mut key = i64::from(self.random.below(100));
            key += if tiles.len() == 2 { -100 } else { 0 };
            key -= (self.failures[kind] + 1).ilog2() as i64 * 20;
            order.push((key, kind));
        }
        self.search_board.steps += order.len() as u64;
        order.sort_unstable();
        order.into_iter().map(|(_, kind)| kind).collect()
    }

    fn moves_of(&mut self, kind: usize) -> Vec<[Tile; 2]> {
        let mut moves: Vec<_> =
            pairs_among(&self.kinds[kind]).filter(|&pair| self.search_board.links(pair)).collect();
        self.random.shuffle(&mut moves);
        moves
    }

    /// Clears every kind whose tiles can all be cleared without any tile sliding. That can only
    /// open paths, so it never loses the game.
    fn make_safe_moves(&mut self) {
        loop {
            let before = self.moves_made.len();
            for kind in 0..self.kinds.len() {
                self.clear_kind(kind);
            }
            if self.moves_made.len() == before {
                return;
            }
        }
    }

    /// Clears all tiles of a kind without any tile sliding, and returns whether it could. With up
    /// to four tiles it tries every pairing. With more, it tries only the first pair that it finds.
    fn clear_kind(&mut self, kind: usize) -> bool {
        let (count, moves) = (self.kinds[kind].len(), self.moves_made.len());
        self.search_board.steps += 1;
        if count == 0 {
            return true;
        }
        if self.kinds[kind].iter().any(|&tile| self.search_board.tiles_above(tile) >= count) {
            return false;
        }
        let mut few = [0; 4];
        if count <= 4 {
            few[..count].copy_from_slice(&self.kinds[kind]);
            for pair in pairs_among(&few[..count]) {
                if self.is_on_top(pair) && self.search_board.links(pair) {
                    self.make(kind, pair);
                    if self.clear_kind(kind) {
                        return true;
                    }
                    self.rewind(moves);
                }
            }
            return false;
        }
        let one = self.kinds[kind][0];
        for index in 1..count {
            let pair = [one, self.kinds[kind][index]];
            if self.is_on_top(pair) && self.search_board.links(pair) {
                self.make(kind, pair);
                if self.clear_kind(kind) {
                    return true;
                }
                self.rewind(moves);
                break;
            }
        }
        false
    }

    /// Whether clearing this pair makes no tile slide.
    fn is_on_top(&self, pair: [Tile; 2]) -> bool {
        pair.iter().all(|&tile| self.search_board.tiles_above(tile) == 0)
    }

    fn make(&mut self, kind: usize, pair: [Tile; 2]) {
        self.moves_made.push((kind, pair, self.search_board.cells_of(pair)));
        self.kinds[kind].retain(|tile| !pair.contains(tile));
        pair.into_iter().for_each(|tile| self.search_board.take(tile));
    }

    /// Takes back all but the first `moves`.
    fn rewind(&mut self, moves: usize) {
        for (kind, pair, _) in self.moves_made.drain(moves..) {
            self.kinds[kind].extend(pair);
            pair.into_iter().for_each(|tile| self.search_board.put_back(tile));
        }
    }

    fn check_budget(&mut self) -> Result<(), Exit> {
        if self.search_board.steps < self.next_check {
            return Ok(());
        }
        self.next_check = self.search_board.steps + STEPS_PER_CHECK;
        (self.should_continue)(self.search_board.steps).then_some(()).ok_or(Exit::Stopped)
    }
}

/// Luby's sequence 1, 1, 2, 1, 1, 2, 4, …, which gives runs of each length the same time in all.
fn luby(run: u64) -> u64 {
    let power = 1 << run.ilog2();
    if run == 2 * power - 1 { power } else { luby(run - power + 1) }
}
