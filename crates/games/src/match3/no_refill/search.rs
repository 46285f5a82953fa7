//! The fewest swaps that clear a board.
//!
//! Iterative deepening, beam search, and branch and bound take turns until the lower and upper
//! bounds meet. Their quota of work doubles each round. The two depth-first searches share a
//! transposition table, so a turn repeats little of the one before.

use std::cmp::Reverse;

use gridlight_lights::{Stage, Watcher};

use super::board::{Board, Move};
use super::grid::{FIRST_KIND, Grid};
use super::transposition_table::{Entry, TranspositionTable};

const TABLE_BYTES: usize = 80 << 20;

/// Work is counted in cells, since trying a swap copies and scans them all.
const FIRST_QUOTA: u64 = 1 << 16;
const WORK_BETWEEN_REPORTS: u64 = 1 << 19;

/// The most cells in all the positions of a beam.
const MAX_BEAM_CELLS: usize = 1 << 20;

/// The lower bound of a position that cannot be cleared.
const NEVER: u16 = u16::MAX;

/// What the search found. Each move names its cells as they are when its turn comes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These swaps clear the board, and it is proved that no fewer do.
    Cleared(Vec<Move>),
    /// It is proved that no swaps do, or none within the given number.
    Impossible,
    /// The watcher stopped the search before a proof.
    Stopped {
        /// The shortest solution so far, if one was found.
        best: Option<Vec<Move>>,
        /// It is proved that fewer swaps than this do not clear the board.
        at_least: usize,
    },
}

impl Board {
    /// Searches for the fewest swaps, up to `most_moves`, that leave no tile.
    ///
    /// It runs on one thread in about 130 MiB at most, and gives the same answer everywhere. The
    /// work that is left cannot be estimated, so it always reports [`Stage::Searching`] with a
    /// progress of 0.
    pub fn solve(&self, most_moves: Option<usize>, watcher: &dyn Watcher) -> Verdict {
        self.solve_with_table(TABLE_BYTES, most_moves, watcher)
    }

    pub(super) fn solve_with_table(
        &self,
        table_bytes: usize,
        most_moves: Option<usize>,
        watcher: &dyn Watcher,
    ) -> Verdict {
        if self.settled().tiles() == 0 {
            return Verdict::Cleared(Vec::new());
        }
        let mut search = Search::new(self, table_bytes, watcher);
        if search.has_stranded_tiles(&self.grid) {
            return Verdict::Impossible;
        }
        // Any solution that is still of interest has from `lower` to `upper` swaps.
        let tiles = self.tiles() as u16;
        let (mut lower, mut upper) =
            (1, most_moves.unwrap_or(usize::MAX).min(self.tiles() / 3) as u16);
        let (mut best, mut turn, mut quota, mut width) =
            (None, Strategy::Deepening, FIRST_QUOTA, 1);
        search.turn_ends = quota;
        while lower <= upper {
            let outcome = match turn {
                Strategy::Deepening => search.within(&self.grid, tiles, lower),
                Strategy::Beam if width * self.grid.cells.len() > MAX_BEAM_CELLS => {
                    Err(Interruption::EndOfTurn)
                }
                Strategy::Beam => search.beam(width, upper).map(|found| {
                    width *= 2;
                    found.map_or(SearchResult::Needs(lower), SearchResult::Found)
                }),
                Strategy::BranchAndBound => search.within(&self.grid, tiles, upper),
            };
            match outcome {
                Ok(SearchResult::Found(moves)) => {
                    (upper, best) = (moves.len() as u16 - 1, Some(moves))
                }
                Ok(SearchResult::Needs(at_least)) => lower = at_least,
                Err(Interruption::EndOfTurn) => {
                    (turn, quota) = match turn {
                        Strategy::Deepening => (Strategy::Beam, quota),
                        Strategy::Beam => (Strategy::BranchAndBound, quota),
                        Strategy::BranchAndBound => (Strategy::Deepening, 2 * quota),
                    };
                    search.turn_ends = search.work + quota;
                }
                Err(Interruption::Stopped) => {
                    return Verdict::Stopped { best, at_least: lower.into() };
                }
            }
        }
        best.map_or(Verdict::Impossible, Verdict::Cleared)
    }
}

