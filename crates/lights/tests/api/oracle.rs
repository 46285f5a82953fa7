//! The classic method in its plainest form: try all 2^N first rows and chase each down the board.

use gridlight_lights::Grid;

/// The presses that begin with this first row, and the lights that they leave.
pub fn chase(toggles: &Grid, first_row: impl Fn(usize) -> bool) -> (Grid, Grid) {
    let mut lights = toggles.clone();
    let presses = Grid::from_fn(toggles.size(), |row, column| {
        let pressed = if row == 0 { first_row(column) } else { lights.get(row - 1, column) };
        if pressed {
            lights.press(row, column);
        }
        pressed
    });
    (presses, lights)
}

/// Every solution, the smallest when read row by row first.
pub fn all_solutions(toggles: &Grid) -> Vec<Grid> {
    let width = toggles.size().width();
    (0..1u64 << width)
        .map(|first_row| chase(toggles, |column| first_row >> (width - 1 - column) & 1 == 1))
        .filter(|(_, lights)| lights.count() == 0)
        .map(|(presses, _)| presses)
        .collect()
}
