//! Reads text that was pasted into the Solver page as puzzles. A fault is returned as data, so that
//! the page can word it in the user's language.

use gridlight_lights::{
    Entry, Note, Pattern, Puzzle, ReadError, ReadFault, ReadOptions, Reader, Reason, Rules,
};
use serde::{Deserialize, Serialize};

use super::limits;
use super::sketch::{Sketch, refusal};
use crate::error::{ErrorCode, Result};
use crate::puzzle_id::MAX_SIDE;

const MAX_TEXT_BYTES: usize = 1 << 20;
const MAX_PUZZLES: usize = 1000;

/// A pasted text, with the settings that the text itself does not give.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct PastedText {
    text: String,
    colours: u8,
    /// Which symbol means a lit lamp, if the text leaves that in doubt.
    lit: Option<char>,
    /// What the text is, if not boards or whole puzzles.
    #[cfg_attr(test, ts(optional))]
    form: Option<TextForm>,
    /// The number of the first state, if it is not 0.
    #[cfg_attr(test, ts(optional))]
    first_state: Option<u8>,
    /// The shape that a board must fill.
    #[cfg_attr(test, ts(optional))]
    shape: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum TextForm {
    Graph,
    Matrix,
    MatrixByColumns,
}

/// What a text holds.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Reading {
    /// One or more puzzles.
    Puzzles {
        sketches: Vec<Sketch>,
        /// Where each sketch comes from.
        origins: Vec<Origin>,
        #[cfg_attr(test, ts(type = r#"import("./Note").Note[]"#))]
        notes: Vec<Note>,
    },
    /// Lines and columns count from 1, in characters. `cause` says in English what `reason` says.
    Unreadable {
        line: usize,
        column: usize,
        fault: Fault,
        cause: String,
        #[cfg_attr(test, ts(type = r#"import("./Reason").Reason"#))]
        reason: Reason,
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

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Origin {
    /// The text gave only the lights, so the sketch has the classic rules.
    Board,
    /// A text that gave the buttons too.
    Puzzle,
    Graph {
        labels: Vec<String>,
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

pub fn check_length(text: &str) -> Result<()> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ErrorCode::TooLarge.because("the text is longer than 1 MiB"));
    }
    Ok(())
}

pub fn read(pasted: PastedText) -> Result<Reading> {
    let PastedText { text, colours, lit, form, first_state, shape } = pasted;
    check_length(&text)?;
    let mut options = ReadOptions::new(Rules::new(colours, false, Pattern::default()), lit);
    options.first_state = first_state.unwrap_or(0);
    options.shape = shape.as_deref().map(str::parse).transpose().map_err(refusal)?;
    options.by_columns = form == Some(TextForm::MatrixByColumns);
    let mut reader = Reader::new(&options);
    let found: Vec<(Puzzle, Origin)> = match form {
        Some(TextForm::Graph) => match reader.graphs(&text) {
            Ok(graphs) => {
                let mut found = Vec::new();
                for (graph, number) in graphs.iter().zip(1..) {
                    let labels = graph.labels().to_vec();
                    if labels.len() > MAX_SIDE {
                        return Ok(Reading::TooLarge { number, most_cells: MAX_SIDE });
                    }
                    let puzzle = Puzzle::on_graph(graph, &options.rules).map_err(refusal)?;
                    found.push((puzzle, Origin::Graph { labels }));
                }
                found
            }
            Err(error) => return Ok(error.into()),
        },
        Some(_) => match reader.matrix(&text) {
            Ok(puzzle) => vec![(puzzle, Origin::Puzzle)],
            Err(error) => return Ok(error.into()),
        },
        None => match reader.entries(&text) {
            Ok(entries) => entries
                .into_iter()
                .map(|entry| puzzle_of(entry, &options))
                .collect::<Result<_>>()?,
            Err(error) => return Ok(error.into()),
        },
    };
    if found.len() > MAX_PUZZLES {
        return Ok(Reading::TooMany { most: MAX_PUZZLES });
    } else if let Some(size_refusal) =
        found.iter().map(|(puzzle, _)| puzzle).zip(1..).find_map(size_refusal)
    {
        return Ok(size_refusal);
    }
    let (sketches, origins) =
        found.into_iter().map(|(puzzle, origin)| (Sketch::from(&puzzle), origin)).unzip();
    Ok(Reading::Puzzles { sketches, origins, notes: reader.notes })
}

fn puzzle_of(entry: Entry, options: &ReadOptions) -> Result<(Puzzle, Origin)> {
    match entry {
        Entry::Puzzle(puzzle) => Ok((puzzle, Origin::Puzzle)),
        Entry::Board(board) => {
            let puzzle =
                board.into_board().and_then(|board| Puzzle::new(board, options.rules.clone()));
            Ok((puzzle.map_err(refusal)?, Origin::Board))
        }
    }
}

impl From<ReadError> for Reading {
    fn from(ReadError { line, column, fault, cause, reason, .. }: ReadError) -> Self {
        Self::Unreadable { line, column, fault: fault.into(), cause, reason }
    }
}

/// The reply for a puzzle that is too large for the page, or `None` if it fits.
fn size_refusal((puzzle, number): (&Puzzle, usize)) -> Option<Reading> {
    let (width, height) = (puzzle.start().size().width(), puzzle.start().size().height());
    // The lights of a list or a graph are one row, but their owner does not think of them as a board.
    if puzzle.rules().is_none() && height == 1 && width > MAX_SIDE {
        return Some(Reading::TooLarge { number, most_cells: MAX_SIDE });
    }
    if width.max(height) > MAX_SIDE {
        return Some(Reading::TooWide { number, width, height, most: MAX_SIDE });
    }
    limits::exceeded_limit(puzzle).map(|most_cells| Reading::TooLarge { number, most_cells })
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
