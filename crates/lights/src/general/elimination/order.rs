//! Chooses the order in which light chasing takes the unknowns of a graph, and estimates its cost.
//!
//! When no equation can determine another unknown, the chase leaves the next one open as a
//! *symbol*. Time and memory grow with the number of symbols that are open at once, so the order
//! matters. The estimate comes from a dry run, which tracks only which unknowns are decided.

use std::collections::VecDeque;

use gridlight_gf2::DigitMatrix;

use crate::sparse::SparseMatrix;

/// An order that costs less than this is not worth improving.
const SMALL_COST: u64 = 1 << 34;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct ChaseOrder {
    /// The unknowns, in the order in which to make symbols of them.
    pub unknowns: Vec<usize>,
    /// The most coefficients that are held at once.
    pub coefficients: u64,
    /// About the number of operations on a coefficient.
    pub work: u64,
}

impl ChaseOrder {
    /// The cheapest of the given order, a breadth-first one and a depth-first one. The first suits a
    /// board that is numbered row by row, the second any mesh, and the third a tree.
    pub fn best(columns: &SparseMatrix, given: Vec<usize>) -> Self {
        let rows = columns.transposed(columns.len());
        let with_cost = |unknowns, most| Self::with_cost(columns, &rows, unknowns, most);
        let mut best = with_cost(given.clone(), SMALL_COST);
        if best.cost() > SMALL_COST {
            best = with_cost(traversal(columns, &given, false), u64::MAX);
        }
        if best.cost() > SMALL_COST {
            for unknowns in [traversal(columns, &given, true), given] {
                let other = with_cost(unknowns, best.cost());
                best = std::cmp::min_by_key(best, other, Self::cost);
            }
        }
        best
    }

    fn cost(&self) -> u64 {
        self.work.saturating_add(self.coefficients)
    }

    /// Gives up, with only a part of the cost, once that is above `most`.
    fn with_cost(
        columns: &SparseMatrix,
        rows: &SparseMatrix,
        unknowns: Vec<usize>,
        most: u64,
    ) -> Self {
        let mut uses: Vec<usize> = (0..columns.len()).map(|it| columns.row(it).len()).collect();
        // A constraint is taken to remove a live symbol when counting work, but not when counting memory.
        let [mut forms, mut symbols, mut live, mut widest] = [0u64; 4];
        let [mut work, mut recorded, mut coefficients] = [0u64; 3];
        for equation in equation_order(columns, rows, unknowns.iter().copied()) {
            let (mut undecided, mut dropped) = (0, 0);
            for (unknown, _) in rows.row(equation) {
                undecided += u64::from(uses[unknown] == columns.row(unknown).len());
                uses[unknown] -= 1;
                dropped += u64::from(uses[unknown] == 0);
            }
            if undecided > 0 {
                (symbols, live) = (symbols + undecided - 1, live + undecided - 1);
                widest = widest.max(live);
            } else if rows.row(equation).len() > 0 {
                work = work.saturating_add(forms * widest);
                (recorded, live) = (recorded + symbols, live.saturating_sub(1));
            }
            work = work.saturating_add(rows.row(equation).len() as u64 * widest);
            coefficients = coefficients
                .max(recorded + (forms + undecided) * symbols.max(DigitMatrix::BLOCK as u64));
            forms = forms + undecided - dropped;
            if work.saturating_add(coefficients) > most {
                break;
            }
        }
        Self { unknowns, coefficients, work }
    }
}

/// All equations, each as soon as it has at most one undecided unknown, which it then decides. When none
/// has, the next undecided one of `symbols` becomes a symbol.
pub(super) fn equation_order(
    columns: &SparseMatrix,
    rows: &SparseMatrix,
    mut symbols: impl Iterator<Item = usize>,
) -> impl Iterator<Item = usize> {
    let mut undecided: Vec<u32> = (0..rows.len()).map(|row| rows.row(row).len() as u32).collect();
    let mut ready: VecDeque<usize> = (0..rows.len()).filter(|&row| undecided[row] <= 1).collect();
    let mut is_decided = vec![false; columns.len()];
    std::iter::from_fn(move || {
        loop {
            let equation = ready.pop_front();
            let unknown = match equation {
                Some(row) => rows.row(row).map(|(unknown, _)| unknown).find(|&it| !is_decided[it]),
                None => Some(symbols.find(|&unknown| !is_decided[unknown])?),
            };
            if let Some(unknown) = unknown {
                is_decided[unknown] = true;
                for (row, _) in columns.row(unknown) {
                    undecided[row] -= 1;
                    ready.extend((undecided[row] == 1).then_some(row));
                }
            }
            if equation.is_some() {
                return equation;
            }
        }
    })
}

/// The vertices, one component after another. Each begins where a first search of it ended, which is
/// far out, as in the Cuthill–McKee ordering.
fn traversal(neighbours: &SparseMatrix, vertices: &[usize], is_depth_first: bool) -> Vec<usize> {
    let search = |start: usize, is_seen: &mut [bool], is_depth_first: bool| {
        let (mut waiting, mut visited) = (VecDeque::from([start]), Vec::new());
        is_seen[start] = true;
        while let Some(vertex) =
            if is_depth_first { waiting.pop_back() } else { waiting.pop_front() }
        {
            visited.push(vertex);
            let around = neighbours.row(vertex).map(|(next, _)| next);
            waiting.extend(around.filter(|&next| !std::mem::replace(&mut is_seen[next], true)));
        }
        visited
    };
    let [mut is_explored, mut is_ordered] = [(); 2].map(|()| vec![false; neighbours.len()]);
    let mut order = Vec::with_capacity(vertices.len());
    for &vertex in vertices {
        if !is_explored[vertex] {
            let farthest = search(vertex, &mut is_explored, false).pop().unwrap_or(vertex);
            order.extend(search(farthest, &mut is_ordered, is_depth_first));
        }
    }
    order
}
