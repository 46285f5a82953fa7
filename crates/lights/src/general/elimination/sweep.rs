//! Light chasing on a board whose buttons all act alike, with no list of its equations.
//!
//! The board is swept in lines along its shorter side. Each cell's equation determines the last of
//! its unknowns in that order, its *lead*. An unknown that is no equation's lead is left open as a
//! *symbol*, and the others become linear forms in the symbols. An equation whose lead is a hole or
//! off the board is a *constraint*, which eliminates a symbol. Beyond a joined edge lies a *margin*
//! of copies of the cells on the other side, each with a constraint that it equals its original.

use std::{collections::HashMap, ops::Range};

use super::{
    Method, System, Unknowns,
    forms::{Forms, Halt},
    history::History,
};
use crate::{Board, Rules, Size, Surface, Watcher, digits};

/// The sweep goes through slanted tiles of this many lines and cells, whose forms stay in the cache.
const TILE_LINES: usize = 16;
const TILE_CELLS: usize = 32;

/// A line and a place along it, both counted from the outer edge of the margin.
type Position = [usize; 2];

pub(crate) struct Sweep {
    board: Board,
    surface: Surface,
    /// Whether the lines are the board's columns.
    is_transposed: bool,
    margin: usize,
    /// The number of lines and their length, margins included.
    extent: [usize; 2],
    /// From an equation to its lead.
    lead: [isize; 2],
    /// From the lead to each other unknown.
    others: Vec<[isize; 2]>,
}

impl Sweep {
    /// Whether a sweep can solve such a board: the press pattern must look the same from every
    /// cell. It does not if a press can reach a light twice, or if a twisted edge turns it upside
    /// down.
    pub fn takes(size: Size, rules: &Rules) -> bool {
        let (Some(offsets), Some(span)) = (rules.pattern.offsets(), rules.pattern.span()) else {
            return false;
        };
        let has_twist = rules.surface().joins().is_none();
        size.width().min(size.height()) > span
            && !(has_twist
                && offsets.iter().any(|&(down, right)| !offsets.contains(&(-down, right))))
    }

    /// For a board and rules that it [takes](Self::takes).
    pub(super) fn new(board: &Board, rules: &Rules, unknowns: Unknowns) -> Self {
        let (width, height) = (board.size().width(), board.size().height());
        let (is_transposed, margin) = (width > height, rules.pattern.span().unwrap_or(0) / 2);
        // A light is changed by the buttons at the opposite offsets.
        let sign = if unknowns == Unknowns::Presses { -1 } else { 1 };
        let offsets = rules.pattern.offsets().into_iter().flatten();
        let turned = |&(down, right): &(isize, isize)| {
            if is_transposed { [right, down] } else { [down, right] }
        };
        let mut offsets: Vec<_> =
            offsets.map(|offset| turned(offset).map(|it| sign * it)).collect();
        offsets.sort_unstable();
        let lead = offsets.pop().expect("a stencil changes a light");
        Self {
            board: board.clone(),
            surface: rules.surface(),
            is_transposed,
            margin,
            extent: [width.max(height), width.min(height)].map(|side| side + 2 * margin),
            lead,
            others: offsets.iter().map(|it| [it[0] - lead[0], it[1] - lead[1]]).collect(),
        }
    }

    /// Each line's part of each tile. A line lags behind the one before it by as far as a stencil reaches.
    fn tiles(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        let ([lines, len], lag) = (self.extent, 2 * self.margin);
        (0..lines).step_by(TILE_LINES).flat_map(move |top| {
            (0..len + lag * TILE_LINES).step_by(TILE_CELLS).flat_map(move |left| {
                (top..lines).take(TILE_LINES).map(move |line| {
                    let [start, end] = [left, left + TILE_CELLS]
                        .map(|it| it.saturating_sub(lag * (line - top)).min(len));
                    (line, start..end)
                })
            })
        })
    }

