//! Solves any puzzle modulo a prime power by Gaussian elimination, with an equation for each light
//! and an unknown for each button.
//!
//! Most puzzles are sparse, and are solved by *light chasing*: a few unknowns are left open as
//! *symbols*, and the equations then express the others in those, one by one. Only the equations
//! that are left over form a dense system. There are three [`Method`]s:
//!
//! - `sweep` chases a rectangle whose buttons all act alike, without listing its equations.
//! - `chase` chases any other sparse system, in the order that `order` chooses.
//! - `dense` takes a dense matrix, in which every unknown is a symbol.
//!
//! All three do their arithmetic in `forms`, and get the symbols' values from `history`.

mod chase;
mod dense;
mod forms;
mod history;
mod order;
mod slots;
mod sweep;
#[cfg(test)]
mod tests;

use self::{
    chase::Chase,
    dense::Dense,
    forms::{DenseEquation, Halt},
    history::History,
};
pub(crate) use self::{order::ChaseOrder, sweep::Sweep};
use super::{Changes, Ring, Solutions, steps_to_goal};
use crate::{Puzzle, Stopped, Watcher, digits, puzzle::is_swept};

/// What the unknowns stand for. There is an equation for each of the other kind.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Unknowns {
    /// The presses of each button.
    Presses,
    /// The weight of each light, in a certificate.
    Weights,
}

/// A linear system without its matrix, which the [`Method`] holds.
struct System {
    ring: Ring,
    /// What each equation's terms add up to.
    targets: Vec<u8>,
    /// Further equations, which involve nearly all unknowns.
    dense: Vec<DenseEquation>,
}

/// A way to eliminate, for one puzzle's buttons and one kind of unknowns.
trait Method {
    fn eliminate(&self, system: &System, watcher: &dyn Watcher) -> Result<History, Halt>;

    /// A digit for each button or light: in the quiet pattern with this number, or else in one solution.
    fn values(&self, system: &System, history: &History, pattern: Option<usize>) -> Vec<u8>;

    /// About the steps that `values` takes.
    fn cost(&self) -> usize;
}

/// All solutions in a ring, or `None` if there are none.
pub(super) fn solutions<'a>(
    puzzle: &'a Puzzle,
    changes: Changes,
    ring: Ring,
    watcher: &dyn Watcher,
) -> Result<Option<Solutions<'a>>, Stopped> {
    let targets = match changes {
        Changes::ToGoal => steps_to_goal(puzzle, ring),
        Changes::None => digits::zeros(puzzle.start().as_digits().len()),
    };
    let system = System { ring, targets, dense: Vec::new() };
    solve(method(puzzle, Unknowns::Presses), system, watcher)
}

/// A proof that there is no solution: a weight for each light, such that no button changes the
/// weighted sum, but the start and the goal differ in it. That is a solution of the transposed
/// system. `None` if the puzzle can be solved in this ring.
pub(super) fn certificate(
    puzzle: &Puzzle,
    ring: Ring,
    watcher: &dyn Watcher,
) -> Result<Option<Vec<u8>>, Stopped> {
    // Every number but 0 has a multiple that is this target.
    let (coefficients, target) = (steps_to_goal(puzzle, ring), ring.modulus / ring.prime);
    let mut dense = vec![DenseEquation { coefficients, target }];
    if puzzle.is_goal_same() {
        // Then every goal has the same sum.
        let coefficients = puzzle.start().filled(1).as_digits().into();
        dense.push(DenseEquation { coefficients, target: 0 });
    }
    let system =
        System { ring, targets: digits::zeros(puzzle.presses_size().cells() as usize), dense };
    Ok(solve(method(puzzle, Unknowns::Weights), system, watcher)?.map(|it| it.particular))
}

fn method(puzzle: &Puzzle, unknowns: Unknowns) -> Box<dyn Method + '_> {
    let board = puzzle.start();
    match (puzzle.step_matrix(), puzzle.rules()) {
        (Some(steps), _) => Box::new(Dense { steps, lights: board.as_digits().len(), unknowns }),
        (_, Some(rules)) if is_swept(board.size(), rules) => {
            Box::new(Sweep::new(board, rules, unknowns))
        }
        _ => Box::new(Chase::new(puzzle, unknowns)),
    }
}

fn solve<'a>(
    method: Box<dyn Method + 'a>,
    system: System,
    watcher: &dyn Watcher,
) -> Result<Option<Solutions<'a>>, Stopped> {
    let history = match method.eliminate(&system, watcher) {
        Ok(history) => history,
        Err(Halt::Contradiction) => return Ok(None),
        Err(Halt::Stopped(stopped)) => return Err(stopped),
    };
    Ok(Some(Solutions {
        ring: system.ring,
        particular: method.values(&system, &history, None),
        orders: history.orders(),
        pattern_cost: method.cost(),
        pattern: Box::new(move |index| method.values(&system, &history, Some(index))),
    }))
}
