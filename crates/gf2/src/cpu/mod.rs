//! The few vector instructions that the arithmetic needs, chosen at run time.
//!
//! Algorithms are generic over a [`Cpu`] token. A token can be made only on a processor that has
//! its instructions, which is what makes its methods safe.

#[cfg(target_arch = "aarch64")]
pub(crate) mod arm;
#[cfg(target_arch = "x86_64")]
pub(crate) mod avx512;
#[cfg(target_arch = "x86_64")]
pub(crate) mod bloom;
pub(crate) mod bytes;
#[cfg(target_arch = "x86_64")]
mod clmul512;
#[cfg(target_arch = "x86_64")]
mod gfni;
pub(crate) mod scalar;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(crate) mod wasm;
#[cfg(target_arch = "x86_64")]
pub(crate) mod x86;

use std::{
    fmt,
    ops::BitXorAssign,
    sync::{
        Mutex, PoisonError,
        atomic::{AtomicUsize, Ordering},
    },
};

/// Four words. The arithmetic reads them as a 2 × 2 matrix, row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C, align(32))]
pub(crate) struct Quad(pub [u64; 4]);

impl Quad {
    pub const ZERO: Self = Self([0; 4]);
}

impl BitXorAssign for Quad {
    #[inline(always)]
    fn bitxor_assign(&mut self, other: Self) {
        self.0 = std::array::from_fn(|lane| self.0[lane] ^ other.0[lane]);
    }
}

/// Proof that the processor has an instruction set, and the way to use it.
pub(crate) trait Cpu: Copy + Send + Sync {
    /// A [`Quad`] in registers.
    type Vector: Copy;

    /// Whether one instruction multiplies without carries. If not, tables are faster where they fit.
    const HAS_CLMUL: bool = true;

    /// Compiles `work` with these instructions. Whatever it calls must be inlined to benefit.
    fn run<R>(self, work: impl FnOnce() -> R) -> R;

    /// The carry-less product of two words.
    fn clmul(self, a: u64, b: u64) -> u128;

    fn load(self, quad: &Quad) -> Self::Vector;
    fn store(self, vector: Self::Vector) -> Quad;
    /// Row `ROW` of the matrix, in both rows.
    fn load_row<const ROW: usize>(self, quad: &Quad) -> Self::Vector;

    /// Row `ROW` of one matrix, above that of another.
    #[inline(always)]
    fn load_rows<const ROW: usize>(self, Quad(top): &Quad, Quad(bottom): &Quad) -> Self::Vector {
        self.load(&Quad([top[2 * ROW], top[2 * ROW + 1], bottom[2 * ROW], bottom[2 * ROW + 1]]))
    }

    fn splat(self, word: u64) -> Self::Vector;
    fn xor(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn shift_left<const BITS: i32>(self, words: Self::Vector) -> Self::Vector;
    fn shift_right<const BITS: i32>(self, words: Self::Vector) -> Self::Vector;

    /// In each row, the two-word product of a word of `a` and a word of `b`. Bit 0 of `COLUMNS`
    /// picks the column of `a`, and bit 4 that of `b`.
    fn clmul_rows<const COLUMNS: i32>(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// The matrix of the first columns of `a` and `b`, and that of their second columns.
    fn zip_columns(self, a: Self::Vector, b: Self::Vector) -> [Self::Vector; 2];
}

/// A set of vector instructions, named for its way to multiply without carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InstructionSet {
    /// x86-64 with AVX2 and two carry-less products an instruction.
    Vpclmulqdq,
    /// x86-64 with AVX2 and one carry-less product an instruction.
    Pclmulqdq,
    /// 64-bit Arm with the cryptography extension.
    Pmull,
    /// Plain integer arithmetic, which runs anywhere.
    Portable,
    /// x86-64 with AVX-512, VPCLMULQDQ, GFNI and VPOPCNTDQ, as from Ice Lake and Zen 4 on.
    Avx512,
}

/// The place in `InstructionSet::FASTEST_FIRST` of the one in use, or past its end if none is chosen yet.
static IN_USE: AtomicUsize = AtomicUsize::new(usize::MAX);

impl InstructionSet {
    const FASTEST_FIRST: [Self; 5] =
        [Self::Avx512, Self::Vpclmulqdq, Self::Pclmulqdq, Self::Pmull, Self::Portable];

