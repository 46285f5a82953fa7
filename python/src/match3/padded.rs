//! The reward and the observation of `Match3Levels-v0`, in which every level is padded to one size.

use std::array;

use gridlight_games::match3::{Features, MAX_SIDE, Obstacle};
use pyo3::{prelude::*, types::PyDict};

use super::{batch::NamedArrays, encoding::type_of, table::NativeTable};

const SIDE: usize = MAX_SIDE as usize;
const CELLS: usize = SIDE * SIDE;

/// The sum of a game's rewards so far. A step's reward is the change in this.
///
/// It is the mean progress on the goals, and 1 more for a win. A goal's progress is at most 1, which
/// it is only once the goal is met. Vines that outgrow their first number take it towards -1.
pub fn total_reward(game: &NativeTable) -> f64 {
    let (mut total, mut goals) = (0.0, 0.0);
    for (left, at_first) in game.table.goals_left().zip(features(game).goal_sizes) {
        let (left, at_first) = (f64::from(left), f64::from(at_first));
        total += (at_first - left) / at_first.max(left);
        goals += 1.0;
    }
    total / goals + f64::from(game.table.is_won())
}

/// The observations of some games, with a row for each game in every array.
pub fn observe<'py>(py: Python<'py>, games: &[&NativeTable]) -> PyResult<Bound<'py, PyDict>> {
    let batch = NamedArrays { arrays: PyDict::new(py), games };
    batch.add("board", &[2, SIDE, SIDE], write_board)?;
    for obstacle in Obstacle::all() {
        batch.add(obstacle.name(), &[SIDE, SIDE], |game, plane| {
            write_rows(game.table.rows_of_layers(obstacle), plane);
        })?;
    }
    batch.add("cells", &[SIDE, SIDE], |game, row| row.copy_from_slice(&features(game).cells))?;
    batch.add("exits", &[SIDE, SIDE], |game, row| row.copy_from_slice(&features(game).exits))?;
    batch.add("portals", &[2, SIDE, SIDE], |game, row| {
        row.copy_from_slice(features(game).portals.as_flattened())
    })?;
    batch.add("drops", &[SIDE, Features::DROPS], |game, row| {
        row.copy_from_slice(features(game).drops.as_flattened())
    })?;
    batch.add("rules", &[2], |game, row| row.copy_from_slice(&features(game).rules))?;
    batch
        .add("goals", &[Features::GOALS], |game, row| row.copy_from_slice(&features(game).goals))?;
    batch.add("goal_sizes", &[Features::GOALS], |game, row| {
        row.copy_from_slice(&features(game).goal_sizes)
    })?;
    batch.add("goals_left", &[Features::GOALS], write_goals_left)?;
    batch.add("moves_left", &[1], |game, moves| moves[0] = game.moves_left() as i32)?;
    Ok(batch.arrays)
}

pub fn write_goals_left(game: &NativeTable, goals: &mut [i32]) {
    goals.iter_mut().zip(game.table.goals_left()).for_each(|(goal, left)| *goal = left as i32);
}

fn features(game: &NativeTable) -> &Features {
    game.level.get().features()
}

fn write_board(game: &NativeTable, layers: &mut [i8]) {
    let (kinds, types) = layers.split_at_mut(CELLS);
    write_rows(game.table.rows_of_kinds(), kinds);
    types.iter_mut().zip(kinds).for_each(|(tile, kind)| *tile = i8::from(*kind > 0));
    let columns = game.encoding.columns;
    for (cell, special) in game.table.specials() {
        types[cell as usize / columns * SIDE + cell as usize % columns] = type_of(special);
    }
}

fn write_rows(rows: impl Iterator<Item = [u8; 16]>, plane: &mut [i8]) {
    for (cells, row) in plane.as_chunks_mut::<SIDE>().0.iter_mut().zip(rows) {
        *cells = array::from_fn(|column| row[column] as i8);
    }
}
