//! Makes sure that a line which is skipped as a title is no part of the board beside it.

use super::{Line, first_of, is_delimiter, is_padding, is_separator, margins::ruler_width, words};
use crate::{
    Size,
    formats::error::{Read, Reason},
};

/// A run of this many cells is a row, however wide the board is.
const LONG_RUN: usize = 5;

/// The words after which a small number numbers a puzzle.
const NUMBERED: [&str; 10] =
    ["level", "stage", "puzzle", "case", "round", "game", "day", "test", "no.", "#"];

/// Whether the line is a fence of Markdown or a forum's tag for code.
pub fn is_frame(line: &str) -> bool {
    let line = line.trim_start_matches(|it: char| it != '`' && is_padding(it));
    line.starts_with("```")
        || line.starts_with("~~~")
        || matches!(line.trim_end(), "[code]" | "[/code]")
}

/// Whether the word is how tables mark a missing value.
pub(in crate::formats) fn is_missing_value(word: &str) -> bool {
    ["nan", "na", "n/a", "#n/a", "null", "inf"].iter().any(|mark| word.eq_ignore_ascii_case(mark))
}

/// Refuses a title that is a row with a bad cell, or that holds a row. `cells_in` gives the number of
/// the board's cells in a word, or 0 if it is something else.
pub(in crate::formats) fn check_title(
    title: Line,
    first_row: &str,
    size: Size,
    cells_in: impl Fn(&str) -> usize,
) -> Read<()> {
    let line = title.text.trim_matches(is_separator);
    let is_below = title.text.as_ptr() > first_row.as_ptr();
    if is_frame(title.text) || (is_below && title.follows_empty_row) {
        return holds_row(line, size, cells_in).map_or(Ok(()), |run| Reason::RowInTitle.at(run));
    }
    let ends_field = |symbol| symbol == '\t' || is_delimiter(symbol);
    let fields: Vec<&str> = if line.contains(ends_field) {
        line.split(ends_field).map(|field| field.trim_matches(is_padding)).collect()
    } else if first_row.trim().contains(char::is_whitespace) || size.width() == 1 {
        words(line).collect()
    } else if line.contains(char::is_whitespace)
        || is_missing_value(line)
        || first_row.contains(is_delimiter)
    {
        vec![line]
    } else {
        line.split_inclusive(|_| true).collect()
    };
    let is_cell = |field: &str| {
        let is_number = field.parse::<f64>().is_ok() && !field.ends_with('.');
        (is_number || (field.chars().count() == 1 && first_row.contains(field)))
            && cells_in(field) == 1
    };
    let values = fields.iter().filter(|field| is_cell(field) || is_missing_value(field)).count();
    // As in `010`, `abc`, `010`.
    let parts_rows = size.height() == 1
        && is_below
        && Line::first(title.below).is_some()
        && !line.ends_with(['!', ':']);
    let is_as_wide = fields.len() == size.width() && (values > 0 || parts_rows);
    let is_known = [Ok(size), Ok(size.transposed())].contains(&line.parse())
        || (ruler_width(line).is_some() && !parts_rows);
    if let Some(bad) = fields.iter().find(|field| !is_cell(field))
        && (is_as_wide || (2 * values > fields.len() && !line.contains(':')))
        && !is_known
    {
        return Reason::BadRow { symbol: first_of(bad) }.at(bad);
    }
    holds_row(line, size, cells_in).map_or(Ok(()), |run| Reason::RowInTitle.at(run))
}

/// The first word of a run of cells in a title that could be a row of a board of this size.
pub fn holds_row(title: &str, size: Size, cells_in: impl Fn(&str) -> usize) -> Option<&str> {
    let width = size.width();
    // `Level 101` could be a label and a row, where the board is short of one.
    let is_whole = width < 3 || size.height() >= width;
    for clause in title.split(|symbol| ":=[](){}<>!?".contains(symbol)) {
        let (mut run, mut length, mut previous) = (Vec::new(), 0, "");
        for word in words(clause).chain([""]) {
            let is_number = word.contains(['第', '关'])
                || word.starts_with('#')
                || NUMBERED.iter().any(|name| previous.eq_ignore_ascii_case(name));
            let digits = word.matches(char::is_numeric).count();
            let cells =
                if is_number && (1..=3).contains(&digits) && is_whole { 0 } else { cells_in(word) };
            previous = word;
            if cells > 0 {
                run.push(word);
                length += cells;
                continue;
            }
            // Dots and dashes alone are more often decoration.
            let is_blank = run.iter().all(|word| word.chars().all(|it| ".-_".contains(it)));
            if if is_blank { length == width && width > 1 } else { length >= width.min(LONG_RUN) } {
                return Some(run[0]);
            }
            (run, length) = (Vec::new(), 0);
        }
    }
    None
}
