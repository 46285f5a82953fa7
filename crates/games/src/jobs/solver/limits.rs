//! The largest puzzles that the Solver page takes, so that each first answer is quick and small.

use gridlight_lights::Puzzle;

use crate::puzzle_id::MAX_SIDE;

const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// Pairs of a button and a light that it changes. The steps of an answer list some of them.
const MAX_LINKS: usize = 500_000;

/// The solver keeps a band of rows open that is as deep as a press reaches. Past this many rows or
/// columns from the button the band is most of the board, and the time grows as the cube of the cells.
const NEAR: usize = 3;
const MAX_FAR_CELLS: usize = 2500;
const MAX_FAR_CELLS_IN_COLOURS: usize = 900;

/// The most cells, and the most buttons, of a puzzle with these rules, if this one has more.
pub fn exceeded(puzzle: &Puzzle) -> Option<usize> {
    let buttons = puzzle.buttons().cells().len();
    let cells = buttons.max(puzzle.start().cells().len());
    let (mut most, mut widest) = (MAX_CELLS, 1);
    for button in 0..buttons {
        let lights = puzzle.lights_of(button);
        widest = widest.max(lights.len());
        if !lights.into_iter().all(|light| is_near(puzzle, button, light)) {
            most = if puzzle.colours() == 2 { MAX_FAR_CELLS } else { MAX_FAR_CELLS_IN_COLOURS };
        }
    }
    Some(most.min(MAX_LINKS / widest)).filter(|&most| cells > most)
}

/// Distances are measured round the edges, since joining those only doubles the band.
fn is_near(puzzle: &Puzzle, button: usize, light: usize) -> bool {
    let size = puzzle.start().size();
    let within = |one: usize, other: usize, side: usize| {
        let apart = one.abs_diff(other);
        apart <= NEAR || apart.abs_diff(side) <= NEAR
    };
    within(button / size.width(), light / size.width(), size.height())
        && within(button % size.width(), light % size.width(), size.width())
}
