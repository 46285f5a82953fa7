//! Checks the separators between the cells of a row.

use super::{ReadError, symbols::is_delimiter};

/// The separators since the last cell of a row.
#[derive(Default)]
pub(super) struct Gap<'a> {
    is_open: bool,
    /// The text from the first and from the second comma or semicolon on, and likewise for tabs.
    delimiters: [Option<&'a str>; 2],
    tabs: [Option<&'a str>; 2],
    /// The comma or semicolon between this row's earlier cells.
    row_delimiter: Option<char>,
}

impl<'a> Gap<'a> {
    pub fn widen(&mut self, symbol: char, place: &'a str) {
        self.is_open = true;
        let places = match symbol {
            '\t' => &mut self.tabs,
            _ if is_delimiter(symbol) => &mut self.delimiters,
            _ => return,
        };
        places[usize::from(places[0].is_some())].get_or_insert(place);
    }

    /// Checks the gap once a cell follows it. Separators at a row's end are never checked.
    /// `blanks` says what to write for an empty cell.
    pub fn close(&mut self, text: &str, starts_row: bool, blanks: &str) -> Result<(), ReadError> {
        if !self.is_open {
            return Ok(());
        }
        let empty_cell = match self.delimiters {
            [first, _] if starts_row => first,
            [None, _] => self.tabs[1],
            [_, second] => second,
        };
        if let Some(place) = empty_cell {
            return Err(ReadError::malformed(
                text,
                place,
                format!("an empty cell: write {blanks}"),
            ));
        }
        let mut row_delimiter = self.row_delimiter;
        if let Some(place) = self.delimiters[0] {
            let this = place.chars().next();
            if row_delimiter.is_some() && row_delimiter != this {
                let cause =
                    "both commas and semicolons in one row: end each row with a line end or /";
                return Err(ReadError::malformed(text, place, cause));
            }
            row_delimiter = this;
        }
        *self = Self { row_delimiter, ..Self::default() };
        Ok(())
    }
}
