//! The log of a game, and how to replay it. A log only grows: an undo is one more entry.

use std::ops::Not;

use serde::de::{self, DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::game::Game;
use super::protocol::Status;
use crate::error::{ErrorCode, Result};
use crate::json::{self, EachItem};

/// [`Log::normalized`] leaves the keys of a longer entry in their order, rather than build a large
/// tree from it.
const MAX_NORMALIZED_ENTRY_BYTES: usize = 16 << 10;

/// One entry of the log. An entry with nothing but a time says that the game ended then.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LogEntry<Move> {
    /// Milliseconds played since the start.
    pub ms: u32,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub made: Option<Move>,
    /// Whether the player had help, such as a hint.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub help: bool,
    /// Takes back the last move that has not been taken back yet.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub undo: bool,
}

/// A move, after the milliseconds that had been played when it was made.
pub type TimedMove<Move> = (u32, Move);

/// A JSON array of entries, kept as text and read one entry at a time. An entry may be anything,
/// since a save with a damaged log still opens.
#[derive(Debug, Serialize)]
pub struct Log(Box<RawValue>);

impl Log {
    pub fn empty() -> Self {
        Self::from_entries("")
    }

    /// The moves that have not been taken back. `None` if the log is damaged.
    pub fn moves<Move: DeserializeOwned>(&self) -> Option<Vec<TimedMove<Move>>> {
        let mut moves = Vec::new();
        let is_whole = self.all(&mut |entry: LogEntry<Move>| {
            let is_valid = !entry.undo || moves.pop().is_some();
            moves.extend(entry.made.map(|made| (entry.ms, made)));
            is_valid
        });
        is_whole.then_some(moves)
    }

    /// The same entries as the engine writes them: without spaces, and with their keys sorted.
    pub fn normalized(self) -> Self {
        let mut entries = String::with_capacity(self.0.get().len());
        self.all(&mut |entry: &RawValue| {
            let text = entry.get();
            if !entries.is_empty() {
                entries.push(',');
            }
            let is_short = text.len() <= MAX_NORMALIZED_ENTRY_BYTES;
            match is_short.then(|| serde_json::from_slice::<Value>(text.as_bytes())) {
                Some(Ok(value)) => entries += &json::write(&value),
                _ => entries.extend(json::without_spaces(text)),
            }
            true
        });
        drop(self);
        Self::from_entries(&entries)
    }

    /// Reads the entries in order, and tells whether each is a `T` that `accept` returns true for.
    /// Like [`Iterator::all`], it stops at the first that is not.
    pub fn all<'a, T: Deserialize<'a>>(&'a self, accept: &mut dyn FnMut(T) -> bool) -> bool {
        let mut deserializer = serde_json::Deserializer::from_slice(self.0.get().as_bytes());
        deserializer.deserialize_seq(EachItem(accept)).is_ok()
    }

    /// Takes JSON values with commas between them.
    fn from_entries(entries: &str) -> Self {
        let array = ["[", entries, "]"].concat();
        serde_json::from_slice(array.as_bytes()).expect("the entries are JSON")
    }
}

impl<'de> Deserialize<'de> for Log {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        let json = Box::<RawValue>::deserialize(deserializer)?;
        if !json.get().starts_with('[') {
            // This fails, with serde's usual message about what was found instead of an array.
            serde_json::from_slice::<Vec<IgnoredAny>>(json.get().as_bytes())
                .map_err(de::Error::custom)?;
        }
        Ok(Self(json))
    }
}

/// A game that is being played again from its log, with the time that it has reached.
#[derive(Clone)]
pub struct Replayer<G> {
    pub game: G,
    pub played_ms: u32,
}

impl<G: Game> Replayer<G> {
    /// Deals `setup` and makes `moves`. It fails if today's rules do not allow them.
    pub fn after(setup: &str, moves: &[TimedMove<G::Move>]) -> Result<Self> {
        let mut replayer = Self { game: G::start(setup)?, played_ms: 0 };
        moves.iter().try_for_each(|made| replayer.play(made))?;
        Ok(replayer)
    }

    /// Waits until the time of a move, and makes it.
    pub fn play(&mut self, (ms, made): &TimedMove<G::Move>) -> Result<()> {
        self.wait_until(*ms)?;
        check_playing(&self.game)?;
        self.game.replay(made)
    }

    pub fn wait_until(&mut self, ms: u32) -> Result<()> {
        let Some(elapsed_ms) = ms.checked_sub(self.played_ms) else {
            let why = format!("the time goes back from {} to {ms} ms", self.played_ms);
            return Err(ErrorCode::BadSave.because(why));
        };
        self.game.wait(elapsed_ms);
        self.played_ms = ms;
        Ok(())
    }
}

/// Refuses a move in a game that has ended.
pub fn check_playing(game: &impl Game) -> Result<()> {
    match game.status() {
        Status::Playing => Ok(()),
        _ => Err(ErrorCode::IllegalMove.because("the game had ended")),
    }
}
