//! The stored form of a game, and its version.

use serde::{Deserialize, Serialize};

use super::log::Log;
use crate::error::{ErrorCode, Result};
use crate::json::{self, Opaque};

const VERSION: u32 = 1;

/// A whole game, as the page stores it.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Save {
    /// The version of this format.
    pub version: u32,
    /// The name of its game in requests.
    pub game: String,
    /// The deal, as a short text that `restart` accepts.
    pub setup: String,
    /// Every entry that replies have given, oldest first.
    #[cfg_attr(test, ts(as = "Vec<Opaque>"))]
    pub log: Log,
    /// The position of the last reply.
    pub position: Opaque,
}

/// The only field that saves of all versions have in common.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

impl Save {
    pub fn new(game: &str, setup: String, log: Log, position: Opaque) -> Self {
        Self { version: VERSION, game: game.to_owned(), setup, log, position }
    }

    /// Reads a save of `game`, from JSON whose syntax has been checked.
    pub fn read(text: &[u8], game: &str) -> Result<Self> {
        let save = json::read::<Self>(text, "save", ErrorCode::BadSave);
        // A save of another version may have other fields, and is then refused for its version.
        let version = match &save {
            Ok(save) => save.version,
            Err(_) => json::read::<Versioned>(text, "save", ErrorCode::BadSave)?.version,
        };
        if version != VERSION {
            let code = if version > VERSION { ErrorCode::NewerSave } else { ErrorCode::BadSave };
            return Err(code.because(format!(
                "save.version: this Gridlight reads version {VERSION}, not {version}"
            )));
        }
        let save = save?;
        if save.game != game {
            return Err(
                ErrorCode::BadSave.because(format!("save.game: this is not a save of `{game}`"))
            );
        }
        Ok(save)
    }
}
