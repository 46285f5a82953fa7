//! The dense part of Gaussian elimination. Light chasing leaves some unknowns open, the *symbols*,
//! and expresses the others as linear *forms* in those.
//!
//! Each form is a row of a matrix. Column 0 holds its constant term. Each other column is a *slot*, which
//! holds one symbol and is used again once that is eliminated. A form that must be zero is a *constraint*,
//! and eliminates a symbol from all other forms.

use std::mem::take;

use gridlight_gf2::{DigitMatrix, Pivot};

use super::{
    history::{CONSTANT, History},
    slots::Slots,
};
use crate::{Stage, Stopped, Watcher, general::Ring};

/// The constraints that are eliminated in one pass over the other forms.
pub(super) const BATCH: usize = 1024;

/// Forms get wider unless this many slots can be freed, so that passes over them stay rare.
const SPARE_SLOTS: usize = 128;

/// Most pivots are among this many of the newest symbols.
const RECENT_SYMBOLS: usize = 32;

/// The equations between two reports to the watcher.
const REPORT_EQUATIONS: usize = 256;

/// Why elimination ended early.
pub(super) enum Halt {
    Contradiction,
    Stopped(Stopped),
}

/// An equation with a coefficient for each of the first unknowns.
pub(super) struct DenseEquation {
    pub coefficients: Vec<u8>,
    pub target: u8,
}

/// The pivots of a batch so far, and their rows as a list of their own.
#[derive(Default)]
struct Pivots {
    all: Vec<Pivot>,
    rows: Vec<usize>,
}

impl Pivots {
    fn push(&mut self, row: usize, column: usize) {
        self.all.push(Pivot { row, column });
        self.rows.push(row);
    }
}

/// The forms that are in use, and the constraints that are not yet eliminated.
pub(super) struct Forms<'a> {
    matrix: DigitMatrix,
    ring: Ring,
    /// The matrix's rows. The first `in_use` hold forms.
    rows: Vec<usize>,
    in_use: usize,
    /// Where each row is in `rows`.
    places: Vec<usize>,
    /// The constraints that wait for their batch, each with the number of live symbols when it was made.
    constraints: Vec<(usize, usize)>,
    /// The constraints whose coefficients are all divisible by the prime, so that none has an
    /// inverse. They wait until the end.
    divisible: Vec<usize>,
    /// The coefficients of each dense equation, and the row that holds its terms so far.
    dense: Vec<(&'a [u8], usize)>,
    slots: Slots,
    history: History,
    watcher: &'a dyn Watcher,
    equations: usize,
    /// The equations that are used up.
    equations_done: usize,
}

impl<'a> Forms<'a> {
    /// No forms yet, for a system of this many equations.
    pub fn new(equations: usize, ring: Ring, watcher: &'a dyn Watcher) -> Self {
        Self {
            equations,
            ..Self::of_constraints(DigitMatrix::zeros(ring.modulus, 0, 1), 0, ring, watcher)
        }
    }

    /// Each row is a constraint, and each of the `unknowns` a symbol in the slot after its number.
    pub fn of_constraints(
        matrix: DigitMatrix,
        unknowns: usize,
        ring: Ring,
        watcher: &'a dyn Watcher,
    ) -> Self {
        let (rows, mut history) = (Vec::from_iter(0..matrix.rows()), History::new(ring));
        (0..unknowns).for_each(|unknown| history.introduced(unknown, unknown + 1));
        Self {
            ring,
            in_use: rows.len(),
            places: rows.clone(),
            constraints: rows.iter().map(|&row| (row, unknowns)).collect(),
            divisible: Vec::new(),
            dense: Vec::new(),
            slots: Slots::new(1..unknowns + 1, unknowns + 1..matrix.columns()),
            history,
            watcher,
            equations: rows.len(),
            equations_done: 0,
            rows,
            matrix,
        }
    }

    /// A row for a new form. One that is used for the first time is zero.
    #[inline(always)]
    pub fn new_row(&mut self) -> usize {
        if self.in_use == self.rows.len() {
            self.rows.push(self.in_use);
            self.places.push(self.in_use);
            self.matrix.push_row();
        }
        self.in_use += 1;
        self.rows[self.in_use - 1]
    }

    /// Makes a form `factor` times the sum of a constant and of multiples of the forms in some rows.
    #[inline(always)]
    pub fn set_to_sum(&mut self, row: usize, terms: &[(usize, u8)], constant: u8, factor: u8) {
        self.matrix.set_to_sum(row, terms, constant, factor);
    }

