//! Light chasing for any sparse system modulo a power of a prime.
//!
//! While an equation has one undecided unknown, with an invertible coefficient, that unknown is
//! determined. When none has, an unknown becomes a free *symbol*. An equation with no unknown left
//! is a constraint, and removes a symbol at once. So only the equations at the front of the chase
//! are ever dense, and only in about as many symbols as the front is long.

use std::collections::VecDeque;

use super::form::Form;
use crate::general::Ring;
use crate::{Stage, Stopped, Watcher, sparse::Lines};

/// The slot of a form's constant term. Each other slot holds one symbol after another.
pub(super) const CONSTANT: usize = 0;

/// Equations that say: this row times the unknowns is this target.
pub(super) struct System<'a> {
    pub rows: &'a Lines,
    pub columns: &'a Lines,
    pub targets: &'a [u8],
    /// The unknowns, in the order in which to make symbols of them. Any others stay zero.
    pub order: &'a [usize],
}

/// What happened to the symbols, to be undone in reverse once the last ones have values.
pub(super) enum Event<F> {
    Introduced {
        unknown: usize,
        slot: usize,
    },
    /// The old symbol in this slot is the new one, if any, plus the value of this form.
    Replaced {
        slot: usize,
        change: F,
    },
}

/// A chase that met no contradiction.
pub(super) struct Chased<F> {
    pub events: Vec<Event<F>>,
    /// Each determined unknown and the equation that determined it, in order.
    pub determined: Vec<[u32; 2]>,
    /// For each slot, how many values of its last symbol give different solutions.
    pub orders: Vec<u8>,
}

struct Contradiction;

struct Chase<'a, F> {
    system: &'a System<'a>,
    ring: Ring,
    outcome: Chased<F>,
    is_decided: Vec<bool>,
    undecided_counts: Vec<u32>,
    /// The equations that have met an unknown, each with its terms so far less its target.
    open: Vec<(usize, F)>,
    /// Where each equation is in `open`, if it is there.
    places: Vec<Option<u32>>,
    ready: VecDeque<usize>,
    /// Constraints whose coefficients the prime divides, and which can remove no symbol.
    weak: Vec<F>,
    free_slots: Vec<usize>,
}

/// `None` if the system has no solution.
pub(super) fn chase<F: Form>(
    system: &System,
    ring: Ring,
    watcher: &dyn Watcher,
) -> Result<Option<Chased<F>>, Stopped> {
    let undecided_counts: Vec<u32> =
        (0..system.rows.len()).map(|row| system.rows.line(row).len() as u32).collect();
    let mut chase = Chase {
        system,
        ring,
        outcome: Chased { events: Vec::new(), determined: Vec::new(), orders: vec![1] },
        is_decided: vec![false; system.columns.len()],
        open: Vec::new(),
        places: vec![None; undecided_counts.len()],
        ready: (0..undecided_counts.len()).filter(|&row| undecided_counts[row] <= 1).collect(),
        undecided_counts,
        weak: Vec::new(),
        free_slots: Vec::new(),
    };
    let (mut symbols, mut is_closed, mut closed) =
        (system.order.iter(), vec![false; system.rows.len()], 0);
    loop {
        while let Some(equation) = chase.ready.pop_front() {
            if is_closed[equation] {
                continue;
            }
            let Ok(closes) = chase.use_equation(equation) else {
                return Ok(None);
            };
            (is_closed[equation], closed) = (closes, closed + usize::from(closes));
            if closed % 256 == 0 {
                watcher.progress(Stage::Solving, closed as f64 / is_closed.len() as f64)?;
            }
        }
        match symbols.find(|&&unknown| !chase.is_decided[unknown]) {
            Some(&unknown) => chase.introduce(unknown),
            None => return Ok(chase.impose_weak_constraints().ok().map(|()| chase.outcome)),
        }
    }
}

