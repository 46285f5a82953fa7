//! Why a level file is refused. It is data, so that the app, the command and Python can each word
//! it in their own way.

use std::fmt;

use serde::Serialize;

use crate::match3::board::{Cells, Obstacle};
use crate::match3::rules::PortalFault;

pub type Result<T> = std::result::Result<T, Fault>;

/// What is wrong with a level file, and where. It displays as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Match3Fault"))]
#[non_exhaustive]
pub struct Fault {
    /// The line, from 1, unless the fault is in the file as a whole.
    pub line: Option<u32>,
    /// The key whose value is at fault.
    pub key: Option<&'static str>,
    /// The row and the column of the cell at fault, from 1.
    pub cell: Option<[u32; 2]>,
    /// What is wrong.
    pub reason: Reason,
}

/// What is wrong with a level file. The cell that some speak of is the [`Fault`]'s.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Match3Reason"))]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the sentence that each displays says what it means")]
pub enum Reason {
    FileTooLarge {
        most_kib: u32,
    },
    UnknownKey {
        word: String,
        keys: String,
    },
    NotAnEntry,
    RowOutsideBoard,
    MissingKey {
        key: &'static str,
    },
    GivenTwice,
    TextTooLong {
        most: u32,
    },
    UnknownVersion {
        newest: u32,
    },
    NeedsVersion2,
    NotANumber {
        least: u32,
        most: u32,
    },
    /// The value is not of the form that these examples have.
    NotLike {
        examples: &'static [&'static str],
    },

    NoRows,
    EmptyField,
    UnknownSymbol {
        symbol: char,
        symbols: &'static str,
    },
    UnevenRow {
        cells: u32,
        first: u32,
    },
    BoardTooLarge {
        most: u32,
    },
    NoSuchKind {
        most: u8,
    },
    CannotBeChained,
    LineGiven,
    NoMovePossible,
    NoFirstMove,
    IceOfOtherSize {
        width: u32,
        height: u32,
    },
    NotLayers {
        most: u8,
    },
    Hole,
    OffBoard,

    PortalsShareCell,
    PortalLoop,
    NotWeights {
        kinds: u8,
        most: u32,
    },
    NoSuchColumn {
        column: u32,
    },
    SpawnerOfOneKind,
    NoParcels,
    ParcelOnExit,
    ParcelCannotLeave,
    ParcelsWithoutGoal,

    TooManyGoals {
        most: u32,
    },
    NothingToClear {
        obstacle: Obstacle,
    },
    KindTooRare {
        kind: u8,
    },
    TooFewParcels {
        drawn: u32,
    },
    SeekersAreOff,
    NeverFreed {
        goal: String,
        games: u32,
    },
    OutOfReach {
        goal: String,
        games: u32,
        best: u32,
        wanted: u32,
    },
    NotStars {
        moves: u32,
    },
    GuideClearsNothing,
}

impl Reason {
    pub(crate) fn at(self, cell: Cells) -> Fault {
        let (row, column) = cell.place();
        Fault { cell: Some([row + 1, column + 1]), ..self.into() }
    }

    pub(crate) fn on_line(self, line: u32) -> Fault {
        Fault { line: Some(line), ..self.into() }
    }

