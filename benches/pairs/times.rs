//! The spread of the times of many boards, as columns of a table.

use std::time::Duration;

pub const HEADINGS: &str = "median | 99th percentile | slowest";

pub fn columns(mut times: Vec<Duration>) -> String {
    times.sort_unstable();
    let percentile = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1];
    [50, 99, 100]
        .map(|percent| format!("{:.2} ms", percentile(percent).as_secs_f64() * 1e3))
        .join(" | ")
}
