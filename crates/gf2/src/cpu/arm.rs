//! Carry-less multiplication on 64-bit Arm, by its PMULL instruction.

use std::arch::{aarch64::vmull_p64, is_aarch64_feature_detected};

use super::scalar::ScalarCpu;

/// A processor with PMULL, which Rust files under the `aes` feature.
#[derive(Clone, Copy)]
pub(crate) struct Pmull(());

impl Pmull {
    pub fn is_available() -> bool {
        is_aarch64_feature_detected!("aes")
    }

    pub fn new() -> Self {
        assert!(Self::is_available());
        Self(())
    }
}

impl ScalarCpu for Pmull {
    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "neon,aes")]
        fn with_pmull<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `new` checked the feature.
        unsafe { with_pmull(work) }
    }

    #[inline(always)]
    fn word_product(self, a: u64, b: u64) -> u128 {
        // SAFETY: `new` checked the feature.
        unsafe { vmull_p64(a, b) }
    }
}
