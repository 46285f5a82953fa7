//! Bit-sliced addition and scaling of 512 digits at a time, modulo a power of a prime. Each binary
//! place of the digits has a [`Plane`] of its own, so the arithmetic is logic on whole words.

/// The words of a [`Plane`].
pub(crate) const WORDS: usize = 8;

/// The digits of a [`Block`].
pub(super) const DIGITS: usize = 64 * WORDS;

/// One binary place of 512 digits. It fills a cache line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(64))]
pub(crate) struct Plane(pub [u64; WORDS]);

/// 512 digits of `P` binary places, the lowest place first.
pub(super) type Block<const P: usize> = [Plane; P];

/// Calls a function that is generic over the modulus `Q` and the binary places `P` of its digits.
macro_rules! with_modulus {
    ($modulus:expr, $function:ident($($argument:expr),*)) => {
        match $modulus {
            2 => $function::<2, 1>($($argument),*),
            3 => $function::<3, 2>($($argument),*),
            4 => $function::<4, 2>($($argument),*),
            5 => $function::<5, 3>($($argument),*),
            7 => $function::<7, 3>($($argument),*),
            8 => $function::<8, 3>($($argument),*),
            9 => $function::<9, 4>($($argument),*),
            other => panic!("there is no arithmetic modulo {other}, which is no power of a prime"),
        }
    };
}
pub(super) use with_modulus;

/// Adds `term` to `sum`, digit by digit and modulo `Q`.
#[inline(always)]
pub(super) fn add<const Q: u8, const P: usize>(sum: &mut Block<P>, term: &Block<P>) {
    for word in 0..WORDS {
        let (mut a, mut b) = ([0; P], [0; P]);
        for place in 0..P {
            (a[place], b[place]) = (sum[place].0[word], term[place].0[word]);
        }
        let total = add_words::<Q, P>(a, b);
        for place in 0..P {
            sum[place].0[word] = total[place];
        }
    }
}

/// `block` times a factor from 1 to `Q - 1`, by doubling and adding.
#[inline(always)]
pub(super) fn times<const Q: u8, const P: usize>(block: &Block<P>, factor: u8) -> Block<P> {
    let mut product = *block;
    if Q == 3 && factor == 2 {
        product.reverse();
    } else if Q > 3 {
        for place in (0..factor.ilog2()).rev() {
            let half = product;
            add::<Q, P>(&mut product, &half);
            if factor >> place & 1 == 1 {
                add::<Q, P>(&mut product, block);
            }
        }
    }
    product
}

#[inline(always)]
fn add_words<const Q: u8, const P: usize>(a: [u64; P], b: [u64; P]) -> [u64; P] {
    if Q == 3 {
        // Harrison, Page and Smart's addition in GF(3).
        let differ = (a[0] | b[1]) ^ (a[1] | b[0]);
        return std::array::from_fn(|place| (a[1 - place] | b[1 - place]) ^ differ);
    }
    let (sum, carry) = ripple_carry(a, b);
    if Q.is_power_of_two() {
        return sum;
    }
    // Adding 2^P - Q subtracts Q, and carries if the sum is at least Q.
    let minus_q = std::array::from_fn(|place| u64::from(Q.wrapping_neg() >> place & 1) * !0);
    let (reduced, is_large) = ripple_carry(sum, minus_q);
    let is_large = is_large | carry;
    std::array::from_fn(|place| (reduced[place] & is_large) | (sum[place] & !is_large))
}

/// The sums modulo 2^P, and the carries out of the highest place.
#[inline(always)]
fn ripple_carry<const P: usize>(a: [u64; P], b: [u64; P]) -> ([u64; P], u64) {
    let (mut sum, mut carry) = ([0; P], 0);
    for place in 0..P {
        let half = a[place] ^ b[place];
        sum[place] = half ^ carry;
        carry = (a[place] & b[place]) | (half & carry);
    }
    (sum, carry)
}