    /// The cells that have copies in the margin.
    fn copies(&self) -> HashMap<usize, Copies> {
        let ([lines, len], mut copies) = (self.extent, HashMap::new());
        for line in 0..lines {
            let is_inner = self.is_within([line, self.margin], self.margin);
            let skipped = if is_inner { self.margin..len - self.margin } else { len..len };
            for cell in (0..skipped.start)
                .chain(skipped.end..len)
                .filter_map(|along| self.cell_at([line, along]))
            {
                copies.entry(cell).or_insert(Copies { first: None, to_come: 0 }).to_come += 1;
            }
        }
        copies
    }

    /// Whether a position is at least this far from the outer edge of the margin.
    #[inline(always)]
    fn is_within(&self, position: Position, distance: usize) -> bool {
        (0..2).all(|axis| {
            position[axis] >= distance
                && position[axis].saturating_add(distance) < self.extent[axis]
        })
    }

    /// The cell whose unknown is at a position, unless that is a hole or beyond an open edge.
    #[inline(always)]
    fn cell_at(&self, position: Position) -> Option<usize> {
        let ([line, along], size) =
            (position.map(|it| it as isize - self.margin as isize), self.board.size());
        let (row, column) = if self.is_transposed { (along, line) } else { (line, along) };
        let cell = match self.is_within(position, self.margin) {
            true => row as usize * size.width() + column as usize,
            false => self.surface.cell_at(size, row, column)?,
        };
        self.board.has_cell(cell).then_some(cell)
    }

    /// The cell whose equation has its lead at a position.
    #[inline(always)]
    fn equation_of(&self, lead: Position) -> Option<usize> {
        let position = [0, 1].map(|axis| lead[axis].wrapping_add_signed(-self.lead[axis]));
        if self.is_within(position, self.margin) { self.cell_at(position) } else { None }
    }
}

impl Method for Sweep {
    fn eliminate(&self, system: &System, watcher: &dyn Watcher) -> Result<History, Halt> {
        let (ring, len) = (system.ring, self.extent[1]);
        let equations = self.board.size().cells() - self.board.hole_count();
        let mut forms = Forms::new(equations as usize, ring, watcher);
        // The first rows hold the forms of the latest few lines, and each line overwrites the oldest.
        // One line fewer will do if the form that a lead overwrites is its own equation's first unknown.
        let kept = match self.others.first() {
            Some(&[up, 0]) => up.unsigned_abs(),
            oldest => 1 + oldest.map_or(0, |&[up, _]| up.unsigned_abs()),
        };
        let row_at = |[line, along]: Position| line % kept * len + along;
        (0..kept * len).for_each(|_| _ = forms.new_row());
        forms.open_dense(&system.dense);

        let (mut copies, mut terms, mut constants) = (self.copies(), Vec::new(), Vec::new());
        let (negatives, minus_one) = (ring.negatives(), ring.negative(1));
        let constant_at = |lead: Position| {
            self.equation_of(lead).map(|cell| negatives[usize::from(system.targets[cell])])
        };
        for (line, mut places) in self.tiles() {
            // The rows of an equation's other unknowns. Near an edge, where no equation uses them, they
            // may be out of range.
            let starts = self.others.iter().map(|it| {
                row_at([(line + kept).wrapping_add_signed(it[0]), 0]).wrapping_add_signed(it[1])
            });
            terms.clear();
            terms.extend(starts.map(|start| (start.wrapping_add(places.start), 1)));
            let first_row = row_at([line, 0]);
            while !places.is_empty() {
                let (start, row) = (places.start, first_row + places.start);
                // Between two holes, a whole run of leads needs nothing but sums.
                let run = places.clone().map(|along| [line, along]);
                constants.clear();
                constants.extend(run.map_while(|lead| self.cell_at(lead).and(constant_at(lead))));
                if !constants.is_empty() {
                    forms.set_to_sums(row, &terms, &constants, minus_one);
                    forms.count_equations(constants.len())?;
                } else if self.cell_at([line, start]).is_some() {
                    forms.set_to_symbol(row, line * len + start)?;
                } else {
                    constant_at([line, start])
                        .map_or(Ok(()), |it| forms.constrain_sum(&terms, it))?;
                    forms.set_to_sum(row, &[], 0, 1);
                }
                let done = constants.len().max(1);
                places.start += done;
                terms.iter_mut().for_each(|(row, _)| *row = row.wrapping_add(done));

                let is_inner = |along| self.is_within([line, along], 2 * self.margin);
                if system.dense.is_empty() && is_inner(start) && is_inner(places.start - 1) {
                    continue;
                }
                for (along, row) in (start..places.start).zip(row..) {
                    let Some(cell) = self.cell_at([line, along]) else { continue };
                    if self.is_within([line, along], self.margin) {
                        forms.add_to_dense(cell, row);
                    }
                    if !is_inner(along)
                        && let Some(copies) = copies.get_mut(&cell)
                    {
                        copies.equate(row, minus_one, &mut forms)?;
                    }
                }
            }
        }
        forms.finish()
    }

