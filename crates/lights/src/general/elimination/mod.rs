//! Solves any puzzle by elimination.

mod chase;
mod equations;
mod form;
mod order;

pub(crate) use self::order::ChaseOrder;
use self::{
    chase::{CONSTANT, Chased, Event, System, chase},
    equations::Equations,
    form::{BitForm, ByteForm, Form},
};
use super::{Changes, Ring, Solutions};
use crate::{Puzzle, Stopped, Watcher};

/// `None` if there are none.
pub(super) fn solutions<'a>(
    puzzle: &'a Puzzle,
    changes: Changes,
    ring: Ring,
    watcher: &dyn Watcher,
) -> Result<Option<Solutions<'a>>, Stopped> {
    let equations = match changes {
        Changes::ToGoal => Equations::of(puzzle),
        Changes::None => Equations::of(puzzle).homogeneous(),
    };
    match ring.modulus {
        2 => solutions_as::<BitForm>(equations, ring, watcher),
        _ => solutions_as::<ByteForm>(equations, ring, watcher),
    }
}

fn solutions_as<'a, F: Form + 'a>(
    equations: Equations,
    ring: Ring,
    watcher: &dyn Watcher,
) -> Result<Option<Solutions<'a>>, Stopped> {
    let Some(chased) = chase::<F>(&equations.system(), ring, watcher)? else { return Ok(None) };
    let (slots, orders): (Vec<usize>, Vec<u8>) =
        chased.orders.iter().copied().enumerate().filter(|&(_, order)| order > 1).unzip();
    let pattern_cost = equations.system().columns.entry_count();
    let presses = move |slot| {
        let mut values = values(&equations.system(), ring, &chased, slot);
        values.truncate(equations.buttons);
        values
    };
    let particular = presses(CONSTANT);
    let pattern = Box::new(move |index: usize| presses(slots[index]));
    Ok(Some(Solutions { ring, particular, orders, pattern, pattern_cost }))
}

/// Weights whose sum no button changes, though the targets do: a solution of the transposed system.
/// There are none if the puzzle can be solved in this ring.
pub(super) fn certificate(
    puzzle: &Puzzle,
    ring: Ring,
    watcher: &dyn Watcher,
) -> Result<Option<Vec<u8>>, Stopped> {
    let equations = Equations::of(puzzle);
    let (system, lights) = (equations.system(), puzzle.start());
    let mut rows = system.columns.clone();
    if puzzle.is_goal_same() {
        // Then every goal has the same sum.
        rows.push(lights.with_digits(|_| 1).digits().enumerate());
    }
    rows.push(system.targets.iter().map(|target| target % ring.modulus).enumerate());
    // Every number but 0 has a multiple that is this one.
    let mut targets = vec![0; rows.len()];
    targets[rows.len() - 1] = ring.modulus / ring.prime;
    let dual = System {
        rows: &rows,
        columns: &rows.transposed(system.rows.len()),
        targets: &targets,
        order: &equations.order_of_weights(puzzle),
    };
    let weights = match ring.modulus {
        2 => chase::<BitForm>(&dual, ring, watcher)?.map(|it| values(&dual, ring, &it, CONSTANT)),
        _ => chase::<ByteForm>(&dual, ring, watcher)?.map(|it| values(&dual, ring, &it, CONSTANT)),
    };
    Ok(weights.map(|weights| weights[..lights.cells().len()].to_vec()))
}

fn values<F: Form>(system: &System, ring: Ring, chased: &Chased<F>, unit_slot: usize) -> Vec<u8> {
    let (mut unknowns, mut symbols) = (vec![0; system.columns.len()], F::default());
    symbols.add(unit_slot, 1, ring);
    for event in chased.events.iter().rev() {
        match *event {
            Event::Replaced { slot, ref change } => {
                symbols.add(slot, change.dot(&symbols, ring), ring)
            }
            Event::Introduced { unknown, slot } => unknowns[unknown] = symbols.get(slot),
        }
    }
    let factors: [u32; 16] =
        std::array::from_fn(|number| ring.negative_inverse(number as u8).unwrap_or(0).into());
    for &[unknown, equation] in &chased.determined {
        let (unknown, equation) = (unknown as usize, equation as usize);
        let target = if unit_slot == CONSTANT { system.targets[equation] } else { 0 };
        let (mut rest, mut factor) = (u32::from(ring.negative(target)), 0);
        for (other, coefficient) in system.rows.line(equation) {
            if other == unknown {
                factor = factors[usize::from(coefficient)];
            }
            rest += u32::from(coefficient * unknowns[other]);
        }
        unknowns[unknown] =
            (rest % u32::from(ring.modulus) * factor % u32::from(ring.modulus)) as u8;
    }
    unknowns
}
