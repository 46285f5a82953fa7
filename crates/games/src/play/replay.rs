//! Checks a save or a race link by playing its moves again.

use serde_json::value::RawValue;

use super::game::Game;
use super::log::{Log, LogEntry, Replayer, TimedMove, check_playing};
use super::outcome::{Outcome, ReplayFault, Summary};
use super::race::{Link, Race};
use super::save::Save;
use super::session::Session;
use crate::error::{ErrorCode, Result};
use crate::json;

/// The moves from one snapshot of a [`LogChecker`] to the next.
const MOVES_PER_SNAPSHOT: usize = 16;

/// Checks that every entry of a save's log is legal, and that the log leads to the stored position.
pub fn check_save<G: Game>(save: &[u8]) -> Result<Outcome> {
    let save = Save::read(save, G::NAME)?;
    let session = Session::<G>::stored_in(&save)?;
    let (game, stored) = (session.game(), session.reply(Vec::new(), None));
    let mut checker = LogChecker::<G>::start(&save.setup)?;
    let verdict = checker.follow(&save.log).and_then(|()| {
        let LogChecker { mut current, helped, moves, .. } = checker;
        let reason = if current.wait_until(stored.played_ms).is_err() {
            "the log runs past the stored time"
        } else if !current.game.same_position(game) || current.game.stars() != game.stars() {
            "the log ends at another position than the stored one"
        } else if helped != session.helped {
            "the log and the stored position disagree on whether there was help"
        } else {
            return Ok(Summary::new(stored, moves.len()));
        };
        Err(ReplayFault { entry: None, reason: reason.into() })
    });
    Ok(Outcome::new(save.game, save.setup, verdict))
}

/// Checks that the moves of a race link reach the result that it claims.
pub fn check_link<G: Race>(link: Link) -> Result<Outcome> {
    let verdict = match link.replay::<G>() {
        Ok(rival) => Ok(Summary::of_rival(rival)),
        Err(error) if error.code == ErrorCode::WrongResult => {
            Err(ReplayFault { entry: None, reason: error.message })
        }
        Err(error) => return Err(error),
    };
    Ok(Outcome::new(link.game, link.setup, verdict))
}

/// Plays a log entry by entry, with the moves that are later taken back.
///
/// An undo goes back to a snapshot, and replays the moves since. Snapshots are thinned out with
/// age, so their number grows with the logarithm of the number of moves, as does the average cost
/// of an undo.
struct LogChecker<G: Game> {
    current: Replayer<G>,
    helped: bool,
    /// The moves that have not been taken back.
    moves: Vec<TimedMove<G::Move>>,
    /// The game after so many of those moves, oldest first. The first is always the deal.
    snapshots: Vec<(usize, Replayer<G>)>,
}

impl<G: Game> LogChecker<G> {
    fn start(setup: &str) -> Result<Self> {
        let current = Replayer::after(setup, &[])?;
        let snapshots = vec![(0, current.clone())];
        Ok(Self { current, helped: false, moves: Vec::new(), snapshots })
    }

    /// Plays the whole log, or up to its first bad entry.
    fn follow(&mut self, log: &Log) -> std::result::Result<(), ReplayFault> {
        let (mut number, mut result) = (0, Ok(()));
        log.all(&mut |entry: &RawValue| {
            number += 1;
            result = self.apply(entry);
            result.is_ok()
        });
        result.map_err(|error| ReplayFault { entry: Some(number), reason: error.message })
    }

    fn apply(&mut self, entry: &RawValue) -> Result<()> {
        let entry: LogEntry<G::Move> =
            json::read(entry.get().as_bytes(), "entry", ErrorCode::BadSave)?;
        check_playing(&self.current.game)?;
        if entry.undo {
            self.undo()?;
        }
        self.current.wait_until(entry.ms)?;
        self.helped |= entry.help || (entry.undo && G::UNDO_IS_HELP);
        let Some(made) = entry.made else { return Ok(()) };
        self.moves.push((entry.ms, made));
        self.play(self.moves.len() - 1)
    }

    /// Takes back the last move, but not the time.
    fn undo(&mut self) -> Result<()> {
        if !self.current.game.allows_undo() || self.moves.pop().is_none() {
            return Err(ErrorCode::NoUndo.because("there is no move that can be taken back"));
        }
        let now = self.current.played_ms;
        self.snapshots.retain(|&(moves, _)| moves <= self.moves.len());
        let (first, snapshot) = self.snapshots.last().expect("the deal is kept").clone();
        self.current = snapshot;
        (first..self.moves.len()).try_for_each(|index| self.play(index))?;
        self.current.wait_until(now)
    }

    /// Makes the move with this index, and takes a snapshot if one is due.
    fn play(&mut self, index: usize) -> Result<()> {
        self.current.play(&self.moves[index])?;
        let made = index + 1;
        if made.is_multiple_of(MOVES_PER_SNAPSHOT) {
            // A snapshot after an odd multiple of 2^k moves is kept for 2^(k + 1) more.
            self.snapshots.retain(|&(at, _)| at == 0 || made - at <= 2 << at.trailing_zeros());
            self.snapshots.push((made, self.current.clone()));
        }
        Ok(())
    }
}
