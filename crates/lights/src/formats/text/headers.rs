//! The lines of numbers with which a contest's input counts its boards, gives their sizes, and ends.

use super::{
    Notation,
    layout::{MAX_TYPED_LEN, Row},
    words,
};
use crate::formats::error::Reason;

/// What the first row is, if it is `ROWS COLUMNS`, `WIDTH HEIGHT` or the side of a square.
pub(super) enum Header {
    None,
    /// It fits a board of this height below it, and can be nothing else.
    Above(usize),
    /// It fits, but could as well be a row.
    OrRow,
    Wrong(Reason),
}

impl Header {
    pub fn of(rows: &[Row], notation: &impl Notation) -> Self {
        let [header, below @ ..] = rows else { return Self::None };
        let (Some(sides), Some(first)) = (numbers(header), below.first()) else {
            return Self::None;
        };
        let (a, b, width) = (sides[0], sides[sides.len() - 1], notation.width(first.text));
        let could_be_row =
            |row: &Row| notation.width(row.text) == width && notation.could_be_cells(row.text);
        let ends_before = |rest: &[Row]| {
            rest.first().is_none_or(|next| numbers(next).is_some() && !could_be_row(next))
                || (is_end_mark(rest) && !could_be_row(header))
        };
        let fits = |height: usize, stated_width: usize| {
            width == stated_width
                && below.get(height - 1).is_some_and(|last| notation.width(last.text) == width)
                && ends_before(&below[height..])
        };
        match could_be_row(header) {
            true if a.max(b) > 1 && fits(a, b) => Self::OrRow,
            true => Self::None,
            _ if fits(a, b) => Self::Above(a),
            _ if fits(b, a) => Self::Above(b),
            _ if sides.len() == 2 && notation.width(header.text) != width => {
                Self::Wrong(Reason::WrongHeader { rows: below.len(), width })
            }
            _ => Self::None,
        }
    }
}

/// The number of boards, if the first row can only be that. `has_more` says whether text follows the rows.
pub(super) fn board_count(rows: &[Row], has_more: bool, notation: &impl Notation) -> Option<usize> {
    let [count] = numbers(&rows[0])?[..] else { return None };
    let has_header = |rows| matches!(Header::of(rows, notation), Header::Above(_));
    let could_be_row = notation.could_be_cells(rows[0].text);
    let is_count = match rows.get(1) {
        Some(_) if has_header(&rows[1..]) => true,
        // `101` above a few rows of another width is an uneven board, and not 101 boards.
        Some(_) if could_be_row && count >= rows.len() && !has_more => false,
        Some(next) => notation.width(rows[0].text) != notation.width(next.text),
        None => has_more && !could_be_row,
    };
    (is_count && !has_header(rows)).then_some(count)
}

/// The one or two positive numbers that are all of a line.
fn numbers(row: &Row) -> Option<Vec<usize>> {
    let text = Some(row.text).filter(|text| !row.shares_line && text.len() <= MAX_TYPED_LEN)?;
    let number = |word: &str| word.parse().ok().filter(|_| !word.starts_with(['0', '+']));
    words(text)
        .take(3)
        .map(number)
        .collect::<Option<Vec<_>>>()
        .filter(|it| matches!(it.len(), 1 | 2))
}

/// Whether all that is left is the `0 0` or `0` that ends a contest's input.
pub(super) fn is_end_mark(rows: &[Row]) -> bool {
    let [Row { text, shares_line: false, .. }] = rows else { return false };
    matches!(words(text).take(3).collect::<Vec<_>>()[..], ["0"] | ["0", "0"])
}
