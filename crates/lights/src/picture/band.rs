//! Computes consecutive rows of a picture's [`Window`], without the rest of the giant board.
//!
//! A window shows every S-th cell of every S-th row, its *samples*, where S is a power of two. Each
//! sample follows from the three samples above it and the one above those, just as cells do in
//! light chasing. So two rows are computed directly from the board's first row, and the rest are
//! chased as a small board of their own. That board's left and right edges are not the real ones,
//! which makes one more sample wrong on each side with every row. A margin on each side takes up
//! those errors.

use std::mem::swap;

use gridlight_gf2::Bits;

use super::Window;
use crate::{
    rectangle::{RowShape, all_lights_row, every_third_cell},
    watch::unwatched,
};

/// Margins are as wide as a band is tall, so a taller window begins a new band after this many
/// rows.
const MAX_ROWS: usize = 1 << 15;

pub(super) struct Band {
    width: usize,
    margin_words: usize,
    rows_left: usize,
    /// The next two rows, with their margins.
    here: Vec<u64>,
    below: Vec<u64>,
    /// The toggles of the small board, which are the same in every row.
    toggles: Vec<u64>,
}

impl Band {
    /// The band that begins `skipped` rows of samples into the window.
    pub fn new(first_row: &Bits, window: Window, skipped: usize) -> Self {
        let (width, step) = (window.samples().width(), window.step);
        let rows_left = MAX_ROWS.min(window.samples().height() - skipped);
        let margin_words = rows_left.div_ceil(64);
        let words = width.div_ceil(64) + 2 * margin_words;
        let first_column = (window.left as i64 + 1 - 64 * margin_words as i64) * step as i64;
        let sample = |row: Bits| sample_mirrored(&row, first_column, step, words);

        let row = |number| unwatched(|watcher| all_lights_row(first_row, number, watcher));
        let top = (window.above + skipped + 1) * step - 1;
        // Pressing every third cell of every row flips every light too. So the effect of that row's
        // samples gives the small board's toggles.
        let every_third = sample(every_third_cell(first_row.len()));
        let mut toggles = vec![0; words];
        RowShape::new(64 * words).add_effect(&mut toggles, &vec![0; words], &every_third);
        Self {
            width,
            margin_words,
            rows_left,
            here: sample(row(top)),
            below: sample(row(top + step)),
            toggles,
        }
    }
}

impl Iterator for Band {
    type Item = Bits;

    fn next(&mut self) -> Option<Bits> {
        self.rows_left = self.rows_left.checked_sub(1)?;
        let shown = self.here[self.margin_words..][..self.width.div_ceil(64)].to_vec();
        // The rows still to come depend on less and less of the margins.
        let spent = self.margin_words - self.rows_left.div_ceil(64);
        let needed = spent..self.here.len() - spent;
        RowShape::new(64 * needed.len()).add_effect(
            &mut self.here[needed.clone()],
            &self.toggles[needed.clone()],
            &self.below[needed],
        );
        swap(&mut self.here, &mut self.below);
        Some(Bits::from_words(shown, self.width))
    }
}

/// Every `step`-th cell of the row between two mirrors, from `first_column` counted from 1.
fn sample_mirrored(row: &Bits, first_column: i64, step: usize, words: usize) -> Vec<u64> {
    let mirror = row.len() as i64 + 1;
    let period = 2 * mirror;
    let (mut column, step) = (first_column.rem_euclid(period), step as i64 % period);
    let mut next_cell = || {
        let folded = column.min(period - column);
        column += step;
        if column >= period {
            column -= period;
        }
        folded != 0 && folded != mirror && row.get(folded as usize - 1)
    };
    let next_word = |_| (0..64).fold(0, |word, bit| word | u64::from(next_cell()) << bit);
    (0..words).map(next_word).collect()
}
