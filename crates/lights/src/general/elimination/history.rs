//! What became of each symbol during elimination. Read backwards, it gives their values.

use gridlight_gf2::DigitMatrix;

use crate::general::Ring;

/// The column of a form's constant term.
pub(super) const CONSTANT: usize = 0;

pub(super) struct History {
    ring: Ring,
    events: Vec<Event>,
    /// One more than the highest slot.
    slots: usize,
    /// For each free symbol, which gives a quiet pattern: where its event is, and its number of values.
    free: Vec<(usize, u8)>,
}

enum Event {
    Introduced {
        unknown: u32,
        slot: u32,
    },
    /// The old symbol in each of these slots is the new one, if any, plus the form in one row.
    Replaced(Box<(Vec<usize>, DigitMatrix)>),
    /// No later form has the symbol in this slot.
    LeftFree {
        slot: u32,
    },
}

impl History {
    pub fn new(ring: Ring) -> Self {
        Self { ring, events: Vec::new(), slots: 1, free: Vec::new() }
    }

    pub fn introduced(&mut self, unknown: usize, slot: usize) {
        self.slots = self.slots.max(slot + 1);
        self.events.push(Event::Introduced { unknown: unknown as u32, slot: slot as u32 });
    }

    pub fn replaced(&mut self, slots: Vec<usize>, forms: DigitMatrix) {
        self.events.push(Event::Replaced(Box::new((slots, forms))));
    }

    pub fn left_free(&mut self, slot: usize, order: u8) {
        self.free.push((self.events.len(), order));
        self.events.push(Event::LeftFree { slot: slot as u32 });
    }

    /// For each quiet pattern, the number of its multiples.
    pub fn orders(&self) -> Vec<u8> {
        self.free.iter().map(|&(_, order)| order).collect()
    }

    /// Writes the value of each unknown that was a symbol: in the quiet pattern with this number, or else
    /// in the solution whose free symbols are all zero.
    pub fn write_values(&self, pattern: Option<usize>, values: &mut [u8]) {
        let mut symbols = DigitMatrix::zeros(self.ring.modulus, 1, self.slots);
        let unit = pattern.map(|pattern| self.free[pattern].0);
        symbols.set(0, CONSTANT, unit.is_none().into());
        // The number of slots that are not zero. In a pattern between holes it is mostly 0.
        let mut nonzero = usize::from(unit.is_none());
        for (index, event) in self.events.iter().enumerate().rev() {
            match *event {
                Event::Introduced { unknown, slot } => {
                    let value = if nonzero == 0 { 0 } else { symbols.get(0, slot as usize) };
                    values[unknown as usize] = value;
                    if value != 0 {
                        symbols.set(0, slot as usize, 0);
                        nonzero -= 1;
                    }
                }
                Event::LeftFree { slot } if unit == Some(index) => {
                    symbols.set(0, slot as usize, 1);
                    nonzero += 1;
                }
                Event::Replaced(ref replaced) if nonzero > 0 => {
                    let (slots, forms) = &**replaced;
                    for (row, &slot) in slots.iter().enumerate() {
                        let new = symbols.get(0, slot);
                        let old = (new + forms.dot(row, &symbols)) % self.ring.modulus;
                        symbols.set(0, slot, old);
                        nonzero = nonzero + usize::from(old != 0) - usize::from(new != 0);
                    }
                }
                _ => {}
            }
        }
    }
}
