//! Depth-first search with restarts, which keeps what it has proved from one run to the next.

use std::collections::HashSet;

use super::bars::Bars;
use super::table::{Table, Tile};
use super::{Verdict, relaxed};
use crate::link_pairs::board::Board;
use crate::link_pairs::space::{Pair, pairs_among};
use crate::random::Random;

/// Positions that the shortest runs may find lost before they start again.
const PATIENCE: u64 = 16;
/// Steps between two questions whether to go on.
const STEPS_PER_CHECK: u64 = 10_000;
/// The memory for lost positions, in words. When it is full, they are forgotten.
const MEMORY_WORDS: usize = 16 << 20;
/// What the set spends on a position, besides its bits.
const WORDS_PER_ENTRY: usize = 6;

/// Why a run ends before it has tried everything.
enum Exit {
    Cleared,
    Restart,
    Stopped,
}

pub struct Search<'a> {
    board: &'a Board,
    /// Hears the steps spent, and tells whether to go on.
    goes_on: &'a mut dyn FnMut(u64) -> bool,
    next_check: u64,
    table: Table,
    /// The tiles that are left of each kind.
    kinds: Vec<Vec<Tile>>,
    /// The moves made, each with its kind and its cells at the time.
    line: Vec<(usize, [Tile; 2], Pair)>,
    bars: Bars,
    lost: HashSet<Box<[u64]>>,
    /// How often a move of each kind has failed.
    blame: Vec<u32>,
    patience: u64,
    random: Random,
}

impl<'a> Search<'a> {
    pub fn new(board: &'a Board, goes_on: &'a mut dyn FnMut(u64) -> bool) -> Self {
        let table = Table::new(board);
        let kinds = table.kinds(board);
        Self {
            board,
            goes_on,
            next_check: STEPS_PER_CHECK,
            line: Vec::new(),
            bars: Bars::new(table.cells.len()),
            lost: HashSet::new(),
            blame: vec![0; kinds.len()],
            patience: 0,
            random: Random::new(0),
            table,
            kinds,
        }
    }

    pub fn run(mut self) -> Verdict {
        let is_settled = self.table.origins == self.table.cells;
        let mut run = 0;
        loop {
            run += 1;
            self.patience = PATIENCE * luby(run);
            match if is_settled { self.refute() } else { self.refute_unsettled() } {
                Ok(()) => return Verdict::Lost,
                Err(Exit::Stopped) => return Verdict::Unknown,
                Err(Exit::Cleared) => {
                    return Verdict::Cleared(self.line.iter().map(|&(.., cells)| cells).collect());
                }
                Err(Exit::Restart) => {
                    self.rewind(0);
                    self.bars.keep(0);
                }
            }
        }
    }

    /// Gravity has yet to act, so the first move is judged on the board and not on the table.
    fn refute_unsettled(&mut self) -> Result<(), Exit> {
        let mut openings = Vec::new();
        for (kind, tiles) in self.kinds.iter().enumerate() {
            for pair in pairs_among(tiles) {
                let cells = pair.map(|tile| self.table.origins[tile]);
                if self.board.space.links(cells.map(|cell| self.board.spot(cell))) {
                    openings.push((kind, pair, cells));
                }
            }
        }
        self.random.shuffle(&mut openings);
        for (kind, pair, cells) in openings {
            self.make(kind, pair);
            self.line[0].2 = cells;
            self.refute()?;
            self.rewind(0);
        }
        Ok(())
    }

    /// Proves the position lost and leaves it as it was, or else ends the run.
    fn refute(&mut self) -> Result<(), Exit> {
        let (moves, bars) = (self.line.len(), self.bars.count());
        self.make_safe_moves();
        if self.line.len() * 2 == self.table.cells.len() {
            return Err(Exit::Cleared);
        }
        self.check_budget()?;
        if !self.lost.contains(&self.table.present[..]) {
            self.refute_each_move()?;
            if self.lost.len() * (self.table.present.len() + WORDS_PER_ENTRY) > MEMORY_WORDS {
                self.lost.clear();
            }
            self.lost.insert(self.table.present[..].into());
            self.patience = self.patience.checked_sub(1).ok_or(Exit::Restart)?;
        }
        self.rewind(moves);
        self.bars.keep(bars);
        Ok(())
    }

