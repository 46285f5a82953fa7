//! Puzzles and boards as people write them. `docs/commands.md` has the rules.

mod error;
mod graph;
mod lights;
mod matrix;
mod notes;
mod pbm;
pub mod puzzle_id;
mod text;
mod tiles;

use std::{ops::ControlFlow, str::FromStr};

pub use error::{ReadError, ReadFault, Reason};
pub use notes::{Note, NoteKind};
pub use pbm::{PbmError, PbmReader, is_raw_pbm};
pub use text::{holds_row, is_frame, narrowed, unquoted};
pub use tiles::Tiles;

use self::{
    error::{Read, placed},
    lights::Lights,
    notes::Notes,
    text::Expected,
};
use crate::{AnyBoard, Board, Graph, Grid, Puzzle, Rules, Shape, Size};

/// What a text does not say about its puzzles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// A Flip game ID or a button list has its own buttons, and takes only the colours from these.
    pub rules: Rules,
    /// The symbol for a lit cell, where a board of symbols has two that could be.
    pub lit: Option<char>,
    /// The number by which the text calls a light that is off. The other states follow it.
    pub first_state: u8,
    /// The size of each board, whose cells may then be in one list.
    pub size: Option<Size>,
    /// The shape of the board, whose lights may then be drawn in it or be in one list.
    pub shape: Option<Shape>,
    /// The number of lights of a button list that has no pattern in brackets.
    pub lights: Option<usize>,
    /// The number of the first light of a button list, or of the first vertex of a graph.
    pub base: Option<usize>,
    /// Whether a matrix has a column for each button, rather than a row.
    pub by_columns: bool,
    /// Whether each digit of a board of tiles is a cell.
    pub digits: bool,
}

impl ReadOptions {
    /// Options with these two choices.
    pub fn new(rules: Rules, lit: Option<char>) -> Self {
        Self { rules, lit, ..Self::default() }
    }
}

/// One thing that a text holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entry {
    /// Lights, with no rules yet.
    Board(AnyBoard),
    /// A Flip game ID, a button list or a puzzle ID.
    Puzzle(Puzzle),
}

/// Reads texts, and keeps a [`Note`] of each line that it skips and each doubt that it settles.
///
/// ```
/// use gridlight_lights::Reader;
///
/// let mut reader = Reader::default();
/// assert_eq!(reader.board("My level\n.#.\n###")?.to_string(), "010\n111");
/// assert_eq!(reader.notes[0].to_string(), "skipped line 1: My level");
/// # Ok::<(), gridlight_lights::ReadError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Reader {
    /// What the texts do not say.
    pub options: ReadOptions,
    /// The notes on all texts that have been read, for the caller to take and show.
    pub notes: Vec<Note>,
}

impl Reader {
    /// A reader with no notes yet.
    pub fn new(options: &ReadOptions) -> Self {
        Self { options: options.clone(), notes: Vec::new() }
    }

    /// Reads one board or puzzle or more, in any form.
    pub fn entries(&mut self, text: &str) -> Result<Vec<Entry>, ReadError> {
        self.read(text, |text, options, notes| {
            Ok(Lights::new(options, notes).all(text)?.into_iter().map(|(_, entry)| entry).collect())
        })
    }

    /// Reads the same as puzzles, in which a board is to be turned off.
    pub fn puzzles(&mut self, text: &str) -> Result<Vec<Puzzle>, ReadError> {
        self.read(text, |text, options, notes| {
            let puzzle = |(place, entry)| match entry {
                Entry::Puzzle(puzzle) => Ok(puzzle),
                Entry::Board(board) => placed(board.into_puzzle(&options.rules), place),
            };
            Lights::new(options, notes).all(text)?.into_iter().map(puzzle).collect()
        })
    }

    /// Reads exactly one board, such as a goal or a grid of presses.
    pub fn board(&mut self, text: &str) -> Result<AnyBoard, ReadError> {
        self.read(text, |text, options, notes| Lights::new(options, notes).only_board(text))
    }

    /// Reads a board for each of these numbers of rows, so that nothing need stand between them.
    pub fn boards(&mut self, text: &str, heights: &[usize]) -> Result<Vec<AnyBoard>, ReadError> {
        self.read(text, |text, options, notes| Lights::new(options, notes).boards(text, heights))
    }

