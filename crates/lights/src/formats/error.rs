//! Why a text is not a puzzle, and where.

use crate::PuzzleError;

/// Why a text is not a puzzle or a board, and where. Lines and columns count from 1, in characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {cause}")]
#[non_exhaustive]
pub struct ReadError {
    /// The line of the fault.
    pub line: usize,
    /// The column of the fault.
    pub column: usize,
    /// The kind of fault, for a program to act on or to say in another language.
    pub fault: ReadFault,
    /// What is wrong there, in English.
    pub cause: String,
}

/// The kinds of [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadFault {
    /// The text has nothing but titles and empty rows, or too few boards.
    NoBoard,
    /// This character is no cell of its board.
    UnknownSymbol(char),
    /// Either symbol could be the lit one: read again with [`ReadOptions::lit`](crate::ReadOptions).
    WhichIsLit([char; 2]),
    /// A digit is too large. Its board can be read with this many colours.
    NeedsColours(u8),
    /// A row is longer or shorter than the first.
    UnevenRows,
    /// The rows could be one board or several. A title above each board settles it.
    OneOrSeveral,
    /// The line could be a row or `ROWS COLUMNS`.
    RowOrHeader,
    /// The text is past a limit.
    TooLarge,
    /// The text breaks the rules of its form in another way.
    Malformed,
}

impl ReadError {
    /// An error at `place`, which must be a slice of `text`.
    pub(super) fn at(text: &str, place: &str, fault: ReadFault, cause: impl Into<String>) -> Self {
        let before = &text[..place.as_ptr().addr() - text.as_ptr().addr()];
        let lone_returns = before.matches('\r').count() - before.matches("\r\n").count();
        Self {
            line: 1 + before.matches('\n').count() + lone_returns,
            column: 1 + before.chars().rev().take_while(|c| !matches!(c, '\n' | '\r')).count(),
            fault,
            cause: cause.into(),
        }
    }

    pub(super) fn malformed(text: &str, place: &str, cause: impl Into<String>) -> Self {
        Self::at(text, place, ReadFault::Malformed, cause)
    }

    /// An error about the character that `place` begins with.
    pub(super) fn unknown_symbol(text: &str, place: &str, advice: &str) -> Self {
        let symbol = place.chars().next().unwrap_or_default();
        let cause = format!("unknown symbol {symbol:?}: {advice}");
        Self::at(text, place, ReadFault::UnknownSymbol(symbol), cause)
    }

    pub(super) fn of_puzzle(text: &str, place: &str, error: &PuzzleError) -> Self {
        let fault = match error {
            PuzzleError::TooLarge { .. } => ReadFault::TooLarge,
            _ => ReadFault::Malformed,
        };
        Self::at(text, place, fault, error.to_string())
    }
}
