//! The order in which to chase a graph, and what that will cost.
//!
//! The cost comes from a dry run of the chase, which follows only which unknowns are decided.

use std::collections::VecDeque;

use crate::sparse::Lines;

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
    pub fn best(columns: &Lines, given: Vec<usize>) -> Self {
        let rows = columns.transposed(columns.len());
        let costed = |unknowns, most| Self::costed(columns, &rows, unknowns, most);
        let mut best = costed(given.clone(), SMALL_COST);
        if best.cost() > SMALL_COST {
            best = costed(traversal(columns, &given, false), u64::MAX);
        }
        if best.cost() > SMALL_COST {
            for unknowns in [traversal(columns, &given, true), given] {
                let other = costed(unknowns, best.cost());
                best = std::cmp::min_by_key(best, other, Self::cost);
            }
        }
        best
    }

    fn cost(&self) -> u64 {
        self.work.saturating_add(self.coefficients)
    }

    /// Gives up, with only a part of the cost, once that is above `most`.
    fn costed(columns: &Lines, rows: &Lines, unknowns: Vec<usize>, most: u64) -> Self {
        let count = rows.len();
        let mut undecided: Vec<u32> = (0..count).map(|row| rows.line(row).len() as u32).collect();
        let mut ready: VecDeque<usize> = (0..count).filter(|&row| undecided[row] == 1).collect();
        let [mut is_decided, mut is_open, mut is_closed] = [(); 3].map(|()| vec![false; count]);
        // A constraint is taken to remove a live symbol when counting work, but not when counting memory.
        let [mut open, mut symbols, mut live, mut widest] = [0u64; 4];
        let [mut work, mut recorded, mut coefficients] = [0u64; 3];
        let mut order = unknowns.iter().copied();
        while work.saturating_add(coefficients) <= most {
            let unknown = if let Some(equation) = ready.pop_front() {
                if std::mem::replace(&mut is_closed[equation], true) {
                    continue;
                }
                open -= u64::from(is_open[equation]);
                let last = rows.line(equation).find(|&(unknown, _)| !is_decided[unknown]);
                let Some((unknown, _)) = last else {
                    work = work.saturating_add(open * widest);
                    (recorded, live) = (recorded + symbols, live.saturating_sub(1));
                    continue;
                };
                work = work.saturating_add(columns.line(unknown).len() as u64 * widest);
                unknown
            } else if let Some(unknown) = order.find(|&unknown| !is_decided[unknown]) {
                (symbols, live, widest) = (symbols + 1, live + 1, widest.max(live + 1));
                unknown
            } else {
                break;
            };
            is_decided[unknown] = true;
            for (equation, _) in columns.line(unknown).filter(|&(row, _)| !is_closed[row]) {
                open += u64::from(!std::mem::replace(&mut is_open[equation], true));
                undecided[equation] -= 1;
                if undecided[equation] <= 1 {
                    ready.push_back(equation);
                }
            }
            coefficients = coefficients.max(recorded + open * symbols);
        }
        Self { unknowns, coefficients: coefficients.max(recorded), work }
    }
}

/// The vertices, one component after another. Each begins where a first search of it ended, which is
/// far out, as in the Cuthill–McKee ordering.
fn traversal(neighbours: &Lines, vertices: &[usize], is_depth_first: bool) -> Vec<usize> {
    let search = |start: usize, is_seen: &mut [bool], is_depth_first: bool| {
        let (mut waiting, mut visited) = (VecDeque::from([start]), Vec::new());
        is_seen[start] = true;
        while let Some(vertex) =
            if is_depth_first { waiting.pop_back() } else { waiting.pop_front() }
        {
            visited.push(vertex);
            let around = neighbours.line(vertex).map(|(next, _)| next);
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