    /// The reason as an English sentence. Text from the file, or text that could be typed into it,
    /// is put between backticks.
    fn in_english(&self, cell: &str) -> String {
        match self {
            Self::FileTooLarge { most_kib } => format!("a level file has at most {most_kib} KiB"),
            Self::UnknownKey { word, keys } => format!(
                "unknown key `{word}`; the keys are {keys}. A title or a remark may start with `#`"
            ),
            Self::NotAnEntry => "expected a key, a colon and a value".into(),
            Self::RowOutsideBoard => "this looks like a row: put it under `board:`".into(),
            Self::MissingKey { key } => format!("the level has no `{key}:` line"),
            Self::GivenTwice => "it is given twice".into(),
            Self::TextTooLong { most } => format!("it is longer than {most} characters"),
            Self::UnknownVersion { newest } => {
                format!("this Gridlight reads versions 1 to {newest}")
            }
            Self::NeedsVersion2 => "this needs `version: 2`".into(),
            Self::NotANumber { least, most } => format!("expected a number from {least} to {most}"),
            Self::NotLike { examples } => {
                format!("expected something like `{}`", examples.join("`, `"))
            }
            Self::NoRows => "no rows follow".into(),
            Self::EmptyField => "a cell is empty; write `.` for any tile, or `_` for a hole".into(),
            Self::UnknownSymbol { symbol, symbols } => {
                format!("{symbol:?} is no cell; the cells are `{symbols}`")
            }
            Self::UnevenRow { cells, first } => {
                format!("this row has {cells} cells, the first {first}")
            }
            Self::BoardTooLarge { most } => {
                format!("a board is a rectangle of 1 to {most} cells each way")
            }
            Self::NoSuchKind { most } => format!("{cell} holds no kind from 1 to {most}"),
            Self::CannotBeChained => "only a tile or a prism can be chained".into(),
            Self::LineGiven => format!("a line starts at {cell}"),
            Self::NoMovePossible => {
                "no move is possible: nowhere can a tile be swapped into a line".into()
            }
            Self::NoFirstMove => "the given tiles leave no first move, or force a line".into(),
            Self::IceOfOtherSize { width, height } => {
                format!("the ice is not {width} × {height}, as the board is")
            }
            Self::NotLayers { most } => format!("{cell} does not hold 0 to {most} layers of ice"),
            Self::Hole => format!("{cell} is a hole in the board"),
            Self::OffBoard => format!("{cell} is off the board"),
            Self::PortalsShareCell => format!("another portal has the same end at {cell}"),
            Self::PortalLoop => format!("what falls out of {cell} comes back to it, without end"),
            Self::NotWeights { kinds, most } => {
                format!("expected a number from 1 to {most} for each of the {kinds} kinds")
            }
            Self::NoSuchColumn { column } => {
                format!("the board has no column {column} that is open at the top")
            }
            Self::SpawnerOfOneKind => {
                "tiles of one kind would line up for ever; add `any` or another kind".into()
            }
            Self::NoParcels => "the board has no parcel, and no spawner drops any".into(),
            Self::ParcelOnExit => format!("the parcel at {cell} is on an exit already"),
            Self::ParcelCannotLeave => format!("a parcel at {cell} cannot reach an exit"),
            Self::ParcelsWithoutGoal => "parcels drop only for a goal such as `3 parcels`".into(),
            Self::TooManyGoals { most } => format!("a level has up to {most}, all different"),
            Self::NothingToClear { obstacle } => {
                format!("the level has no {} to break", obstacle.name())
            }
            Self::KindTooRare { kind } => {
                format!("kind {kind} never drops in, and the board has too few")
            }
            Self::TooFewParcels { drawn } => {
                format!("no spawner drops parcels, and the board has only {drawn}")
            }
            Self::SeekersAreOff => "squares make seekers only with `seekers: yes`".into(),
            Self::NeverFreed { goal, games } => {
                format!("`{goal}` is out of reach: of {games} games by bots, none freed {cell}")
            }
            Self::OutOfReach { goal, games, best, wanted } => format!(
                "`{goal}` is out of reach: of {games} games by bots, the best came to {best} of {wanted}"
            ),
            Self::NotStars { moves } => {
                format!("expected two rising numbers below the {moves} moves")
            }
            Self::GuideClearsNothing => "the given tiles do not make this swap clear".into(),
        }
    }
}

impl From<Reason> for Fault {
    fn from(reason: Reason) -> Self {
        Self { line: None, key: None, cell: None, reason }
    }
}

impl From<PortalFault> for Fault {
    fn from(fault: PortalFault) -> Self {
        match fault {
            PortalFault::Shared(cell) => Reason::PortalsShareCell.at(cell),
            PortalFault::Loop(cell) => Reason::PortalLoop.at(cell),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.line.map_or(Ok(()), |line| write!(out, "line {line}: "))?;
        self.key.map_or(Ok(()), |key| write!(out, "{key}: "))?;
        let cell = self.cell.map(|[row, column]| format!("cell {row},{column}"));
        out.write_str(&self.reason.in_english(&cell.unwrap_or_default()))
    }
}
