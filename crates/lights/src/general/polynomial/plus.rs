//! Solves boards without holes under the patterns `plus` and `no-self`, with rows as polynomials.
//!
//! [`RowChase`] derives all presses from a *start*, the first row or two, and leaves a *residue* at
//! the far edge, which is zero for a solution. Let x be the map that adds each cell's two
//! neighbours in a row, or that rotates the row if its ends are joined. Every row is a polynomial
//! in x applied to the first cell, and x commutes with the chase. So the map from a start to its
//! residue is a 1 × 1 or 2 × 2 matrix of polynomials, which [`Hermite`] solves.

use std::mem::swap;

use super::{
    FullBoard,
    hermite::{Hermite, Poly},
    row_chase::{RowChase, Toggles},
};
use crate::{Stopped, Watcher, digits, watch::part};

pub(super) struct PlusSolver {
    pub chase: RowChase,
    matrix: Hermite,
    /// For each generator of the quiet patterns, the weights under which a residue has the sum that its
    /// toggles have under the pattern.
    residue_weights: Vec<Vec<u8>>,
}

impl PlusSolver {
    pub fn new(chase: RowChase, watcher: &dyn Watcher) -> Result<Self, Stopped> {
        let (width, prime) = (chase.across.len, chase.prime);
        // The polynomial of the cell past the end of a row stands for the first cell, or for nothing.
        let mut modulus = poly_of(&chase, &unit(width, width + 1));
        if chase.across.is_joined {
            modulus[0] = prime - 1;
        }
        let column = |cell| {
            let start = unit(cell, chase.start_len());
            Ok(polys_of(&chase, &chase.residue(&start, Toggles::None, &part(watcher, 0.0..0.0))?))
        };
        let columns =
            (0..chase.start_len()).step_by(width).map(column).collect::<Result<_, _>>()?;
        let matrix = Hermite::new(prime, modulus, columns, watcher)?;

        // The presses act symmetrically. So for a quiet pattern q, and the chase r of some toggles from
        // a start of zeros, the toggles' weighted sum telescopes to q[h-1] r[h] - q[h] r[h-1].
        let weights = |(generator, multiples)| {
            if multiples == 0 {
                return Ok(Vec::new());
            }
            let (start, watcher) = (rows_of(&chase, generator), part(watcher, 1.0..1.0));
            let end = chase.run(&start, &watcher, |_, _, toggles| toggles.fill(0))?;
            let mut weights = end[width..].to_vec();
            weights.resize(chase.start_len(), 0);
            digits::subtract(&mut weights[width..], &end, prime);
            Ok(weights)
        };
        let residue_weights = matrix.kernel().map(weights).collect::<Result<_, _>>()?;
        Ok(Self { chase, matrix, residue_weights })
    }

    /// The start that cancels the residue of a start of zeros, plus multiples of the quiet patterns.
    pub fn start(&self, residue: &[u8], quiet: &[u8]) -> Vec<u8> {
        rows_of(&self.chase, &self.matrix.solve(polys_of(&self.chase, residue), quiet))
    }

    /// The sum of some toggles under each quiet pattern, given their residue.
    fn quiet_sums(&self, residue: &[u8]) -> Vec<u8> {
        let (width, mut sums) = (self.chase.across.len, Vec::new());
        for (weights, (_, multiples)) in self.residue_weights.iter().zip(self.matrix.kernel()) {
            let (mut weights, mut next) = (weights.clone(), weights.clone());
            for _ in 0..multiples {
                sums.push(digits::dot(&weights, residue, self.chase.prime));
                for (row, product) in weights.chunks(width).zip(next.chunks_mut(width)) {
                    times_x(&self.chase, row, product);
                }
                swap(&mut weights, &mut next);
            }
        }
        sums
    }
}

impl FullBoard for PlusSolver {
    fn nullity(&self) -> usize {
        self.matrix.nullity()
    }

    fn solve(&self, board: &mut [u8], quiet: &[u8], watcher: &dyn Watcher) -> Result<(), Stopped> {
        let residue = self.chase.residue(&[], Toggles::Board(board), &part(watcher, 0.0..0.5))?;
        self.chase.replace(&self.start(&residue, quiet), board, &part(watcher, 0.5..1.0))
    }

    fn probe(
        &self,
        toggles: Toggles,
        cells: &[usize],
        watcher: &dyn Watcher,
    ) -> Result<Vec<u8>, Stopped> {
        let residue = self.chase.residue(&[], toggles, &part(watcher, 0.0..0.5))?;
        let mut found = Vec::new();
        if !cells.is_empty() {
            let start = self.start(&residue, &[]);
            found = self.chase.presses_at(cells, &start, toggles, &part(watcher, 0.5..1.0))?;
        }
        found.extend(self.quiet_sums(&residue));
        Ok(found)
    }
}

/// A row with a 1 in one place.
pub(super) fn unit(place: usize, len: usize) -> Vec<u8> {
    let mut row = vec![0; len];
    row[place] = 1;
    row
}

fn times_x(chase: &RowChase, row: &[u8], product: &mut [u8]) {
    let last = row.len() - 1;
    product[1..].copy_from_slice(&row[..last]);
    if chase.across.is_joined {
        product[0] = row[last];
    } else {
        product[0] = 0;
        digits::add(product, &row[1..], chase.prime);
    }
}

fn polys_of(chase: &RowChase, rows: &[u8]) -> Vec<Poly> {
    rows.chunks(chase.across.len).map(|row| poly_of(chase, row)).collect()
}

/// Between free ends, cell k + 1 is x times cell k, less cell k - 1. Clenshaw's algorithm sums such a series.
fn poly_of(chase: &RowChase, row: &[u8]) -> Poly {
    if chase.across.is_joined {
        return row.into();
    }
    // The powers run downwards, so that a product with x is the same digits and one more.
    let [mut newer, mut older, mut sum] = [(); 3].map(|()| Vec::with_capacity(row.len()));
    for &cell in row.iter().rev() {
        sum.clone_from(&newer);
        sum.push(cell);
        digits::subtract(sum.get_mut(2..).unwrap_or_default(), &older, chase.prime);
        (older, newer, sum) = (newer, sum, older);
    }
    newer.reverse();
    newer
}

fn rows_of(chase: &RowChase, polys: &[Poly]) -> Vec<u8> {
    polys.iter().flat_map(|poly| row_of(chase, poly)).collect()
}

/// Applies a polynomial to the first cell, by Horner's rule.
fn row_of(chase: &RowChase, poly: &[u8]) -> Vec<u8> {
    let [mut row, mut next] = [(); 2].map(|()| vec![0; chase.across.len]);
    if chase.across.is_joined {
        row[..poly.len()].copy_from_slice(poly);
        return row;
    }
    for (degree, coefficient) in poly.iter().rev().enumerate() {
        times_x(chase, &row[..=degree], &mut next[..=degree]);
        next[0] = (next[0] + coefficient) % chase.prime;
        swap(&mut row, &mut next);
    }
    row
}
