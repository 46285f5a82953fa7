//! A board of lamps as one line of text, in the strict form that only the engine writes.

use gridlight_lights::{Board, Size, SizeError};

use crate::puzzle_id::MAX_SIDE;

/// A lamp is its digit. These are the other two symbols.
pub struct Spelling {
    pub between_rows: char,
    pub hole: char,
}

impl Spelling {
    pub fn symbol(&self, cell: Option<u8>) -> char {
        cell.map_or(self.hole, |digit| char::from(b'0' + digit))
    }

    pub fn write(&self, board: &Board) -> String {
        let mut text = String::new();
        for row in board.cells().chunks(board.size().width()) {
            text.extend(row.iter().map(|&cell| self.symbol(cell)));
            text.push(self.between_rows);
        }
        text.pop();
        text
    }

    pub fn read(&self, text: &str) -> Result<Board, String> {
        let rows: Vec<&str> = text.split(self.between_rows).collect();
        if let Some(row) = rows.iter().position(|row| row.len() != rows[0].len()) {
            return Err(format!("row {} is not as long as the first", row + 1));
        }
        let size = within_limit(Size::new(rows[0].len(), rows.len()))?;
        Ok(Board::new(size, self.cells(&rows.concat())?).expect("a symbol for each cell"))
    }

    pub fn cells(&self, symbols: &str) -> Result<Vec<Option<u8>>, String> {
        let cell = |symbol| match symbol {
            '0'..='9' => Ok(Some(symbol as u8 - b'0')),
            _ if symbol == self.hole => Ok(None),
            _ => Err(format!("{symbol:?} is neither a digit nor `{}`", self.hole)),
        };
        symbols.chars().map(cell).collect()
    }
}

pub fn within_limit(size: Result<Size, SizeError>) -> Result<Size, String> {
    let size = size.map_err(|error| error.to_string())?;
    if size.width().max(size.height()) > MAX_SIDE {
        return Err(format!("a side of {size} is longer than {MAX_SIDE}"));
    }
    Ok(size)
}
