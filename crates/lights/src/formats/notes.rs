//! What a reader left out of a text, or had to decide.

use std::fmt;

use serde::Serialize;

use super::error::line_ends;

/// The characters of a line that a note repeats.
const QUOTED_LEN: usize = 40;

/// Something about a text that was read, which its author should hear.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
#[non_exhaustive]
pub struct Note {
    /// The line that it is about, from 1.
    pub line: usize,
    /// What there is to say.
    pub kind: NoteKind,
    /// The start of the text that it is about.
    pub text: String,
}

/// The kinds of [`Note`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum NoteKind {
    /// The line is a title, a ruler or a comment.
    Skipped,
    /// The rows from here on were numbered.
    RowNumbers,
    /// The first row or column counts up as a ruler or row numbers would, but was read as cells.
    CountingCells,
    /// The first row of a board of tiles or a matrix could have been its `ROWS COLUMNS`.
    RowLikeHeader,
    /// A first or last column was wholly empty.
    EmptyColumn,
    /// A board of tiles is one column of large numbers, which may be rows of digits.
    OneColumn,
    /// A button names a light twice, and turns it once.
    NamedTwice,
    /// A button turns a light by other steps than one, though there are only two states.
    StepsInTwoStates,
    /// The lights could count from 0 or from 1, and were counted from 0.
    CountedFromZero,
    /// The lights were counted from 1, since the last is named and 0 is not.
    CountedFromOne,
    /// A button list has a pattern in brackets, which is its goal.
    BracketIsGoal,
    /// A button list has no pattern in brackets, so it starts and ends all off.
    NoPattern,
    /// The line was read as the numbers of vertices and edges.
    GraphHeader,
    /// The line was read as a part of the graph that touches no other.
    SeparatePart,
}

impl Note {
    /// A note about `text`, which is on this line.
    #[doc(hidden)]
    pub fn new(line: usize, kind: NoteKind, text: &str) -> Self {
        let shown = |symbol: char| if symbol.is_control() { ' ' } else { symbol };
        let mut symbols = text.trim().chars().map(shown);
        let text: String = symbols.by_ref().take(QUOTED_LEN).collect();
        Self { line, kind, text: text + symbols.next().map_or("", |_| "…") }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, text, .. } = self;
        let news = match self.kind {
            NoteKind::Skipped => return write!(f, "skipped line {line}: {text}"),
            NoteKind::RowNumbers => {
                "the first column was read as row numbers. If it is cells, the board needs more colours"
            }
            NoteKind::CountingCells => {
                "these numbers count up, and were read as cells. If they number the rows or columns, remove them"
            }
            NoteKind::RowLikeHeader => "this was read as a row. If it is ROWS COLUMNS, remove it",
            NoteKind::EmptyColumn => {
                "an empty column at the edge was left out. If it is cells, write 0 in it"
            }
            NoteKind::OneColumn => "this was read as one column of large numbers",
            NoteKind::NamedTwice => {
                "a light that is named twice turns once. To turn it further write LIGHT:STEPS, as in (0:2)"
            }
            NoteKind::StepsInTwoStates => {
                "these steps were counted modulo 2, since there are two states"
            }
            NoteKind::CountedFromZero => {
                "the lights could count from 0 or 1, and were counted from 0"
            }
            NoteKind::CountedFromOne => "the lights were counted from 1",
            NoteKind::BracketIsGoal => "the pattern in brackets is the goal, and not the start",
            NoteKind::NoPattern => "the buttons have no pattern in brackets before them",
            NoteKind::GraphHeader => "this was read as the numbers of vertices and edges",
            NoteKind::SeparatePart => {
                "this was read as a part of the graph. If it is a remark, put # before it"
            }
        };
        write!(f, "line {line}: {news}")
    }
}

/// Notes whose lines have yet to be counted, each with the address in memory of its text.
#[derive(Default)]
pub(super) struct Notes(Vec<(usize, Note)>);

impl Notes {
    pub fn add(&mut self, kind: NoteKind, place: &str) {
        self.0.push((place.as_ptr().addr(), Note::new(0, kind, place)));
    }

    /// The notes in the order of `text`, of which their places are slices.
    pub fn within(mut self, text: &str) -> impl Iterator<Item = Note> {
        self.0.sort_by_key(|&(address, _)| address);
        self.0.dedup_by_key(|(address, note)| (*address, note.kind));
        let (mut line, mut counted) = (1, 0);
        self.0.into_iter().map(move |(address, note)| {
            let offset = address - text.as_ptr().addr();
            line += line_ends(&text[std::mem::replace(&mut counted, offset)..offset]);
            Note { line, ..note }
        })
    }
}
