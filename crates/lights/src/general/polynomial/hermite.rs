//! Solves small linear systems whose entries are polynomials, modulo a prime and modulo one
//! polynomial f, by the Hermite normal form.
//!
//! Each unknown gives a vector: its column of the matrix, followed by its unit vector. Euclid's algorithm
//! brings these and the multiples of f to triangular form, which is the Hermite normal form but for
//! the entries beside the diagonal. The first half of its vectors then solve any right-hand side, and
//! the second half, whose matrix entries are zero, generate the kernel.

use std::{mem::swap, slice};

use crate::{Stage, Stopped, Watcher, digits, general::Ring};

/// The coefficients, lowest first.
pub(super) type Poly = Vec<u8>;

/// The steps of Euclid's algorithm between two reports to the watcher.
const STEPS_PER_REPORT: usize = 256;

pub(super) struct Hermite {
    prime: u8,
    modulus: Poly,
    /// Whether the modulus is x^n - 1.
    is_cyclic: bool,
    /// Vector i begins with i zeros, and then a divisor of the modulus. No entry has a leading zero.
    pivots: Vec<Vec<Poly>>,
}

impl Hermite {
    /// Takes the columns of a square matrix, and a modulus whose leading coefficient is 1.
    pub fn new(
        prime: u8,
        modulus: Poly,
        columns: Vec<Vec<Poly>>,
        watcher: &dyn Watcher,
    ) -> Result<Self, Stopped> {
        let (unknowns, degree) = (columns.len(), modulus.len() - 1);
        let is_cyclic = modulus[0] == prime - 1 && modulus[1..degree].iter().all(|&it| it == 0);
        let mut form = Self { prime, modulus, is_cyclic, pivots: Vec::new() };
        let mut vectors: Vec<_> = columns.into_iter().map(padded).collect();
        for (unknown, vector) in vectors.iter_mut().enumerate() {
            vector[unknowns + unknown] = vec![1];
        }
        for place in 0..2 * unknowns {
            let mut pivot = vec![Poly::new(); 2 * unknowns];
            pivot[place] = form.modulus.clone();
            for (index, vector) in vectors.iter_mut().enumerate() {
                while !vector[place].is_empty() {
                    let done = 1.0 - vector[place].len() as f64 / degree as f64;
                    let rounds = (place * unknowns + index) as f64 + done;
                    watcher.progress(Stage::Solving, rounds / (2 * unknowns * unknowns) as f64)?;
                    form.euclid_steps(&mut pivot[place..], &mut vector[place..]);
                }
                form.reduce(&mut pivot[place + 1..]);
                form.reduce(&mut vector[place + 1..]);
            }
            form.pivots.push(pivot);
        }
        Ok(form)
    }

    /// The dimension of the kernel, over the integers modulo the prime.
    pub fn nullity(&self) -> usize {
        self.kernel().map(|(_, multiples)| multiples).sum()
    }

    /// Each generator of the kernel, with a number n. Their multiples by 1, x, …, x^(n-1) are a basis.
    pub fn kernel(&self) -> impl Iterator<Item = (&[Poly], usize)> {
        let unknowns = self.pivots.len() / 2;
        self.pivots.iter().enumerate().skip(unknowns).map(move |(place, pivot)| {
            (&pivot[unknowns..], self.modulus.len() - pivot[place].len())
        })
    }

    /// Unknowns whose product with the matrix cancels `constants`, if any do, plus these multiples of
    /// the kernel's basis. In every case the result is linear in both.
    pub fn solve(&self, constants: Vec<Poly>, multiples: &[u8]) -> Vec<Poly> {
        let (unknowns, mut vector) = (constants.len(), padded(constants));
        for place in 0..unknowns {
            self.reduce(&mut vector[place..=place]);
            self.divide(&mut vector[place..], &self.pivots[place][place..]);
        }
        let (mut solution, mut multiples) = (vector.split_off(unknowns), multiples.iter());
        for (generator, count) in self.kernel() {
            for (shift, &factor) in multiples.by_ref().take(count).enumerate() {
                self.add_shifted(&mut solution, factor, shift, generator);
            }
        }
        self.reduce(&mut solution);
        solution
    }

    /// Goes on with Euclid's algorithm on the first entries, until that of `rest` is zero or a report is due.
    fn euclid_steps(&self, gcd: &mut [Poly], rest: &mut [Poly]) {
        for _ in 0..STEPS_PER_REPORT {
            if rest[0].is_empty() {
                break;
            }
            self.divide(gcd, rest);
            gcd.iter_mut().zip(&mut *rest).for_each(|(a, b)| swap(a, b));
        }
    }

    /// Adds the multiple of `divisor` that leaves the remainder in the first entry.
    fn divide(&self, vector: &mut [Poly], divisor: &[Poly]) {
        let ring = Ring { prime: self.prime, modulus: self.prime };
        let inverse = divisor[0].last().and_then(|&lead| ring.negative_inverse(lead));
        let inverse = inverse.expect("a divisor is not zero");
        while let Some(shift) = vector[0].len().checked_sub(divisor[0].len()) {
            let factor = vector[0][vector[0].len() - 1] * inverse % self.prime;
            self.add_shifted(vector, factor, shift, divisor);
        }
    }

    /// Adds `factor` x^`shift` times `terms`.
    fn add_shifted(&self, vector: &mut [Poly], factor: u8, shift: usize, terms: &[Poly]) {
        for (sum, term) in vector.iter_mut().zip(terms) {
            if factor != 0 && !term.is_empty() {
                sum.resize(sum.len().max(shift + term.len()), 0);
                digits::add_multiple(&mut sum[shift..], factor, term, self.prime);
                trim(sum);
            }
        }
    }

    /// Takes each entry modulo f.
    fn reduce(&self, vector: &mut [Poly]) {
        let degree = self.modulus.len() - 1;
        for entry in vector {
            if self.is_cyclic && entry.len() > degree {
                let high = entry.split_off(degree);
                high.chunks(degree).for_each(|terms| digits::add(entry, terms, self.prime));
                trim(entry);
            }
            self.divide(slice::from_mut(entry), slice::from_ref(&self.modulus));
        }
    }
}

/// A column without leading zeros, followed by as many zero entries.
fn padded(mut column: Vec<Poly>) -> Vec<Poly> {
    column.iter_mut().for_each(trim);
    column.resize(2 * column.len(), Poly::new());
    column
}

fn trim(poly: &mut Poly) {
    poly.truncate(
        poly.iter().rposition(|&coefficient| coefficient != 0).map_or(0, |last| last + 1),
    );
}
