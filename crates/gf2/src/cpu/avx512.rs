//! The token that proves that AVX-512 is available. Only the few routines that gain by it take this
//! token, and all others run on AVX2.

use super::{InstructionSet, x86::Avx2};

/// A processor with AVX-512 and the extensions that Ice Lake and Zen 4 both have.
#[derive(Clone, Copy)]
pub(crate) struct Avx512(());

impl Avx512 {
    pub(super) fn is_available() -> bool {
        Avx2::<true>::is_available()
            && is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vbmi")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("avx512bitalg")
            && is_x86_feature_detected!("avx512vpopcntdq")
            && is_x86_feature_detected!("gfni")
    }

    /// The token, if this is the instruction set in use.
    #[inline]
    pub fn in_use() -> Option<Self> {
        (InstructionSet::in_use() == InstructionSet::Avx512).then_some(Self(()))
    }

    /// Compiles `work` with these instructions. Whatever it calls must be inlined to benefit.
    #[inline(always)]
    pub fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt,pclmulqdq,vpclmulqdq,gfni")]
        #[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl")]
        #[target_feature(enable = "avx512vbmi,avx512vbmi2,avx512bitalg,avx512vpopcntdq")]
        fn run<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: an instruction set is in use only if it is available.
        unsafe { run(work) }
    }
}
