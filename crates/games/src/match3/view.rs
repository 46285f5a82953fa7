//! A game as the page draws it.

use serde::Serialize;

use super::board::Board;
use super::game::{Match3, Mode};
use super::goals::Goal;
use super::level::Level;
use super::position::Position;
use super::sink::slide;
use super::tile::Special;
use crate::packs::Words;
use crate::protocol::Slide;

/// The board as the player sees it.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, rename = "Match3View"))]
pub struct View {
    /// Columns, up to 11.
    pub width: u32,
    /// Rows, up to 11.
    pub height: u32,
    /// The kind of each cell's tile, from 1 to 8; 0 for a prism or a hole.
    pub tiles: Vec<u8>,
    /// Each cell's special, if its tile is one.
    pub specials: Vec<Option<Special>>,
    /// The cells that are no part of the board. Tiles fall through them.
    pub holes: Vec<u32>,
    /// The layers of ice under each cell's tile, from 0 to 2. Ice never moves.
    pub ice: Vec<u8>,
    /// Tiles cleared so far.
    pub score: u32,
    /// The time left, in Classic.
    pub bar: Option<BarView>,
    /// The goals and the moves left, in a level. Relaxed has neither this nor a bar.
    pub level: Option<LevelView>,
}

/// The time bar. After `t` more milliseconds of play, up to `tick_in_ms`,
/// it holds `left_ms - t * drain_percent / 100`.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "TimeBar"))]
pub struct BarView {
    /// What the bar holds now.
    pub left_ms: u32,
    /// What a full bar holds.
    pub full_ms: u32,
    /// How fast it drains: 100 in the first minute, 110 in the second, and so on.
    pub drain_percent: u32,
    /// Send a `tick` after this much play without another action.
    pub tick_in_ms: u32,
}

/// A level in play. It is won as soon as a move meets every goal, and over when no move is left.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Match3Level"))]
pub struct LevelView {
    /// Its ID, if it comes with the game.
    pub id: Option<String>,
    /// Otherwise its text, which `start` takes as `file`.
    pub file: Option<String>,
    /// Its name, which may be a user's own text.
    pub name: Option<Words>,
    /// A sentence for the player to read before the first move.
    pub tip: Option<Words>,
    /// Before the first move of a lesson, the swap to point at. It is not help.
    pub guide: Option<Slide>,
    /// The moves that the level allows.
    pub moves: u32,
    /// Those that are left.
    pub moves_left: u32,
    /// The moves to have left after the winning one, for two stars and for three.
    pub stars: [u32; 2],
    /// One to four goals.
    pub goals: Vec<GoalView>,
}

/// A goal, and how far off it is.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Match3GoalView"))]
pub struct GoalView {
    /// `{type: "score", count}`, `{type: "collect", kind, count}` or `{type: "ice", count}`.
    pub goal: Goal,
    /// The points, tiles or layers of ice still wanted.
    pub left: u32,
}

pub fn of(Match3 { table, mode }: &Match3) -> View {
    let board = &table.position.board;
    View {
        width: board.width,
        height: board.height,
        tiles: kinds(board),
        specials: specials(board),
        holes: board.indices(board.cells() & !board.area),
        ice: table.ice().collect(),
        score: table.score(),
        bar: if let Mode::Classic(bar) = mode { Some(bar.view()) } else { None },
        level: mode.level().map(|level| of_level(level, &table.position)),
    }
}

pub fn kinds(board: &Board) -> Vec<u8> {
    board.cells().map(|cell| board.kind_at(cell)).collect()
}

pub fn specials(board: &Board) -> Vec<Option<Special>> {
    board.cells().map(|cell| board.special_at(cell)).collect()
}

fn of_level(level: &Level, position: &Position) -> LevelView {
    let guide = level.guide.filter(|_| position.moves_left == level.moves());
    LevelView {
        id: level.id().map(str::to_owned),
        file: level.id().is_none().then(|| level.code()),
        name: level.name.clone(),
        tip: level.tip.clone(),
        guide: guide.map(|swap| slide(&position.board, swap.from, swap.to)),
        moves: level.moves().unwrap_or(0),
        moves_left: position.moves_left.unwrap_or(0),
        stars: level.stars,
        goals: position.goals.iter().map(|(goal, left)| GoalView { goal, left }).collect(),
    }
}
