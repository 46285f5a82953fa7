//! Why a text is not a puzzle, and where.

use serde::Serialize;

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
    /// The broad kind of fault, for a program to act on.
    pub fault: ReadFault,
    /// What is wrong there, in English.
    pub cause: String,
    /// The same as data, to be said in another language.
    pub reason: Reason,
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

/// Exactly what is wrong with a text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant and fields mean")]
pub enum Reason {
    #[error("there is no board: write rows of cells")]
    NoBoard,
    #[error("the text ends after {found} of {expected} boards")]
    TooFewBoards { found: usize, expected: usize },
    #[error("more follows the {expected} expected {}", if *.expected == 1 { "board" } else { "boards" })]
    TooManyBoards { expected: usize },
    #[error("this line promises {expected} boards, but {found} follow")]
    WrongCount { found: usize, expected: usize },
    #[error("this is a whole puzzle, but a board is expected")]
    WholePuzzle,
    #[error(
        "one board or several? Write one board with one row per line and no empty rows, or put a title above each of several"
    )]
    OneOrSeveral,
    #[error(
        "this could be one row or {rows}. Write one row per line, or space the cells of one row evenly"
    )]
    OneRowOrSeveral { rows: usize },
    #[error(
        "this line could be ROWS COLUMNS or a row. Remove it, or join its digits if it is a row"
    )]
    RowOrHeader,
    #[error(
        "neither as a header nor as a row does this line fit the {rows} rows of {width} below it"
    )]
    WrongHeader { rows: usize, width: usize },
    #[error("these {cells} cells in {rows} rows do not make {board}")]
    WrongSize { cells: usize, rows: usize, board: String },
    #[error("row {row} has {found} cells, but row 1 has {expected}")]
    UnevenRows { row: usize, found: usize, expected: usize },
    #[error("an empty cell: write 0 for no tile or no light")]
    EmptyCell,
    #[error("both commas and semicolons in one row: end each row with a line end or /")]
    MixedDelimiters,
    #[error("| ends a row: put spaces or commas between the cells of a row")]
    Bars,
    #[error(
        "this looks like a row: put it on a line of its own. If it is a title, reword or remove it"
    )]
    RowInTitle,
    #[error(
        "unknown symbol {symbol:?}: this line looks like a row. If it is a title, reword or remove it"
    )]
    BadRow { symbol: char },
    #[error("an array holds rows in brackets, and each of those holds at least one cell")]
    BadArray,
    #[error("this {bracket} is never closed")]
    Unclosed { bracket: char },

    #[error(
        "unknown symbol {symbol:?}: among digits a cell is a digit or _ for a hole, and among symbols one is lit and one is off"
    )]
    UnknownSymbol { symbol: char },
    #[error(
        "unknown symbol '-': if these dashes are cells, write dots for them, and otherwise remove them"
    )]
    Dashes,
    #[error(
        "these spaces could be cells or only separators. Write . for each light that is off, or 1 for each that is lit with no spaces"
    )]
    SpacesForOff,
    #[error("either {:?} or {:?} could be the lit symbol", .symbols[0], .symbols[1])]
    WhichIsLit { symbols: [char; 2] },
    #[error("the digit {digit} is too large for {colours} colours")]
    NeedsColours { digit: u8, colours: u8, needed: u8 },
    #[error("there is no such state: they run from {first} to {last}{}", if *.last > 9 { ", with spaces between" } else { "" })]
    NoSuchState { first: u8, last: u8 },
    #[error("a cell is one digit or symbol, true, false or null")]
    NotOneCell,

    #[error("the pattern has no buttons, such as (0,2), after it")]
    NoButtons,
    #[error("a button is a list such as (0,2), (A,C) or (0:2,1:-1)")]
    BadButton { symbol: char },
    #[error("there is no such light: they run from {first} to {last}")]
    NoSuchLight { first: usize, last: usize },
    #[error(
        "lights are named in order, by A, B, C… or by numbers, but some before this one are missing"
    )]
    UnnamedLights,
    #[error(
        "these look like rows of cells or steps, but a button lists its lights. Write a board or a matrix"
    )]
    RowsAsButtons,
    #[error("this light is named again with other steps")]
    StepsDiffer,
    #[error(
        "a Flip game ID is WxH:MATRIX,GRID in hexadecimal. This part has {found} digits, but needs {needed}"
    )]
    FlipLength { found: usize, needed: usize },
    #[error("this is a seed of Flip, which only Flip can deal. Copy the game ID instead")]
    FlipSeed,
    #[error("this is not a whole saved game of Flip")]
    FlipSave,
    #[error("the puzzle ID's {field}: {cause}")]
    BadId { field: &'static str, cause: String },
    #[error("{cause}")]
    PbmHeader { cause: String },
    #[error("the image ends in row {row}, but its PBM header promises {size} cells")]
    PbmShort { row: usize, size: String },
    #[error("more follows the {size} cells that the PBM header promises")]
    PbmLong { size: String },

    #[error(
        "`{word}` is no cell: write a whole number below 2^32 or a name, 0 for no tile, or # for a wall"
    )]
    NoTile { word: String },
    #[error("put spaces between the cells of a row")]
    JoinedDigits,
    #[error("`{word}` is no whole number of steps")]
    NoSteps { word: String },
    #[error(
        "these are equations, with a row for each light. Give their right-hand side as the goal, and read the rest by columns"
    )]
    RightHandSide,
    #[error("an edge is two labels, with no weight or direction")]
    BadEdge,
    #[error("there are no edges: write two labels a line, DIMACS, graph6 or an adjacency matrix")]
    NoEdges,
    #[error(
        "this line promises {vertices} vertices and {edges} edges, which do not follow. If it is an edge, move it down"
    )]
    WrongGraphHeader { vertices: usize, edges: usize },
    #[error(
        "this line could be a title or a part of the graph. Put # before a title, or move the line down"
    )]
    TitleOrEdge,
    #[error("this adjacency matrix is not symmetric. Read it as a matrix of buttons instead")]
    NotSymmetric,

    #[error("a text has at most {most} {what}")]
    TooMany { what: &'static str, most: usize },
    #[error("a board has at most {most} {what}")]
    TooWide { what: &'static str, most: usize },
    #[error("{cause}")]
    TooLarge { cause: String },
    #[error("{cause}")]
    BadPuzzle { cause: String },
}

/// A reason, with the address in memory of the character that it is about.
pub(super) struct Fault(Reason, usize);

pub(super) type Read<T> = Result<T, Fault>;

impl Reason {
    /// Fails at the start of `place`, which must be a slice of the text that is being read.
    pub(super) fn at<T>(self, place: &str) -> Read<T> {
        Err(Fault(self, place.as_ptr().addr()))
    }

    pub(super) fn too_many(what: &'static str, most: usize) -> Self {
        Self::TooMany { what, most }
    }

    fn fault(&self) -> ReadFault {
        match *self {
            Self::NoBoard | Self::TooFewBoards { .. } => ReadFault::NoBoard,
            Self::UnknownSymbol { symbol }
            | Self::BadRow { symbol }
            | Self::BadButton { symbol } => ReadFault::UnknownSymbol(symbol),
            Self::Dashes => ReadFault::UnknownSymbol('-'),
            Self::WhichIsLit { symbols } => ReadFault::WhichIsLit(symbols),
            Self::NeedsColours { needed, .. } => ReadFault::NeedsColours(needed),
            Self::UnevenRows { .. } => ReadFault::UnevenRows,
            Self::OneOrSeveral => ReadFault::OneOrSeveral,
            Self::RowOrHeader => ReadFault::RowOrHeader,
            Self::TooMany { .. } | Self::TooWide { .. } | Self::TooLarge { .. } => {
                ReadFault::TooLarge
            }
            _ => ReadFault::Malformed,
        }
    }
}

/// The value, or else its error at `place`.
pub(super) fn placed<T>(made: Result<T, PuzzleError>, place: &str) -> Read<T> {
    made.or_else(|error| {
        let cause = error.to_string();
        match error {
            PuzzleError::TooLarge { .. } => Reason::TooLarge { cause }.at(place),
            _ => Reason::BadPuzzle { cause }.at(place),
        }
    })
}

impl Fault {
    pub fn within(self, text: &str) -> ReadError {
        let Self(reason, address) = self;
        let before = &text[..address - text.as_ptr().addr()];
        ReadError {
            line: 1 + line_ends(before),
            column: 1 + before.chars().rev().take_while(|c| !matches!(c, '\n' | '\r')).count(),
            fault: reason.fault(),
            cause: reason.to_string(),
            reason,
        }
    }
}

pub(super) fn line_ends(text: &str) -> usize {
    text.matches(['\n', '\r']).count() - text.matches("\r\n").count()
}
