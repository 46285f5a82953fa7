//! Reads the cells of one board in one pass. Every form but PBM and Flip's takes its cells from here.

use super::{
    ReadError, ReadFault,
    gap::Gap,
    legend::{Key, Legend},
    one_row,
    packer::Packer,
    symbols::{ROW_ENDS, digit, is_cell, is_decimal},
};
use crate::{AnyBoard, Size};

/// A board that is being read from slices of `text`.
pub(super) struct Rows<'a> {
    text: &'a str,
    /// The zeros and ones, with a zero for each cell that the legend holds.
    packer: Packer,
    legend: Legend<'a>,
    width: usize,
    height: usize,
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, packer: Packer::default(), legend: Legend::new(text), width: 0, height: 0 }
    }

    /// Reads `body`, which has nothing but rows in it.
    pub fn read(text: &'a str, body: &'a str, key: &mut Key) -> Result<AnyBoard, ReadError> {
        let (mut rows, mut rest) = (Self::new(text), body);
        while !rest.is_empty() {
            let end = rows.push_cells(rest)?;
            rows.end_row(rest)?;
            rest = end.get(1..).unwrap_or_default();
        }
        rows.check_one_row(body)?;
        rows.finish(body, key)
    }

    /// If all of `body` made one row, refuses it where it could be several.
    pub fn check_one_row(&self, body: &'a str) -> Result<(), ReadError> {
        match self.height {
            1 => one_row::check(self.text, body, |group| Self::width_of(self.text, group).ok()),
            _ => Ok(()),
        }
    }

    /// Refuses a bad cell in `body`, wherever its rows end.
    pub fn check_cells(text: &'a str, body: &'a str) -> Result<(), ReadError> {
        let mut rows = Self::new(text);
        body.split(ROW_ENDS).try_for_each(|row| rows.push_cells(row).map(drop))
    }

    /// The number of cells in the first row of `body`.
    pub fn width_of(text: &'a str, body: &'a str) -> Result<usize, ReadError> {
        let mut rows = Self::new(text);
        rows.push_cells(body.trim_start_matches(|symbol| !is_cell(symbol)))?;
        Ok(rows.row_len())
    }

    /// The cells in each finished row.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The cells in the current row so far.
    pub fn row_len(&self) -> usize {
        self.packer.row_len()
    }

    /// Takes the cells that `rest` begins with, and returns the text from the row's end on.
    pub fn push_cells(&mut self, mut rest: &'a str) -> Result<&'a str, ReadError> {
        let (mut gap, mut past_cell, mut is_first) = (Gap::default(), rest, true);
        while let Some(symbol) = rest.chars().next().filter(|symbol| !ROW_ENDS.contains(symbol)) {
            let after = &rest[symbol.len_utf8()..];
            if !is_cell(symbol) {
                gap.widen(symbol, rest);
                rest = after;
                continue;
            }
            let separator = &past_cell[..past_cell.len() - rest.len()];
            gap.close(self.text, is_first, "0 for off, or _ for a hole")?;
            self.push(symbol, rest)?;
            if !is_first {
                self.legend.note_spacing(!separator.is_empty());
            }
            rest = if digit(symbol).is_none() {
                after
            } else if separator.is_empty() && !is_first {
                &after[self.packer.push_digits(after.as_bytes())..]
            } else if is_first {
                past_decimal(rest).unwrap_or(after)
            } else {
                // The separator has passed its check, so its repeats need none.
                let last_cell =
                    &rest[self.packer.push_separated(after.as_bytes(), separator.as_bytes())..];
                past_decimal(last_cell).unwrap_or(&last_cell[1..])
            };
            (past_cell, is_first) = (rest, false);
        }
        Ok(rest)
    }

    /// Takes one cell, which is written at `place`.
    #[inline]
    pub fn push(&mut self, symbol: char, place: &'a str) -> Result<(), ReadError> {
        let cell = self.height as u64 * self.width as u64 + self.row_len() as u64;
        self.legend.note(symbol, cell, place)?;
        self.packer.push(digit(symbol) == Some(1));
        Ok(())
    }

    /// Ends the row that began at `place`. An empty one is skipped.
    pub fn end_row(&mut self, place: &str) -> Result<(), ReadError> {
        let (len, width) = (self.row_len(), self.width);
        if len == 0 {
            return Ok(());
        } else if self.height > 0 && len != width {
            let cause = format!("row {} has {len} cells, but row 1 has {width}", self.height + 1);
            return Err(ReadError::at(self.text, place, ReadFault::UnevenRows, cause));
        }
        (self.width, self.height) = (len, self.height + 1);
        self.packer.end_row();
        Ok(())
    }

    /// The board, which began at `place`.
    pub fn finish(self, place: &str, key: &mut Key) -> Result<AnyBoard, ReadError> {
        if self.height == 0 {
            return Err(ReadError::at(self.text, place, ReadFault::NoBoard, "there is no board"));
        }
        let size = Size::new(self.width, self.height).map_err(|error| {
            ReadError::at(self.text, place, ReadFault::TooLarge, error.to_string())
        })?;
        self.legend.explain(self.packer.into_grid(size), key)
    }
}

/// What follows the decimal that `text` begins with, if it does.
fn past_decimal(text: &str) -> Option<&str> {
    if !matches!(text.as_bytes(), [_, b'.' | b'e' | b'E', ..]) {
        return None;
    }
    let (word, rest) = text.split_at(text.find(|symbol| !is_cell(symbol)).unwrap_or(text.len()));
    is_decimal(word).then_some(rest)
}
