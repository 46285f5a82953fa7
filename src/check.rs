//! Judges a grid against its puzzle by making the presses, with no help from the solver.

use std::fmt;

use anyhow::{Result, bail, ensure};
use gridlight_lights::{
    AnyBoard, Board, Grid, Puzzle, Watcher, all_lights_left_dark, presses_from_first_row,
};

use crate::{
    memory,
    task::{Task, Toggles},
};

pub enum Outcome {
    Correct,
    /// The first light that misses the goal, from 0.
    Wrong {
        row: usize,
        column: usize,
    },
    /// The grid is no presses, but a proof that there are none.
    Certificate,
}

pub fn check(
    task: Task,
    given: AnyBoard,
    first_row_only: bool,
    watcher: &dyn Watcher,
) -> Result<Outcome> {
    let (found, expected) = (given.size(), task.presses_size(first_row_only));
    let could_be_first_row = found.height() == 1 && found.width() == expected.width();
    let hint = match task {
        Task::Plain(_) if could_be_first_row => ". For a first row alone, add --first-row",
        _ => "",
    };
    let wrong_size = || format!("the presses are {found}, but must be {expected}{hint}");
    match (task, given) {
        (Task::General(puzzle), given) => {
            let given = given.into_board()?;
            if is_certificate(&puzzle, &given) {
                return Ok(Outcome::Certificate);
            }
            ensure!(found == expected, wrong_size());
            check_general(&puzzle, &given)
        }
        (Task::Plain(toggles), AnyBoard::Plain(grid)) if first_row_only && found == expected => {
            check_first_row(toggles, &grid, watcher)
        }
        (Task::Plain(toggles), AnyBoard::Plain(grid)) if found == toggles.size() => {
            let outcome = check_plain(toggles.into_grid()?, &grid);
            ensure!(found == expected || matches!(outcome, Outcome::Certificate), wrong_size());
            Ok(outcome)
        }
        (Task::Plain(_), AnyBoard::Plain(_)) => bail!(wrong_size()),
        (Task::Plain(_), AnyBoard::General(_)) => {
            bail!("the presses have holes, but the board has none")
        }
    }
}

fn check_first_row(toggles: Toggles, first_row: &Grid, watcher: &dyn Watcher) -> Result<Outcome> {
    let (size, first_row) = (toggles.size(), first_row.row(0));
    let Toggles::Some(mut toggles) = toggles else {
        let dark = all_lights_left_dark(&first_row, size.height(), watcher)?;
        return Ok(Outcome::of(dark.first_one().map(|column| (size.height() - 1, column))));
    };
    memory::check_grid(size, "Use a machine with more memory")?;
    toggles.press_all(&presses_from_first_row(toggles.clone(), &first_row));
    Ok(Outcome::of(toggles.cells().next()))
}

fn check_plain(mut toggles: Grid, given: &Grid) -> Outcome {
    toggles.press_all(given);
    let Some(wrong) = toggles.cells().next() else {
        return Outcome::Correct;
    };
    // A press reaches the lights whose presses reach it. So a certificate, if pressed, changes nothing.
    let words = toggles.rows().flatten().zip(given.rows().flatten());
    let is_odd =
        words.fold(0, |sum, (toggles, given)| sum ^ (toggles & given)).count_ones() % 2 == 1;
    drop(toggles);
    let mut effect = Grid::dark(given.size());
    effect.press_all(given);
    if is_odd && effect.count() == 0 { Outcome::Certificate } else { Outcome::of(Some(wrong)) }
}

fn check_general(puzzle: &Puzzle, presses: &Board) -> Result<Outcome> {
    let (after, width) = (puzzle.after(presses)?, puzzle.start().size().width());
    let wrong =
        after.cells().iter().zip(puzzle.goal().cells()).position(|(light, goal)| light != goal);
    Ok(Outcome::of(wrong.map(|light| (light / width, light % width))))
}

/// Whether the board and the goal differ in their weighted sum, which no button changes.
fn is_certificate(puzzle: &Puzzle, weights: &Board) -> bool {
    let digit = |board: &Board, light: usize| u64::from(board.cells()[light].unwrap_or(0));
    let colours = u64::from(puzzle.colours());
    let sum = |board: &Board| {
        let lights = 0..board.cells().len();
        lights.map(|light| digit(board, light) * digit(weights, light)).sum::<u64>() % colours
    };
    let keeps_sum = |button| {
        let change: u64 = puzzle.lights_of(button).iter().map(|&light| digit(weights, light)).sum();
        change.is_multiple_of(colours)
    };
    weights.size() == puzzle.start().size()
        && sum(puzzle.start()) != sum(puzzle.goal())
        && (0..puzzle.buttons().cells().len()).all(keeps_sum)
}

impl Outcome {
    fn of(wrong_light: Option<(usize, usize)>) -> Self {
        wrong_light.map_or(Self::Correct, |(row, column)| Self::Wrong { row, column })
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Correct => f.write_str("correct"),
            Self::Wrong { row, column } => {
                write!(f, "wrong: the light at {},{} misses the goal", row + 1, column + 1)
            }
            Self::Certificate => f.write_str("no solution: the grid is a valid certificate"),
        }
    }
}
