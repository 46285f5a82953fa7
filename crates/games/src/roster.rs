//! The list of games: the one place that names them all.

use serde::Deserialize;
use serde_json::Value;

use crate::error::{ErrorCode, Result};
use crate::game::Game;
use crate::outcome::Outcome;
use crate::protocol::Request;
use crate::race::Link;
use crate::{play, replay};

macro_rules! roster {
    ($($name:ident: $game:ty,)*) => {
        /// A request under the name of its game: `{"lights": {"start": {…}}}`.
        #[derive(Deserialize)]
        #[cfg_attr(test, derive(ts_rs::TS), ts(export))]
        #[serde(rename_all = "snake_case")]
        pub enum PlayRequest {
            $($name(Request<<$game as Game>::Params, <$game as Game>::Action>),)*
        }

        pub fn answer(request: PlayRequest) -> Result<String> {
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
                        let PlayRequest::$name(request) = crate::json::read_request(request)?;
                        play::answer::<$game>(request)
                    }
                }
            )*
        }

        pub fn check(save: &Value) -> Result<Outcome> {
            match save["game"].as_str() {
                $(Some(<$game>::NAME) => replay::check::<$game>(save),)*
                _ => {
                    let names = [$(<$game>::NAME),*].join(", ");
                    Err(ErrorCode::BadSave.because(format!("save.game: expected one of {names}")))
                }
            }
        }

        pub fn check_link(link: Link) -> Result<Outcome> {
            match &link.game[..] {
                $(<$game>::NAME => replay::check_link::<$game>(link),)*
                _ => Err(ErrorCode::BadLink.because("the link is to a game that is not known")),
            }
        }
    };
}

// Each name, in snake case, is the game's `NAME`.
roster! {
    Lights: crate::lights_out::LightsOut,
    Match3: crate::match3::Match3,
    Pairs: crate::link_pairs::LinkPairs,
}
