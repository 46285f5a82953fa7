//! A game of Match-3 as the page draws it.

use serde::Serialize;

use super::time_bar::TimeBarView;
use super::{Match3, Mode, ModeName};
use crate::match3::board::{Board, Cells, Obstacle, Special};
use crate::match3::bots::middling_swap;
use crate::match3::level::Level;
use crate::match3::rules::{Goal, Position, Spawn, Spawner, Table};
use crate::play::packs::Words;
use crate::play::protocol::Slide;

/// The board as the player sees it.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, rename = "Match3View"))]
pub struct View {
    /// Classic, Relaxed or a level.
    pub mode: ModeName,
    /// Columns, up to 11.
    pub width: u32,
    /// Rows, up to 11.
    pub height: u32,
    /// The kind of each cell's tile, from 1 to 8; 0 for a prism, a parcel, or a cell with no tile.
    pub tiles: Vec<u8>,
    /// Each cell's special, if its tile is one.
    pub specials: Vec<Option<Special>>,
    /// The cells that are no part of the board. Tiles fall through them.
    pub holes: Vec<u32>,
    /// The layers of ice under each cell's tile, from 0 to 3, which `obstacles` has too.
    pub ice: Vec<u8>,
    /// All ice, crates, chains and vines.
    pub obstacles: Vec<ObstacleView>,
    /// Tiles cleared so far.
    pub score: u32,
    /// The time left, in Classic.
    pub bar: Option<TimeBarView>,
    /// The goals and the moves left, in a level.
    pub level: Option<LevelView>,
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
    /// Before the first move of a level that teaches a rule, the swap to point at. It does not
    /// count as help.
    pub guide: Option<Slide>,
    /// A swap of middling value, to show a player who is idle. It does not count as help.
    pub nudge: Option<Slide>,
    /// The moves that the level allows.
    pub moves: u32,
    /// Those that are left.
    pub moves_left: u32,
    /// The moves to have left after the winning one, for two stars and for three.
    pub stars: [u32; 2],
    /// One to four goals.
    pub goals: Vec<GoalView>,
    /// Whether a 2 × 2 square clears, and makes a seeker.
    pub seekers: bool,
    /// What falls out of the bottom of `from` comes in at the top of `to`.
    pub portals: Vec<Slide>,
    /// The cells on which parcels are collected.
    pub exits: Vec<u32>,
    /// The columns that get drops of their own.
    pub spawners: Vec<SpawnerView>,
}

/// An obstacle in one cell.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Match3ObstacleAt"))]
pub struct ObstacleView {
    /// Where.
    pub cell: u32,
    /// `ice`, `crate`, `chain` or `vine`.
    pub obstacle: Obstacle,
    /// The layers that it has now.
    pub layers: u8,
}

impl ObstacleView {
    pub fn of(position: &Position, obstacle: Obstacle, cell: Cells) -> Self {
        let layers = position.obstacles[obstacle].at(cell);
        Self { cell: position.board.index(cell), obstacle, layers }
    }
}

/// What a column drops beside the level's usual tiles.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Match3Spawner"))]
pub struct SpawnerView {
    /// The column's first cell.
    pub cell: u32,
    /// The kinds that it names.
    pub kinds: Vec<u8>,
    /// The specials that it names, and `parcel`.
    pub specials: Vec<Special>,
}

/// A goal, and how far off it is.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Match3GoalView"))]
pub struct GoalView {
    /// `{type, count}`. The type is `score`, `collect` with a `kind`, an obstacle, `parcel`, or
    /// `made` or `fired` with a `special`.
    pub goal: Goal,
    /// How many are still wanted. For vines it rises as they grow.
    pub left: u32,
}

pub fn of(Match3 { table, mode }: &Match3) -> View {
    let board = &table.position.board;
    View {
        mode: mode.name(),
        width: board.width,
        height: board.height,
        tiles: kinds(board),
        specials: specials(board),
        holes: board.indices(board.cells() & !table.position.cells()),
        ice: table.ice().collect(),
        obstacles: obstacles(&table.position),
        score: table.score(),
        bar: if let Mode::Classic(bar) = mode { Some(bar.view()) } else { None },
        level: mode.level().map(|level| of_level(level, table)),
    }
}

pub fn kinds(board: &Board) -> Vec<u8> {
    board.cells().map(|cell| board.kind_at(cell)).collect()
}

pub fn specials(board: &Board) -> Vec<Option<Special>> {
    board.cells().map(|cell| board.special_at(cell)).collect()
}

pub fn obstacles(position: &Position) -> Vec<ObstacleView> {
    let all_of =
        |it| position.obstacles[it].cells().map(move |cell| ObstacleView::of(position, it, cell));
    Obstacle::all().flat_map(all_of).collect()
}

pub fn slide(board: &Board, from: Cells, to: Cells) -> Slide {
    Slide { from: board.index(from), to: board.index(to) }
}

fn of_level(level: &Level, table: &Table) -> LevelView {
    let Table { position, rules, .. } = table;
    let board = &position.board;
    let guide = level.guide.filter(|_| position.moves_left == level.moves());
    let goals = level.goals().zip(table.goals_left());
    let spawner = |(column, spawner)| of_spawner(board.index(position.top_of(column)), spawner);
    LevelView {
        id: level.id().map(str::to_owned),
        file: level.id().is_none().then(|| level.code()),
        name: level.name.clone(),
        tip: level.tip.clone(),
        guide: guide.map(|swap| slide(board, swap.from, swap.to)),
        nudge: middling_swap(table).map(|swap| slide(board, swap.from, swap.to)),
        moves: level.moves().unwrap_or(0),
        moves_left: position.moves_left.unwrap_or(0),
        stars: level.stars(),
        goals: goals.map(|(goal, left)| GoalView { goal, left }).collect(),
        seekers: rules.makes_seekers,
        portals: rules.routes.portals().map(|(from, to)| slide(board, from, to)).collect(),
        exits: board.indices(rules.routes.exits),
        spawners: rules.drops.spawners().map(spawner).collect(),
    }
}

fn of_spawner(cell: u32, spawner: &Spawner) -> SpawnerView {
    let specials = Vec::from_iter(spawner.drops_parcels.then_some(Special::Parcel));
    let mut view = SpawnerView { cell, kinds: Vec::new(), specials };
    for (drop, _) in spawner.drops() {
        match drop {
            Spawn::Any => {}
            Spawn::Kind(kind) => view.kinds.push(kind),
            Spawn::Special(family) => view.specials.extend(family.members()),
        }
    }
    view
}