    /// [`set_to_sum`](Self::set_to_sum) for each of `constants` in turn, with the target and all
    /// terms one row later each time.
    #[inline(always)]
    pub fn set_to_sums(&mut self, row: usize, terms: &[(usize, u8)], constants: &[u8], factor: u8) {
        self.matrix.set_to_sums(row, terms, constants, factor);
    }

    /// Makes a symbol of an unknown, and a form just that symbol.
    pub fn set_to_symbol(&mut self, row: usize, unknown: usize) -> Result<(), Halt> {
        self.set_to_sum(row, &[], 0, 1);
        if self.slots.free_count() == 0 {
            self.make_room()?;
        }
        let slot = self.slots.take();
        self.history.introduced(unknown, slot);
        self.matrix.set(row, slot, 1);
        Ok(())
    }

    /// Begins equations that have nearly all unknowns. Each is a form that collects its terms.
    pub fn open_dense(&mut self, equations: &'a [DenseEquation]) {
        for DenseEquation { coefficients, target } in equations {
            let row = self.new_row();
            self.set_to_sum(row, &[], self.ring.negative(*target), 1);
            self.dense.push((coefficients, row));
        }
    }

    /// Adds an unknown's terms to the dense equations, given the row of its form.
    #[inline(always)]
    pub fn add_to_dense(&mut self, unknown: usize, row: usize) {
        for &(coefficients, sum) in &self.dense {
            if let Some(&coefficient @ 1..) = coefficients.get(unknown) {
                self.matrix.set_to_sum(sum, &[(sum, 1), (row, coefficient)], 0, 1);
            }
        }
    }

    /// Takes a row out of use.
    #[inline(always)]
    pub fn remove(&mut self, row: usize) {
        self.in_use -= 1;
        let last = self.rows[self.in_use];
        self.rows.swap(self.places[row], self.in_use);
        self.places.swap(row, last);
    }

    /// Counts some equations as used up, for the watcher.
    #[inline(always)]
    pub fn count_equations(&mut self, count: usize) -> Result<(), Halt> {
        self.equations_done += count;
        if self.equations_done % REPORT_EQUATIONS >= count {
            return Ok(());
        }
        let share = self.equations_done as f64 / self.equations as f64;
        self.watcher.progress(Stage::Solving, share.min(1.0)).map_err(Halt::Stopped)
    }

    /// Says that the sum of a constant and of multiples of some forms must be zero.
    pub fn constrain_sum(&mut self, terms: &[(usize, u8)], constant: u8) -> Result<(), Halt> {
        let row = self.new_row();
        self.set_to_sum(row, terms, constant, 1);
        self.constraints.push((row, self.slots.live().len()));
        let are_too_many = self.constraints.len() >= self.slots.live().len() + BATCH;
        if are_too_many { self.eliminate() } else { Ok(()) }
    }

    /// Eliminates the last constraints. The symbols that remain are free.
    pub fn finish(mut self) -> Result<History, Halt> {
        self.constraints.extend(self.dense.iter().map(|&(_, row)| (row, usize::MAX)));
        self.eliminate()?;
        let mut orders = vec![self.ring.modulus; self.matrix.columns()];
        // The least divisible constraints go first, so that the new symbols drop out of all others.
        let mut divisor = self.ring.prime;
        while !self.divisible.is_empty() {
            self.slots.index(self.matrix.columns());
            for row in take(&mut self.divisible) {
                if let Some(slot) = self.eliminate_divisible(row, divisor)? {
                    orders[slot] = divisor;
                }
            }
            divisor *= self.ring.prime;
        }
        self.slots.live().iter().for_each(|&slot| self.history.left_free(slot, orders[slot]));
        Ok(self.history)
    }

    /// Frees the slots of the symbols that constraints remove, and of those that no form has any more.
    fn make_room(&mut self) -> Result<(), Halt> {
        self.eliminate()?;
        let columns = self.matrix.columns();
        let spare = SPARE_SLOTS.max(columns / 16);
        if self.slots.free_count() < spare {
            let is_used = self.matrix.nonzero_columns(&self.rows[..self.in_use]);
            for &slot in self.slots.live().iter().filter(|&&slot| !is_used.get(slot)) {
                self.history.left_free(slot, self.ring.modulus);
            }
            self.slots.release(|slot| !is_used.get(slot));
        }
        if self.slots.free_count() < spare {
            self.matrix.widen(columns + columns / 8);
            self.slots.extend(columns..self.matrix.columns());
        }
        Ok(())
    }

