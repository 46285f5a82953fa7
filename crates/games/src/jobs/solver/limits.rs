//! The largest puzzles that the Solver page takes, so that each first answer is quick and small.

use gridlight_lights::Puzzle;

use crate::puzzle_id::MAX_SIDE;

const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// The most pairs of a button and a light that it changes. This bounds the size of an answer, whose
/// steps list such pairs.
const MAX_BUTTON_LIGHT_PAIRS: usize = 500_000;

/// A press is near if it changes no light more than this many rows or columns from its button. The
/// solver then eliminates within a narrow band of rows. Otherwise the band covers most of the board
/// and the time grows as the cube of the cells, so the lower limits below apply.
const NEAR: usize = 3;
const MAX_FAR_CELLS: usize = 2500;
const MAX_FAR_CELLS_IN_COLOURS: usize = 900;

/// If the puzzle has more cells or buttons than its rules allow, returns that limit.
pub fn exceeded_limit(puzzle: &Puzzle) -> Option<usize> {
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
    Some(most.min(MAX_BUTTON_LIGHT_PAIRS / widest)).filter(|&most| cells > most)
}

/// Distances wrap around the edges, since joining opposite edges only doubles the solver's band.
fn is_near(puzzle: &Puzzle, button: usize, light: usize) -> bool {
    let size = puzzle.start().size();
    let within = |one: usize, other: usize, side: usize| {
        let apart = one.abs_diff(other);
        apart <= NEAR || apart.abs_diff(side) <= NEAR
    };
    within(button / size.width(), light / size.width(), size.height())
        && within(button % size.width(), light % size.width(), size.width())
}
