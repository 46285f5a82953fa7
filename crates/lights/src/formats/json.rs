//! Boards as arrays of rows, as JSON has them and as Python and NumPy print them.

use super::{
    ReadError,
    legend::Key,
    lines::span,
    rows::Rows,
    symbols::{HOLE, LINE_ENDS, is_padding},
};
use crate::AnyBoard;

const QUOTES: [char; 2] = ['"', '\''];

/// Reads the arrays that `rest` begins with: rows, a board or a list of boards. Hands each board to
/// `take` with its text, and returns what follows.
pub(super) fn read<'a>(
    text: &'a str,
    rest: &'a str,
    key: &mut Key,
    mut take: impl FnMut(&'a str, AnyBoard) -> Result<(), ReadError>,
) -> Result<&'a str, ReadError> {
    let mut cursor = Cursor { text, rest };
    let mut board = |cursor: &mut Cursor<'a>, is_enclosed: bool| {
        let (start, mut rows) = (&cursor.rest[..0], Rows::new(text));
        if is_enclosed {
            cursor.list(|cursor| cursor.row(&mut rows))?;
        }
        while !is_enclosed && cursor.rest.starts_with('[') {
            cursor.bare_row(&mut rows)?;
        }
        take(span(text, start, &cursor.rest[..0]), rows.finish(start, key)?)
    };
    loop {
        match cursor.depth() {
            depth @ (1 | 2) => board(&mut cursor, depth == 2)?,
            3 => cursor.list(|cursor| board(cursor, true))?,
            _ => return Err(cursor.expected("a board such as [[0,1],[1,1]], or a list of boards")),
        }
        cursor.skip(",");
        let is_on_new_line =
            span(text, rest, &cursor.rest[..0]).trim_end_matches([' ', '\t']).ends_with(LINE_ENDS);
        if is_on_new_line || !cursor.rest.starts_with('[') {
            return Ok(cursor.rest);
        }
    }
}

struct Cursor<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Cursor<'a> {
    /// How deep the first cell lies. A string of several cells is a row, like an array.
    fn depth(&self) -> usize {
        let item =
            self.rest.trim_start_matches(|symbol: char| symbol == '[' || symbol.is_whitespace());
        let string = item.strip_prefix(QUOTES).and_then(|rest| rest.split(QUOTES).next());
        let is_row = string.is_some_and(|row| row.chars().filter(|&c| !is_padding(c)).count() > 1);
        self.rest[..self.rest.len() - item.len()].matches('[').count() + usize::from(is_row)
    }

    fn skip(&mut self, token: &str) -> bool {
        let after = self.rest.strip_prefix(token);
        self.rest = after.unwrap_or(self.rest).trim_start();
        after.is_some()
    }

    fn list(
        &mut self,
        mut item: impl FnMut(&mut Self) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        if !self.skip("[") {
            return Err(self.expected("["));
        }
        while !self.skip("]") {
            if self.rest.is_empty() {
                return Err(self.expected("]"));
            }
            item(self)?;
            self.skip(",");
        }
        Ok(())
    }

    fn row(&mut self, rows: &mut Rows<'a>) -> Result<(), ReadError> {
        let start = self.rest;
        if self.rest.starts_with(QUOTES) {
            let string = self.word()?;
            self.push_all(string, rows)?;
        } else {
            self.list(|cursor| cursor.cell(rows))?;
        }
        if rows.row_len() == 0 {
            return Err(ReadError::malformed(
                self.text,
                start,
                "brackets hold a row, but these have no cells",
            ));
        }
        rows.end_row(start)
    }

    /// Takes a row that no outer brackets enclose, and so may not have been meant as one.
    fn bare_row(&mut self, rows: &mut Rows<'a>) -> Result<(), ReadError> {
        let start = self.rest;
        self.row(rows)?;
        let row = span(self.text, start, &self.rest[..0]);
        let inside = row.trim_end().trim_matches(['[', ']']);
        rows.check_one_row(inside)?;
        if self.rest.starts_with('[') && rows.width() == 1 && !row.contains(LINE_ENDS) {
            let cause = "brackets hold a whole row, as in [0,1,0], and not one cell";
            return Err(ReadError::malformed(self.text, start, cause));
        }
        self.skip(",");
        Ok(())
    }

    fn cell(&mut self, rows: &mut Rows<'a>) -> Result<(), ReadError> {
        let (word, before) = (self.word()?, rows.row_len());
        match word {
            "false" | "False" => rows.push('0', word)?,
            "true" | "True" => rows.push('1', word)?,
            "null" | "None" => rows.push(HOLE, word)?,
            // NumPy prints 1.0 as `1.`.
            _ if matches!(word.as_bytes(), [b'0'..=b'9', b'.']) => {
                self.push_all(&word[..1], rows)?
            }
            _ => self.push_all(word, rows)?,
        }
        if rows.row_len() == before + 1 {
            return Ok(());
        }
        Err(ReadError::malformed(
            self.text,
            word,
            "a cell is one digit or symbol, true, false or null",
        ))
    }

    fn push_all(&self, cells: &'a str, rows: &mut Rows<'a>) -> Result<(), ReadError> {
        match rows.push_cells(cells)? {
            "" => Ok(()),
            end => Err(ReadError::malformed(self.text, end, "a row cannot end here")),
        }
    }

    /// Takes a bare word, or a string without its quotes.
    fn word(&mut self) -> Result<&'a str, ReadError> {
        let (word, rest) = match self.rest.strip_prefix(QUOTES) {
            Some(string) => {
                string.split_once(QUOTES).ok_or_else(|| self.expected("a closed string"))?
            }
            None => {
                let is_end = |symbol: char| "[],".contains(symbol) || symbol.is_whitespace();
                self.rest.split_at(self.rest.find(is_end).unwrap_or(self.rest.len()))
            }
        };
        self.rest = rest.trim_start();
        Ok(word)
    }

    fn expected(&self, what: &str) -> ReadError {
        ReadError::malformed(self.text, self.rest, format!("expected {what}"))
    }
}
