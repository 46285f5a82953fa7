//! A puzzle as a sparse linear system.

use super::chase::System;
use crate::{Board, Puzzle, sparse::Lines};

/// An equation for each light, with an unknown for each button. Any others come after those.
pub(super) struct Equations {
    rows: Lines,
    columns: Lines,
    targets: Vec<u8>,
    order: Vec<usize>,
    pub buttons: usize,
}

impl Equations {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (colours, buttons) = (puzzle.colours(), puzzle.buttons());
        let changes = puzzle.goal().digits().zip(puzzle.start().digits());
        let mut targets: Vec<u8> =
            changes.map(|(goal, start)| (colours + goal - start) % colours).collect();
        let columns = match puzzle.rules().map(|rules| rules.pattern.span()) {
            Some(None) => through_line_sums(&buttons, colours),
            _ => by_links(puzzle, buttons.cells().len()),
        };
        let sums = buttons.cells().len()..columns.len();
        targets.resize(targets.len() + sums.len(), 0);
        Self {
            rows: columns.transposed(targets.len()),
            columns,
            targets,
            order: sums.chain(order_of(puzzle, &buttons)).collect(),
            buttons: buttons.cells().len(),
        }
    }

    /// The equations of changing nothing.
    pub fn homogeneous(mut self) -> Self {
        self.targets.fill(0);
        self
    }

    pub fn system(&self) -> System<'_> {
        let Self { rows, columns, targets, order, .. } = self;
        System { rows, columns, targets, order }
    }

    /// The order in which to make symbols of the equations' weights, in the transposed system.
    pub fn order_of_weights(&self, puzzle: &Puzzle) -> Vec<usize> {
        let lights = puzzle.start();
        (lights.cells().len()..self.rows.len()).chain(order_of(puzzle, lights)).collect()
    }
}

/// The order in which to chase `board`, which is the puzzle's lights or its buttons.
fn order_of(puzzle: &Puzzle, board: &Board) -> Vec<usize> {
    puzzle.chase_order().map_or_else(|| chase_order(board), Vec::from)
}

/// Each button's column has the lights that it changes.
fn by_links(puzzle: &Puzzle, buttons: usize) -> Lines {
    let (mut columns, mut turns) = (Lines::new(), Vec::new());
    for button in 0..buttons {
        puzzle.list_steps(button, &mut turns);
        columns.push(turns.iter().copied());
    }
    columns
}

/// Under `row-column` a light gains the presses of its row and of its column, less its own. With an
/// unknown and an equation for each such sum, the system is sparse, and the sums determine the rest.
fn through_line_sums(board: &Board, colours: u8) -> Lines {
    let (width, height, cells) = (board.size().width(), board.size().height(), board.cells().len());
    let lines_of = |cell: usize| [cell / width, height + cell % width];
    let (mut columns, mut lines) = (Lines::new(), vec![Vec::new(); height + width]);
    for (cell, light) in board.cells().iter().enumerate() {
        let [row, column] = lines_of(cell);
        let terms = [(cell, colours - 1), (cells + row, 1), (cells + column, 1)];
        columns.push(terms.into_iter().filter(|_| light.is_some()));
        for line in [row, column].into_iter().filter(|_| light.is_some()) {
            lines[line].push((cell, 1));
        }
    }
    for (line, lights) in lines.iter().enumerate() {
        columns.push(lights.iter().copied().chain([(cells + line, colours - 1)]));
    }
    columns
}

/// The cells that are no holes, in lines across the board's shorter side, to keep the front short.
fn chase_order(board: &Board) -> Vec<usize> {
    let (width, height) = (board.size().width(), board.size().height());
    let cell = |index: usize| {
        if width <= height { index } else { index % height * width + index / height }
    };
    (0..width * height).map(cell).filter(|&cell| board.cells()[cell].is_some()).collect()
}
