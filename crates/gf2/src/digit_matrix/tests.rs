//! Compares each operation of [`DigitMatrix`] with the same operation on plain rows of bytes.

use super::{DigitMatrix, Pivot, RowStore};
use crate::{on_every_cpu, samples::Samples};

const MODULI: [u8; 7] = [2, 3, 4, 5, 7, 8, 9];

/// About one digit in `rarity` is random, and the others are 0.
fn random_rows(
    samples: &mut Samples,
    modulus: u8,
    [rows, columns]: [usize; 2],
    rarity: u64,
) -> Vec<Vec<u8>> {
    let mut digit = || match samples.word() % rarity {
        0 => (samples.word() % u64::from(modulus)) as u8,
        _ => 0,
    };
    (0..rows).map(|_| (0..columns).map(|_| digit()).collect()).collect()
}

fn packed(modulus: u8, rows: &[Vec<u8>]) -> DigitMatrix {
    let mut matrix = DigitMatrix::zeros(modulus, rows.len(), rows[0].len());
    rows.iter().enumerate().for_each(|(row, digits)| matrix.set_digits(row, digits));
    matrix
}

fn add_multiple(sum: &mut [u8], term: &[u8], factor: u8, modulus: u8) {
    sum.iter_mut().zip(term).for_each(|(sum, term)| *sum = (*sum + factor * term) % modulus);
}

#[test]
fn digits_survive_packing_widening_and_transposing() {
    let mut samples = Samples::new();
    for (modulus, size) in [(2, [513, 600]), (3, [1, 1]), (6, [70, 1025]), (10, [511, 63])] {
        let rows = random_rows(&mut samples, modulus, size, 1);
        let mut matrix = packed(modulus, &rows);
        matrix.widen(size[1] + 512);
        let mut expected = DigitMatrix::zeros(modulus, size[1], 1 + size[0]);
        for (row, digits) in rows.iter().enumerate() {
            assert!((0..size[1]).all(|column| matrix.get(row, column) == digits[column]));
            assert_eq!(matrix.digit_sum(row), digits.iter().map(|&it| u64::from(it)).sum());
            digits.iter().enumerate().for_each(|(column, &it)| expected.set(column, 1 + row, it));
        }
        on_every_cpu(|| assert!(matrix.transposed(size[1], 1) == expected));
    }
}

#[test]
fn row_operations_agree_with_bytes() {
    let mut samples = Samples::new();
    on_every_cpu(|| {
        for (modulus, factor) in MODULI.into_iter().flat_map(|it| (1..it).map(move |by| (it, by))) {
            let mut rows = random_rows(&mut samples, modulus, [3, 700], 1);
            let mut matrix = packed(modulus, &rows);
            matrix.set_to_sum(2, &[(0, factor), (2, 1)], 0, 1);
            matrix.set_to_sum(1, &[(1, 1)], modulus - 1, factor);
            rows[1][0] += modulus - 1;
            let source = rows[0].clone();
            add_multiple(&mut rows[2], &source, factor, modulus);
            rows[1].iter_mut().for_each(|digit| *digit = *digit * factor % modulus);
            assert_eq!(matrix, packed(modulus, &rows));

            let (mut at_once, mut in_turn) = (matrix.clone(), matrix.clone());
            at_once.set_to_sums(1, &[(0, factor), (1, 1)], &[1, 0], factor);
            in_turn.set_to_sum(1, &[(0, factor), (1, 1)], 1, factor);
            in_turn.set_to_sum(2, &[(1, factor), (2, 1)], 0, factor);
            assert_eq!(at_once, in_turn);

            let mut store = RowStore::default();
            let saved =
                [[2, 1], [1, 0], [1, 2], [0, 2]].map(|it| (store.save(&matrix, &it), it[1]));
            for (saved, row) in saved {
                let dot: u32 = rows[row].iter().zip(&rows[0]).map(|(a, b)| u32::from(a * b)).sum();
                assert_eq!(u32::from(store.dot(&saved, 1, &matrix)), dot % u32::from(modulus));
            }
            let any = (0..700).map(|column| rows[1][column] + rows[2][column] > 0);
            assert_eq!(matrix.nonzero_columns(&[1, 2]).resized(700), any.collect());
        }
    });
}

#[test]
fn substitution_agrees_with_one_pivot_at_a_time() {
    let mut samples = Samples::new();
    // Few pivots, sparse rows, dense rows with a block of pivots alone, scattered pivots, and more rows than a tile.
    let cases = [(8, 20, 1, 1), (9, 50, 40, 3), (130, 70, 1, 1), (65, 100, 1, 7), (20, 4150, 1, 1)];
    for (modulus, case) in MODULI.into_iter().flat_map(|it| cases.map(|case| (it, case))) {
        let (count, others, rarity, step) = case;
        let pivots: Vec<_> =
            (0..count).map(|row| Pivot { row, column: 599 - step * row }).collect();
        let mut rows = random_rows(&mut samples, modulus, [count + others, 600], rarity);
        for (a, b) in pivots.iter().flat_map(|a| pivots.iter().map(move |b| (a, b))) {
            rows[a.row][b.column] = if a.row == b.row { modulus - 1 } else { 0 };
        }
        let before = packed(modulus, &rows);
        let (pivot_rows, other_rows) = rows.split_at_mut(count);
        for row in other_rows {
            for pivot in &pivots {
                let factor = row[pivot.column];
                add_multiple(row, &pivot_rows[pivot.row], factor, modulus);
            }
        }
        let expected = packed(modulus, &rows);
        on_every_cpu(|| {
            let mut matrix = before.clone();
            matrix.substitute(&pivots, &Vec::from_iter(count..count + others));
            assert!(matrix == expected, "modulo {modulus}: {case:?}");
        });
    }
}
