//! Bit rows and polynomials over GF(2), on the fastest instructions that the processor has.
//!
//! ```
//! use gridlight_gf2::Poly;
//!
//! let (x, x_plus_1) = (Poly::from(0b10), Poly::from(0b11));
//! let product = &x * &x_plus_1;
//! assert_eq!(product, Poly::from(0b110));
//! assert_eq!(product.gcd(&x_plus_1.square()), x_plus_1);
//! ```

mod bits;
#[allow(unsafe_code)]
mod cpu;
mod digit_matrix;
mod matrix_poly;
#[allow(unsafe_code)]
mod pages;
mod poly;
#[cfg(test)]
mod samples;
mod shift;
mod threads;
mod triples;
mod walsh;
mod weight;
mod word_map;

pub use bits::Bits;
pub use cpu::InstructionSet;
pub use poly::{Bezout, Poly};

// Kernels for Gridlight's own crates, which pin this one's version. They are no promise to others.
#[doc(hidden)]
pub use self::{
    bits::set_bits,
    cpu::{on_every_cpu, vectorized},
    digit_matrix::{DigitMatrix, Pivot, RowStore, SavedRows, pack_place},
    pages::{limit_thread_heaps, prefer_huge_pages, release_free_memory, vec_in_huge_pages},
    threads::HAS_THREADS,
    triples::xor_triples,
    walsh::{Term, Walsh},
    weight::count_ones,
    word_map::{RowSums, WordMap},
};
