//! A board within a puzzle ID.
//!
//! A small one is its rows, with `h` for a hole: `h1h-111-h1h`. A large one is packed, as in
//! `20x20-01h-q3…`: its size, the symbols that it uses, and its cells as digits to the base of that
//! list, as many to a letter or numeral as fit below 36. A board of one symbol needs no cells.

use std::collections::BTreeSet;

use super::MAX_SIDE;
use crate::{Board, Size, SizeError};

const ROWS: Spelling = Spelling { between_rows: '-', hole: 'h' };
const MOST_CELLS_IN_ROWS: u64 = 100;
/// The digits and the hole.
const MOST_SYMBOLS: usize = 11;
const LETTERS: u32 = 36;

/// A board as one line, in the strict form that only the engine writes. A lamp is its digit.
pub struct Spelling {
    /// What ends a row.
    pub between_rows: char,
    /// What stands for a hole.
    pub hole: char,
}

impl Spelling {
    fn symbol(&self, cell: Option<u8>) -> char {
        cell.map_or(self.hole, |digit| char::from(b'0' + digit))
    }

    /// The board as text.
    pub fn write(&self, board: &Board) -> String {
        let mut text = String::new();
        for row in board.cells().chunks(board.size().width()) {
            text.extend(row.iter().map(|&cell| self.symbol(cell)));
            text.push(self.between_rows);
        }
        text.pop();
        text
    }

    /// The board of a text, or what is wrong with it.
    pub fn read(&self, text: &str) -> Result<Board, String> {
        let rows: Vec<&str> = text.split(self.between_rows).collect();
        if let Some(row) = rows.iter().position(|row| row.len() != rows[0].len()) {
            return Err(format!("row {} is not as long as the first", row + 1));
        }
        let size = within_limit(Size::new(rows[0].len(), rows.len()))?;
        Ok(Board::new(size, self.cells(&rows.concat())?).expect("a symbol for each cell"))
    }

    fn cells(&self, symbols: &str) -> Result<Vec<Option<u8>>, String> {
        let cell = |symbol| match symbol {
            '0'..='9' => Ok(Some(symbol as u8 - b'0')),
            _ if symbol == self.hole => Ok(None),
            _ => Err(format!("{symbol:?} is neither a digit nor `{}`", self.hole)),
        };
        symbols.chars().map(cell).collect()
    }
}

fn within_limit(size: Result<Size, SizeError>) -> Result<Size, String> {
    let size = size.map_err(|error| error.to_string())?;
    if size.width().max(size.height()) > MAX_SIDE {
        return Err(format!("a side of {size} is longer than {MAX_SIDE}"));
    }
    Ok(size)
}

pub fn write(board: &Board) -> String {
    let size = board.size();
    if size.cells() <= MOST_CELLS_IN_ROWS {
        return ROWS.write(board);
    }
    let cells: Vec<char> = board.cells().iter().map(|&cell| ROWS.symbol(cell)).collect();
    let symbols: String = BTreeSet::from_iter(&cells).into_iter().collect();
    let base = symbols.len() as u32;
    if base == 1 {
        return format!("{size}-{symbols}");
    }
    let letters = cells.chunks(LETTERS.ilog(base) as usize).filter_map(|group| {
        let digits = group.iter().rev().filter_map(|&cell| symbols.find(cell));
        char::from_digit(digits.fold(0, |value, digit| value * base + digit as u32), LETTERS)
    });
    format!("{size}-{symbols}-{}", letters.collect::<String>())
}

pub fn read(text: &str) -> Result<Board, String> {
    let Some((size, packed)) = text.split_once('-').filter(|(size, _)| size.contains('x')) else {
        return ROWS.read(text);
    };
    let size = within_limit(size.parse())?;
    Ok(Board::new(size, unpack(packed, size.cells() as usize)?).expect("a symbol for each cell"))
}

fn unpack(packed: &str, count: usize) -> Result<Vec<Option<u8>>, String> {
    let (symbols, letters) = packed.split_once('-').unwrap_or((packed, ""));
    let symbols = ROWS.cells(symbols)?;
    let base = match symbols.len() {
        1 if letters.is_empty() => return Ok(vec![symbols[0]; count]),
        base @ 2..=MOST_SYMBOLS => base as u32,
        _ => return Err(format!("packed cells need from 2 to {MOST_SYMBOLS} symbols")),
    };
    let per_letter = LETTERS.ilog(base) as usize;
    let expected = count.div_ceil(per_letter);
    if letters.len() != expected {
        return Err(format!("the cells take {expected} characters, not {}", letters.len()));
    }
    let mut cells = Vec::with_capacity(count);
    for letter in letters.chars() {
        let held = per_letter.min(count - cells.len()) as u32;
        let value = letter.to_digit(LETTERS).filter(|&value| value < base.pow(held));
        let value = value.ok_or_else(|| format!("{letter:?} stands for no cells"))?;
        cells.extend((0..held).map(|place| symbols[(value / base.pow(place) % base) as usize]));
    }
    Ok(cells)
}
