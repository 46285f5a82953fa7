//! A position as the player sees it.

use gridlight_lights::{Board, Pattern};
use serde::Serialize;

use super::LightsOut;
use super::puzzles::{Challenge, Difficulty, Level};
use crate::play::packs::Words;
use crate::puzzle_id::other_surface;

/// The board as the player sees it.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, rename = "LightsView"))]
pub struct View {
    /// Columns.
    pub width: u32,
    /// Rows.
    pub height: u32,
    /// The rows from the top, one digit per cell: `0` is dark, others are lit, and `_` is a hole.
    pub rows: Vec<String>,
    /// How many cells are lit.
    pub lit: u32,
    /// Presses made, less those taken back.
    pub presses: u32,
    /// Rows that say how often each cell has been pressed, modulo the colours. An old save lacks
    /// them until it is sent a `recount`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub pressed: Option<Vec<String>>,
    /// Left out in Classic.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub puzzle: Option<PuzzleView>,
    /// Only in a level or a random puzzle.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub challenge: Option<ChallengeView>,
}

/// The rules and the goal of a puzzle, and how many lamps match the goal.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "LightsPuzzle"))]
pub struct PuzzleView {
    /// The ID that it was started with.
    pub id: String,
    /// From 2 to 10.
    pub colours: u8,
    /// Whether opposite edges are joined.
    pub wrap: bool,
    /// A name such as `plus`, or a stencil such as `100/011/000`; null if each cell has its own.
    pub pattern: Option<String>,
    /// That pattern's stencil.
    pub stencil: Option<String>,
    /// How the edges are joined, such as `mobius`. Left out for a plane and a torus.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub surface: Option<String>,
    /// Such as `hexagon:3`. The holes are then no part of the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub shape: Option<String>,
    /// What the lamps must become.
    pub goal: Goal,
    /// How many cells have a lamp.
    pub lamps: u32,
    /// How many of them are as the goal asks.
    pub matching: u32,
}

/// What the lamps must become.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "LightsGoal"))]
#[serde(untagged)]
pub enum Goal {
    /// Every lamp must show this digit.
    Every(u8),
    /// The lamps must match these rows.
    Picture(Vec<String>),
}

impl View {
    pub fn of(game: &LightsOut) -> Self {
        let (lights, puzzle) = (game.lights(), &game.setup.puzzle);
        let lamps = || lights.cells().iter().flatten();
        Self {
            width: lights.size().width() as u32,
            height: lights.size().height() as u32,
            rows: rows(&lights),
            lit: lamps().filter(|&&digit| digit > 0).count() as u32,
            presses: game.presses,
            pressed: game.pressed().as_ref().map(rows),
            puzzle: game.setup.id.clone().map(|id| PuzzleView {
                id,
                colours: puzzle.colours(),
                wrap: puzzle.rules().is_some_and(|rules| rules.wrap),
                pattern: puzzle.pattern().map(Pattern::to_string),
                stencil: puzzle.pattern().map(Pattern::stencil),
                surface: other_surface(puzzle),
                shape: puzzle.shape().map(|shape| shape.to_string()),
                goal: Goal::of(puzzle.goal()),
                lamps: lamps().count() as u32,
                matching: lamps().count() as u32 - game.wrong_lamps,
            }),
            challenge: game.setup.challenge.map(|challenge| {
                ChallengeView::of(challenge, game.presses.saturating_add(game.wrong_lamps.min(1)))
            }),
        }
    }
}

/// A puzzle's par, and where the puzzle comes from.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "LightsChallenge"))]
pub struct ChallengeView {
    /// The proven fewest presses, which earn three stars.
    pub par: u32,
    /// The most presses that earn two.
    pub two_star_limit: u32,
    /// The stars won, or those that a win with the next press would earn. Help is not counted.
    pub stars: u8,
    /// The level's ID; null in a random puzzle.
    pub level: Option<String>,
    /// What is new, on the first level of a pack.
    pub news: Option<Words>,
    /// Null in a level.
    pub difficulty: Option<Difficulty>,
}

impl ChallengeView {
    /// `presses` is the number made, plus one if the game is not yet won.
    fn of(challenge: Challenge, presses: u32) -> Self {
        let (level, difficulty) = match challenge {
            Challenge::Level(level) => (Some(level), None),
            Challenge::Random(difficulty) => (None, Some(difficulty)),
        };
        Self {
            par: challenge.par(),
            two_star_limit: challenge.two_star_limit(),
            stars: challenge.stars(presses),
            level: level.map(|level| level.id.to_owned()),
            news: level.and_then(Level::news),
            difficulty,
        }
    }
}

impl Goal {
    fn of(goal: &Board) -> Self {
        let mut digits = goal.cells().iter().flatten();
        match digits.next() {
            Some(&first) if digits.all(|&digit| digit == first) => Self::Every(first),
            _ => Self::Picture(rows(goal)),
        }
    }
}

pub fn rows(board: &Board) -> Vec<String> {
    board.to_string().lines().map(String::from).collect()
}
