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
    /// Whether an undo counts as help. It does in a game where a move reveals the random tiles to
    /// come.
    const UNDO_IS_HELP: bool = false;

    /// The player's choices for a new game.
    type Params: Default + PartialEq;
    /// What the player asks for.
    type Action: DeserializeOwned;
    /// What an action did, as the log keeps it. Where a solver chose the move, this holds its
    /// choice, so that replaying needs no search and still works after the solver has changed.
    type Move: Serialize + DeserializeOwned;
    /// All that the player sees.
    type View: Serialize + PartialEq;
    /// Something to animate.
    type Event: Serialize;

    /// The levels that come with the game.
    fn packs() -> Vec<Pack> {
        Vec::new()
    }

    /// Deals a game at random, and returns its setup: a short text that always names the same deal.
    fn deal(params: Self::Params, random: &mut Random) -> Result<String>;

    /// Deals a day's puzzle, and returns its setup. A day must deal the same in every release.
    fn deal_daily(day: Day, random: &mut Random) -> Result<String>;

    /// The opening position of a setup.
    fn start(setup: &str) -> Result<Self>;

    /// Lets time pass. Several short waits must equal one long one, since the log keeps only the
    /// times of moves.
    fn wait(&mut self, _ms: u32) {}

    /// Carries out an action in a game that is still being played.
    fn act(
        &mut self,
        action: Self::Action,
        events: &mut Vec<Self::Event>,
    ) -> Result<ActionResult<Self::Move>>;

    /// Makes a move from the log again.
    fn replay(&mut self, logged: &Self::Move) -> Result<()>;

    /// Whether two positions are the same to the rules, whatever a solver has found out about them.
    fn same_position(&self, other: &Self) -> bool {
        self.view() == other.view()
    }

    /// Called on the position that an undo has returned to, to redo any search that `replay`
    /// skipped.
    fn after_undo(&mut self) {}

    fn status(&self) -> Status;

    /// Whether this mode lets moves be taken back. It never changes within a game.
    fn allows_undo(&self) -> bool {
        true
    }

    /// Whether the game's ranking is final enough to be kept as a record.
    fn has_result(&self) -> bool {
        self.status() == Status::Won
    }

    /// The stars that a won level has earned, from 1 to 3.
    fn stars(&self) -> Option<u8> {
        None
    }

    fn view(&self) -> Self::View;

    fn progress(&self) -> Progress;

    /// What the game is ranked by, once `played_ms` have been spent on it.
    fn ranking(&self, played_ms: u32) -> Ranking;
}

/// What an action did: the move that it made, and whether it was help.
pub struct ActionResult<Move> {
    /// The move made, if the board changed.
    pub made: Option<Move>,
    /// Whether the player had help, such as a hint or a move made by the engine.
    pub help: bool,
}

impl<Move> ActionResult<Move> {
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