    /// The one that all arithmetic uses on this processor.
    #[inline]
    pub fn in_use() -> Self {
        match Self::FASTEST_FIRST.get(IN_USE.load(Ordering::Relaxed)) {
            Some(&set) => set,
            None => Self::use_at_most(Self::Avx512),
        }
    }

    /// From now on every thread uses this set, or the next slower one that the processor has, which
    /// is returned. All sets give the same results.
    #[doc(hidden)]
    pub fn use_at_most(self) -> Self {
        let sets = Self::FASTEST_FIRST.into_iter().enumerate();
        let (place, set) = sets
            .skip_while(|&(_, set)| set != self)
            .find(|(_, set)| set.is_available())
            .expect("portable arithmetic runs anywhere");
        IN_USE.store(place, Ordering::Relaxed);
        set
    }

    /// The fastest set that a value of `GRIDLIGHT_INSTRUCTIONS` allows, in any letter case.
    #[doc(hidden)]
    pub fn allowed_by(name: &str) -> Option<Self> {
        match name.to_ascii_lowercase().as_str() {
            "" => Some(Self::FASTEST_FIRST[0]),
            "avx2" => Some(Self::Vpclmulqdq),
            "portable" => Some(Self::Portable),
            _ => None,
        }
    }

    fn is_available(self) -> bool {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => avx512::Avx512::is_available(),
            #[cfg(target_arch = "x86_64")]
            Self::Vpclmulqdq => x86::Avx2::<true>::is_available(),
            #[cfg(target_arch = "x86_64")]
            Self::Pclmulqdq => x86::Avx2::<false>::is_available(),
            #[cfg(target_arch = "aarch64")]
            Self::Pmull => arm::Pmull::is_available(),
            other => other == Self::Portable,
        }
    }
}

impl fmt::Display for InstructionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Avx512 => "AVX-512",
            Self::Vpclmulqdq => "VPCLMULQDQ",
            Self::Pclmulqdq => "PCLMULQDQ",
            Self::Pmull => "PMULL",
            Self::Portable => "portable arithmetic",
        })
    }
}

/// Evaluates an expression with the token of the instruction set in use.
macro_rules! with_cpu {
    (|$cpu:ident| $work:expr) => {
        match $crate::InstructionSet::in_use() {
            #[cfg(target_arch = "x86_64")]
            $crate::InstructionSet::Avx512 | $crate::InstructionSet::Vpclmulqdq => {
                let $cpu = $crate::cpu::x86::Avx2::<true>::new();
                $work
            }
            #[cfg(target_arch = "x86_64")]
            $crate::InstructionSet::Pclmulqdq => {
                let $cpu = $crate::cpu::x86::Avx2::<false>::new();
                $work
            }
            #[cfg(target_arch = "aarch64")]
            $crate::InstructionSet::Pmull => {
                let $cpu = $crate::cpu::arm::Pmull::new();
                $work
            }
            _ => {
                #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
                let $cpu = $crate::cpu::wasm::Simd128;
                #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
                let $cpu = $crate::cpu::scalar::Portable;
                $work
            }
        }
    };
}
pub(crate) use with_cpu;

/// Runs plain Rust compiled for the widest vectors that this processor has.
///
/// Mark the closure, and any function with a loop that it calls, `#[inline(always)]`.
#[inline]
pub fn vectorized<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = avx512::Avx512::in_use() {
        return cpu.run(work);
    }
    with_cpu!(|cpu| cpu.run(work))
}

/// Begins to bring a value into the cache. It does so only on x86-64.
#[inline(always)]
pub(crate) fn prefetch<T>(_value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has this instruction, and it changes nothing that a program can see.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(_value).cast());
    }
}

/// Repeats a test on each instruction set that this processor has.
pub fn on_every_cpu(mut test: impl FnMut()) {
    // The choice holds for the whole process, so such tests take turns.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    for set in InstructionSet::FASTEST_FIRST.into_iter().rev().filter(|set| set.is_available()) {
        set.use_at_most();
        test();
    }
}
