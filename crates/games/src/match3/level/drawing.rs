//! Boards and ice as level files draw them: `.` random, `_` a hole, `3`, `3-`, `3|`, `3*` and `@`.

use crate::match3::board::Board;
use crate::match3::cells::{Cells, MAX_SIDE};
use crate::match3::ice::{Ice, MAX_LAYERS};
use crate::match3::tile::{MAX_KINDS, Special, Tile};

const SUFFIXES: [(char, Special); 3] =
    [('-', Special::Row), ('|', Special::Column), ('*', Special::Bomb)];

/// One drawn cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Dot,
    Hole,
    Prism,
    Digit(u8, Option<Special>),
}

/// Reads cells, with or without spaces between them.
pub fn marks(text: &str) -> Result<Vec<Mark>, String> {
    let mut symbols = text.chars().peekable();
    let mut marks = Vec::new();
    while let Some(symbol) = symbols.next() {
        marks.push(match symbol {
            '.' => Mark::Dot,
            '_' | '#' => Mark::Hole,
            '@' => Mark::Prism,
            '0'..='9' => {
                let suffix =
                    SUFFIXES.iter().find(|(suffix, _)| symbols.next_if_eq(suffix).is_some());
                Mark::Digit(symbol as u8 - b'0', suffix.map(|&(_, special)| special))
            }
            _ if symbol.is_whitespace() => continue,
            _ => Err(format!("{symbol:?} is no cell; the cells are . _ @ 3 3- 3| 3*"))?,
        });
    }
    Ok(marks)
}

pub fn board(width: u32, marks: &[Mark]) -> Result<Board, String> {
    let height = marks.len() as u32 / width.max(1);
    if width * height != marks.len() as u32 || !(1..=MAX_SIDE).contains(&width.max(height)) {
        return Err(format!("a board is a rectangle of 1 to {MAX_SIDE} cells each way"));
    }
    let cells = || Cells::rectangle(width, height).zip(marks);
    let holes = cells().filter(|&(_, &mark)| mark == Mark::Hole);
    let mut board =
        Board::empty(width, height, holes.fold(Cells::NONE, |all, (cell, _)| all | cell));
    for (cell, &mark) in cells() {
        match mark {
            Mark::Dot | Mark::Hole => {}
            Mark::Prism => board.put(cell, Tile::PRISM),
            Mark::Digit(kind @ 1..=MAX_KINDS, special) => board.put(cell, Tile { kind, special }),
            Mark::Digit(..) => Err(format!("{} holds no kind from 1 to {MAX_KINDS}", place(cell)))?,
        }
    }
    Ok(board)
}

pub fn ice(board: &Board, marks: &[Mark]) -> Result<Ice, String> {
    if marks.len() != board.cells().size() as usize {
        return Err(format!("the ice is not {} × {}, as the board is", board.width, board.height));
    }
    let mut ice = Ice::default();
    for (cell, &mark) in board.cells().zip(marks) {
        match mark {
            Mark::Dot | Mark::Hole | Mark::Digit(0, None) => {}
            _ if !board.area.meets(cell) => Err(format!("{} is a hole in the board", place(cell)))?,
            Mark::Digit(layers @ ..=MAX_LAYERS, None) => ice.lay(cell, layers),
            _ => Err(format!("{} does not hold 0, 1 or 2 layers of ice", place(cell)))?,
        }
    }
    Ok(ice)
}

pub fn of_board(board: &Board, between_rows: &str) -> String {
    draw(board, between_rows, |cell| match board.tile_at(cell) {
        None => ".".into(),
        Some(Tile::PRISM) => "@".into(),
        Some(Tile { kind, special }) => {
            let suffix = SUFFIXES.iter().find(|&&(_, known)| Some(known) == special);
            suffix.map_or(kind.to_string(), |(suffix, _)| format!("{kind}{suffix}"))
        }
    })
}

pub fn of_ice(ice: Ice, board: &Board, between_rows: &str) -> String {
    draw(board, between_rows, |cell| ice.layers_at(cell).to_string())
}

/// A cell as a designer counts it.
pub fn place(cell: Cells) -> String {
    let (row, column) = cell.place();
    format!("cell {},{}", row + 1, column + 1)
}

fn draw(board: &Board, between_rows: &str, symbol: impl Fn(Cells) -> String) -> String {
    let symbol = |cell| if board.area.meets(cell) { symbol(cell) } else { "_".into() };
    let row = |row| (board.cells() & Cells::row(row)).map(symbol).collect::<String>();
    (0..board.height).map(row).collect::<Vec<_>>().join(between_rows)
}
