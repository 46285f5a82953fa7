//! Solves large rectangles under `plus`, `no-self` and `square` in a few passes over one byte per cell:
//! modulo a prime, on a plane, a cylinder or a torus, and with a few holes.
//!
//! These presses act symmetrically: a button turns a light as much as that light's button turns its
//! own. So a quiet pattern, a set of presses that changes nothing, is also a set of weights under
//! which no press changes the sum of the lights.
//!
//! `plus` and `square` solve the board without its holes, and `holes` corrects for those. *Toggles*
//! are the steps of colour by which each light has to advance.

mod hermite;
mod holes;
mod plus;
mod row_chase;
mod square;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use self::{
    holes::HoledBoard,
    plus::PlusSolver,
    row_chase::{Axis, RowChase, Toggles},
    square::SquareSolver,
};
use super::{Changes, Ring, Solutions, steps_to_goal};
use crate::{
    Puzzle, Rules, Size, Stopped, Watcher, digits,
    watch::{part, unwatched},
};

/// Elimination takes a few milliseconds up to here. No game has a larger board, so hints and generated
/// puzzles do not depend on which solution this method finds.
const MOST_CELLS_FOR_ELIMINATION: u64 = 100 * 100;

/// Each hole costs a few passes over the board, and elimination about as many as the board is wide.
/// So the limit on holes is the length of the shorter side, clamped to this range.
const MOST_HOLES: [usize; 2] = [20, 500];

/// The solver of a board that has no holes.
trait FullBoard {
    /// The number of patterns in its basis of the quiet patterns.
    fn nullity(&self) -> usize;

    /// Replaces toggles with presses that make them, if any do, plus these multiples of the quiet
    /// patterns, or none if `quiet` is empty. Even where none do, the result is linear in the toggles.
    fn solve(&self, board: &mut [u8], quiet: &[u8], watcher: &dyn Watcher) -> Result<(), Stopped>;

    /// What [`solve`](Self::solve) would press at some cells, given in reading order, followed by the
    /// sum of the toggles under each quiet pattern.
    fn probe(
        &self,
        toggles: Toggles,
        cells: &[usize],
        watcher: &dyn Watcher,
    ) -> Result<Vec<u8>, Stopped>;
}

/// A board and rules that this method can solve.
#[derive(Clone, Copy)]
pub(crate) struct PolynomialMethod {
    kind: Kind,
    across: Axis,
    down: Axis,
    /// Whether `across` runs down the puzzle's board, to keep the rows and their polynomials short.
    is_transposed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Plus,
    NoSelf,
    Square,
}

impl PolynomialMethod {
    /// `None` unless this is the method for such a board.
    pub fn chosen_for(size: Size, rules: &Rules, holes: u64) -> Option<Self> {
        let most_holes = size.width().min(size.height()).clamp(MOST_HOLES[0], MOST_HOLES[1]);
        let is_quicker = size.cells() > MOST_CELLS_FOR_ELIMINATION && holes <= most_holes as u64;
        is_quicker.then(|| Self::new(size, rules)).flatten()
    }

    /// `None` unless it can solve such a board, at whatever cost.
    fn new(size: Size, rules: &Rules) -> Option<Self> {
        let are_primes = Ring::factors_of(rules.colours).all(|ring| ring.modulus == ring.prime);
        let [joins_rows, joins_columns] = rules.surface().joins().filter(|_| are_primes)?;
        // A light that one press reaches twice changes once. So joining the ends of two cells adds
        // nothing, and those of one cell make it its own neighbour.
        let axis = |len, is_joined| Axis { len, is_joined: is_joined && len > 2 };
        let has_loop = (joins_rows && size.height() == 1) || (joins_columns && size.width() == 1);
        let kind = match rules.pattern.to_string().as_str() {
            "no-self" if !has_loop => Kind::NoSelf,
            "plus" | "no-self" => Kind::Plus,
            "square" => Kind::Square,
            _ => return None,
        };
        let (across, down) = (axis(size.width(), joins_columns), axis(size.height(), joins_rows));
        let is_transposed = across.len / 2 > down.len;
        let (across, down) = if is_transposed { (down, across) } else { (across, down) };
        Some(Self { kind, across, down, is_transposed })
    }

    /// About the most bytes that solving takes, beside the puzzle's own boards.
    pub fn memory(&self, colours: u8, holes: u64) -> u64 {
        let (width, height) = (self.across.len as u64, self.down.len as u64);
        let rings = Ring::factors_of(colours).count() as u64;
        let most_quiet = 2 * (width + if self.kind == Kind::Square { height } else { 0 });
        // The presses in each ring and one more board, and the small systems of `HoledBoard`.
        (rings + 1) * width * height + rings * (most_quiet + 2 * holes) * (2 * holes + 16)
    }