    /// Reads an edge list, DIMACS or an adjacency matrix, or any number of graphs in graph6.
    pub fn graphs(&mut self, text: &str) -> Result<Vec<Graph>, ReadError> {
        let mut graphs = Vec::new();
        self.visit_graphs(text, &mut |graph| {
            graphs.push(graph);
            ControlFlow::Continue(())
        })?;
        Ok(graphs)
    }

    /// Hands each of the [`graphs`](Self::graphs) to `visit` and keeps none, until that breaks off.
    #[doc(hidden)]
    pub fn visit_graphs(
        &mut self,
        text: &str,
        visit: &mut dyn FnMut(Graph) -> ControlFlow<()>,
    ) -> Result<(), ReadError> {
        self.read(text, |text, options, notes| graph::visit_graphs(text, options, notes, visit))
    }

    /// The same for the [`entries`](Self::entries).
    #[doc(hidden)]
    pub fn visit_entries(
        &mut self,
        text: &str,
        visit: &mut dyn FnMut(Entry) -> ControlFlow<()>,
    ) -> Result<(), ReadError> {
        self.read(text, |text, options, notes| {
            Lights::new(options, notes)
                .visit_entries(text, Expected::Several, &mut |_, it| visit(it))
        })
    }

    /// Reads each button's steps on each light, as the puzzle of lighting them all from dark.
    pub fn matrix(&mut self, text: &str) -> Result<Puzzle, ReadError> {
        self.read(text, matrix::read)
    }

    /// Reads a board of tiles with no side above `max_side`.
    pub fn tiles(&mut self, text: &str, max_side: usize) -> Result<Tiles, ReadError> {
        self.read(text, |text, options, notes| tiles::read(text, options, max_side, notes))
    }

    fn read<T>(
        &mut self,
        text: &str,
        read: impl for<'a> FnOnce(&'a str, &'a ReadOptions, &'a mut Notes) -> Read<T>,
    ) -> Result<T, ReadError> {
        let (text, mut notes) = (&*text::cleaned(text), Notes::default());
        let value = read(text, &self.options, &mut notes).map_err(|fault| fault.within(text))?;
        self.notes.extend(notes.within(text));
        Ok(value)
    }
}

/// [`Reader::puzzles`], with no notes.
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
    Reader::new(options).puzzles(text)
}

/// [`Reader::entries`], with no notes.
pub fn read_entries(text: &str, options: &ReadOptions) -> Result<Vec<Entry>, ReadError> {
    Reader::new(options).entries(text)
}

/// [`Reader::board`], with no notes, for a board that a [`Puzzle`] can hold.
pub fn read_board(text: &str, options: &ReadOptions) -> Result<Board, ReadError> {
    Reader::new(options).read(text, |text, options, notes| {
        placed(Lights::new(options, notes).only_board(text)?.into_board(), text)
    })
}

/// [`Reader::board`], with no notes.
pub fn read_any_board(text: &str, options: &ReadOptions) -> Result<AnyBoard, ReadError> {
    Reader::new(options).board(text)
}

/// [`Reader::boards`], with no notes.
pub fn read_boards(
    text: &str,
    heights: &[usize],
    options: &ReadOptions,
) -> Result<Vec<AnyBoard>, ReadError> {
    Reader::new(options).boards(text, heights)
}

/// The rows of [`Reader::tiles`], with no notes.
///
/// ```
/// let rows = gridlight_lights::read_tiles("My board\n12, 0\n#, 7", 50)?;
/// assert_eq!(rows, [[Some(12), Some(0)], [None, Some(7)]]);
/// # Ok::<(), gridlight_lights::ReadError>(())
/// ```
pub fn read_tiles(text: &str, max_side: usize) -> Result<Vec<Vec<Option<u32>>>, ReadError> {
    Ok(Reader::default().tiles(text, max_side)?.rows)
}

/// Reads one board with two colours and no holes, in any form.
impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::default().read(text, |text, options, notes| {
            match Lights::new(options, notes).only_board(text)? {
                AnyBoard::Plain(grid) => Ok(grid),
                AnyBoard::General(_) => {
                    Reason::UnknownSymbol { symbol: '_' }.at(&text[text.rfind('_').unwrap_or(0)..])
                }
            }
        })
    }
}
