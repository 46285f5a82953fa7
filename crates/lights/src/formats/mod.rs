//! Boards as people write them.

mod digits;
mod packer;
mod pbm;
mod pbm_header;
mod plain_pbm;
mod rows;
mod symbols;
mod titles;

pub use pbm::{PbmError, PbmReader, is_raw_pbm};

/// Why a text is not a board, and where. Lines and columns count from 1, in characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
#[non_exhaustive]
pub struct ReadError {
    /// The line of the fault.
    pub line: usize,
    /// The column of the fault.
    pub column: usize,
    /// What is wrong there.
    pub cause: String,
}

impl ReadError {
    /// An error at `place`, which must be a slice of `text`.
    fn at(text: &str, place: &str, cause: impl Into<String>) -> Self {
        let before = &text[..place.as_ptr().addr() - text.as_ptr().addr()];
        let lone_returns = before.matches('\r').count() - before.matches("\r\n").count();
        Self {
            line: 1 + before.matches('\n').count() + lone_returns,
            column: 1 + before.chars().rev().take_while(|c| !matches!(c, '\n' | '\r')).count(),
            cause: cause.into(),
        }
    }
}
