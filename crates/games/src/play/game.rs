//! What a game must provide for [`Session`](super::session::Session) to time, save and undo it.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::daily::Day;
use super::packs::Pack;
use super::protocol::{Progress, Ranking, Status};
use crate::error::Result;
use crate::random::Random;

/// A position of one game, with its rules. Deserializing one must validate it.
pub trait Game: Clone + Serialize + DeserializeOwned {
    /// Its name in requests and saves.
    const NAME: &str;
    /// Whether taking a move back is help, as it is where the move showed what chance had in store.
    const UNDO_IS_HELP: bool = false;

    /// The player's choices for a new game.
    type Params: Default + PartialEq;
    /// What the player asks for.
    type Action: DeserializeOwned;
    /// What an action did, as the log keeps it. It holds a solver's answer rather than the
    /// question, so that replaying is quick and outlives any change to the solver.
    type Move: Serialize + DeserializeOwned;
    /// All that the player sees.
    type View: Serialize + PartialEq;
    /// Something to animate.
    type Event: Serialize;

    /// The levels that come with the game.
    fn packs() -> Vec<Pack> {
        Vec::new()
    }

    /// Draws a setup: a short text that names the deal for good.
    fn deal(params: Self::Params, random: &mut Random) -> Result<String>;

    /// Draws the setup of a day's puzzle. A day must deal the same in every release.
    fn deal_daily(day: Day, random: &mut Random) -> Result<String>;

    /// The opening position of a setup.
    fn start(setup: &str) -> Result<Self>;

    /// Lets time pass. Only the total may matter, for the log keeps no ticks.
    fn wait(&mut self, _ms: u32) {}

    /// Carries out an action in a game that is still being played.
    fn act(
        &mut self,
        action: Self::Action,
        events: &mut Vec<Self::Event>,
    ) -> Result<Turn<Self::Move>>;

    /// Makes a move from the log again.
    fn replay(&mut self, logged: &Self::Move) -> Result<()>;

    /// Whether two positions are the same to the rules, whatever a solver has found out about them.
    fn stands_as(&self, other: &Self) -> bool {
        self.view() == other.view()
    }

    /// Works out again what `replay` skips for speed, once undo has returned to this position.
    fn after_undo(&mut self) {}

    fn status(&self) -> Status;

    /// Whether this mode lets moves be taken back. It never changes within a game.
    fn allows_undo(&self) -> bool {
        true
    }

    /// Whether the ranking is a result, which a record may keep.
    fn has_result(&self) -> bool {
        self.status() == Status::Won
    }

    /// What a won level has earned, from 1 to 3.
    fn stars(&self) -> Option<u8> {
        None
    }

    fn view(&self) -> Self::View;

    fn progress(&self) -> Progress;

    /// What the game is ranked by, once `played_ms` have been spent on it.
    fn ranking(&self, played_ms: u32) -> Ranking;
}

/// What an action came to.
pub struct Turn<Move> {
    /// The move made, if the board changed.
    pub made: Option<Move>,
    /// Whether the engine did the player's thinking.
    pub help: bool,
}

impl<Move> Turn<Move> {
    /// Nothing changed.
    pub const IDLE: Self = Self { made: None, help: false };

    /// Nothing changed, but the player was told what to do.
    pub const HINT: Self = Self { made: None, help: true };

    pub fn by_player(made: Move) -> Self {
        Self { made: Some(made), help: false }
    }

    pub fn by_engine(made: Move) -> Self {
        Self { made: Some(made), help: true }
    }
}
