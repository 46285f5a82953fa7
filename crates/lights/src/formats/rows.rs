//! Reads rows of digits in one pass, and checks the separators between them.

use super::{
    ReadError,
    packer::Packer,
    symbols::{LINE_ENDS, ROW_ENDS, decimal, delimiter, digit, is_separator},
};
use crate::{Grid, Size};

/// The grid in `body`, a slice of `text` with nothing but rows in it.
pub(super) fn read(text: &str, body: &str) -> Result<Grid, ReadError> {
    let mut packer = Packer::default();
    let (mut rest, mut width, mut height) = (body, 0, 0);
    let mut first_bar = None;
    while !rest.is_empty() {
        let end = read_row(text, rest, &mut packer)?;
        let len = packer.row_len();
        if len > 0 {
            if height > 0 && len != width {
                let cause = format!("row {} has {len} cells, but row 1 has {width}", height + 1);
                return Err(ReadError::at(text, rest, cause));
            }
            (width, height) = (len, height + 1);
            packer.end_row();
        }
        first_bar = first_bar.or(end.starts_with('|').then_some(end));
        rest = end.get(1..).unwrap_or_default();
    }
    if height == 0 {
        return Err(ReadError::at(text, text, "there is no board"));
    }
    if let Some(bar) = first_bar
        && width == 1
        && body.trim().contains(LINE_ENDS)
    {
        let cause = "| ends a row: put spaces or commas between the cells of a row";
        return Err(ReadError::at(text, bar, cause));
    }
    let size =
        Size::new(width, height).map_err(|error| ReadError::at(text, body, error.to_string()))?;
    Ok(packer.into_grid(size))
}

/// Packs the row that `rest` begins with, and returns the text from the row's end on.
fn read_row<'a>(text: &str, mut rest: &'a str, packer: &mut Packer) -> Result<&'a str, ReadError> {
    let (mut gap, mut past_cell) = (Gap::default(), rest);
    while let Some(symbol) = rest.chars().next() {
        let after = &rest[symbol.len_utf8()..];
        if let Some(is_set) = digit(symbol) {
            let starts_row = packer.row_len() == 0;
            let separator = &past_cell[..past_cell.len() - rest.len()];
            gap.close(text, starts_row)?;
            packer.push(is_set);
            rest = if separator.is_empty() && !starts_row {
                &after[packer.push_digits(after.as_bytes())..]
            } else if starts_row || !symbol.is_ascii() {
                past_decimal(rest).unwrap_or(after)
            } else {
                // The separator has passed its check, so its repeats need none.
                let last_cell =
                    &rest[packer.push_separated(after.as_bytes(), separator.as_bytes())..];
                past_decimal(last_cell).unwrap_or(&last_cell[1..])
            };
            past_cell = rest;
        } else if ROW_ENDS.contains(&symbol) {
            break;
        } else if is_separator(symbol) {
            gap.widen(symbol, rest);
            rest = after;
        } else {
            let cause = format!("unknown symbol {symbol:?}: a cell is 0 or 1");
            return Err(ReadError::at(text, rest, cause));
        }
    }
    Ok(rest)
}

/// What follows the decimal that `text` begins with, if it does.
fn past_decimal(text: &str) -> Option<&str> {
    if !matches!(text.as_bytes(), [_, b'.' | b'e' | b'E', ..]) {
        return None;
    }
    let end = text.find(|symbol| is_separator(symbol) || ROW_ENDS.contains(&symbol));
    let (word, rest) = text.split_at(end.unwrap_or(text.len()));
    decimal(word).map(|_| rest)
}

/// The separators since the last cell of a row.
#[derive(Default)]
struct Gap<'a> {
    is_open: bool,
    /// The text from the first and from the second comma or semicolon on, and likewise for tabs.
    delimiters: [Option<&'a str>; 2],
    tabs: [Option<&'a str>; 2],
    /// The comma or semicolon between this row's earlier cells.
    row_delimiter: Option<char>,
}

impl<'a> Gap<'a> {
    fn widen(&mut self, symbol: char, place: &'a str) {
        self.is_open = true;
        let places = match symbol {
            '\t' => &mut self.tabs,
            _ if delimiter(symbol).is_some() => &mut self.delimiters,
            _ => return,
        };
        places[usize::from(places[0].is_some())].get_or_insert(place);
    }

    /// Checks the gap once a cell follows it. Separators at a row's end are never checked.
    fn close(&mut self, text: &str, starts_row: bool) -> Result<(), ReadError> {
        if !self.is_open {
            return Ok(());
        }
        let empty_cell = match self.delimiters {
            [first, _] if starts_row => first,
            [None, _] => self.tabs[1],
            [_, second] => second,
        };
        if let Some(place) = empty_cell {
            return Err(ReadError::at(text, place, "an empty cell: a cell is 0 or 1"));
        }
        let mut row_delimiter = self.row_delimiter;
        if let Some(place) = self.delimiters[0] {
            let this = place.chars().next().and_then(delimiter);
            if row_delimiter.is_some() && row_delimiter != this {
                let cause =
                    "both commas and semicolons in one row: end each row with a line end or /";
                return Err(ReadError::at(text, place, cause));
            }
            row_delimiter = this;
        }
        *self = Self { row_delimiter, ..Self::default() };
        Ok(())
    }
}
