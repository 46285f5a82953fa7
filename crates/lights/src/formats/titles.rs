//! Tells the titles and fences around a board from its rows, even from rows with a fault.

use super::{
    ReadError,
    symbols::{LINE_ENDS, ROW_ENDS, decimal, delimiter, digit, is_padding, is_separator},
};

const FENCES: [&str; 2] = ["```", "~~~"];

/// How tables mark a missing value.
const MISSING: [&str; 6] = ["nan", "na", "n/a", "#n/a", "null", "inf"];

/// A line is judged by this many characters, since a row may have billions.
const GLANCE: usize = 256;

/// The lines above the board, and the rest without a closing fence.
pub(super) fn split(text: &str) -> (&str, &str) {
    let mut body = text;
    loop {
        let content = body.trim_start_matches(is_separator);
        if !is_title(content) {
            let blank = &body[..body.len() - content.len()];
            body = &body[blank.rfind(LINE_ENDS).map_or(0, |end| end + 1)..];
            break;
        }
        body = content.trim_start_matches(|symbol| !LINE_ENDS.contains(&symbol));
    }
    let titles = &text[..text.len() - body.len()];
    let body = body.trim_end_matches(is_separator);
    let unfenced = FENCES.iter().find_map(|fence| body.strip_suffix(fence));
    (titles, unfenced.unwrap_or(body))
}

fn glance(text: &str) -> impl Iterator<Item = char> {
    let line = text.chars().take_while(|c| !LINE_ENDS.contains(c));
    line.take(GLANCE)
}

/// A title is mostly something other than 0 and 1, so that a row with a slip in it is not one.
fn is_title(text: &str) -> bool {
    let letters = glance(text).filter(|c| c.is_alphabetic()).count();
    let digits = glance(text).filter_map(digit).count();
    FENCES.iter().any(|fence| text.starts_with(fence)) || letters >= digits.max(2)
}

/// A line among the titles that looks like a row of the board under them, such as `NaN,1,0`.
pub(super) fn spoiled_row<'a>(titles: &'a str, body: &str, width: usize) -> Option<&'a str> {
    let is_spaced = glance(body.trim_start()).any(char::is_whitespace);
    titles.split(LINE_ENDS).find(|line| {
        let line = line.trim_matches(is_separator);
        let is_delimiter = |symbol| symbol == '\t' || delimiter(symbol).is_some();
        let fields: Vec<&str> = if line.contains(is_delimiter) {
            line.split(is_delimiter).collect()
        } else if is_spaced {
            line.split_whitespace().collect()
        } else if line.contains(char::is_whitespace) || is_value(line) {
            vec![line]
        } else {
            line.split_inclusive(|_| true).collect()
        };
        let values = fields.iter().filter(|field| is_value(field)).count();
        2 * values > fields.len() || (values > 0 && fields.len() == width)
    })
}

fn is_value(field: &str) -> bool {
    let field = field.trim_matches(is_padding);
    field.parse().ok().and_then(digit).is_some()
        || decimal(field).is_some()
        || MISSING.iter().any(|mark| field.eq_ignore_ascii_case(mark))
}

/// The error for a line of [`spoiled_row`].
pub(super) fn fault(text: &str, line: &str) -> ReadError {
    let is_known =
        |symbol| is_separator(symbol) || ROW_ENDS.contains(&symbol) || digit(symbol).is_some();
    let rest = line.trim_start_matches(is_known);
    let symbol = rest.chars().next().unwrap_or_default();
    let cause =
        format!("unknown symbol {symbol:?}: a cell is 0 or 1. If this line is a title, remove it");
    ReadError::at(text, rest, cause)
}
