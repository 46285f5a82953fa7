//! Finds a way to clear a board, or proves that there is none. `docs/pairs.md` has the method.

mod bars;
mod relaxed;
mod search;
mod table;

use gridlight_lights::{Stage, Watcher};

use self::search::Search;
pub(super) use self::table::{Table, Tile};
use super::board::Board;
use super::error::BoardError;
use super::space::Pair;

/// What the solver found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves clear the board. Each names its cells as they are when its turn comes.
    Cleared(Vec<Pair>),
    /// It is proved that no moves do.
    Lost,
    /// The search was stopped first.
    Unknown,
}

impl Board {
    /// Searches for about `steps` steps at most, each a test of a path or a move of a tile.
    /// More steps never change an answer other than [`Verdict::Unknown`].
    ///
    /// ```
    /// use gridlight_games::link_pairs::{Board, Cell, Verdict};
    ///
    /// let crossed = Board::new(2, 2, &[1, 2, 2, 1].map(Cell::from), false)?;
    /// assert_eq!(crossed.solve(1_000_000)?, Verdict::Lost);
    /// # Ok::<(), gridlight_games::link_pairs::BoardError>(())
    /// ```
    pub fn solve(&self, steps: u64) -> Result<Verdict, BoardError> {
        self.check_pairs()?;
        Ok(self.search(steps))
    }

    /// Searches until there is an answer, or the watcher stops it. There is no telling how much
    /// is left to do, so the share that it hears is always 0.
    pub fn solve_watched(&self, watcher: &dyn Watcher) -> Result<Verdict, BoardError> {
        self.check_pairs()?;
        Ok(Search::new(self, &|_| watcher.progress(Stage::Solving, 0.0).is_ok()).run())
    }

    /// [`Self::solve`] for a board whose tiles are known to be in pairs.
    pub(super) fn search(&self, steps: u64) -> Verdict {
        Search::new(self, &|spent| spent < steps).run()
    }
}
