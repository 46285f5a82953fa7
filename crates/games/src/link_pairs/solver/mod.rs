//! Finds a way to clear a board, or proves that there is none. `docs/pairs.md` has the method.

mod beam;
mod pruning;
mod search;
mod search_board;

use gridlight_lights::{Stage, Stopped, Watcher};

use self::beam::Beam;
use self::search::Search;
pub(super) use self::search_board::{SearchBoard, Tile};
use super::board::Board;
use super::deal::deal_step_budget;
use super::error::BoardError;
use super::paths::Pair;

/// On a board with long lanes, where the depth-first search seldom succeeds, the beam search gets
/// this many steps for each of its steps. On other boards they get equal shares.
const LONG_LANE_SHARE: u64 = 8;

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
    /// Under gravity a beam search runs too, with up to about 8 × `steps` more.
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
        Ok(self.search_in_turns(steps, &|| true))
    }

    /// Searches until there is an answer, or the watcher stops it. The work that is left cannot be
    /// estimated, so the progress that it reports is always 0.
    pub fn solve_watched(&self, watcher: &dyn Watcher) -> Result<Verdict, BoardError> {
        self.check_pairs()?;
        Ok(self.search_in_turns(u64::MAX, &|| watcher.progress(Stage::Solving, 0.0).is_ok()))
    }

    /// The depth-first search alone, for a board whose tiles are known to be in pairs. Deals,
    /// shuffles and hints follow from its answers, so those must never change.
    pub(super) fn search(&self, steps: u64) -> Verdict {
        Search::new(self, &mut |spent| spent < steps).run()
    }

    /// Takes turns between the depth-first search and beam searches of doubling width. A beam
    /// search starts when the depth-first search has spent its share of steps, and always runs to
    /// its end. So a larger budget repeats the same turns, and only adds more.
    fn search_in_turns(&self, steps: u64, should_continue: &dyn Fn() -> bool) -> Verdict {
        let Some(mut beam) = Beam::new(self, should_continue) else {
            return Search::new(self, &mut |spent| spent < steps && should_continue()).run();
        };
        let share = if beam.has_long_lanes() { LONG_LANE_SHARE } else { 1 };
        let mut width = beam.first_width();
        // The depth-first search first gets a deal's whole budget, so a dealt board never needs a
        // beam.
        let mut next_turn =
            deal_step_budget(self.pairs_left()).max(beam.estimate_steps(width) / share);
        let mut beam_verdict = Verdict::Unknown;
        let mut take_turns = |spent| {
            if spent >= steps || !should_continue() {
                return false;
            }
            while spent >= next_turn {
                let before = beam.steps();
                match beam.run(width) {
                    Ok(Verdict::Unknown) => {}
                    Ok(verdict) => {
                        beam_verdict = verdict;
                        return false;
                    }
                    Err(Stopped) => return false,
                }
                width = (2 * width).min(beam.max_width());
                next_turn = (beam.steps() + 2 * (beam.steps() - before)) / share;
            }
            true
        };
        match Search::new(self, &mut take_turns).run() {
            Verdict::Unknown => beam_verdict,
            verdict => verdict,
        }
    }
}