#[derive(Clone, Copy)]
enum Strategy {
    /// Iterative deepening raises the lower bound, and finds a short solution soonest.
    Deepening,
    /// Beam search lowers the upper bound, and so gives an answer to a search that is stopped.
    Beam,
    /// Branch and bound is the quickest to prove that there is no solution, or no shorter one.
    BranchAndBound,
}

enum SearchResult {
    Found(Vec<Move>),
    /// No solution has fewer swaps than this.
    Needs(u16),
}

pub enum Interruption {
    EndOfTurn,
    Stopped,
}

pub struct Search<'a> {
    pub board: &'a Board,
    watcher: &'a dyn Watcher,
    pub table: TranspositionTable,
    /// Scratch space for counting the tiles of each kind.
    counts: Vec<u16>,
    work: u64,
    turn_ends: u64,
    next_report: u64,
}

impl<'a> Search<'a> {
    fn new(board: &'a Board, table_bytes: usize, watcher: &'a dyn Watcher) -> Self {
        let table = TranspositionTable::new(&board.grid, table_bytes);
        let counts = vec![0; usize::from(FIRST_KIND) + board.kinds.len()];
        Self {
            board,
            watcher,
            table,
            counts,
            work: 0,
            turn_ends: 0,
            next_report: WORK_BETWEEN_REPORTS,
        }
    }

    /// Looks for a way to clear the grid's `tiles` with `allowed` swaps or fewer, at least one.
    fn within(
        &mut self,
        grid: &Grid,
        tiles: u16,
        allowed: u16,
    ) -> Result<SearchResult, Interruption> {
        let key = self.table.key(grid);
        if let Some(known) = self.table.get(&key).filter(|known| known.at_least > allowed) {
            return Ok(SearchResult::Needs(known.at_least));
        }
        let mut promising = Vec::new();
        for swap in grid.swaps() {
            self.count_work(1)?;
            let (next, cleared) = grid.after(swap);
            if cleared == usize::from(tiles) {
                return Ok(SearchResult::Found(vec![self.board.move_of(swap, cleared)]));
            } else if !self.has_stranded_tiles(&next) {
                promising.push((swap, cleared));
            }
        }
        let mut at_least = NEVER;
        if allowed == 1 && !promising.is_empty() {
            at_least = 2;
            promising.clear();
        }
        promising.sort_by_key(|&(_, cleared)| Reverse(cleared));
        for (swap, cleared) in promising {
            self.count_work(1)?;
            match self.within(&grid.after(swap).0, tiles - cleared as u16, allowed - 1)? {
                SearchResult::Found(mut moves) => {
                    moves.insert(0, self.board.move_of(swap, cleared));
                    return Ok(SearchResult::Found(moves));
                }
                SearchResult::Needs(more) => at_least = at_least.min(more.saturating_add(1)),
            }
        }
        self.table.insert(&key, Entry { tiles, at_least });
        Ok(SearchResult::Needs(at_least))
    }

    /// Whether one or two tiles of a kind can never meet a third. No tile enters an empty column,
    /// so the parts between such columns are counted apart.
    pub fn has_stranded_tiles(&mut self, grid: &Grid) -> bool {
        self.counts.fill(0);
        for column in grid.columns().chain([&[][..]]) {
            column.iter().for_each(|&cell| self.counts[usize::from(cell)] += 1);
            if column.iter().all(|&cell| cell < FIRST_KIND) {
                if self.counts[FIRST_KIND.into()..].iter().any(|count| matches!(count, 1 | 2)) {
                    return true;
                }
                self.counts.fill(0);
            }
        }
        false
    }

    /// Counts about as much work as trying so many swaps.
    pub fn count_work(&mut self, swaps: u64) -> Result<(), Interruption> {
        self.work += swaps * self.board.grid.cells.len() as u64;
        if self.work >= self.next_report {
            self.next_report = self.work + WORK_BETWEEN_REPORTS;
            self.watcher.progress(Stage::Searching, 0.0).map_err(|_| Interruption::Stopped)?;
        }
        if self.work > self.turn_ends { Err(Interruption::EndOfTurn) } else { Ok(()) }
    }
}
