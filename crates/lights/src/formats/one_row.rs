//! Refuses a lone row that may be several, written as in `010 111 010` or `[0 1; 1 1]`.

use super::{ReadError, symbols::is_cell};

/// Nobody types a longer board on one line, in bytes.
const MAX_LEN: usize = 1 << 16;

/// What could have been meant to end a row, from the strongest on.
const BREAKS: [&[char]; 4] = [&['\n', '\r', '\u{2028}'], &[';'], &[','], &[' ', '\t']];

/// Refuses `row` if it falls into equal groups of several cells, as `width_of` counts them.
pub(super) fn check<'a>(
    text: &str,
    row: &'a str,
    width_of: impl Fn(&'a str) -> Option<usize>,
) -> Result<(), ReadError> {
    let groups = |breaks: &[char]| row.split(breaks).filter(|it| it.contains(is_cell)).collect();
    let mut splits = BREAKS.into_iter().filter(|_| row.len() <= MAX_LEN).map(groups);
    let Some(groups) = splits.find(|groups: &Vec<&str>| groups.len() > 1) else { return Ok(()) };
    match width_of(groups[0]) {
        Some(width @ 2..) if groups.iter().all(|group| width_of(group) == Some(width)) => {
            let cause = format!(
                "this could be one row or {}. Write a row a line, with no brackets, \
                 or space the cells of one row evenly",
                groups.len()
            );
            Err(ReadError::malformed(text, groups[1], cause))
        }
        _ => Ok(()),
    }
}
