//! Light chasing for any sparse system modulo a power of a prime.
//!
//! The equations are taken in order. Each determines one of its undecided unknowns, as a linear
//! form in the *symbols*, the unknowns that are left open. Its other undecided unknowns become
//! symbols. An equation that can determine nothing is a *constraint*, and eliminates a symbol. A
//! form is dropped after the last equation that has its unknown. So only the *front*, the boundary
//! between the equations that are done and the rest, is held as a dense matrix, with about as many
//! symbols as forms.

use std::array::from_fn;

use super::{
    Method, System, Unknowns,
    forms::{Forms, Halt},
    history::History,
    order::equation_order,
};
use crate::{Board, Puzzle, Size, Watcher, general::Ring, sparse::SparseMatrix};

/// Marks an unknown that has no value yet.
const UNDECIDED: u8 = u8::MAX;

/// Unknowns and equations are numbered as their buttons and lights are. Any others come after those.
pub(super) struct Chase {
    /// The buttons or the lights, whichever the unknowns stand for.
    cells: Board,
    /// Each equation's unknowns, with their coefficients.
    equations: SparseMatrix,
    order: Vec<usize>,
    /// The number of equations that each unknown is in.
    uses: Vec<u32>,
}

impl Chase {
    pub fn new(puzzle: &Puzzle, unknowns: Unknowns) -> Self {
        let (lights, buttons) = (puzzle.start().clone(), puzzle.buttons());
        let by_button = matrix_by_button(puzzle);
        let others = by_button.len() - buttons.as_digits().len();
        let by_light = by_button.transposed(lights.as_digits().len() + others);
        let (equations, columns, cells) = match unknowns {
            Unknowns::Presses => (by_light, by_button, buttons),
            Unknowns::Weights => (by_button, by_light, lights),
        };
        let order = match puzzle.chase_order() {
            Some(symbols) => {
                equation_order(&columns, &equations, symbols.iter().copied()).collect()
            }
            None => {
                let others = cells.as_digits().len()..columns.len();
                let symbols = others.chain(across_shorter_side(cells.size()));
                equation_order(&columns, &equations, symbols).collect()
            }
        };
        let uses = (0..columns.len()).map(|unknown| columns.row(unknown).len() as u32).collect();
        Self { cells, equations, order, uses }
    }
}

impl Method for Chase {
    fn eliminate(&self, system: &System, watcher: &dyn Watcher) -> Result<History, Halt> {
        let (ring, mut forms) = (system.ring, Forms::new(self.order.len(), system.ring, watcher));
        forms.open_dense(&system.dense);
        let (negatives, inverses) = (ring.negatives(), negative_inverses(ring));
        let new_symbol = |unknown: usize, forms: &mut Forms| {
            let row = forms.new_row();
            forms.set_to_symbol(row, unknown)?;
            forms.add_to_dense(unknown, row);
            Ok(row)
        };
        // For each decided unknown, the row of its form.
        let mut rows: Vec<Option<u32>> = vec![None; self.uses.len()];
        let (mut uses, mut terms) = (self.uses.clone(), Vec::new());
        for &equation in &self.order {
            let line = || self.equations.row(equation);
            let constant = negatives[usize::from(system.targets.get(equation).map_or(0, |&it| it))];
            let determined = line().find_map(|(unknown, coefficient)| {
                Some((
                    unknown,
                    inverses[usize::from(coefficient)].filter(|_| rows[unknown].is_none())?,
                ))
            });
            terms.clear();
            for (unknown, coefficient) in
                line().filter(|term| determined.is_none_or(|it| it.0 != term.0))
            {
                let row = match rows[unknown] {
                    Some(row) => row as usize,
                    None => new_symbol(unknown, &mut forms)?,
                };
                rows[unknown] = Some(row as u32);
                terms.extend(Some((row, coefficient % ring.modulus)).filter(|term| term.1 != 0));
            }
            if let Some((unknown, factor)) = determined {
                let row = forms.new_row();
                forms.set_to_sum(row, &terms, constant, factor);
                forms.add_to_dense(unknown, row);
                forms.count_equations(1)?;
                rows[unknown] = Some(row as u32);
            } else {
                forms.constrain_sum(&terms, constant)?;
            }
            for (unknown, _) in line() {
                uses[unknown] -= 1;
                if let (0, Some(row)) = (uses[unknown], rows[unknown]) {
                    forms.remove(row as usize);
                }
            }
        }
        // What is left are buttons that change nothing, or lights that nothing changes.
        for unknown in (0..rows.len()).filter(|&it| rows[it].is_none() && self.cells.has_cell(it)) {
            let row = new_symbol(unknown, &mut forms)?;
            forms.remove(row);
        }
        forms.finish()
    }

