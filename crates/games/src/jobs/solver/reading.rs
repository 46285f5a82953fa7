//! Pasted text as sketches, or as a fault that the page can put in its own language.

use gridlight_lights::{Pattern, Puzzle, ReadError, ReadFault, ReadOptions, Rules, read_puzzles};
use serde::Serialize;

use super::limits;
use super::sketch::Sketch;
use crate::error::{ErrorCode, Result};
use crate::puzzle_id::MAX_SIDE;

const MAX_TEXT_BYTES: usize = 1 << 20;
const MAX_PUZZLES: usize = 1000;

/// What a text holds.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Reading {
    /// One or more. Those without buttons of their own have the classic rules.
    Puzzles {
        sketches: Vec<Sketch>,
    },
    /// Lines and columns count from 1, in characters, and the cause is in English.
    Unreadable {
        line: usize,
        column: usize,
        fault: Fault,
        cause: String,
    },
    TooMany {
        most: usize,
    },
    /// A side of this puzzle, counted from 1, is too long.
    TooWide {
        number: usize,
        width: usize,
        height: usize,
        most: usize,
    },
    /// This puzzle has too many lights or buttons for the way that they are wired.
    TooLarge {
        number: usize,
        most_cells: usize,
    },
}

/// The kinds of [`ReadFault`].
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Fault {
    NoBoard,
    UnknownSymbol { symbol: char },
    WhichIsLit { symbols: [char; 2] },
    NeedsColours { colours: u8 },
    UnevenRows,
    OneOrSeveral,
    RowOrHeader,
    TooLarge,
    Malformed,
}

pub fn read(text: &str, colours: u8, lit: Option<char>) -> Result<Reading> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ErrorCode::TooLarge.because("the text is longer than 1 MiB"));
    }
    let options = ReadOptions::new(Rules::new(colours, false, Pattern::default()), lit);
    Ok(match read_puzzles(text, &options) {
        Ok(puzzles) if puzzles.len() > MAX_PUZZLES => Reading::TooMany { most: MAX_PUZZLES },
        Ok(puzzles) => puzzles.iter().zip(1..).find_map(excess).unwrap_or_else(|| {
            Reading::Puzzles { sketches: puzzles.iter().map(Sketch::from).collect() }
        }),
        Err(ReadError { line, column, fault, cause, .. }) => {
            Reading::Unreadable { line, column, fault: fault.into(), cause }
        }
    })
}

fn excess((puzzle, number): (&Puzzle, usize)) -> Option<Reading> {
    let (width, height) = (puzzle.start().size().width(), puzzle.start().size().height());
    if width.max(height) > MAX_SIDE {
        return Some(Reading::TooWide { number, width, height, most: MAX_SIDE });
    }
    limits::exceeded(puzzle).map(|most_cells| Reading::TooLarge { number, most_cells })
}

impl From<ReadFault> for Fault {
    fn from(fault: ReadFault) -> Self {
        match fault {
            ReadFault::NoBoard => Self::NoBoard,
            ReadFault::UnknownSymbol(symbol) => Self::UnknownSymbol { symbol },
            ReadFault::WhichIsLit(symbols) => Self::WhichIsLit { symbols },
            ReadFault::NeedsColours(colours) => Self::NeedsColours { colours },
            ReadFault::UnevenRows => Self::UnevenRows,
            ReadFault::OneOrSeveral => Self::OneOrSeveral,
            ReadFault::RowOrHeader => Self::RowOrHeader,
            ReadFault::TooLarge => Self::TooLarge,
            _ => Self::Malformed,
        }
    }
}
