//! The arguments that give a Link Pairs board and its rules, and its cells as people name them.

use std::collections::BTreeMap;

use anyhow::Result;
use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use gridlight_games::link_pairs::{Board, BoardError, Cell, Gravity, MAX_SIDE, Point};
use gridlight_lights::narrowed;
use gridlight_vision::Game;

use crate::cli::{
    scan::Scan,
    tiles::{self, TileBoard, TileFile},
};

#[derive(Args)]
pub struct BoardArgs {
    #[command(flatten)]
    tiles: TileFile,
    /// Keep paths inside the board
    #[arg(long)]
    pub inside: bool,
}

impl BoardArgs {
    /// The board, an error message if one of its kinds has an odd number of tiles, and the picture
    /// that it was read from, if any.
    pub fn read(&self) -> Result<(Board, Option<String>, Option<Scan>)> {
        let TileBoard { rows, names, scan } = self.tiles.read(Game::Pairs, MAX_SIDE as usize)?;
        let cells: Vec<_> =
            rows.iter().flatten().map(|cell| cell.map_or(Cell::Wall, Cell::from)).collect();
        let board = Board::new(rows[0].len() as u32, rows.len() as u32, &cells, self.inside)?;
        let odd_kind_error = board.check_pairs().err().map(|error| match error {
            BoardError::OddKind { kind, count } if names.contains_key(&kind) => {
                format!("kind {} has an odd number of tiles: {count}", names[&kind])
            }
            error if scan.is_some() => format!(
                "{error}, so a tile is hidden or misread. Try --crop and --size, or correct the text from `gridlight read`"
            ),
            error => error.to_string(),
        });
        Ok((board, odd_kind_error, scan))
    }
}

#[derive(Args)]
pub struct GravityArg {
    /// Where tiles slide after each move
    #[arg(long, value_name = "MODE", default_value = "none", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(Gravity::all().map(Gravity::name))
        .try_map(|name| name.to_lowercase().parse::<Gravity>()))]
    pub gravity: Gravity,
}

pub fn print(board: &Board) -> Result<()> {
    let number = |cell: &Cell| match *cell {
        Cell::Empty => Some(0),
        Cell::Wall => None,
        Cell::Tile(kind) => Some(kind),
    };
    let rows = board.cells().chunks(board.width() as usize);
    tiles::print(
        &rows.map(|row| row.iter().map(number).collect()).collect::<Vec<_>>(),
        &BTreeMap::new(),
    )
}

pub fn parse_point(text: &str) -> Result<Point, &'static str> {
    let place = |number: &str| number.trim().parse::<i32>().ok()?.checked_sub(1);
    narrowed(text)
        .split_once(',')
        .and_then(|(row, column)| Some(Point { row: place(row)?, column: place(column)? }))
        .ok_or("a cell is ROW,COLUMN, from 1,1 at the top left")
}

/// `ROW,COLUMN` for each point, counted from 1.
pub fn format_points(points: &[Point]) -> String {
    let words = points.iter().map(|point| format!("{},{}", point.row + 1, point.column + 1));
    words.collect::<Vec<_>>().join(" ")
}