    /// Does the work that depends on the buttons alone.
    pub(super) fn prepare(
        self,
        puzzle: &Puzzle,
        ring: Ring,
        watcher: &dyn Watcher,
    ) -> Result<Rc<Prepared>, Stopped> {
        let (Self { kind, across, down, .. }, prime) = (self, ring.prime);
        let place = |hole: usize| match self.is_transposed {
            true => hole % down.len * across.len + hole / down.len,
            false => hole,
        };
        let mut holes: Vec<usize> = puzzle.start().holes().map(place).collect();
        holes.sort_unstable();
        // The full board costs about as much as three holes.
        let share = 3.0 / (3 + holes.len()) as f64;
        let (for_full, for_holes) = (part(watcher, 0.0..share), part(watcher, share..1.0));
        let turns_itself = kind == Kind::Plus;
        let chase = RowChase { prime, across, down, turns_itself, turns_sides: true };
        let full: Box<dyn FullBoard> = match kind {
            Kind::Square => Box::new(SquareSolver::new(prime, across, down, &for_full)?),
            Kind::Plus | Kind::NoSelf => Box::new(PlusSolver::new(chase, &for_full)?),
        };
        let board = HoledBoard::new(full, ring, across.len * down.len, holes, &for_holes)?;
        Ok(Rc::new(Prepared { method: self, ring, board }))
    }

    /// The digits of the puzzle's board in the order of the chase.
    fn to_chase_order(self, digits: Vec<u8>) -> Vec<u8> {
        if self.is_transposed { transposed(&digits, self.down.len) } else { digits }
    }

    fn to_reading_order(self, digits: Vec<u8>) -> Vec<u8> {
        if self.is_transposed { transposed(&digits, self.across.len) } else { digits }
    }
}

/// The solver of all puzzles with the same buttons, in one ring.
pub(super) struct Prepared {
    method: PolynomialMethod,
    ring: Ring,
    board: HoledBoard,
}

impl Prepared {
    /// All solutions, or `None` if there are none.
    pub fn solutions<'a>(
        self: &Rc<Self>,
        puzzle: &Puzzle,
        changes: Changes,
        watcher: &dyn Watcher,
    ) -> Result<Option<Solutions<'a>>, Stopped> {
        let cells = puzzle.start().as_digits().len();
        let particular = match changes {
            Changes::None => digits::zeros(cells),
            Changes::ToGoal => match self.board.solve(self.toggles(puzzle), watcher)? {
                Some(presses) => self.method.to_reading_order(presses),
                None => return Ok(None),
            },
        };
        let (ring, solver) = (self.ring, Rc::clone(self));
        let pattern =
            Box::new(move |index| unwatched(|it| solver.quiet_pattern(&[(index, 1)], it)));
        let orders = vec![ring.prime; self.board.nullity()];
        let pattern_cost = cells.saturating_mul(5);
        Ok(Some(Solutions { ring, particular, orders, pattern, pattern_cost }))
    }

    /// A quiet pattern under which the start and the goal differ, unless the puzzle can be solved.
    pub fn certificate(
        &self,
        puzzle: &Puzzle,
        watcher: &dyn Watcher,
    ) -> Result<Option<Vec<u8>>, Stopped> {
        let Ring { prime, .. } = self.ring;
        let mut sums = self.board.quiet_sums(&self.toggles(puzzle), watcher)?;
        // If any colour will do, the weights must add up to 0. Multiples of one pattern whose weights do
        // not are then added to all the others.
        let mut totals = Vec::new();
        if puzzle.is_goal_same() {
            let ones = self.method.to_chase_order(vec![1; puzzle.start().as_digits().len()]);
            totals = self.board.quiet_sums(&ones, watcher)?;
        }
        let inverse = |(index, &total)| Some((index, self.ring.negative_inverse(total)?));
        let unbalanced = totals.iter().enumerate().find_map(inverse);
        if let Some((index, inverse)) = unbalanced {
            let factor = sums[index] * inverse % prime;
            digits::add_multiple(&mut sums, factor, &totals, prime);
        }
        let Some(chosen) = sums.iter().position(|&sum| sum != 0) else { return Ok(None) };
        let mut multiples = vec![(chosen, 1)];
        multiples
            .extend(unbalanced.map(|(index, inverse)| (index, totals[chosen] * inverse % prime)));
        self.quiet_pattern(&multiples, watcher).map(Some)
    }

    fn quiet_pattern(
        &self,
        multiples: &[(usize, u8)],
        watcher: &dyn Watcher,
    ) -> Result<Vec<u8>, Stopped> {
        Ok(self.method.to_reading_order(self.board.quiet_pattern(multiples, watcher)?))
    }

    /// The steps from the start to the goal in this ring, in the order of the chase.
    fn toggles(&self, puzzle: &Puzzle) -> Vec<u8> {
        self.method.to_chase_order(steps_to_goal(puzzle, self.ring))
    }
}

/// The columns of a board with rows of this width, as rows.
fn transposed(digits: &[u8], width: usize) -> Vec<u8> {
    /// Squares of this side stay in the fastest cache.
    const TILE: usize = 64;
    let (height, mut columns) = (digits.len() / width, digits::zeros(digits.len()));
    for top in (0..height).step_by(TILE) {
        for left in (0..width).step_by(TILE) {
            for column in left..width.min(left + TILE) {
                let target = &mut columns[column * height..][top..height.min(top + TILE)];
                let source = digits[top * width + column..].iter().step_by(width);
                target.iter_mut().zip(source).for_each(|(target, &digit)| *target = digit);
            }
        }
    }
    columns
}