    fn values(&self, system: &System, history: &History, pattern: Option<usize>) -> Vec<u8> {
        let (ring, [lines, len]) = (system.ring, self.extent);
        let mut values = digits::zeros(lines * len);
        let (mut first, mut last) = if pattern.is_none() { (0, lines) } else { (lines, 0) };
        for (symbol, value) in history.nonzero_symbols(pattern) {
            values[symbol] = value;
            (first, last) = (first.min(symbol / len), last.max(symbol / len));
        }
        let (negatives, mut sums) = (ring.negatives(), vec![0; len]);
        let (earlier, beside): (Vec<[isize; 2]>, Vec<_>) =
            self.others.iter().partition(|it| it[0] < 0);
        let mut cells = digits::zeros(self.board.as_digits().len());
        // A quiet pattern begins with a symbol, and ends where no stencil reaches it any more.
        for line in first..lines {
            if line > last + 2 * self.margin {
                break;
            }
            let (above, here) = values.split_at_mut(line * len);
            sums.fill(0);
            for &[up, right] in &earlier {
                let Some(source) = line.checked_add_signed(up) else { continue };
                let skipped = |offset: isize| offset.max(0) as usize;
                digits::add(
                    &mut sums[skipped(-right)..],
                    &above[source * len..][skipped(right)..len],
                    ring.modulus,
                );
            }
            for along in 0..len {
                let Some(cell) = self.cell_at([line, along]) else { continue };
                if let Some(equation) = self.equation_of([line, along]) {
                    let target = if pattern.is_none() { system.targets[equation] } else { 0 };
                    let rest = beside
                        .iter()
                        .fold(sums[along], |sum, it| sum + here[along.wrapping_add_signed(it[1])]);
                    let value = target + negatives[usize::from(rest)];
                    here[along] = value.min(value.wrapping_sub(ring.modulus));
                }
                cells[cell] = here[along];
            }
            if digits::sum(&here[..len]) > 0 {
                last = last.max(line);
            }
        }
        cells
    }

    fn cost(&self) -> usize {
        4 * self.extent[0] * self.extent[1]
    }
}

/// The positions of one cell on the board and in the margin.
struct Copies {
    /// The row that keeps the form of the first one.
    first: Option<usize>,
    /// The number of the others that the sweep has not reached.
    to_come: u8,
}

impl Copies {
    /// Makes the form in `row` equal those of the other positions.
    fn equate(&mut self, row: usize, minus_one: u8, forms: &mut Forms) -> Result<(), Halt> {
        let Some(first) = self.first else {
            let first = *self.first.insert(forms.new_row());
            forms.set_to_sum(first, &[(row, 1)], 0, 1);
            return Ok(());
        };
        forms.constrain_sum(&[(first, 1), (row, minus_one)], 0)?;
        self.to_come -= 1;
        if self.to_come == 0 {
            forms.remove(first);
        }
        Ok(())
    }
}
