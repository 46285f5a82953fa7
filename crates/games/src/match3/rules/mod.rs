//! How a move changes a position. Nothing here allocates, or knows of levels, bots or messages.
//!
//! The functions of a move take a constant `EXTENDED`, which is [`Rules::is_extended`]. Where it is
//! false, the compiler removes the code for all that such a game cannot hold.
//!
//! They are also generic over the [`Mask`] that holds a set of cells. `on_u64_masks` converts the
//! rules and position of a small board to 64-bit masks, which play exactly the same game faster.
//!
//! Natively a whole move is inlined, for the sake of simulations. In WebAssembly only the small
//! functions are, since each copy would have to be downloaded.

mod blast;
pub mod deal;
mod drops;
mod finale;
mod goals;
mod gravity;
mod position;
mod routes;
mod seeker;
mod sink;
mod table;

pub use self::blast::{Power, Shot};
pub use self::drops::{Drops, Spawn, Spawner, Weights};
pub use self::goals::{Family, Goal, Goals, MAX_GOALS, Subject};
pub use self::position::Position;
pub use self::routes::{PortalFault, Routes};
pub use self::sink::Sink;
pub use self::table::Table;
use super::board::{Board, Cells, Lines, Mask, Swaps};

/// What stays the same for a whole game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rules<M = u128> {
    /// Whether longer lines make specials.
    pub makes_specials: bool,
    /// Whether a 2 × 2 square clears, and makes a seeker.
    pub makes_seekers: bool,
    pub drops: Drops,
    pub routes: Routes<M>,
    /// Whether the game has anything beyond holes, ice, stripes, bombs, prisms, and goals of tiles
    /// or ice. Games that do not are played by faster code.
    pub is_extended: bool,
}

impl Rules {
    /// Tiles of so many kinds that fall straight down, and make no specials.
    pub fn plain(kinds: u8) -> Self {
        Self {
            makes_specials: false,
            makes_seekers: false,
            drops: Drops::uniform(kinds),
            routes: Routes::STRAIGHT,
            is_extended: false,
        }
    }

    pub fn on_u64_masks(&self) -> Rules<u64> {
        let Self { makes_specials, makes_seekers, is_extended, .. } = *self;
        let (drops, routes) = (self.drops.clone(), self.routes.on_u64_masks());
        Rules { makes_specials, makes_seekers, drops, routes, is_extended }
    }
}

impl<M: Mask> Rules<M> {
    /// The swaps that clear, on a board that holds no line.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn swaps(&self, board: &Board<M>, held: Cells<M>) -> Swaps<M> {
        if self.is_extended {
            Swaps::on(board, self.makes_seekers, held)
        } else {
            Swaps::on(board, false, Cells::NONE)
        }
    }

    /// Whether a board has no line and a move, as it must whenever the player is to move.
    pub fn is_playable(&self, board: &Board<M>, held: Cells<M>) -> bool {
        Lines::on(board, self.makes_seekers).is_empty() && !self.swaps(board, held).is_empty()
    }
}
