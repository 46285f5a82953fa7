//! All that the player sees of a game of Link Pairs.

use serde::Serialize;

use super::board::{Board, Cell};
use super::game::{Clock, Combo};
use super::gravity::Gravity;
use super::layouts::Layout;
use super::levels::Guide;
use crate::play::packs::Words;

/// The board as the player sees it.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, rename = "PairsView"))]
pub struct View {
    /// Columns.
    pub width: u32,
    /// Rows.
    pub height: u32,
    /// Whether paths must stay on the board.
    pub inside_only: bool,
    /// Where tiles slide after each move.
    pub gravity: Gravity,
    /// The board's shape, unless it is a full rectangle.
    pub layout: Option<Layout>,
    /// The kind of each cell's tile, from 1 to 36, or 0 for an empty cell or a wall.
    pub tiles: Vec<u8>,
    /// The cells that are walls, which stop paths and sliding tiles.
    pub walls: Vec<u32>,
    /// Pairs still on the board.
    pub pairs_left: u32,
    /// Tiles remain but no pair links. A stuck board is also `lost`.
    pub stuck: bool,
    /// It is proved that no order of moves clears the board: go back, undo or shuffle.
    pub lost: bool,
    /// The board is `lost`, and `go_back` would succeed. Never in a timed game.
    pub can_go_back: bool,
    /// The time, in a timed game.
    pub clock: Option<Clock>,
    /// The level, if the game is one.
    pub stage: Option<LevelView>,
    /// The pairs linked in quick succession.
    pub combo: Combo,
    /// On the first level, the pair that teaches the next rule. It does not count as help.
    pub guide: Option<Guide>,
}

/// A level, which the app calls a stage.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PairsStage"))]
pub struct LevelView {
    /// Its ID in `packs`.
    pub id: String,
    /// Its number among all levels, from 1.
    pub number: u32,
    /// Its name.
    pub name: Words,
    /// One line on what is new in it.
    pub tip: Words,
    /// The ID of the next level.
    pub next: Option<String>,
    /// A win within this time earns three stars. Parts of a second are not counted.
    pub three_stars_ms: u32,
    /// A win within this time earns two.
    pub two_stars_ms: u32,
}

pub fn tiles(board: &Board) -> Vec<u8> {
    let kind = |cell: &Cell| if let Cell::Tile(kind) = *cell { kind as u8 } else { 0 };
    board.cells().iter().map(kind).collect()
}

pub fn walls(board: &Board) -> Vec<u32> {
    let cells = (0..).zip(board.cells());
    cells.filter_map(|(cell, &content)| (content == Cell::Wall).then_some(cell)).collect()
}
