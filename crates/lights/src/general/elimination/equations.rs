//! A puzzle as a sparse linear system.

use crate::{Board, Puzzle, Size, sparse::Lines};

/// An unknown for each button, with its coefficients in an equation for each light. Any other unknowns
/// come after those, each with an equation of its own.
pub(super) fn by_button(puzzle: &Puzzle) -> Lines {
    if puzzle.is_row_column() {
        return through_line_sums(puzzle.start(), puzzle.colours());
    }
    puzzle.steps_by_button(usize::MAX).expect("no more links than addresses")
}

/// The cells in lines across a board's shorter side, which keeps the front of a chase short.
pub(super) fn across_shorter_side(size: Size) -> impl Iterator<Item = usize> {
    let (width, height) = (size.width(), size.height());
    let cell =
        move |index| if width <= height { index } else { index % height * width + index / height };
    (0..width * height).map(cell)
}

/// Under `row-column` a light gains the presses of its row and of its column, less its own. With an
/// unknown and an equation for each such sum, the system is sparse, and the sums determine the rest.
fn through_line_sums(board: &Board, colours: u8) -> Lines {
    let (width, height, cells) =
        (board.size().width(), board.size().height(), board.as_digits().len());
    let (mut columns, mut lines) = (Lines::new(), vec![Vec::new(); height + width]);
    for cell in 0..cells {
        let ([row, column], is_light) =
            ([cell / width, height + cell % width], board.has_cell(cell));
        let terms = [(cell, colours - 1), (cells + row, 1), (cells + column, 1)];
        columns.push(terms.into_iter().filter(|_| is_light));
        for line in [row, column].into_iter().filter(|_| is_light) {
            lines[line].push((cell, 1));
        }
    }
    for (line, lights) in lines.iter().enumerate() {
        columns.push(lights.iter().copied().chain([(cells + line, colours - 1)]));
    }
    columns
}
