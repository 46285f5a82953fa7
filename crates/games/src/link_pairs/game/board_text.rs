//! The text of a Link Pairs board in setups and saved positions, such as `3x2:outside:down:010122`.
//!
//! It gives the size, whether paths may run `outside` or must stay `inside`, the gravity unless
//! there is none, and a symbol for each cell.

use crate::link_pairs::{Board, Cell, Gravity};

/// The longest side of a board in play.
pub const MAX_SIDE: u32 = 32;

/// The symbols of an empty cell, and then of the 36 kinds of tile.
const SYMBOLS: &[u8] = b".0123456789abcdefghijklmnopqrstuvwxyz";
const WALL: u8 = b'_';

pub fn write(board: &Board) -> String {
    let paths = if board.inside_only() { "inside" } else { "outside" };
    let mut text = format!("{}x{}:{paths}:", board.width(), board.height());
    if board.gravity() != Gravity::None {
        text += &format!("{}:", board.gravity());
    }
    text.extend(board.cells().iter().map(|&cell| match cell {
        Cell::Empty => char::from(SYMBOLS[0]),
        Cell::Wall => char::from(WALL),
        Cell::Tile(kind) => char::from(SYMBOLS[kind as usize]),
    }));
    text
}

/// Reads a board to play on, whose tiles must all have a partner.
pub fn read(text: &str) -> Result<Board, String> {
    let (width, height, inside_only, rest) =
        split(text).ok_or("expected a size, `inside` or `outside`, and the tiles")?;
    if ![width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
        return Err(format!("each side is from 1 to {MAX_SIDE}, not {width} × {height}"));
    }
    let (gravity, symbols) = rest.split_once(':').unwrap_or(("none", rest));
    let cell = |(cell, symbol)| match SYMBOLS.iter().position(|&known| known == symbol) {
        Some(number) => Ok(Cell::from(number as u32)),
        None if symbol == WALL => Ok(Cell::Wall),
        None => Err(format!("cell {cell} is no tile, wall or empty cell")),
    };
    let cells = symbols.bytes().enumerate().map(cell).collect::<Result<Vec<_>, _>>()?;
    let board = Board::new(width, height, &cells, inside_only).and_then(|board| {
        board.check_pairs()?;
        Ok(board.with_gravity(gravity.parse()?))
    });
    board.map_err(|error| error.to_string())
}

fn split(text: &str) -> Option<(u32, u32, bool, &str)> {
    let (width, rest) = text.split_once('x')?;
    let (height, rest) = rest.split_once(':')?;
    let (paths, rest) = rest.split_once(':')?;
    let inside_only = ["inside", "outside"].contains(&paths).then_some(paths == "inside")?;
    Some((width.parse().ok()?, height.parse().ok()?, inside_only, rest))
}
