//! Vector instructions, chosen at run time.

/// Runs `kernel` compiled for AVX2 and BMI where the processor has them, and as portable code
/// elsewhere. Only code that is inlined into the closure gains, so mark it `#[inline(always)]`.
#[inline(always)]
#[allow(unsafe_code)]
pub(crate) fn vectorised<R>(kernel: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    if has_avx2() {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_avx2<R>(kernel: impl FnOnce() -> R) -> R {
            kernel()
        }
        // SAFETY: `has_avx2` has found each of those features on this processor.
        return unsafe { with_avx2(kernel) };
    }
    kernel()
}

/// Whether AVX2, BMI1, BMI2 and POPCNT may be used.
#[cfg(target_arch = "x86_64")]
#[inline]
pub(crate) fn has_avx2() -> bool {
    #[cfg(test)]
    if PORTABLE.get() {
        return false;
    }
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
}

#[cfg(test)]
thread_local!(static PORTABLE: std::cell::Cell<bool> = const { std::cell::Cell::new(false) });

/// Runs `test` on this thread as a processor without vector instructions would.
#[cfg(test)]
pub(crate) fn portably<R>(test: impl FnOnce() -> R) -> R {
    PORTABLE.set(true);
    let result = test();
    PORTABLE.set(false);
    result
}
