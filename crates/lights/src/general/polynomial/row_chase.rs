//! Light chasing modulo a prime, a whole row at a time: once the presses of a row and the row above
//! are known, those of the row below are the only ones that can still finish its lights.

use gridlight_gf2::vectorized;

use crate::{Stage, Stopped, Watcher, digits};

/// The cells that are chased between two reports to the watcher.
const CELLS_PER_REPORT: usize = 1 << 22;

/// One direction of a board.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub len: usize,
    /// Whether its ends are neighbours. It then has at least three cells.
    pub is_joined: bool,
}

/// The steps by which each light is to turn.
#[derive(Clone, Copy)]
pub(super) enum Toggles<'a> {
    None,
    /// One step at this cell.
    Cell(usize),
    Board(&'a [u8]),
}

/// Rules under which a press turns the lights above and below it, and no others outside its row.
/// Each row of presses then follows from the two before it.
#[derive(Clone, Copy)]
pub(super) struct RowChase {
    pub prime: u8,
    pub across: Axis,
    pub down: Axis,
    pub turns_itself: bool,
    /// Whether a press turns the lights to its left and right.
    pub turns_sides: bool,
}

impl RowChase {
    /// The length of a *start*, the presses that determine all others: the top row, followed by the
    /// bottom row if those are joined.
    pub fn start_len(&self) -> usize {
        self.across.len << usize::from(self.down.is_joined)
    }

    /// By how much the chase from a start misses its end. It is all zeros for a solution.
    pub fn residue(
        &self,
        start: &[u8],
        toggles: Toggles,
        watcher: &dyn Watcher,
    ) -> Result<Vec<u8>, Stopped> {
        let mut end = self.run(start, watcher, |row, _, wanted| toggles.copy_row(row, wanted))?;
        end.truncate(self.start_len());
        if self.down.is_joined {
            digits::subtract(&mut end, start, self.prime);
        }
        Ok(end)
    }

    /// Replaces a board of toggles with the presses that follow from a start.
    pub fn replace(
        &self,
        start: &[u8],
        board: &mut [u8],
        watcher: &dyn Watcher,
    ) -> Result<(), Stopped> {
        let width = self.across.len;
        let exchange = |row: usize, presses: &[u8], wanted: &mut [u8]| {
            let cells = &mut board[row * width..][..width];
            wanted.copy_from_slice(cells);
            cells.copy_from_slice(presses);
        };
        self.run(start, watcher, exchange).map(drop)
    }

    /// The presses at some cells, given in reading order, that follow from a start.
    pub fn presses_at(
        &self,
        cells: &[usize],
        start: &[u8],
        toggles: Toggles,
        watcher: &dyn Watcher,
    ) -> Result<Vec<u8>, Stopped> {
        let (width, mut found) = (self.across.len, Vec::new());
        self.run(start, watcher, |row, presses, wanted| {
            toggles.copy_row(row, wanted);
            while let Some(cell) = cells.get(found.len()).filter(|&&cell| cell < (row + 1) * width)
            {
                found.push(presses[cell % width]);
            }
        })?;
        Ok(found)
    }

    /// Hands `visit` each row's number and presses, and a row to fill with its toggles. Returns the
    /// presses that a row below the board would need, followed by those of the bottom row. An empty
    /// start stands for zeros.
    pub fn run(
        &self,
        start: &[u8],
        watcher: &dyn Watcher,
        mut visit: impl FnMut(usize, &[u8], &mut [u8]),
    ) -> Result<Vec<u8>, Stopped> {
        let (width, height) = (self.across.len, self.down.len);
        // Each row has a cell beyond both of its ends.
        let [mut above, mut here, mut below] = [(); 3].map(|()| vec![0; width + 2]);
        for (row, presses) in [&mut here, &mut above].into_iter().zip(start.chunks(width)) {
            row[1..=width].copy_from_slice(presses);
        }
        let rows_per_report = CELLS_PER_REPORT.div_ceil(width + 64);
        for first in (0..height).step_by(rows_per_report) {
            watcher.progress(Stage::Solving, first as f64 / height as f64)?;
            for row in first..height.min(first + rows_per_report) {
                if self.across.is_joined {
                    (here[0], here[width + 1]) = (here[width], here[1]);
                }
                visit(row, &here[1..=width], &mut below[1..=width]);
                self.subtract_effect(&mut below[1..=width], &above[1..=width], &here);
                (above, here, below) = (here, below, above);
            }
        }
        Ok([&here[1..=width], &above[1..=width]].concat())
    }

    /// Takes from a row's toggles what the presses above it and in it do.
    fn subtract_effect(&self, toggles: &mut [u8], above: &[u8], here: &[u8]) {
        let [itself, sides] =
            [self.turns_itself, self.turns_sides].map(|is| u8::from(is) * u8::MAX);
        let (prime, len) = (self.prime, toggles.len());
        vectorized(
            #[inline(always)]
            move || {
                let beside = here[..len].iter().zip(&here[1..]).zip(&here[2..]);
                for ((toggle, above), ((left, middle), &right)) in
                    toggles.iter_mut().zip(above).zip(beside)
                {
                    let effect = above.wrapping_add(middle & itself);
                    let effect = effect.wrapping_add(left.wrapping_add(right) & sides);
                    let rest = toggle.wrapping_add(prime << 2).wrapping_sub(effect);
                    *toggle = digits::remainder(rest, prime);
                }
            },
        );
    }
}

impl Toggles<'_> {
    fn copy_row(self, row: usize, target: &mut [u8]) {
        let (first, width) = (row * target.len(), target.len());
        match self {
            Self::Board(board) => target.copy_from_slice(&board[first..][..width]),
            _ => target.fill(0),
        }
        if let Self::Cell(cell) = self
            && let Some(toggle) = target.get_mut(cell.wrapping_sub(first))
        {
            *toggle = 1;
        }
    }
}
