//! Solves a board with a few holes by means of a solver for the *full* board, which has none.
//!
//! *Toggles* are the steps by which each light has to advance. A hole is treated as a light that
//! may get any toggle, but whose button must not be pressed. That gives a small linear system. Its
//! unknowns are the multiples of the full board's quiet patterns (presses that change nothing), and
//! then a toggle for each hole. Its conditions are that no hole is pressed, and then that the full
//! board can be solved: the dot product of the toggles with each quiet pattern is 0.

use super::{FullBoard, row_chase::Toggles};
use crate::{Stopped, Watcher, digits, general::Ring, watch::part};

/// Some unknowns, each with its value.
type Terms = Vec<(usize, u8)>;

pub(super) struct HoledBoard {
    ring: Ring,
    cells: usize,
    full: Box<dyn FullBoard>,
    full_nullity: usize,
    /// In reading order.
    holes: Vec<usize>,
    /// What the toggle of each hole adds to the conditions.
    hole_columns: Vec<Vec<u8>>,
    /// The columns that are independent of those before them, in echelon form.
    pivots: Vec<Pivot>,
    /// The other unknowns. Each gives a quiet pattern.
    free: Vec<usize>,
}

struct Pivot {
    unknown: usize,
    /// The first condition in which `column` is not zero, and what to multiply it by there to get -1.
    lead: (usize, u8),
    /// Zeros at its end may be left out.
    column: Vec<u8>,
    /// The values of the pivots' unknowns, up to this one, that add up to `column`.
    values: Vec<u8>,
}

impl HoledBoard {
    pub fn new(
        full: Box<dyn FullBoard>,
        ring: Ring,
        cells: usize,
        holes: Vec<usize>,
        watcher: &dyn Watcher,
    ) -> Result<Self, Stopped> {
        let share = |index: usize| index as f64 / holes.len() as f64;
        let column = |(index, &hole)| {
            full.probe(Toggles::Cell(hole), &holes, &part(watcher, share(index)..share(index + 1)))
        };
        let hole_columns = holes.iter().enumerate().map(column).collect::<Result<_, _>>()?;
        let (full_nullity, pivots, free) = (full.nullity(), Vec::new(), Vec::new());
        let mut board = Self { ring, cells, full, full_nullity, holes, hole_columns, pivots, free };
        for unknown in 0..full_nullity + board.holes.len() {
            let (column, mut values) = board.reduced(board.column(unknown));
            let lead = |(place, &digit)| Some((place, ring.negative_inverse(digit)?));
            match column.iter().enumerate().filter(|&(_, &digit)| digit != 0).find_map(lead) {
                Some(lead) => {
                    values.push(1);
                    board.pivots.push(Pivot { unknown, lead, column, values });
                }
                None => board.free.push(unknown),
            }
        }
        Ok(board)
    }

    pub fn nullity(&self) -> usize {
        self.free.len()
    }

    /// Presses that make these toggles, if there are any.
    pub fn solve(
        &self,
        toggles: Vec<u8>,
        watcher: &dyn Watcher,
    ) -> Result<Option<Vec<u8>>, Stopped> {
        let mut terms = Terms::new();
        if self.full_nullity + self.holes.len() > 0 {
            let watcher = part(watcher, 0.0..0.5);
            let (rest, values) =
                self.reduced(self.full.probe(Toggles::Board(&toggles), &self.holes, &watcher)?);
            if rest.iter().any(|&digit| digit != 0) {
                return Ok(None);
            }
            terms = self.terms(values);
        }
        self.presses(toggles, terms, &part(watcher, 0.5..1.0)).map(Some)
    }

    /// The sum of these multiples of the quiet patterns, each given after the pattern's number.
    pub fn quiet_pattern(
        &self,
        multiples: &[(usize, u8)],
        watcher: &dyn Watcher,
    ) -> Result<Vec<u8>, Stopped> {
        let terms = multiples.iter().flat_map(|&(index, factor)| {
            self.quiet_terms(index)
                .into_iter()
                .map(move |(unknown, value)| (unknown, value * factor))
        });
        self.presses(digits::zeros(self.cells), terms.collect(), watcher)
    }

    /// The sum of the toggles under each quiet pattern.
    pub fn quiet_sums(&self, toggles: &[u8], watcher: &dyn Watcher) -> Result<Vec<u8>, Stopped> {
        let full_sums = self.full.probe(Toggles::Board(toggles), &[], watcher)?;
        let prime = self.ring.prime;
        let sum = |index: usize| {
            // At most one pattern for each hole is not a quiet pattern of the full board.
            if self.free[index] >= self.full_nullity {
                let pattern = self.quiet_pattern(&[(index, 1)], watcher)?;
                return Ok(digits::dot(&pattern, toggles, prime));
            }
            let terms = self.quiet_terms(index).into_iter();
            Ok(terms.fold(0, |sum, (unknown, value)| (sum + value * full_sums[unknown]) % prime))
        };
        (0..self.nullity()).map(sum).collect()
    }

    /// What an unknown adds to the conditions.
    fn column(&self, unknown: usize) -> Vec<u8> {
        match unknown.checked_sub(self.full_nullity) {
            Some(hole) => self.hole_columns[hole].clone(),
            // A pattern's press at a hole is the sum of that hole's toggle under the pattern.
            None => self.hole_columns.iter().map(|it| it[self.holes.len() + unknown]).collect(),
        }
    }

    /// Adds pivots until the column is zero at all their leads. Returns it, and the values that it took.
    fn reduced(&self, mut column: Vec<u8>) -> (Vec<u8>, Vec<u8>) {
        let (prime, mut values) = (self.ring.prime, vec![0; self.pivots.len()]);
        for pivot in &self.pivots {
            let (place, inverse) = pivot.lead;
            if let Some(&digit @ 1..) = column.get(place) {
                let factor = digit * inverse % prime;
                column.resize(column.len().max(pivot.column.len()), 0);
                digits::add_multiple(&mut column, factor, &pivot.column, prime);
                digits::add_multiple(&mut values, factor, &pivot.values, prime);
            }
        }
        (column, values)
    }

    fn terms(&self, values: Vec<u8>) -> Terms {
        let unknowns = self.pivots.iter().map(|pivot| pivot.unknown);
        unknowns.zip(values).filter(|&(_, value)| value != 0).collect()
    }

    fn quiet_terms(&self, index: usize) -> Terms {
        let mut terms = self.terms(self.reduced(self.column(self.free[index])).1);
        terms.push((self.free[index], 1));
        terms
    }

    fn presses(
        &self,
        mut board: Vec<u8>,
        terms: Terms,
        watcher: &dyn Watcher,
    ) -> Result<Vec<u8>, Stopped> {
        let mut quiet = vec![0; self.full_nullity];
        for (unknown, value) in terms {
            let digit = match unknown.checked_sub(self.full_nullity) {
                Some(hole) => &mut board[self.holes[hole]],
                None => &mut quiet[unknown],
            };
            *digit = (*digit + value) % self.ring.prime;
        }
        self.full.solve(&mut board, &quiet, watcher).map(|()| board)
    }
}
