//! Reads and writes the grids of symbols that stand for a board and its ice, in level files and
//! saves.

use super::fault::{Reason, Result};
use crate::match3::board::{
    Board, Cells, Layers, MAX_KINDS, MAX_SIDE, Obstacle, Obstacles, Placement, Special, Tile,
};
use crate::match3::rules::Position;

/// The version of the level file.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Version {
    One = 1,
    Two = 2,
}

const SUFFIXES: [(char, Special); 4] =
    [('-', Special::Row), ('|', Special::Column), ('*', Special::Bomb), ('+', Special::Seeker)];

/// The symbol for so many layers of an obstacle. One that is over a tile follows the tile's own.
const OBSTACLES: [(char, Obstacle, u8); 5] = [
    ('A', Obstacle::Crate, 1),
    ('B', Obstacle::Crate, 2),
    ('C', Obstacle::Crate, 3),
    ('V', Obstacle::Vine, 1),
    ('&', Obstacle::Chain, 1),
];

/// What the symbols of one cell say, such as `3*&` for a chained bomb of kind 3.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct DrawnCell {
    is_hole: bool,
    digit: Option<u8>,
    special: Option<Special>,
    obstacle: Option<(Obstacle, u8)>,
}

impl DrawnCell {
    /// The oldest version of the level file that has these symbols.
    fn version(self) -> Version {
        let is_known = match self.special {
            None | Some(Special::Prism) => true,
            Some(Special::Row | Special::Column | Special::Bomb) => self.digit.is_some(),
            Some(_) => false,
        };
        if is_known && self.obstacle.is_none() { Version::One } else { Version::Two }
    }
}

/// Reads cells, with or without spaces between them.
pub fn read_cells(text: &str, version: Version) -> Result<Vec<DrawnCell>> {
    let obstacle = |symbol: char, place| {
        let is_it = |it: &&(char, Obstacle, u8)| it.0 == symbol && it.1.placement() == place;
        OBSTACLES.iter().find(is_it).map(|&(_, obstacle, layers)| (obstacle, layers))
    };
    let (mut symbols, mut marks) = (text.chars().peekable(), Vec::new());
    while let Some(symbol) = symbols.next() {
        let mut mark = DrawnCell::default();
        match symbol.to_ascii_uppercase() {
            '_' | '#' => mark.is_hole = true,
            '@' => mark.special = Some(Special::Prism),
            'P' => mark.special = Some(Special::Parcel),
            '.' | '0'..='9' => {
                let suffix = SUFFIXES.iter().find(|it| symbols.next_if_eq(&it.0).is_some());
                mark.digit = symbol.to_digit(10).map(|digit| digit as u8);
                mark.special = suffix.map(|&(_, special)| special);
            }
            space if space.is_whitespace() => continue,
            other => {
                let symbols = match version {
                    Version::One => ". _ @ 3 3- 3| 3*",
                    Version::Two => ". _ @ 3 3- 3| 3* 3+ 3& A B C V P",
                };
                let unknown = Reason::UnknownSymbol { symbol, symbols };
                mark.obstacle = Some(obstacle(other, Placement::WholeCell).ok_or(unknown)?);
            }
        }
        if let Some(over) = symbols.peek().and_then(|&next| obstacle(next, Placement::OverTile)) {
            if mark.is_hole || mark.obstacle.is_some() || mark.special == Some(Special::Parcel) {
                return Err(Reason::CannotBeChained.into());
            }
            symbols.next();
            mark.obstacle = Some(over);
        }
        marks.push(mark);
    }
    let is_too_new = marks.iter().any(|mark| mark.version() > version);
    if is_too_new { Err(Reason::NeedsVersion2.into()) } else { Ok(marks) }
}

/// The tiles and the obstacles that a board's drawing shows. Its random tiles are gaps.
pub fn board(width: u32, marks: &[DrawnCell]) -> Result<Position> {
    let height = marks.len() as u32 / width.max(1);
    if width * height != marks.len() as u32 || !(1..=MAX_SIDE).contains(&width.max(height)) {
        return Err(Reason::BoardTooLarge { most: MAX_SIDE }.into());
    }
    let (mut board, mut obstacles) = (Board::empty(width, height), Obstacles::default());
    for (cell, &DrawnCell { is_hole, digit, special, obstacle }) in board.cells().zip(marks) {
        match (digit, special) {
            (Some(kind @ 1..=MAX_KINDS), _) => board.put(cell, Tile { kind, special }),
            (Some(_), _) => Err(Reason::NoSuchKind { most: MAX_KINDS }.at(cell))?,
            (None, Some(Special::Prism | Special::Parcel)) => {
                board.put(cell, Tile { kind: 0, special });
            }
            (None, Some(special)) => board.make_special(cell, special),
            (None, None) => board.close(cell.only_if(is_hole)),
        }
        if let Some((obstacle, layers)) = obstacle {
            obstacles[obstacle].lay(cell, layers);
        }
    }
    board.close(obstacles.filled());
    Ok(Position::new(board, obstacles))
}

pub fn ice(position: &Position, marks: &[DrawnCell]) -> Result<Layers> {
    let Board { width, height, .. } = position.board;
    if marks.len() as u32 != width * height {
        return Err(Reason::IceOfOtherSize { width, height }.into());
    }
    let mut ice = Layers::default();
    for (cell, &mark) in position.board.cells().zip(marks) {
        match (mark.digit.unwrap_or(0), mark.special.is_none() && mark.obstacle.is_none()) {
            (0, true) => {}
            _ if !position.cells().intersects(cell) => Err(Reason::Hole.at(cell))?,
            (layers @ ..=Layers::MAX, true) => ice.lay(cell, layers),
            _ => Err(Reason::NotLayers { most: Layers::MAX }.at(cell))?,
        }
    }
    Ok(ice)
}

pub fn of_board(position: &Position, between_rows: &str) -> String {
    joined(&rows_of_board(position), between_rows)
}

pub fn of_ice(position: &Position, between_rows: &str) -> String {
    joined(&rows_of_ice(position), between_rows)
}

/// The symbol of each cell, row by row.
pub fn rows_of_board(position: &Position) -> Vec<Vec<String>> {
    let Position { board, obstacles, .. } = position;
    rows(position, |cell| {
        let mut symbols = match (board.kind_at(cell), board.special_at(cell)) {
            _ if !board.area.intersects(cell) => String::new(),
            (_, Some(Special::Prism)) => "@".into(),
            (_, Some(Special::Parcel)) => "P".into(),
            (0, _) => ".".into(),
            (kind, _) => kind.to_string(),
        };
        symbols.extend(
            SUFFIXES.iter().filter(|it| Some(it.1) == board.special_at(cell)).map(|it| it.0),
        );
        symbols
            .extend(OBSTACLES.iter().filter(|it| obstacles[it.1].at(cell) == it.2).map(|it| it.0));
        symbols
    })
}

pub fn rows_of_ice(position: &Position) -> Vec<Vec<String>> {
    rows(position, |cell| position.obstacles[Obstacle::Ice].at(cell).to_string())
}

fn rows(position: &Position, symbol: impl Fn(Cells) -> String) -> Vec<Vec<String>> {
    let symbol = |cell| if position.cells().intersects(cell) { symbol(cell) } else { "_".into() };
    let row = |row| (position.board.cells() & Cells::row(row)).map(symbol).collect();
    (0..position.board.height).map(row).collect()
}

fn joined(rows: &[Vec<String>], between_rows: &str) -> String {
    Vec::from_iter(rows.iter().map(|row| row.concat())).join(between_rows)
}
