//! Puzzles and boards as people write them. `docs/commands.md` lists the forms.

mod button_list;
mod error;
mod flip;
mod gap;
mod header;
mod json;
mod legend;
mod lines;
mod narrow;
mod one_row;
mod packer;
mod pbm;
mod pbm_header;
mod plain_pbm;
mod reader;
mod rows;
mod section;
mod symbols;
mod tiles;
mod titles;

use std::{borrow::Cow, str::FromStr};

pub use error::{ReadError, ReadFault};
pub use narrow::narrowed;
pub use pbm::{PbmError, PbmReader, is_raw_pbm};
pub use tiles::read_tiles;

use self::reader::Reader;
use crate::{AnyBoard, Board, Grid, Puzzle, Rules};

/// What a text does not say about its puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// A Flip game ID or a button list has its own buttons, and takes only the colours from these.
    pub rules: Rules,
    /// The symbol for a lit cell, where a board of symbols has two that could be.
    pub lit: Option<char>,
}

impl ReadOptions {
    /// Options with these two choices.
    pub fn new(rules: Rules, lit: Option<char>) -> Self {
        Self { rules, lit }
    }
}

/// One thing that a text holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// Lights, with no rules yet.
    Board(AnyBoard),
    /// A Flip game ID or a button list.
    Puzzle(Puzzle),
}

/// Reads one puzzle or more, in any form. A board is to be turned off.
///
/// ```
/// use gridlight_lights::{ReadFault, ReadOptions, read_puzzles};
///
/// let mut options = ReadOptions::default();
/// let error = read_puzzles("#O#/OOO", &options).unwrap_err();
/// assert_eq!(error.fault, ReadFault::WhichIsLit(['#', 'O']));
/// options.lit = Some('O');
/// assert_eq!(read_puzzles("#O#/OOO", &options)?[0].start().to_string(), "010\n111");
/// # Ok::<(), gridlight_lights::ReadError>(())
/// ```
pub fn read_puzzles(text: &str, options: &ReadOptions) -> Result<Vec<Puzzle>, ReadError> {
    let text = &*plain(text);
    let puzzle = |(place, entry)| match entry {
        Entry::Puzzle(puzzle) => Ok(puzzle),
        Entry::Board(board) => board
            .into_board()
            .and_then(|board| Puzzle::new(board, options.rules.clone()))
            .map_err(|error| ReadError::of_puzzle(text, place, &error)),
    };
    Reader::new(text, options).all()?.into_iter().map(puzzle).collect()
}

/// Reads what [`read_puzzles`] does, but leaves a giant board of zeros and ones at a bit a cell.
pub fn read_entries(text: &str, options: &ReadOptions) -> Result<Vec<Entry>, ReadError> {
    Ok(Reader::new(&plain(text), options).all()?.into_iter().map(|(_, entry)| entry).collect())
}

/// Reads exactly one board, such as a goal or a grid of presses.
pub fn read_board(text: &str, options: &ReadOptions) -> Result<Board, ReadError> {
    let board = read_any_board(text, options)?.into_board();
    board.map_err(|error| ReadError::of_puzzle(text, text, &error))
}

/// Reads what [`read_board`] does, but leaves a giant board of zeros and ones at a bit a cell.
pub fn read_any_board(text: &str, options: &ReadOptions) -> Result<AnyBoard, ReadError> {
    Reader::new(&plain(text), options).only_board()
}

/// Reads a board for each of these numbers of rows, so that nothing need stand between them.
pub fn read_boards(
    text: &str,
    heights: &[usize],
    options: &ReadOptions,
) -> Result<Vec<AnyBoard>, ReadError> {
    Reader::new(&plain(text), options).boards_of(heights)
}

/// The text that every reader takes, in which each fault has the same line and column.
fn plain(text: &str) -> Cow<'_, str> {
    narrowed(text.trim_start_matches('\u{feff}'))
}

/// Reads one board with two colours and no holes, in any form.
impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let text = &*plain(text);
        match read_any_board(text, &ReadOptions::default())? {
            AnyBoard::Plain(grid) => Ok(grid),
            AnyBoard::General(_) => {
                let hole = &text[text.rfind(symbols::HOLE).unwrap_or(0)..];
                let fault = ReadFault::UnknownSymbol(symbols::HOLE);
                Err(ReadError::at(text, hole, fault, "this board can have no holes"))
            }
        }
    }
}
