//! The log of an elimination, for back substitution.
//!
//! A *symbol* is an unknown that light chasing left open. It occupies a *slot*, a column of the
//! matrix in [`Forms`](super::forms::Forms), until an equation replaces it by a linear form in the
//! others. Reading the log backwards gives the value of every symbol.

use gridlight_gf2::{DigitMatrix, RowStore, SavedRows};

use crate::general::Ring;

/// The column of a form's constant term.
pub(super) const CONSTANT: usize = 0;

pub(super) struct History {
    ring: Ring,
    events: Vec<Event>,
    forms: RowStore,
    /// One more than the highest slot.
    slots: usize,
    free: Vec<FreeSymbol>,
}

/// A symbol that no constraint removed. It gives a quiet pattern.
struct FreeSymbol {
    slot: usize,
    /// The number of events after which no form has it.
    time: usize,
    /// The number of its values.
    order: u8,
}

enum Event {
    Introduced {
        unknown: u32,
        slot: u32,
    },
    /// The old symbol in each of these slots is the new one, if any, plus the form in one row.
    Replaced(Box<(Vec<usize>, SavedRows)>),
}

impl History {
    pub fn new(ring: Ring) -> Self {
        Self { ring, events: Vec::new(), forms: RowStore::default(), slots: 1, free: Vec::new() }
    }

    pub fn introduced(&mut self, unknown: usize, slot: usize) {
        self.slots = self.slots.max(slot + 1);
        self.events.push(Event::Introduced { unknown: unknown as u32, slot: slot as u32 });
    }

    pub fn replaced(&mut self, slots: Vec<usize>, matrix: &DigitMatrix, rows: &[usize]) {
        let forms = self.forms.save(matrix, rows);
        self.events.push(Event::Replaced(Box::new((slots, forms))));
    }

    pub fn left_free(&mut self, slot: usize, order: u8) {
        self.free.push(FreeSymbol { slot, time: self.events.len(), order });
    }

    /// For each quiet pattern, the number of its multiples.
    pub fn orders(&self) -> Vec<u8> {
        self.free.iter().map(|symbol| symbol.order).collect()
    }

    /// The unknowns that were symbols.
    pub fn symbols(&self) -> impl Iterator<Item = usize> {
        self.events.iter().filter_map(|event| match *event {
            Event::Introduced { unknown, .. } => Some(unknown as usize),
            _ => None,
        })
    }

    /// The symbols that are not zero, with their values: in the quiet pattern with this number, or
    /// for `None` in the solution whose free symbols are all zero.
    pub fn nonzero_symbols(&self, pattern: Option<usize>) -> Vec<(usize, u8)> {
        let (end, unit) = pattern
            .map_or((self.events.len(), CONSTANT), |it| (self.free[it].time, self.free[it].slot));
        let (mut slots, mut values) =
            (DigitMatrix::zeros(self.ring.modulus, 1, self.slots), Vec::new());
        slots.set(0, unit, 1);
        // Once no slot is nonzero, no earlier symbol is. That keeps a small pattern between holes cheap.
        let mut nonzero = 1;
        for event in self.events[..end].iter().rev() {
            match *event {
                Event::Introduced { unknown, slot } => {
                    if let value @ 1.. = slots.get(0, slot as usize) {
                        values.push((unknown as usize, value));
                        slots.set(0, slot as usize, 0);
                        nonzero -= 1;
                    }
                }
                Event::Replaced(ref replaced) => {
                    let (replaced, forms) = &**replaced;
                    for (row, &slot) in replaced.iter().enumerate() {
                        if let change @ 1.. = self.forms.dot(forms, row, &slots) {
                            let new = slots.get(0, slot);
                            let old = (new + change) % self.ring.modulus;
                            slots.set(0, slot, old);
                            nonzero = nonzero + usize::from(old != 0) - usize::from(new != 0);
                        }
                    }
                }
            }
            if nonzero == 0 {
                break;
            }
        }
        values
    }
}
