//! Small numeric helpers: dot products and other sums that the compiler can vectorise, quantiles,
//! and the interpolation of a peak.

const LANES: usize = 8;

/// Adds up `term` of each pair of entries. The lengths must be a multiple of 8.
#[inline]
pub fn sum_pairs(a: &[f32], b: &[f32], term: impl Fn(f32, f32) -> f32) -> f32 {
    debug_assert!(a.len() == b.len() && a.len().is_multiple_of(LANES));
    let mut sums = [0.0; LANES];
    for (a, b) in a.as_chunks::<LANES>().0.iter().zip(b.as_chunks::<LANES>().0) {
        for lane in 0..LANES {
            sums[lane] += term(a[lane], b[lane]);
        }
    }
    sums.iter().sum()
}

pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    sum_pairs(a, b, |a, b| a * b)
}

/// Scales a vector so that dot products are correlations. `noise` is the size of an entry that
/// means nothing: a vector of such entries stays short, and correlates with none.
pub fn normalised(mut vector: Vec<f32>, noise: f32) -> Vec<f32> {
    let length = (dot(&vector, &vector) + noise * noise * vector.len() as f32).sqrt();
    vector.iter_mut().for_each(|entry| *entry /= length);
    vector
}

/// The mean absolute difference of two byte strings, whose length is a multiple of 16.
#[inline]
pub fn mean_difference<const N: usize>(a: &[u8; N], b: &[u8; N]) -> f32 {
    let chunks = a.as_chunks::<16>().0.iter().zip(b.as_chunks::<16>().0);
    // These sums cannot overflow, and a check that they do not would keep them from vectorising.
    let of_chunk = |(a, b): (&[u8; 16], &[u8; 16])| {
        a.iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(*b))).fold(0, u32::wrapping_add)
    };
    let sum = chunks.map(of_chunk).fold(0, u32::wrapping_add);
    sum as f32 / N as f32
}

/// The value that this share of the values lie below, or 0 if there are none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
}

pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

/// The mean, or 0 if there are no values.
pub fn average(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) = values.into_iter().fold((0.0, 0.0), |(sum, n), v| (sum + v, n + 1.0));
    sum / f32::max(count, 1.0)
}

/// The item with the highest score, and that score.
pub fn best_by<T>(
    items: impl IntoIterator<Item = T>,
    mut score: impl FnMut(&T) -> f32,
) -> Option<(T, f32)> {
    let scored = items.into_iter().map(|item| {
        let score = score(&item);
        (item, score)
    });
    scored.reduce(|best, next| if next.1 > best.1 { next } else { best })
}

/// 0 at `from`, 1 at `to`, linear between them and constant beyond.
pub fn ramp(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}

/// The maximum, in one instruction. `f32::max` takes more, since it has to handle NaN.
#[inline]
pub fn larger(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[inline]
pub fn smaller(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// Where the parabola through three evenly spaced values peaks, from the middle one.
pub fn parabola_peak(before: f32, middle: f32, after: f32) -> f32 {
    let curvature = 2.0 * middle - before - after;
    if curvature > 0.0 { ((after - before) / (2.0 * curvature)).clamp(-0.5, 0.5) } else { 0.0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_in_lanes_equal_plain_sums() {
        let [a, b]: [[u8; 48]; 2] =
            [37, 101].map(|step| std::array::from_fn(|i| (i * i * step) as u8));
        let differences: u32 = (0..48).map(|i| u32::from(a[i].abs_diff(b[i]))).sum();
        assert_eq!(mean_difference(&a, &b), differences as f32 / 48.0);
        let products: u32 = (0..48).map(|i| u32::from(a[i]) * u32::from(b[i])).sum();
        assert_eq!(dot(&a.map(f32::from), &b.map(f32::from)), products as f32);
    }

    #[test]
    fn the_vertex_is_the_parabola_s() {
        let parabola = |x: f32| 9.0 - 2.0 * (x - 0.25).powi(2);
        assert_eq!(parabola_peak(parabola(-1.0), parabola(0.0), parabola(1.0)), 0.25);
    }
}
