//! Reads a solution and the quiet patterns back from a chase.

use super::{
    chase::{CONSTANT, Chased, Event, System, chase},
    form::{BitForm, ByteForm, Form, Ring},
};
use crate::{Stopped, Watcher};

/// All solutions of a system in one ring: one of them, plus each sum of the quiet patterns.
pub(super) struct Solutions<'a> {
    pub ring: Ring,
    /// For each quiet pattern, its slot and the number of its multiples. Each sum is a different one.
    pub quiet: Vec<(usize, u8)>,
    /// The values of the unknowns when the given slot is 1 and all others are 0.
    values: Box<dyn Fn(usize) -> Vec<u8> + 'a>,
}

impl<'a> Solutions<'a> {
    /// `None` if there are none. Each holds only the first `len` unknowns.
    pub fn of(
        system: &'a System,
        len: usize,
        ring: Ring,
        watcher: &dyn Watcher,
    ) -> Result<Option<Self>, Stopped> {
        Ok(match ring.modulus {
            2 => chase::<BitForm>(system, ring, watcher)?
                .map(|chased| Self::new(system, len, ring, chased)),
            _ => chase::<ByteForm>(system, ring, watcher)?
                .map(|chased| Self::new(system, len, ring, chased)),
        })
    }

    fn new<F: Form + 'a>(system: &'a System, len: usize, ring: Ring, chased: Chased<F>) -> Self {
        let quiet =
            chased.orders.iter().copied().enumerate().filter(|&(_, order)| order > 1).collect();
        let values = move |slot| {
            let mut values = values(system, ring, &chased, slot);
            values.truncate(len);
            values
        };
        Self { ring, quiet, values: Box::new(values) }
    }

    pub fn particular(&self) -> Vec<u8> {
        (self.values)(CONSTANT)
    }

    /// Each quiet pattern, worked out when it is asked for, and the number of its multiples.
    pub fn patterns(&self) -> impl Iterator<Item = (Vec<u8>, u8)> {
        self.quiet.iter().map(|&(slot, order)| ((self.values)(slot), order))
    }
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