    fn eliminate(&mut self) -> Result<(), Halt> {
        for batch in take(&mut self.constraints).chunks(BATCH) {
            let (rows, symbols): (Vec<_>, Vec<_>) = batch.iter().copied().unzip();
            let mut pivots = Pivots::default();
            self.slots.index(self.matrix.columns());
            self.reduce(&rows, &symbols, &mut pivots)?;
            self.substitute(&pivots)?;
            let mut is_removed = vec![false; self.matrix.columns()];
            pivots.all.iter().for_each(|pivot| is_removed[pivot.column] = true);
            self.slots.release(|slot| is_removed[slot]);
        }
        Ok(())
    }

    /// Brings constraints to reduced echelon form, half by half, and adds their pivots to the list.
    /// `symbols` has the number of live symbols when each was made.
    fn reduce(
        &mut self,
        rows: &[usize],
        symbols: &[usize],
        pivots: &mut Pivots,
    ) -> Result<(), Halt> {
        if let &[row] = rows {
            if let Some((column, factor)) = self.pivot(row, symbols[0], 1)? {
                if factor != 1 {
                    self.matrix.set_to_sum(row, &[(row, 1)], 0, factor);
                }
                pivots.push(row, column);
            }
            return Ok(());
        }
        let (half, start) = (rows.len() / 2, pivots.all.len());
        self.reduce(&rows[..half], &symbols[..half], pivots)?;
        let middle = pivots.all.len();
        self.matrix.substitute(&pivots.all[start..], &rows[half..]);
        self.reduce(&rows[half..], &symbols[half..], pivots)?;
        self.matrix.substitute(&pivots.all[middle..], &pivots.rows[start..middle]);
        Ok(())
    }

    /// The slot to solve a constraint for, given that `divisor` divides its coefficients, and the
    /// factor that makes that coefficient `-divisor`. A constraint that has none is dropped if it
    /// says 0 = 0, and otherwise kept in `divisible`.
    ///
    /// It takes the newest of the first `symbols`, because few forms have that one yet.
    fn pivot(
        &mut self,
        row: usize,
        symbols: usize,
        divisor: u8,
    ) -> Result<Option<(usize, u8)>, Halt> {
        let pivot_in = |slot: usize| match self.matrix.get(row, slot) {
            0 => None,
            digit => Some((slot, self.ring.negative_inverse(digit / divisor)?)),
        };
        let recent = self.slots.oldest(symbols).iter().rev().take(RECENT_SYMBOLS);
        if divisor == 1
            && let Some(pivot) = recent.copied().find_map(pivot_in)
        {
            return Ok(Some(pivot));
        }
        let is_nonzero = self.matrix.nonzero_columns(&[row]);
        let has_symbols = is_nonzero.next_one(CONSTANT + 1).is_some();
        let must_divide = if has_symbols { divisor } else { self.ring.modulus };
        if !self.matrix.get(row, CONSTANT).is_multiple_of(must_divide) {
            return Err(Halt::Contradiction);
        } else if !has_symbols {
            self.remove(row);
            return self.count_equations(1).map(|()| None);
        }
        let pivot = self.slots.newest_first(&is_nonzero, symbols).find_map(pivot_in);
        if pivot.is_none() {
            self.divisible.push(row);
        }
        Ok(pivot)
    }

    /// With d the divisor, the constraint d f = 0 says that f is modulus / d times a new symbol with d
    /// values. That takes the place of an old symbol, whose slot is returned.
    fn eliminate_divisible(&mut self, row: usize, divisor: u8) -> Result<Option<usize>, Halt> {
        let Some((column, factor)) = self.pivot(row, usize::MAX, divisor)? else { return Ok(None) };
        let modulus = self.ring.modulus;
        for slot in 0..self.matrix.columns() {
            let new_symbol = if slot == column { modulus / divisor } else { 0 };
            let change = self.matrix.get(row, slot) / divisor * factor + new_symbol;
            self.matrix.set(row, slot, change % modulus);
        }
        self.substitute(&Pivots { all: vec![Pivot { row, column }], rows: vec![row] })?;
        Ok(Some(column))
    }

    /// Adds the pivots' forms to their symbols in all other forms, and then drops them.
    fn substitute(&mut self, pivots: &Pivots) -> Result<(), Halt> {
        if pivots.all.is_empty() {
            return Ok(());
        }
        pivots.rows.iter().for_each(|&row| self.remove(row));
        self.matrix.substitute(&pivots.all, &self.rows[..self.in_use]);
        let slots = pivots.all.iter().map(|pivot| pivot.column).collect();
        self.history.replaced(slots, &self.matrix, &pivots.rows);
        self.count_equations(pivots.rows.len())
    }
}
