//! The stored form of a game, and its version.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::{ErrorCode, Result};
use crate::json;
use crate::protocol::Opaque;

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
    pub log: Vec<Opaque>,
    /// The position of the last reply.
    pub position: Opaque,
}

/// The one field that every version has, whatever its shape.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

impl Save {
    pub fn new(game: &str, setup: String, log: Vec<Opaque>, position: Opaque) -> Self {
        Self { version: VERSION, game: game.to_owned(), setup, log, position }
    }

    /// Reads a save of `game`.
    pub fn read(value: &Value, game: &str) -> Result<Self> {
        let Versioned { version } = json::read(value, "save", ErrorCode::BadSave)?;
        if version != VERSION {
            let code = if version > VERSION { ErrorCode::NewerSave } else { ErrorCode::BadSave };
            return Err(code.because(format!(
                "save.version: this Gridlight reads version {VERSION}, not {version}"
            )));
        }
        let save: Self = json::read(value, "save", ErrorCode::BadSave)?;
        if save.game != game {
            return Err(
                ErrorCode::BadSave.because(format!("save.game: this is not a save of `{game}`"))
            );
        }
        Ok(save)
    }
}
