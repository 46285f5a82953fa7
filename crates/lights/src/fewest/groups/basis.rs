//! Changes the basis of a puzzle's quiet patterns (the sets of presses that change no light), so
//! that the patterns share few buttons.
//!
//! A pattern's *order* is the number of its distinct multiples, a power of a prime. Adding one
//! pattern to another gives another basis with the same orders, if the first one's order divides
//! the second's.

use std::cmp::Reverse;

use crate::{digits, fewest::Budget};

/// The digits that are added or compared in a step.
const DIGITS_PER_STEP: f64 = 8.0;

/// A quiet pattern, stored from the first button that it presses to the last.
#[derive(Clone)]
pub(super) struct TrimmedPattern {
    start: usize,
    /// The first and the last are not 0.
    digits: Vec<u8>,
    pub order: u8,
}

impl TrimmedPattern {
    /// From a digit for each button.
    pub fn new(digits: &[u8], order: u8) -> Self {
        let (start, end) = nonzero_ends(digits);
        Self { start, digits: digits[start..end].to_vec(), order }
    }

    pub fn len(&self) -> usize {
        self.digits.len()
    }

    /// The buttons that it presses, in order, each with how often.
    pub fn entries(&self) -> impl Iterator<Item = (usize, u8)> {
        (self.start..).zip(self.digits.iter().copied()).filter(|&(_, digit)| digit != 0)
    }

    /// A digit for each of so many buttons.
    pub fn to_digits(&self, buttons: usize) -> Vec<u8> {
        let mut digits = vec![0; buttons];
        digits[self.start..self.end()].copy_from_slice(&self.digits);
        digits
    }

    /// The same presses after the buttons get new numbers, which must keep their order.
    pub fn renumbered(&self, number: impl Fn(usize) -> usize) -> Self {
        let start = number(self.start);
        let mut digits = vec![0; number(self.end() - 1) + 1 - start];
        self.entries().for_each(|(button, digit)| digits[number(button) - start] = digit);
        Self { start, digits, order: self.order }
    }

    fn end(&self) -> usize {
        self.start + self.len()
    }

    fn get(&self, button: usize) -> u8 {
        self.digits.get(button.wrapping_sub(self.start)).copied().unwrap_or(0)
    }

    /// The sum must not be 0.
    fn add(&mut self, other: &Self, colours: u8) {
        self.digits.splice(..0, vec![0; self.start.saturating_sub(other.start)]);
        self.start = self.start.min(other.start);
        self.digits.resize(self.end().max(other.end()) - self.start, 0);
        digits::add(&mut self.digits[other.start - self.start..], &other.digits, colours);
        let (start, end) = nonzero_ends(&self.digits);
        self.digits.truncate(end);
        self.digits.drain(..start);
        self.start += start;
    }

    /// Its multiples other than 0.
    fn multiples(&self, colours: u8) -> Vec<Self> {
        let mut multiples = vec![self.clone()];
        for times in 2..self.order {
            let mut multiple = multiples[multiples.len() - 1].clone();
            multiple.add(self, colours);
            multiples.push(Self { order: order_of(times, self.order), ..multiple });
        }
        multiples
    }

    /// The digits of both on the buttons that lie within both.
    fn overlap<'a>(&'a self, other: &'a Self) -> Option<[&'a [u8]; 2]> {
        let (start, end) = (self.start.max(other.start), self.end().min(other.end()));
        (start < end).then(|| [self, other].map(|it| &it.digits[start - it.start..end - it.start]))
    }
}

/// Gauss–Jordan elimination. Afterwards two patterns are linked by a chain of shared buttons only
/// if they are so linked in every basis, at least where the orders are prime. `None` if the steps
/// run out.
pub(super) fn to_reduced_echelon_form(
    basis: &mut [TrimmedPattern],
    colours: u8,
    budget: &mut Budget,
) -> Option<()> {
    basis.sort_by_key(|pattern| Reverse(pattern.order));
    for row in 0..basis.len() {
        budget.spend(basis.len() as f64)?;
        let has_full_order = |&(_, digit): &(_, u8)| order_of(digit, colours) == basis[row].order;
        let (pivot, _) = basis[row].entries().find(has_full_order).expect("a prime power");
        let multiples = basis[row].multiples(colours);
        for (index, other) in basis.iter_mut().enumerate() {
            let digit = other.get(pivot);
            if digit == 0 || index == row {
                continue;
            }
            let sum = |multiple: &&TrimmedPattern| (digit + multiple.get(pivot)) % colours;
            let allowed = multiples.iter().filter(|it| other.order.is_multiple_of(it.order));
            if let Some(multiple) = allowed.min_by_key(sum).filter(|it| sum(it) < digit) {
                other.add(multiple, colours);
                budget.spend(other.len().max(multiple.len()) as f64 / DIGITS_PER_STEP)?;
            }
        }
    }
    Some(())
}

/// Adds one pattern to another wherever that leaves it fewer buttons, or as many and an earlier
/// end. `None` if the steps run out first, which still leaves a basis.
pub(super) fn sparsify(
    basis: &mut [TrimmedPattern],
    colours: u8,
    budget: &mut Budget,
) -> Option<()> {
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for row in 0..basis.len() {
            for multiple in basis[row].multiples(colours) {
                budget.spend((basis.len() + multiple.len()) as f64)?;
                let weight = multiple.entries().count();
                for (index, other) in basis.iter_mut().enumerate() {
                    let Some([ours, theirs]) = multiple.overlap(other) else { continue };
                    if index == row || !other.order.is_multiple_of(multiple.order) {
                        continue;
                    }
                    budget.spend(32.0 + ours.len() as f64 / DIGITS_PER_STEP)?;
                    let last = other.end() - 1;
                    let ends_earlier = multiple.start > other.start
                        && multiple.end() == other.end()
                        && multiple.get(last) + other.get(last) == colours;
                    if buttons_saved(ours, theirs, colours) + usize::from(ends_earlier) > weight {
                        other.add(&multiple, colours);
                        has_changed = true;
                    }
                }
            }
        }
    }
    Some(())
}

/// The buttons of two patterns, counted apart, less the buttons of their sum.
fn buttons_saved(a: &[u8], b: &[u8], colours: u8) -> usize {
    let saved =
        move |a: u8, b: u8| u8::from(a.min(b) != 0) + u8::from(a.wrapping_add(b) == colours);
    digits::total(a, b, move |a, b| saved(a, b).into()) as usize
}

/// The number of multiples of a number.
fn order_of(number: u8, modulus: u8) -> u8 {
    (1..modulus).find(|times| (times * number).is_multiple_of(modulus)).unwrap_or(modulus)
}

/// Where the digits other than 0 start and end. There must be one.
fn nonzero_ends(digits: &[u8]) -> (usize, usize) {
    const CHUNK: usize = 64;
    let is_zero = |chunk: &&[u8]| **chunk == [0; CHUNK];
    let start = CHUNK * digits.chunks(CHUNK).take_while(is_zero).count();
    let end = digits.len() - CHUNK * digits.rchunks(CHUNK).take_while(is_zero).count();
    let before = digits[start..].iter().take_while(|&&digit| digit == 0).count();
    let after = digits[..end].iter().rev().take_while(|&&digit| digit == 0).count();
    (start + before, end - after)
}
