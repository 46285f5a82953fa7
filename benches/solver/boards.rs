//! Random boards that can be solved.

use anyhow::{Context, Result};
use gridlight_lights::{Board, Puzzle, Rules, Size};
use rand_pcg::{Pcg64, rand_core::Rng};

/// The lights that random presses leave on a square with this many holes, which must be at most half of it.
pub fn solvable_board(side: usize, holes: usize, rules: Rules) -> Result<Board> {
    let (mut cells, mut random) = (vec![Some(0); side * side], Pcg64::new(1, 0));
    for _ in 0..holes {
        while cells[random.next_u64() as usize % (side * side)].take().is_none() {}
    }
    let dark = Board::new(Size::square(side)?, cells).context("a board")?;
    let presses = dark.with_digits(|_| (random.next_u32() % u32::from(rules.colours)) as u8);
    Ok(Puzzle::new(dark, rules)?.after(&presses)?)
}
