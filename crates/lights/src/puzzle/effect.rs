//! What a whole board of presses does to the lights, a row at a time where all buttons act alike.

use std::borrow::Cow;

use super::{Puzzle, PuzzleError, Surface, error};
use crate::{Board, digits};

impl Puzzle {
    /// The lights after each button is pressed as often as `presses` says.
    pub fn after(&self, presses: &Board) -> Result<Board, PuzzleError> {
        let presses = error::checked_against("presses", presses, &self.buttons(), 10)?;
        let (mut lights, mut turns) = (digits::copy_of(self.start.as_digits()), Vec::new());
        if let Some(offsets) = self.offsets() {
            // A light is changed by the buttons at the opposite offsets.
            let opposite: Vec<_> = offsets.iter().map(|&(down, right)| (-down, -right)).collect();
            self.add_neighbours(&mut lights, &presses, &opposite);
        } else if self.is_row_column() {
            add_rows_and_columns(&mut lights, &presses, self.colours);
        } else {
            for (button, times) in presses.digits().enumerate() {
                self.list_steps(button, &mut turns);
                for &(light, steps) in &turns {
                    lights[light] = (lights[light] + times * steps) % self.colours;
                }
            }
        }
        Ok(self.start.with_digit_vec(lights))
    }

    /// Whether no button changes the sum of the lights with these weights, modulo the colours.
    pub(crate) fn keeps_sum(&self, weights: &Board) -> bool {
        let mut changes = digits::zeros(weights.as_digits().len());
        if let Some(offsets) = self.offsets() {
            self.add_neighbours(&mut changes, &weights.with_holes_of(&self.start), &offsets);
        } else if self.is_row_column() {
            add_rows_and_columns(&mut changes, &weights.with_holes_of(&self.start), self.colours);
        } else {
            let weighted = |(light, steps): (usize, u8)| {
                u64::from(steps) * u64::from(weights.as_digits()[light])
            };
            let change = |button| self.steps_of(button).into_iter().map(weighted).sum::<u64>();
            return (0..self.presses_size().cells() as usize)
                .all(|button| change(button).is_multiple_of(self.colours.into()));
        }
        self.start.with_digit_vec(changes).sum() == 0
    }

    pub(crate) fn is_row_column(&self) -> bool {
        self.rules().is_some_and(|rules| rules.pattern.offsets().is_none())
    }

    /// The rows down and columns right from a button to each of its lights, if all buttons have the same.
    fn offsets(&self) -> Option<Vec<(isize, isize)>> {
        let (rules, size) = (self.rules()?, self.start.size());
        let [joins_rows, joins_columns] = rules.surface().joins()?;
        let wrapped = |offset: isize, is_joined: bool, len: usize| {
            if is_joined { offset.rem_euclid(len as isize) } else { offset }
        };
        let offsets = rules.pattern.offsets()?.iter().map(|&(down, right)| {
            (wrapped(down, joins_rows, size.height()), wrapped(right, joins_columns, size.width()))
        });
        // A light that one press reaches twice changes once.
        let mut offsets: Vec<_> = offsets.collect();
        offsets.sort_unstable();
        offsets.dedup();
        Some(offsets)
    }

    /// Adds to each of the `sums` the digits at these offsets from its cell.
    fn add_neighbours(&self, sums: &mut [u8], board: &Board, offsets: &[(isize, isize)]) {
        let (width, height, colours) = (board.size().width(), board.size().height(), self.colours);
        let joins = self.rules().map(|rules| rules.surface()).and_then(Surface::joins);
        let [joins_rows, joins_columns] = joins.unwrap_or_default();
        let mut terms = Cow::from(board.as_digits());
        if digits::first_at_least(&terms, colours).is_some() {
            digits::map(terms.to_mut(), move |digit| digits::remainder(digit, colours));
        }
        for (row, sums) in sums.chunks_exact_mut(width).enumerate() {
            for &(down, right) in offsets {
                let row = row as isize + down;
                let row = if joins_rows { row.rem_euclid(height as isize) } else { row };
                if !(0..height as isize).contains(&row) {
                    continue;
                }
                let terms = &terms[row as usize * width..][..width];
                let around = right - right.signum() * width as isize;
                for right in
                    [right].into_iter().chain((joins_columns && right != 0).then_some(around))
                {
                    let skipped = |offset: isize| offset.clamp(0, width as isize) as usize;
                    digits::add(&mut sums[skipped(-right)..], &terms[skipped(right)..], colours);
                }
            }
        }
    }
}

/// Adds to each of the `sums` the digits in its cell's row and column, with its own only once.
fn add_rows_and_columns(sums: &mut [u8], board: &Board, colours: u8) {
    let (width, mut terms) = (board.size().width(), digits::copy_of(board.as_digits()));
    digits::map(&mut terms, move |digit| digits::remainder(digit, colours));
    let mut columns = vec![0; width];
    terms.chunks_exact(width).for_each(|row| digits::add(&mut columns, row, colours));
    for (sums, row) in sums.chunks_exact_mut(width).zip(terms.chunks_exact(width)) {
        digits::add(sums, &vec![(digits::sum(row) % u64::from(colours)) as u8; width], colours);
        digits::add(sums, &columns, colours);
        digits::subtract(sums, row, colours);
    }
}

#[cfg(test)]
mod tests {
    use rand_pcg::{Pcg32, rand_core::Rng};

    use crate::{Board, Pattern, Puzzle, Rules, Size, Surface};

    #[test]
    fn rows_agree_with_single_presses() {
        let mut random = Pcg32::new(2, 0);
        let mut below = |limit: u8| random.next_u32() as u8 % limit;
        let lopsided = ["100/011/000", "1000110"].map(|text| text.parse().unwrap());
        for pattern in Pattern::named().chain(lopsided) {
            for surface in Surface::all().flat_map(|surface| [surface; 30]) {
                let size = Size::new((1 + below(7)).into(), (1 + below(7)).into()).unwrap();
                let rules = Rules::new(2 + below(9), false, pattern.clone()).on(surface);
                let cells = (0..size.cells()).map(|_| (below(8) > 0).then(|| below(rules.colours)));
                let puzzle =
                    Puzzle::new(Board::new(size, cells.collect()).unwrap(), rules).unwrap();
                let buttons = (0..size.cells() as usize).map(|it| puzzle.steps_of(it)).collect();
                let signed = |turns: Vec<(usize, u8)>| {
                    turns.into_iter().map(|(light, steps)| (light, steps.into())).collect()
                };
                let buttons = Vec::into_iter(buttons).map(signed).collect();
                let start = puzzle.start().clone();
                let listed = Puzzle::with_steps(start, puzzle.colours(), buttons, size).unwrap();

                let presses = puzzle.buttons().with_digits(|_| below(10));
                let whole = presses.with_holes_of(&Board::dark(size));
                assert_eq!(puzzle.after(&presses), listed.after(&whole), "{puzzle:?}");
                let weights = Board::dark(size).with_digits(|_| below(2) * below(10));
                assert_eq!(puzzle.keeps_sum(&weights), listed.keeps_sum(&weights), "{puzzle:?}");
            }
        }
    }
}
