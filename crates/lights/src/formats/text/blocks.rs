//! The parts of a text: its titles, its boards, and its lines that hold a whole puzzle.

use super::Line;

pub(in crate::formats) enum Block<'a> {
    Title(Line<'a>),
    /// A line with a whole puzzle, such as a game ID or a button list.
    Listing(Line<'a>),
    Board(Rows<'a>),
}

pub(in crate::formats) struct Rows<'a> {
    /// At least one.
    pub rows: Vec<&'a str>,
    pub form: Form,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::formats) enum Form {
    Lines,
    /// Lines whose size a header has confirmed.
    Headed,
    /// The insides of brackets, where each word is one cell.
    Array,
}

/// A list of blocks. The rows of all boards share one buffer, since a text may have a million boards.
#[derive(Default)]
pub(in crate::formats) struct Blocks<'a> {
    kinds: Vec<Kind>,
    /// Those of the titles and listings.
    lines: Vec<Line<'a>>,
    rows: Vec<&'a str>,
}

#[derive(Clone, Copy)]
enum Kind {
    Title,
    Listing,
    Board { height: usize, form: Form },
}

impl<'a> Blocks<'a> {
    pub fn push(&mut self, block: Block<'a>) {
        self.kinds.push(match block {
            Block::Title(_) => Kind::Title,
            Block::Listing(_) => Kind::Listing,
            Block::Board(Rows { ref rows, form }) => Kind::Board { height: rows.len(), form },
        });
        match block {
            Block::Title(line) | Block::Listing(line) => self.lines.push(line),
            Block::Board(board) => self.rows.extend(board.rows),
        }
    }

    /// The last block, if it is a title.
    pub fn last_title(&self) -> Option<&'a str> {
        let line = self.lines.last().filter(|_| matches!(self.kinds.last(), Some(Kind::Title)));
        line.map(|line| line.text)
    }

    pub fn ends_in_board_of_one_row(&self) -> bool {
        matches!(self.kinds.last(), Some(Kind::Board { height: 1, .. }))
    }

    pub fn in_order(self) -> impl Iterator<Item = Block<'a>> {
        let (mut lines, mut rows) = (self.lines.into_iter(), self.rows.into_iter());
        self.kinds.into_iter().map_while(move |kind| match kind {
            Kind::Title => lines.next().map(Block::Title),
            Kind::Listing => lines.next().map(Block::Listing),
            Kind::Board { height, form } => {
                Some(Block::Board(Rows { rows: rows.by_ref().take(height).collect(), form }))
            }
        })
    }
}
