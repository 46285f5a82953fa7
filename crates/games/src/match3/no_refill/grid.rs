//! The rules of Match-3 without refills, on a flat array that the search can copy and scan quickly.

pub const EMPTY: u16 = 0;
pub const WALL: u16 = 1;
/// Kinds are numbered from here, without gaps.
pub const FIRST_KIND: u16 = 2;

/// A line reaches this far from a cell, so this many walls surround the board.
const MARGIN: usize = 2;

/// The indices of two adjacent cells, the upper or left one first.
pub type Swap = [usize; 2];

/// Cells column by column, each from the top.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub width: usize,
    pub height: usize,
    pub cells: Vec<u16>,
}

impl Grid {
    pub fn of_walls(width: usize, height: usize) -> Self {
        Self { width, height, cells: vec![WALL; (width + 2 * MARGIN) * (height + MARGIN)] }
    }

    fn stride(&self) -> usize {
        self.height + MARGIN
    }

    pub fn index(&self, (row, column): (usize, usize)) -> usize {
        (column + MARGIN) * self.stride() + row
    }

    pub fn place(&self, index: usize) -> (usize, usize) {
        (index % self.stride(), index / self.stride() - MARGIN)
    }

    pub fn columns(&self) -> impl Iterator<Item = &[u16]> {
        (0..self.width).map(|column| &self.cells[self.index((0, column))..][..self.height])
    }

    /// The indices from the first cell to the last, with the margins between columns.
    fn indices(&self) -> std::ops::Range<usize> {
        self.index((0, 0))..self.index((0, self.width))
    }

    pub fn tiles(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell >= FIRST_KIND).count()
    }

    /// Every swap that makes a line.
    pub fn swaps(&self) -> Vec<Swap> {
        let (mut swaps, stride) = (Vec::new(), self.stride());
        for first in self.indices().filter(|&first| self.cells[first] >= FIRST_KIND) {
            for (along, across) in [(1, stride), (stride, 1)] {
                let second = first + along;
                let [a, b] = [self.cells[first], self.cells[second]];
                let both = |kind, one: usize, other: usize| {
                    (self.cells[one] == kind) & (self.cells[other] == kind)
                };
                let lines_up_across = |kind, at: usize| {
                    both(kind, at - 2 * across, at - across)
                        | both(kind, at - across, at + across)
                        | both(kind, at + across, at + 2 * across)
                };
                if b >= FIRST_KIND
                    && a != b
                    && (both(a, second + along, second + 2 * along)
                        | both(b, first - along, first - 2 * along)
                        | lines_up_across(a, second)
                        | lines_up_across(b, first))
                {
                    swaps.push([first, second]);
                }
            }
        }
        swaps
    }

    /// Empties every line at once, and lists its cells in `cleared`, each once.
    pub fn clear_lines(&mut self, cleared: &mut Vec<usize>) {
        cleared.clear();
        let indices = self.indices();
        for step in [1, self.stride()] {
            let [firsts, seconds, thirds] =
                [0, step, 2 * step].map(|ahead| &self.cells[indices.start + ahead..]);
            let threes = firsts.iter().zip(seconds).zip(thirds);
            for (index, ((&a, &b), &c)) in indices.clone().zip(threes) {
                if (a >= FIRST_KIND) & (a == b) & (a == c) {
                    cleared.extend([index, index + step, index + 2 * step]);
                }
            }
        }
        cleared.retain(|&index| std::mem::replace(&mut self.cells[index], EMPTY) != EMPTY);
    }

    pub fn fall(&mut self) {
        for column in 0..self.width {
            let top = self.index((0, column));
            let cells = &mut self.cells[top..top + self.height];
            let mut floor = cells.len();
            for row in (0..cells.len()).rev() {
                if cells[row] >= FIRST_KIND {
                    floor -= 1;
                    while cells[floor] == WALL {
                        floor -= 1;
                    }
                    cells.swap(row, floor);
                }
            }
        }
    }

    /// Clears and drops until no line is left, and returns how many tiles that cleared. After each
    /// round, `on_round` sees the grid and the cells that were emptied before the fall.
    pub fn cascade(&mut self, mut on_round: impl FnMut(&Self, &[usize])) -> usize {
        let (mut cleared, mut total) = (Vec::with_capacity(32), 0);
        loop {
            self.clear_lines(&mut cleared);
            if cleared.is_empty() {
                return total;
            }
            total += cleared.len();
            self.fall();
            on_round(self, &cleared);
        }
    }

    /// The grid after one of [`Self::swaps`], and how many tiles that cleared.
    pub fn after(&self, [first, second]: Swap) -> (Self, usize) {
        let mut next = self.clone();
        next.cells.swap(first, second);
        let cleared = next.cascade(|_, _| {});
        (next, cleared)
    }
}
