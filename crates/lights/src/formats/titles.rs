//! Tells the titles and fences around a board from its rows, even from rows with a fault.

use super::{
    ReadError,
    lines::{GLANCE, Line},
    symbols::{
        HOLE, LINE_ENDS, OFF, digit, is_cell, is_decimal, is_delimiter, is_padding, is_separator,
    },
};
use crate::Size;

pub(super) const FENCES: [&str; 2] = ["```", "~~~"];

pub(super) const ROW_IN_TITLE: &str =
    "this looks like a row: put it on a line of its own. If it is a title, reword or remove it";

/// How tables mark a missing value.
const MISSING: [&str; 6] = ["nan", "na", "n/a", "#n/a", "null", "inf"];

fn glance(text: &str) -> impl Iterator<Item = char> {
    text.chars().take(GLANCE).take_while(|symbol| !LINE_ENDS.contains(symbol))
}

fn cells(text: &str) -> Vec<char> {
    glance(text).filter(|&symbol| is_cell(symbol)).collect()
}

pub(super) fn is_title(line: Line) -> bool {
    // Two letters are a row, unless the row below them is of another kind.
    let is_short_title = || match cells(line.text)[..] {
        [a, b] if a != b && a.is_alphabetic() && b.is_alphabetic() => {
            line.next().filter(|next| !is_prose(next.text)).is_some_and(|next| {
                let below = cells(next.text);
                let has_digits = below.iter().any(|&cell| digit(cell).is_some());
                !below.contains(&a) && !below.contains(&b) && (has_digits || below.len() != 2)
            })
        }
        _ => false,
    };
    is_prose(line.text) || is_short_title()
}

/// Prose is mostly something other than 0 and 1, so that a row with a slip in it is not prose, and it
/// is more varied than a row of symbols.
fn is_prose(line: &str) -> bool {
    let line = line.trim_start_matches(is_separator);
    let mut marks = cells(line);
    let letters = marks.iter().filter(|mark| mark.is_alphabetic()).count();
    let bits = marks.iter().filter(|&&mark| matches!(digit(mark), Some(0 | 1))).count();
    marks.retain(|mark| *mark != HOLE && !OFF.contains(mark));
    marks.sort_unstable();
    marks.dedup();
    let is_varied = marks.len() > 2
        || marks.iter().any(|&mark| digit(mark).is_some())
        || ends_as_sentence(line)
        || line.split(is_separator).take(1).any(is_switch);
    // `[Level 1]` is a title, but `[true, false]` is not.
    let is_array = line.strip_prefix('[').is_some_and(|inside| {
        let inside = inside.trim_start();
        ["[", "\"", "'", "true", "false", "null"].iter().any(|start| inside.starts_with(start))
    });
    FENCES.iter().any(|fence| line.starts_with(fence))
        || (letters == 1 && line.trim_end_matches(is_separator).parse::<Size>().is_ok())
        || (letters >= bits.max(2) && is_varied && !is_array)
}

fn ends_as_sentence(line: &str) -> bool {
    line.trim_end_matches(is_separator).ends_with(['!', ':'])
}

/// These words have so few letters that they would pass for symbols.
fn is_switch(word: &str) -> bool {
    ["on", "off"].iter().any(|switch| word.eq_ignore_ascii_case(switch))
}

/// Refuses a title with a puzzle on its line, which would else be lost.
pub(super) fn check_alone(text: &str, title: &str) -> Result<(), ReadError> {
    let is_board = |word: &&str| {
        let width = word.find('/').unwrap_or(0);
        let is_row =
            |row: &str| row.len() == width && row.chars().all(|cell| "01._#".contains(cell));
        width > 2 && word.split('/').all(is_row)
    };
    let bracketed = || ["[[", "[.", "[#"].iter().find_map(|start| title.find(start));
    match title.split(is_separator).find(is_board).or_else(|| Some(&title[bracketed()?..])) {
        Some(place) => {
            Err(ReadError::malformed(text, place, "put this puzzle on a line of its own"))
        }
        None => Ok(()),
    }
}

/// Refuses a title that looks like a row of the board beside it, such as `NaN,1,0`. With `lacks_row`,
/// being as long as a row is enough.
pub(super) fn check_beside(
    text: &str,
    title: &str,
    (body, width): (&str, usize),
    lacks_row: bool,
) -> Result<(), ReadError> {
    let line = title.trim_matches(is_separator);
    let ends_field = |symbol| symbol == '\t' || is_delimiter(symbol);
    let fields: Vec<&str> = if line.contains(ends_field) {
        line.split(ends_field).collect()
    } else if glance(body.trim()).any(char::is_whitespace) {
        line.split_whitespace().collect()
    } else if line.contains(char::is_whitespace) || is_number(line) {
        vec![line]
    } else {
        line.split_inclusive(|_| true).collect()
    };
    let known = cells(body);
    let is_known = |symbol| matches!(symbol, '0' | '1') || known.contains(&symbol);
    let is_value = |field: &str| field.parse().is_ok_and(is_known) || is_number(field);
    let values = fields.iter().filter(|field| is_value(field.trim_matches(is_padding))).count();
    let is_suspect = values > 0 || (lacks_row && !ends_as_sentence(line));
    let is_row = 2 * values > fields.len() || (is_suspect && fields.len() == width);
    if !is_row || FENCES.iter().any(|fence| line.starts_with(fence)) {
        return Ok(());
    }
    let place = line.find(|symbol| is_cell(symbol) && !is_known(symbol)).unwrap_or(0);
    let advice = "this line looks like a row. If it is a title, reword or remove it";
    Err(ReadError::unknown_symbol(text, &line[place..], advice))
}

/// Refuses a title that touches a board and has one of its rows in it, as in `[code]010`.
pub(super) fn check_holds_no_row(
    text: &str,
    title: &str,
    body: &str,
    size: Size,
) -> Result<(), ReadError> {
    // A few digits are more likely a number, as in `Level 101`.
    if size.width() < 3 || (size.width() < 5 && size.is_square()) {
        return Ok(());
    }
    let mut known: Vec<char> = body.chars().take(GLANCE).filter(|&it| is_cell(it)).collect();
    if known.iter().any(|&cell| digit(cell).is_some()) {
        known.extend(['0', '1']);
    }
    let mut runs = title.split(|symbol| !is_separator(symbol) && !known.contains(&symbol));
    match runs.find(|run| run.matches(is_cell).count() == size.width()) {
        Some(run) => Err(ReadError::malformed(text, run.trim_start(), ROW_IN_TITLE)),
        None => Ok(()),
    }
}

fn is_number(field: &str) -> bool {
    is_decimal(field) || MISSING.iter().any(|mark| field.eq_ignore_ascii_case(mark))
}
