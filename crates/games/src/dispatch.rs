//! The entry points [`play()`] and [`replay()`], which pass their input to the game that it names.
//! A new game is added to the list at the end of this file.

use serde::Deserialize;

use crate::error::{ErrorCode, Result};
use crate::json::{self, MAX_REQUEST_BYTES};
use crate::play::game::Game;
use crate::play::outcome::Outcome;
use crate::play::protocol::Request;
use crate::play::race::{Link, find_code};
use crate::play::{self, replay};

/// Answers a request of the play protocol. The same request always gets the same reply.
///
/// ```
/// let request = br#"{"match3": {"start": {"params": {}, "seed": "monday"}}}"#;
/// let reply = gridlight_games::play(request)?;
/// assert!(reply.contains(r#""status":"playing""#));
/// # Ok::<(), gridlight_games::Error>(())
/// ```
pub fn play(request: &[u8]) -> Result<String> {
    answer(json::read_request(request)?)
}

/// Replays the log of a save of any game from its setup, and checks that it leads to the stored
/// position. That it does not is an [`Outcome`]; a save that cannot be opened is an error.
///
/// A text that holds a race link is checked likewise, against the result that the link claims.
///
/// ```
/// let reply = gridlight_games::play(br#"{"lights": {"restart": {"setup": "classic:3x3"}}}"#)?;
/// let save = serde_json::from_str::<serde_json::Value>(&reply)?["save"].to_string();
/// assert!(gridlight_games::replay(&save)?.is_valid());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn replay(save: &str) -> Result<Outcome> {
    if save.len() > MAX_REQUEST_BYTES {
        let limit = MAX_REQUEST_BYTES >> 20;
        return Err(ErrorCode::TooLarge.because(format!("the save is longer than {limit} MiB")));
    }
    if let Some(code) = find_code(save).filter(|_| !save.trim_start().starts_with('{')) {
        return check_link(Link::read(code)?);
    }
    json::check_syntax(save.as_bytes())
        .map_err(|error| ErrorCode::BadSave.because(format!("the save is not JSON: {error}")))?;

    #[derive(Deserialize)]
    struct SaveOfAnyGame {
        game: String,
    }
    let header = json::read::<SaveOfAnyGame>(save.as_bytes(), "save", ErrorCode::BadSave);
    check_save(&header.map(|header| header.game).unwrap_or_default(), save.as_bytes())
}

/// Defines all that needs a case for each game.
macro_rules! games {
    ($($name:ident: $game:ty,)*) => {
        /// A request under the name of its game: `{"lights": {"start": {…}}}`.
        #[derive(Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS), ts(export))]
        #[serde(rename_all = "snake_case")]
        enum PlayRequest {
            $($name(Request<<$game as Game>::Params, <$game as Game>::Action>),)*
        }

        fn answer(request: PlayRequest) -> Result<String> {
            match request {
                $(PlayRequest::$name(request) => play::answer::<$game>(request),)*
            }
        }

        /// [`play`](crate::play()) for a single game, whose WebAssembly module then holds no other.
        pub mod single {
            use super::*;

            $(
                /// The game of this name.
                pub struct $name;

                impl $name {
                    /// Answers a request for this game, and refuses any other.
                    pub fn play(request: &[u8]) -> Result<String> {
                        #[derive(Deserialize)]
                        #[serde(rename_all = "snake_case")]
                        enum PlayRequest {
                            $name(Request<<$game as Game>::Params, <$game as Game>::Action>),
                        }
                        let PlayRequest::$name(request) = json::read_request(request)?;
                        play::answer::<$game>(request)
                    }
                }
            )*
        }

        fn check_save(game: &str, save: &[u8]) -> Result<Outcome> {
            match game {
                $(<$game>::NAME => replay::check_save::<$game>(save),)*
                _ => {
                    let names = [$(<$game>::NAME),*].join(", ");
                    Err(ErrorCode::BadSave.because(format!("save.game: expected one of {names}")))
                }
            }
        }

        fn check_link(link: Link) -> Result<Outcome> {
            match &link.game[..] {
                $(<$game>::NAME => replay::check_link::<$game>(link),)*
                _ => Err(ErrorCode::BadLink.because("the link is to a game that is not known")),
            }
        }
    };
}

// Each name, in snake case, is the game's `NAME`.
games! {
    Lights: crate::lights_out::LightsOut,
    Match3: crate::match3::Match3,
    Pairs: crate::link_pairs::LinkPairs,
}
