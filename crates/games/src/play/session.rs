//! A game in progress, with what all games have in common: the time played, help, the log and undo.

use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::game::{ActionResult, Game};
use super::log::{LogEntry, Replayer, TimedMove, check_playing};
use super::protocol::{Record, Reply, Status};
use super::save::Save;
use crate::error::{ErrorCode, Result};
use crate::json::{self, Opaque};

/// A game in progress. Serialized, it is the protocol's `position`.
#[derive(Serialize, Deserialize)]
pub struct Session<G> {
    game: G,
    played_ms: u32,
    /// Whether there was help in this game, as its log shows.
    pub helped: bool,
    /// Whether there was help in an earlier game of the same deal.
    #[serde(default, skip_serializing_if = "Not::not")]
    helped_earlier: bool,
    /// How many moves can be taken back. `None` in a mode without undo, or if the log does not lead
    /// to this position.
    undoable: Option<u32>,
}

impl<G: Game> Session<G> {
    pub fn start(setup: &str, helped_earlier: bool) -> Result<Self> {
        let game = G::start(setup)?;
        let undoable = game.allows_undo().then_some(0);
        Ok(Self { game, played_ms: 0, helped: false, helped_earlier, undoable })
    }

    /// Opens a save at its position. If its log does not lead there, the game goes on without undo.
    pub fn resume(save: &Save) -> Result<Self> {
        let mut session = Self::stored_in(save)?;
        if session.game.allows_undo() {
            session.undoable = session.history(save).map(|moves| moves.len() as u32);
        }
        Ok(session)
    }

    /// Reads the position of a save, without looking at its log.
    pub fn stored_in(save: &Save) -> Result<Self> {
        json::read(save.position.as_bytes(), "save.position", ErrorCode::BadSave)
    }

    /// Lets time pass, then acts. Returns an entry for the log if the action made a move, was the
    /// first help, or ended the game.
    pub fn act(
        &mut self,
        action: G::Action,
        elapsed_ms: u32,
        events: &mut Vec<G::Event>,
    ) -> Result<Option<LogEntry<G::Move>>> {
        if !self.is_playing() {
            return Ok(None);
        }
        self.wait(elapsed_ms);
        let ActionResult { made, help } =
            if self.is_playing() { self.game.act(action, events)? } else { ActionResult::IDLE };
        let needs_entry = made.is_some() || (help && !self.helped) || !self.is_playing();
        self.helped |= help;
        if made.is_some() {
            self.undoable = self.undoable.map(|moves| moves.saturating_add(1));
        }
        Ok(needs_entry.then_some(LogEntry { ms: self.played_ms, made, help, undo: false }))
    }

    /// Lets time pass, then makes a move of a rival or a bot. Such a move is not logged, and cannot
    /// be undone.
    pub fn make_move<T>(
        &mut self,
        ms: u32,
        make_move: impl FnOnce(&mut G) -> Result<T>,
    ) -> Result<T> {
        self.wait(ms);
        check_playing(&self.game)?;
        make_move(&mut self.game)
    }

    /// Takes back the last move by replaying those before it. Time and help are not taken back.
    pub fn undo(&mut self, save: &Save, elapsed_ms: u32) -> Result<LogEntry<G::Move>> {
        let (earlier, moves) = self
            .before_last_move(save)
            .ok_or_else(|| ErrorCode::NoUndo.because("there is no move that can be taken back"))?;
        self.game = earlier;
        self.game.after_undo();
        self.undoable = Some(moves);
        self.helped |= G::UNDO_IS_HELP;
        self.wait(elapsed_ms);
        Ok(LogEntry { ms: self.played_ms, made: None, help: G::UNDO_IS_HELP, undo: true })
    }

    pub fn reply(
        &self,
        events: Vec<G::Event>,
        entry: Option<LogEntry<G::Move>>,
    ) -> Reply<G::View, G::Event> {
        Reply {
            save: None,
            position: Opaque::new(self),
            entry: entry.as_ref().map(Opaque::new),
            view: self.game.view(),
            events,
            status: self.game.status(),
            played_ms: self.played_ms,
            can_undo: self.can_undo(),
            helped: self.had_help(),
            record: self.record(),
            progress: self.game.progress(),
        }
    }

    pub fn record(&self) -> Record {
        Record {
            ranking: self.game.ranking(self.played_ms),
            has_result: self.game.has_result(),
            counts: self.game.has_result() && !self.had_help(),
            stars: self.game.stars().map(|stars| if self.had_help() { 1 } else { stars }),
        }
    }

    /// Whether there was help with this deal, in this game or an earlier one.
    pub fn had_help(&self) -> bool {
        self.helped || self.helped_earlier
    }

    pub fn played_ms(&self) -> u32 {
        self.played_ms
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    fn is_playing(&self) -> bool {
        self.game.status() == Status::Playing
    }

    fn can_undo(&self) -> bool {
        self.game.allows_undo() && self.is_playing() && self.undoable.is_some_and(|moves| moves > 0)
    }

    pub fn wait(&mut self, ms: u32) {
        self.played_ms = self.played_ms.saturating_add(ms);
        self.game.wait(ms);
    }

    /// The moves of the save's log that were not taken back, if they lead to this position.
    pub fn history(&self, save: &Save) -> Option<Vec<TimedMove<G::Move>>> {
        let moves = save.log.moves()?;
        self.is_reached_by(Replayer::after(&save.setup, &moves).ok()?).then_some(moves)
    }

    /// The position before the last move, and how many moves led to it. One replay both finds that
    /// position and checks that the log leads to this one.
    fn before_last_move(&self, save: &Save) -> Option<(G, u32)> {
        let mut moves = self.can_undo().then(|| save.log.moves())??;
        let last = moves.pop()?;
        let mut before = Replayer::<G>::after(&save.setup, &moves).ok()?;
        let mut after = before.clone();
        after.play(&last).ok()?;
        before.wait_until(self.played_ms).ok()?;
        self.is_reached_by(after).then_some((before.game, moves.len() as u32))
    }

    /// Whether a replay is at this position once the rest of the played time has passed.
    fn is_reached_by(&self, mut replayer: Replayer<G>) -> bool {
        replayer.wait_until(self.played_ms).is_ok() && replayer.game.same_position(&self.game)
    }
}
