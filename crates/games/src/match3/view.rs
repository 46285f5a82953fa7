//! A game as the page draws it.

use super::board::Board;
use super::game::{Match3, Mode};
use super::level::Level;
use super::messages::{GoalView, LevelView, View};
use super::position::Position;
use super::sink::slide;
use super::tile::Special;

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
