//! Why a request was refused.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::Serialize;

use crate::MAX_REQUEST_BYTES;
use crate::match3::Fault;

pub type Result<T> = std::result::Result<T, Error>;

/// Why a request was refused. Serialized, it is the whole body of an error reply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, rename = "PlayError"))]
#[error("{message}")]
#[non_exhaustive]
pub struct Error {
    /// The kind of fault, for the page to translate.
    pub code: ErrorCode,
    /// The fault and its place, in English.
    pub message: String,
    /// For `bad_level`: the fault in the level file and its place, as data.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub fault: Option<Box<Fault>>,
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self { code: ErrorCode::BadLevel, message: fault.to_string(), fault: Some(fault.into()) }
    }
}

impl Error {
    /// The refusal of a request longer than [`MAX_REQUEST_BYTES`].
    #[doc(hidden)]
    pub fn too_large() -> Self {
        Self::longer_than(MAX_REQUEST_BYTES)
    }

    /// The refusal of a request longer than `max_bytes`.
    #[doc(hidden)]
    pub fn longer_than(max_bytes: usize) -> Self {
        let limit = max_bytes >> 20;
        ErrorCode::TooLarge.because(format!("the request is longer than {limit} MiB"))
    }
}

/// The stable name of a kind of fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// The request is not JSON, or not of the protocol's shape.
    BadRequest,
    /// No game can be dealt with these parameters.
    BadParams,
    /// The setup names no game that can be played.
    BadSetup,
    /// The level file is malformed, or its level cannot be won.
    BadLevel,
    /// The puzzle ID is damaged, or of a later version.
    BadPuzzle,
    /// No presses solve the puzzle, so it cannot be played.
    Unsolvable,
    /// The puzzle starts at its goal.
    AlreadySolved,
    /// The puzzle's buttons are not its cells, so it cannot be played on a board.
    SeparateButtons,
    /// The puzzle would take too long to solve during play.
    TooTangled,
    /// The position is not one that the engine could have written.
    BadPosition,
    /// The save is damaged, or belongs to another game.
    BadSave,
    /// The save was written by a later version of Gridlight.
    NewerSave,
    /// The action names a cell off the board, or breaks a rule.
    IllegalMove,
    /// There is no move to take back.
    NoUndo,
    /// The request is past the size limit.
    TooLarge,
    /// The request comes from another site, or is addressed to another host.
    Forbidden,
    /// Nothing is served at this path.
    NotFound,
    /// The request took too long.
    Timeout,
    /// The job's watcher stopped it.
    Stopped,
    /// A fault in Gridlight itself.
    Internal,
    /// The race link is damaged, cut short, or belongs to another game.
    BadLink,
    /// The race link was written by a later version of Gridlight.
    NewerLink,
    /// The moves in the race link do not reach the result that it claims.
    WrongResult,
}

impl ErrorCode {
    /// An error of this kind.
    #[doc(hidden)]
    pub fn because(self, message: impl Into<String>) -> Error {
        Error { code: self, message: message.into(), fault: None }
    }
}

/// Returns `value` if it is in `range`. Otherwise it is a [`BadParams`](ErrorCode::BadParams), whose
/// message begins with `name`.
pub fn check_range<T: PartialOrd + Display>(
    name: &str,
    value: T,
    range: RangeInclusive<T>,
) -> Result<T> {
    if range.contains(&value) {
        return Ok(value);
    }
    let (least, most) = range.into_inner();
    Err(ErrorCode::BadParams.because(format!("{name}: {value} is not from {least} to {most}")))
}
