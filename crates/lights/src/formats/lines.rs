//! The lines of a text that are not empty, and what each of them begins.

use memchr::memchr2;

use super::{
    button_list, flip,
    symbols::{is_cell, is_separator},
    titles,
};

/// A line is judged by this many characters, since a row may have billions.
pub(super) const GLANCE: usize = 256;

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    /// The whole text after this line's end.
    pub below: &'a str,
    pub follows_empty_row: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Title,
    Cells,
    Json,
    FlipIds,
    ButtonList,
}

impl<'a> Line<'a> {
    /// The first line of `rest` that holds more than separators.
    pub fn first(mut rest: &'a str) -> Option<Self> {
        let mut follows_empty_row = false;
        while !rest.is_empty() {
            let len = memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
            let (text, end) = rest.split_at(len);
            let below = end.strip_prefix("\r\n").or(end.get(1..)).unwrap_or(end);
            if text.contains(is_cell) {
                return Some(Self { text, below, follows_empty_row });
            }
            (rest, follows_empty_row) = (below, true);
        }
        None
    }

    pub fn next(self) -> Option<Self> {
        Self::first(self.below)
    }

    /// This line and those after it, as far as they hold cells.
    pub fn run(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |line| line.next())
            .take_while(|line| line.kind() == Kind::Cells)
    }

    pub fn kind(self) -> Kind {
        // Digits, spaces and most punctuation come before the colon.
        if self.text.as_bytes()[..self.text.len().min(GLANCE)].iter().copied().fold(0, u8::max)
            < b':'
        {
            return Kind::Cells;
        }
        let content = self.text.trim_start_matches(is_separator);
        if button_list::is_button_list(content) {
            Kind::ButtonList
        } else if flip::has_id(content) {
            Kind::FlipIds
        } else if titles::is_title(self) {
            Kind::Title
        } else if content.starts_with('[') {
            Kind::Json
        } else {
            Kind::Cells
        }
    }

    /// The number of rows on this line.
    pub fn rows(self) -> usize {
        match memchr2(b'/', b'|', self.text.as_bytes()) {
            None => 1,
            Some(_) => self.text.split(['/', '|']).filter(|row| row.contains(is_cell)).count(),
        }
    }

    /// The line on which `height` rows from this one end, and the rows up to there, which are
    /// fewer if the cells run out.
    pub fn after_rows(self, height: usize) -> (Self, usize) {
        let (mut last, mut rows) = (self, 0);
        for line in self.run() {
            (last, rows) = (line, rows + line.rows());
            if rows >= height {
                break;
            }
        }
        (last, rows)
    }
}

/// The part of `text` from the start of its slice `first` to the end of its slice `last`.
pub(super) fn span<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    let offset = |slice: &str| slice.as_ptr().addr() - text.as_ptr().addr();
    &text[offset(first)..offset(last) + last.len()]
}
