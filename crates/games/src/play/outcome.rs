//! What replaying a save or a race link found, as JSON and in words.

use std::fmt;

use serde::Serialize;

use super::protocol::{Reply, Status, Unit};
use super::race::{Rival, Sender};

/// The answer of [`replay`](crate::replay). Serialized and displayed, it is what `gridlight replay`
/// prints with `--json` and without.
#[derive(Debug, Serialize)]
pub struct Outcome {
    valid: bool,
    game: String,
    setup: String,
    #[serde(flatten)]
    verdict: Verdict,
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
enum Verdict {
    Valid(Summary),
    Invalid(ReplayFault),
}

/// The state of a valid game after its last move.
#[derive(Debug, Serialize)]
pub struct Summary {
    status: Status,
    /// The number of moves that were not taken back.
    moves: usize,
    played_ms: u32,
    value: u32,
    unit: Unit,
    stars: Option<u8>,
    helped: bool,
    /// Who played the game, if it came from a race link.
    #[serde(skip_serializing_if = "Option::is_none")]
    sender: Option<Sender>,
}

/// Why a save or a link is not valid.
#[derive(Debug, Serialize)]
pub struct ReplayFault {
    /// The first bad entry of the log, from 1. `None` if every entry is legal, but the end is not
    /// the one claimed.
    pub entry: Option<usize>,
    pub reason: String,
}

impl Outcome {
    pub(crate) fn new(game: String, setup: String, verdict: Result<Summary, ReplayFault>) -> Self {
        let valid = verdict.is_ok();
        Self { valid, game, setup, verdict: verdict.map_or_else(Verdict::Invalid, Verdict::Valid) }
    }

    /// Whether the log leads from the setup to the stored position, or a link's moves to its result.
    pub fn is_valid(&self) -> bool {
        self.valid
    }
}

impl Summary {
    pub fn new<View, Event>(reply: Reply<View, Event>, moves: usize) -> Self {
        let Reply { status, played_ms, helped, record, .. } = reply;
        let (value, unit) = (record.ranking.value, record.ranking.unit);
        Self { status, moves, played_ms, value, unit, stars: record.stars, helped, sender: None }
    }

    pub fn of_rival(rival: Rival) -> Self {
        let Rival { status, played_ms, helped, record, moves, sender, .. } = rival;
        let (value, unit, stars) = (record.ranking.value, record.ranking.unit, record.stars);
        Self {
            status,
            moves: moves.len(),
            played_ms,
            value,
            unit,
            stars,
            helped,
            sender: Some(sender),
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.verdict {
            Verdict::Valid(summary) => write!(f, "game: {}\n{summary}", self.game),
            Verdict::Invalid(ReplayFault { entry: None, reason }) => write!(f, "wrong: {reason}"),
            Verdict::Invalid(ReplayFault { entry: Some(entry), reason }) => {
                write!(f, "wrong: entry {entry} of the log: {reason}")
            }
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |variant: &dyn fmt::Debug| format!("{variant:?}").to_lowercase();
        match &self.sender {
            Some(Sender::Name(sender)) if !sender.is_empty() => writeln!(f, "sender: {sender}")?,
            Some(Sender::Bot(pace)) => writeln!(f, "bot: {}", name(pace))?,
            _ => {}
        }
        writeln!(f, "status: {}", name(&self.status))?;
        writeln!(f, "moves: {}", self.moves)?;
        writeln!(f, "time: {:.3} s", f64::from(self.played_ms) / 1000.0)?;
        // The moves and the time have been printed already.
        if !matches!(self.unit, Unit::Moves | Unit::Milliseconds) {
            writeln!(f, "{}: {}", name(&self.unit), self.value)?;
        }
        if let Some(stars) = self.stars {
            writeln!(f, "stars: {stars}")?;
        }
        write!(f, "help: {}", if self.helped { "yes" } else { "no" })
    }
}
