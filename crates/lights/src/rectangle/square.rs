//! A shortcut for square boards. Solving an n × n board takes the GCD of the Fibonacci polynomials
//! f_n(x) and f_n(x + 1), and this gets it from a GCD of a quarter of the degree.
//!
//! f_n is a power P^q, with q a power of two, give or take a factor x. Squaring is linear, so it
//! carries the GCD and its cofactors from P to P^q. And P = u(y) + x v(y) with y = x² + x, which
//! x → x + 1 leaves alone. So P(x + 1) = P + v(y), and the GCD of the two is that of u and v.

use gridlight_gf2::{Bezout, Poly};

use super::fibonacci::{Argument, Fibonacci};
use crate::{Stage, Stopped, Watcher};

/// P and q, where P^q is f_n for even n, and x f_n for odd n.
fn root(side: usize) -> (Poly, usize) {
    if side.is_multiple_of(2) {
        let Fibonacci { here, before } = Fibonacci::new(side / 2, Argument::X);
        (here + &before, 2)
    } else {
        let power = 1 << (side + 1).trailing_zeros();
        (&Fibonacci::new((side + 1) / power - 1, Argument::X).here << 1, power)
    }
}

/// Whether x + 1 divides an odd f_n. Then the extra x of P^q adds a factor y to the GCD.
fn has_extra_y(side: usize) -> bool {
    side % 6 == 5
}

pub(super) fn nullity(side: usize, watcher: &dyn Watcher) -> Result<usize, Stopped> {
    let (root, power) = root(side);
    let [u, v] = root.split_by_y();
    let gcd = u.watched_gcd(&v, |share| watcher.progress(Stage::Solving, share))?;
    Ok(2 * (power * gcd.degree().unwrap_or(0) - usize::from(has_extra_y(side))))
}

/// The GCD g, and a t of degree at most n with t f_n(x + 1) = g (mod f_n).
pub(super) fn gcd_and_cofactor(side: usize, watcher: &dyn Watcher) -> Result<[Poly; 2], Stopped> {
    let (root, power) = root(side);
    let [u, v] = root.split_by_y();
    let Bezout { gcd, cofactors: [s, t] } =
        u.watched_bezout(&v, |share| watcher.progress(Stage::Solving, share))?;
    drop((u, v));
    // From s u + t v = g follows P(x + 1) (t(y) + x s(y)) = g(y) modulo P.
    let [gcd, cofactor] = [Poly::join_by_y(&gcd, &Poly::default()), Poly::join_by_y(&t, &s)]
        .map(|poly| (0..power.ilog2()).fold(poly, |poly, _| poly.square()));

    Ok(if side.is_multiple_of(2) {
        [gcd, cofactor]
    } else if !has_extra_y(side) {
        [gcd, Argument::XPlusOne.times(&cofactor)]
    } else {
        // Dividing the identity by y needs a cofactor that x divides. A multiple of
        // f_n / (g (x + 1)), whose constant term is 1, may be added to make it so.
        let gcd = &gcd / &Poly::from(0b110);
        let cofactor = match cofactor.coefficient(0) {
            true => {
                cofactor
                    + &(&Fibonacci::new(side, Argument::X).here / &Argument::XPlusOne.times(&gcd))
            }
            false => cofactor,
        };
        [gcd, &cofactor >> 1]
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Unwatched;

    #[test]
    fn the_reduction_agrees_with_the_full_gcd() {
        for side in (1..=1300).chain([4095, 5119, 6143, 30_000, 30_005, 100_001]) {
            let [modulus, factor] =
                [Argument::X, Argument::XPlusOne].map(|at| Fibonacci::new(side, at).here);
            let [gcd, cofactor] = gcd_and_cofactor(side, &Unwatched).unwrap();
            assert_eq!(gcd, factor.gcd(&modulus), "{side}");
            assert_eq!(nullity(side, &Unwatched).ok(), gcd.degree(), "{side}");
            assert!(cofactor.degree() <= Some(side), "{side}");
            assert_eq!(&(&cofactor * &factor) % &modulus, &gcd % &modulus, "{side}");
        }
    }
}
