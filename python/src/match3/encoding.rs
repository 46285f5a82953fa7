//! Turns Match-3 swaps and boards into the numbers that the Gymnasium environments use, in the
//! layout of the `tile-match-gym` package.

use gridlight_games::match3::{Level, MAX_SIDE, Obstacle, Special, Swap, Table};
use pyo3::{PyResult, exceptions::PyValueError};

/// The obstacle at an index of the module's `OBSTACLES`.
pub fn obstacle(index: usize) -> PyResult<Obstacle> {
    Obstacle::all().nth(index).ok_or_else(|| PyValueError::new_err("there is no such obstacle"))
}

/// A special's number in a board's layer of types.
pub fn type_of(special: Special) -> i8 {
    match special {
        Special::Column => 2,
        Special::Row => 3,
        Special::Bomb => 4,
        Special::Seeker => 5,
        Special::Parcel => 6,
        _ => -1,
    }
}

/// The size of a board, which decides the numbers of its swaps and cells.
#[derive(Clone, Copy, PartialEq)]
pub struct Encoding {
    pub rows: usize,
    pub columns: usize,
}

impl Encoding {
    /// The encoding of the largest board, which every level fits into.
    pub const PADDED: Self = Self { rows: MAX_SIDE as usize, columns: MAX_SIDE as usize };

    pub fn of(level: &Level) -> Self {
        let (width, height) = level.size();
        Self { rows: height as usize, columns: width as usize }
    }

    pub fn cells(self) -> usize {
        self.rows * self.columns
    }

    pub fn actions(self) -> usize {
        self.downward() + self.rows * (self.columns - 1)
    }

    fn downward(self) -> usize {
        (self.rows - 1) * self.columns
    }

    /// All downward swaps come first, in reading order, and then all rightward ones.
    pub fn swap(self, action: i64) -> PyResult<Swap> {
        let (downward, columns) = (self.downward() as u32, self.columns as u32);
        let swap = match action as u32 {
            _ if !(0..self.actions() as i64).contains(&action) => None,
            number if number < downward => {
                let (row, column) = (number / columns, number % columns);
                Swap::between((row, column), (row + 1, column))
            }
            number => {
                let number = number - downward;
                let (row, column) = (number / (columns - 1), number % (columns - 1));
                Swap::between((row, column), (row, column + 1))
            }
        };
        swap.ok_or_else(|| {
            let last = self.actions() - 1;
            PyValueError::new_err(format!("action must be from 0 to {last}, not {action}"))
        })
    }

    /// The number of a swap that goes down or to the right.
    pub fn action(self, swap: Swap) -> usize {
        let [(row, column), (to_row, _)] = swap.places();
        let cell = row as usize * self.columns + column as usize;
        if to_row > row { cell } else { self.downward() + cell - row as usize }
    }

    /// Writes a layer of kinds, and then one of types.
    pub fn write_board(self, table: &Table, layers: &mut [i32]) {
        let (kinds, types) = layers.split_at_mut(self.cells());
        table.write_kinds(kinds);
        for (tile, &kind) in types.iter_mut().zip(&*kinds) {
            *tile = i32::from(kind > 0);
        }
        for (cell, special) in table.specials() {
            types[cell as usize] = type_of(special).into();
        }
    }

    /// Sets the places of the swaps that clear, in a mask of zeros.
    pub fn write_mask(self, table: &Table, mask: &mut [i8]) {
        table.swaps().for_each(|swap| mask[self.action(swap)] = 1);
    }
}
