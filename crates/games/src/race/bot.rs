//! A rival for a player without a friend at hand: a bot plays the deal, and sends a link.

use serde::{Deserialize, Serialize};

use super::{Played, Race, Sender, Shared};
use crate::error::{ErrorCode, Result};
use crate::protocol::Status;
use crate::random::Random;
use crate::session::Session;

/// How quickly and how well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Slow,
    Steady,
    Fast,
}

/// The link to a bot's game. The same deal and pace give the same game.
pub fn bot_link<G: Race>(setup: &str, pace: Pace) -> Result<Shared> {
    let mut session = Session::<G>::start(setup, false)?;
    if session.game().has_result() {
        return Err(ErrorCode::BadSetup.because("setup: a game without an end cannot be raced"));
    }
    let (mut dice, mut moves) = (Random::from_text(setup), Vec::new());
    while session.game().status() == Status::Playing {
        let usual_ms = G::bot_ms(pace);
        session.wait(usual_ms / 2 + dice.below(usual_ms));
        if session.game().status() == Status::Playing {
            let made = session.make(0, |game| game.make_bot_move(pace, &mut dice))?;
            moves.push((session.played_ms(), made));
        }
    }
    Played { sender: Sender::Bot(pace), setup, daily: None, ended: &session, moves }.share()
}