impl<F: Form> Chase<'_, F> {
    /// Returns whether the equation, which has at most one undecided unknown, could be used.
    fn use_equation(&mut self, equation: usize) -> Result<bool, Contradiction> {
        let ring = self.ring;
        let last = self.system.rows.line(equation).find(|&(unknown, _)| !self.is_decided[unknown]);
        let Some((unknown, coefficient)) = last else {
            let constraint = self.close(equation);
            let constraint = self.impose(constraint, 1)?;
            self.weak.extend(constraint);
            return Ok(true);
        };
        let Some(factor) = ring.negative_inverse(coefficient) else {
            return Ok(false);
        };
        let rest = self.close(equation);
        self.outcome.determined.push([unknown as u32, equation as u32]);
        self.decide(unknown, Some(equation), |form, coefficient| {
            form.add_multiple(&rest, coefficient * factor, ring)
        });
        Ok(true)
    }

    fn introduce(&mut self, unknown: usize) {
        let (ring, orders) = (self.ring, &mut self.outcome.orders);
        let slot = self.free_slots.pop().unwrap_or(orders.len());
        orders.resize(orders.len().max(slot + 1), 1);
        orders[slot] = ring.modulus;
        self.outcome.events.push(Event::Introduced { unknown, slot });
        self.decide(unknown, None, |form, coefficient| form.add(slot, coefficient, ring));
    }

    /// Has `add_term` enter an unknown's value in its equations, but for the one that gave it.
    fn decide(&mut self, unknown: usize, source: Option<usize>, add_term: impl Fn(&mut F, u8)) {
        self.is_decided[unknown] = true;
        for (equation, coefficient) in
            self.system.columns.line(unknown).filter(|&(equation, _)| Some(equation) != source)
        {
            let place = self.place(equation);
            add_term(&mut self.open[place].1, coefficient);
            self.undecided_counts[equation] -= 1;
            if self.undecided_counts[equation] <= 1 {
                self.ready.push_back(equation);
            }
        }
    }

    /// Opens the equation if need be.
    fn place(&mut self, equation: usize) -> usize {
        *self.places[equation].get_or_insert_with(|| {
            let mut form = F::default();
            form.add(CONSTANT, self.ring.negative(self.system.targets[equation]), self.ring);
            self.open.push((equation, form));
            self.open.len() as u32 - 1
        }) as usize
    }

    fn close(&mut self, equation: usize) -> F {
        let place = self.place(equation);
        let (_, form) = self.open.swap_remove(place);
        if let Some(&(moved, _)) = self.open.get(place) {
            self.places[moved] = Some(place as u32);
        }
        form
    }

    /// Makes a form zero, given that `divisor`, a power of the prime, divides the coefficients of
    /// it and of all weak constraints. Gives it back if a higher power does, unless it is nothing.
    fn impose(&mut self, constraint: F, divisor: u8) -> Result<Option<F>, Contradiction> {
        let ring = self.ring;
        let mut symbols = (1..constraint.end())
            .map(|slot| (slot, constraint.get(slot)))
            .filter(|&(_, number)| number != 0);
        let is_constant = symbols.clone().next().is_none();
        let pivot = symbols
            .find_map(|(slot, number)| Some((slot, ring.negative_inverse(number / divisor)?)));
        let must_divide = if is_constant { ring.modulus } else { divisor };
        if !constraint.get(CONSTANT).is_multiple_of(must_divide) {
            return Err(Contradiction);
        }
        let Some((slot, factor)) = pivot else {
            return Ok(Some(constraint).filter(|_| !is_constant));
        };

        // With d the divisor, d f = 0 says that f is modulus / d times a new symbol with d values.
        let mut change = F::default();
        if divisor == 1 {
            change.add_multiple(&constraint, factor, ring);
            self.free_slots.push(slot);
        } else {
            (0..constraint.end())
                .for_each(|slot| change.add(slot, constraint.get(slot) / divisor * factor, ring));
            change.add(slot, ring.modulus / divisor, ring);
        }
        for form in self.open.iter_mut().map(|(_, form)| form).chain(&mut self.weak) {
            if let coefficient @ 1.. = form.get(slot) {
                form.add_multiple(&change, coefficient, ring);
            }
        }
        self.outcome.orders[slot] = divisor;
        self.outcome.events.push(Event::Replaced { slot, change });
        Ok(None)
    }

    /// The least divisible constraints go first, so that the new symbols drop out of all others.
    fn impose_weak_constraints(&mut self) -> Result<(), Contradiction> {
        let mut divisor = self.ring.prime;
        while !self.weak.is_empty() {
            for _ in 0..self.weak.len() {
                let constraint = self.weak.remove(0);
                let weaker = self.impose(constraint, divisor)?;
                self.weak.extend(weaker);
            }
            divisor *= self.ring.prime;
        }
        Ok(())
    }
}