    /// With the symbols known, each equation has at most one unknown left.
    fn values(&self, system: &System, history: &History, pattern: Option<usize>) -> Vec<u8> {
        let (modulus, inverses) = (u32::from(system.ring.modulus), negative_inverses(system.ring));
        let mut values = vec![UNDECIDED; self.uses.len()];
        self.cells.holes().chain(history.symbols()).for_each(|unknown| values[unknown] = 0);
        history
            .nonzero_symbols(pattern)
            .into_iter()
            .for_each(|(symbol, value)| values[symbol] = value);
        for &equation in &self.order {
            let target = system.targets.get(equation).filter(|_| pattern.is_none());
            let (mut sum, mut last) = (modulus - target.map_or(0, |&it| u32::from(it)), None);
            for (unknown, coefficient) in self.equations.row(equation) {
                match values[unknown] {
                    UNDECIDED => last = Some(unknown).zip(inverses[usize::from(coefficient)]),
                    value => sum += u32::from(coefficient * value),
                }
            }
            if let Some((unknown, factor)) = last {
                values[unknown] = (sum % modulus * u32::from(factor) % modulus) as u8;
            }
        }
        values.truncate(self.cells.as_digits().len());
        values
    }

    fn cost(&self) -> usize {
        self.equations.entry_count()
    }
}

/// [`Ring::negative_inverse`] of each digit.
fn negative_inverses(ring: Ring) -> [Option<u8>; 10] {
    from_fn(|digit| ring.negative_inverse(digit as u8))
}

/// An unknown for each button, with its coefficients in an equation for each light. Any other unknowns
/// come after those, each with an equation of its own.
fn matrix_by_button(puzzle: &Puzzle) -> SparseMatrix {
    if puzzle.is_row_column() {
        return with_row_and_column_sums(puzzle.start(), puzzle.colours());
    }
    puzzle.steps_by_button(usize::MAX).expect("no more links than addresses")
}

/// The cells line by line, where a line runs along the board's shorter side. In that order a chase
/// has the fewest unknowns open at once.
fn across_shorter_side(size: Size) -> impl Iterator<Item = usize> {
    let (width, height) = (size.width(), size.height());
    let cell =
        move |index| if width <= height { index } else { index % height * width + index / height };
    (0..width * height).map(cell)
}

/// Under `row-column` a light gains the presses of its row and of its column, less its own. With an
/// unknown and an equation for each such sum, the system is sparse, and the sums determine the rest.
fn with_row_and_column_sums(board: &Board, colours: u8) -> SparseMatrix {
    let (width, height, cells) =
        (board.size().width(), board.size().height(), board.as_digits().len());
    let (mut columns, mut lines) = (SparseMatrix::new(), vec![Vec::new(); height + width]);
    for cell in 0..cells {
        let ([row, column], is_light) =
            ([cell / width, height + cell % width], board.has_cell(cell));
        let terms = [(cell, colours - 1), (cells + row, 1), (cells + column, 1)];
        columns.push(terms.into_iter().filter(|_| is_light));
        for line in [row, column].into_iter().filter(|_| is_light) {
            lines[line].push((cell, 1));
        }
    }
    for (line, lights) in lines.iter().enumerate() {
        columns.push(lights.iter().copied().chain([(cells + line, colours - 1)]));
    }
    columns
}
