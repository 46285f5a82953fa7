//! Hamming weights and distances: the number of ones in a row of bits, and of the places in which
//! two rows differ.

use crate::vectorized;

/// The number of ones in some words.
pub fn count_ones(words: &[u64]) -> u64 {
    vectorized(
        #[inline(always)]
        || {
            let mut count = 0;
            for word in words {
                count += u64::from(word.count_ones());
            }
            count
        },
    )
}

pub(crate) fn distance(a: &[u64], b: &[u64]) -> u64 {
    vectorized(
        #[inline(always)]
        || differences(a, b),
    )
}

pub(crate) fn distances(row: &[u64], rows: &[u64], distances: &mut [u32]) {
    distances.fill(0);
    vectorized(
        #[inline(always)]
        || {
            for (distance, other) in distances.iter_mut().zip(rows.chunks_exact(row.len().max(1))) {
                *distance = differences(row, other) as u32;
            }
        },
    );
}

#[inline(always)]
fn differences(a: &[u64], b: &[u64]) -> u64 {
    let mut count = 0;
    for (a, b) in a.iter().zip(b) {
        count += u64::from((a ^ b).count_ones());
    }
    count
}

#[cfg(test)]
mod tests {
    use crate::{cpu::on_every_cpu, samples::Samples};

    #[test]
    fn counts_agree_with_single_bits() {
        let mut samples = Samples::new();
        for len in [0, 1, 63, 64, 65, 255, 257, 2304, 5000] {
            let [row, a, b] = [(); 3].map(|()| samples.bits(len));
            let expected = [&a, &b]
                .map(|other| row.iter().zip(other.iter()).filter(|(x, y)| x != y).count() as u32);
            on_every_cpu(|| {
                let mut distances = [9; 2];
                row.distances_to(&[a.words(), b.words()].concat(), &mut distances);
                assert_eq!(distances, expected);
                assert_eq!(row.distance(&a), u64::from(expected[0]));
                assert_eq!(row.count_ones(), row.iter().filter(|&bit| bit).count() as u64);
            });
        }
    }
}
