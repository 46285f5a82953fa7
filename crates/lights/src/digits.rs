//! Arithmetic modulo a small number on long rows of digits, one byte each, in loops that compile to
//! the processor's widest vector instructions.

use gridlight_gf2::{prefer_huge_pages, vec_in_huge_pages, vectorized};

/// A total of this many digits, or products of two, fits in 32 bits.
const PIECE: usize = 1 << 20;

/// A row of `len` zeros. They take no memory until they are changed.
pub(crate) fn zeros(len: usize) -> Vec<u8> {
    let mut zeros = vec![0; len];
    prefer_huge_pages(&mut zeros);
    zeros
}

pub(crate) fn copy_of(digits: &[u8]) -> Vec<u8> {
    let mut copy = vec_in_huge_pages(digits.len());
    copy.extend(digits);
    copy
}

/// The remainder of a number below 8 times the modulus. Unlike `%`, this compiles to vectors.
#[inline(always)]
pub(crate) fn remainder(number: u8, modulus: u8) -> u8 {
    let less = |number: u8, part: u8| number.min(number.wrapping_sub(part));
    less(less(less(number, modulus << 2), modulus << 1), modulus)
}

/// Replaces each digit by a function of it.
#[inline(always)]
pub(crate) fn map(digits: &mut [u8], change: impl Fn(u8) -> u8) {
    vectorized(
        #[inline(always)]
        move || {
            for digit in digits {
                *digit = change(*digit);
            }
        },
    );
}

/// Replaces each digit of `target` by a function of it and the one in `source`, as far as both go.
#[inline(always)]
fn combine(target: &mut [u8], source: &[u8], change: impl Fn(u8, u8) -> u8) {
    vectorized(
        #[inline(always)]
        move || {
            for (digit, &other) in target.iter_mut().zip(source) {
                *digit = change(*digit, other);
            }
        },
    );
}

/// Adds `source` to `target`. Here and below, digits are less than the modulus, and the work stops
/// at the end of the shorter row.
pub(crate) fn add(target: &mut [u8], source: &[u8], modulus: u8) {
    combine(target, source, move |a, b| {
        let sum = a.wrapping_add(b);
        sum.min(sum.wrapping_sub(modulus))
    });
}

pub(crate) fn subtract(target: &mut [u8], source: &[u8], modulus: u8) {
    combine(target, source, move |a, b| {
        let difference = a.wrapping_sub(b);
        difference.min(difference.wrapping_add(modulus))
    });
}

/// Adds `factor` times `source`, for a modulus up to 9.
pub(crate) fn add_multiple(target: &mut [u8], factor: u8, source: &[u8], modulus: u8) {
    match factor {
        0 => {}
        1 => add(target, source, modulus),
        _ if factor == modulus - 1 => subtract(target, source, modulus),
        _ => combine(target, source, move |a, b| {
            remainder(a.wrapping_add(factor.wrapping_mul(b)), modulus)
        }),
    }
}

/// The sum of `term(a[i], b[i])` over all i.
#[inline(always)]
pub(crate) fn total(a: &[u8], b: &[u8], term: impl Fn(u8, u8) -> u32) -> u64 {
    vectorized(
        #[inline(always)]
        move || {
            let mut total = 0;
            for (a, b) in a.chunks(PIECE).zip(b.chunks(PIECE)) {
                let mut sum = 0u32;
                for (&a, &b) in a.iter().zip(b) {
                    sum = sum.wrapping_add(term(a, b));
                }
                total += u64::from(sum);
            }
            total
        },
    )
}

pub(crate) fn sum(digits: &[u8]) -> u64 {
    total(digits, digits, |digit, _| digit.into())
}

/// How often the digit occurs.
pub(crate) fn count(digits: &[u8], wanted: u8) -> u64 {
    total(digits, digits, move |digit, _| (digit == wanted).into())
}

/// The sum of the products, modulo `modulus`. Any digits will do.
pub(crate) fn dot(a: &[u8], b: &[u8], modulus: u8) -> u8 {
    (total(a, b, |a, b| u32::from(a).wrapping_mul(b.into())) % u64::from(modulus)) as u8
}

/// The sum of `to[i] - from[i]` over all i, with each difference taken modulo `modulus`.
pub(crate) fn steps_between(from: &[u8], to: &[u8], modulus: u8) -> u64 {
    total(from, to, move |from, to| {
        let steps = to.wrapping_sub(from);
        steps.min(steps.wrapping_add(modulus)).into()
    })
}

/// The first place with a digit of at least `limit`.
pub(crate) fn first_at_least(digits: &[u8], limit: u8) -> Option<usize> {
    const BLOCK: usize = 1 << 12;
    let block = digits.chunks(BLOCK).position(|block| {
        vectorized(
            #[inline(always)]
            move || block.iter().fold(0, |most, &digit| digit.max(most)) >= limit,
        )
    })?;
    (block * BLOCK..digits.len()).find(|&place| digits[place] >= limit)
}

/// Appends the first `len` bits of `words` to `digits`.
pub(crate) fn unpack(words: &[u64], len: usize, digits: &mut Vec<u8>) {
    // The multiplication would carry if it spread the highest bit with the others.
    let spread = |byte: u8| {
        let low = (u64::from(byte & 0x7f) * 0x0002_0408_1020_4081) & 0x0101_0101_0101_0101;
        (low | u64::from(byte >> 7) << 56).to_le_bytes()
    };
    for (index, word) in words.iter().take(len.div_ceil(64)).enumerate() {
        digits.extend(&word.to_le_bytes().map(spread).as_flattened()[..(len - 64 * index).min(64)]);
    }
}

#[cfg(test)]
mod tests {
    use gridlight_gf2::on_every_cpu;
    use rand_pcg::{Pcg32, rand_core::Rng};

    use super::*;

    #[test]
    fn rows_agree_with_single_digits() {
        let mut random = Pcg32::new(1, 0);
        on_every_cpu(|| {
            for (modulus, len) in (2..=10).flat_map(|it| [0, 1, 63, 64, 4500].map(|len| (it, len)))
            {
                let [a, b]: [Vec<u8>; 2] =
                    [(); 2].map(|()| (0..len).map(|_| random.next_u32() as u8 % modulus).collect());
                let each = |rule: &dyn Fn(u8, u8) -> u8| -> Vec<u8> {
                    a.iter().zip(&b).map(|(&a, &b)| rule(a, b) % modulus).collect()
                };
                let slow_sum = |digits: Vec<u8>| digits.into_iter().map(u64::from).sum::<u64>();
                for factor in (0..modulus).filter(|&it| modulus < 10 || it == 1 || it == 9) {
                    let mut found = a.clone();
                    add_multiple(&mut found, factor, &b, modulus);
                    assert_eq!(found, each(&|a, b| a + factor * b));
                }
                assert_eq!(sum(&a), slow_sum(a.clone()));
                assert_eq!(count(&a, 1), slow_sum(each(&|a, _| (a == 1).into())));
                assert_eq!(steps_between(&a, &b, modulus), slow_sum(each(&|a, b| modulus + b - a)));
                let products = slow_sum(each(&|a, b| a * b));
                assert_eq!(u64::from(dot(&a, &b, modulus)), products % u64::from(modulus));
                assert_eq!(first_at_least(&a, 2), a.iter().position(|&digit| digit >= 2));

                let (mut words, mut bits) = (vec![0; usize::div_ceil(len, 64)], Vec::new());
                gridlight_gf2::pack_place(&a, 0, &mut words);
                unpack(&words, len, &mut bits);
                assert_eq!(bits, each(&|a, _| a % 2));
            }
        });
    }
}