    /// The easier game is tried only once a move has failed, since most descents just succeed.
    fn refute_each_move(&mut self) -> Result<(), Exit> {
        let mut has_relaxed = false;
        for kind in self.kinds_in_order() {
            for pair in self.moves_of(kind) {
                if !self.bars.allow(pair) {
                    continue;
                }
                self.make(kind, pair);
                self.refute()?;
                self.rewind(self.line.len() - 1);
                let has_learned = self.bar(kind, pair);
                if has_learned || !has_relaxed {
                    has_relaxed = true;
                    self.check_budget()?;
                    if !relaxed::clears(&mut self.table, &self.kinds, &self.bars) {
                        return Ok(());
                    }
                    self.blame[kind] += 1;
                }
            }
        }
        Ok(())
    }

    /// Learns from a failed move that made nothing slide. A solution that paired these tiles later
    /// could pair them now, so none does. Nor, of four, does it pair the other two.
    fn bar(&mut self, kind: usize, pair: [Tile; 2]) -> bool {
        if !self.is_on_top(pair) {
            return false;
        }
        self.bars.add(pair);
        let rest: Vec<_> = self.kinds[kind].iter().filter(|tile| !pair.contains(tile)).collect();
        if let [&one, &other] = rest[..] {
            self.bars.add([one, other]);
        }
        true
    }

    fn kinds_in_order(&mut self) -> Vec<usize> {
        let mut order = Vec::with_capacity(self.kinds.len());
        for (kind, tiles) in self.kinds.iter().enumerate().filter(|(_, tiles)| !tiles.is_empty()) {
            let mut key = i64::from(self.random.below(100));
            key += if tiles.len() == 2 { -100 } else { 0 };
            key -= (self.blame[kind] + 1).ilog2() as i64 * 20;
            order.push((key, kind));
        }
        self.table.steps += order.len() as u64;
        order.sort_unstable();
        order.into_iter().map(|(_, kind)| kind).collect()
    }

    fn moves_of(&mut self, kind: usize) -> Vec<[Tile; 2]> {
        let mut moves: Vec<_> =
            pairs_among(&self.kinds[kind]).filter(|&pair| self.table.links(pair)).collect();
        self.random.shuffle(&mut moves);
        moves
    }

    /// Takes every kind that can go entirely with nothing sliding. That only ever opens paths.
    fn make_safe_moves(&mut self) {
        loop {
            let before = self.line.len();
            for kind in 0..self.kinds.len() {
                self.take_whole(kind);
            }
            if self.line.len() == before {
                return;
            }
        }
    }

    /// Tries every way for the last four tiles, and for more only the first that it finds.
    fn take_whole(&mut self, kind: usize) -> bool {
        let (count, moves) = (self.kinds[kind].len(), self.line.len());
        self.table.steps += 1;
        if count == 0 {
            return true;
        }
        if self.kinds[kind].iter().any(|&tile| self.table.load(tile) >= count) {
            return false;
        }
        let mut few = [0; 4];
        if count <= 4 {
            few[..count].copy_from_slice(&self.kinds[kind]);
            for pair in pairs_among(&few[..count]) {
                if self.is_on_top(pair) && self.table.links(pair) {
                    self.make(kind, pair);
                    if self.take_whole(kind) {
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
            if self.is_on_top(pair) && self.table.links(pair) {
                self.make(kind, pair);
                if self.take_whole(kind) {
                    return true;
                }
                self.rewind(moves);
                break;
            }
        }
        false
    }

    fn is_on_top(&self, pair: [Tile; 2]) -> bool {
        pair.iter().all(|&tile| self.table.load(tile) == 0)
    }

    fn make(&mut self, kind: usize, pair: [Tile; 2]) {
        self.line.push((kind, pair, self.table.cells_of(pair)));
        self.kinds[kind].retain(|tile| !pair.contains(tile));
        pair.into_iter().for_each(|tile| self.table.take(tile));
    }

    /// Takes back all but the first `moves`.
    fn rewind(&mut self, moves: usize) {
        for (kind, pair, _) in self.line.drain(moves..) {
            self.kinds[kind].extend(pair);
            pair.into_iter().for_each(|tile| self.table.put_back(tile));
        }
    }

    fn check_budget(&mut self) -> Result<(), Exit> {
        if self.table.steps < self.next_check {
            return Ok(());
        }
        self.next_check = self.table.steps + STEPS_PER_CHECK;
        (self.goes_on)(self.table.steps).then_some(()).ok_or(Exit::Stopped)
    }
}

/// Luby's sequence 1, 1, 2, 1, 1, 2, 4, …, which gives runs of each length the same time in all.
fn luby(run: u64) -> u64 {
    let power = 1 << run.ilog2();
    if run == 2 * power - 1 { power } else { luby(run - power + 1) }
}
