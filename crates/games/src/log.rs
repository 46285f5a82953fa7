//! The log of a game, which only ever grows, and how to replay it.

use std::ops::Not;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::game::Game;
use crate::protocol::{Opaque, Status};

/// One line of the log. With nothing but a time, it says that the game ended then.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry<Move> {
    /// Milliseconds played since the start.
    pub ms: u32,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub made: Option<Move>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub help: bool,
    /// Takes back the last move that still stands.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub undo: bool,
}

/// The moves that have not been taken back, with their times. None if the log cannot be read.
pub fn standing_moves<Move: DeserializeOwned>(log: &[Opaque]) -> Option<Vec<(u32, Move)>> {
    let mut moves = Vec::new();
    for entry in log {
        let entry = Entry::<Move>::deserialize(&entry.0).ok()?;
        if entry.undo {
            moves.pop()?;
        }
        moves.extend(entry.made.map(|made| (entry.ms, made)));
    }
    Some(moves)
}

/// The position after `moves` and `played_ms` in all, if today's rules allow them.
pub fn replay<G: Game>(setup: &str, moves: &[(u32, G::Move)], played_ms: u32) -> Option<G> {
    let mut game = G::start(setup).ok()?;
    let mut now = 0;
    for (ms, made) in moves {
        game.wait(ms.checked_sub(now)?);
        now = *ms;
        if game.status() != Status::Playing {
            return None;
        }
        game.replay(made).ok()?;
    }
    game.wait(played_ms.checked_sub(now)?);
    Some(game)
}
