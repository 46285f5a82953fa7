//! The rules of text that all kinds of board share: lines, words and separators.

mod arrays;
mod blocks;
mod headers;
mod layout;
mod margins;
mod titles;

use std::borrow::Cow;

use memchr::{memchr, memchr2, memchr3};

pub use self::titles::{holds_row, is_frame};
pub(super) use self::{
    blocks::{Block, Form, Rows},
    layout::{Beside, Expected, Notation, blocks},
    margins::Label,
    titles::{check_title, is_missing_value},
};
use super::error::{Read, Reason};

pub(super) const LINE_ENDS: [char; 2] = ['\n', '\r'];
const ROW_ENDS: [char; 2] = ['/', '|'];

/// Stands for a character that has been taken out, so that the others keep their columns.
const REMOVED: char = '\u{200b}';

/// The text with ASCII for full-width forms and for Chinese punctuation, a character for a character.
///
/// ```
/// assert_eq!(gridlight_lights::narrowed("【０，１】、亮。"), "[0,1],亮.");
/// ```
pub fn narrowed(text: &str) -> Cow<'_, str> {
    // These bytes begin every such character, and a giant board is searched for them at full speed.
    match memchr3(0xe2, 0xe3, 0xef, text.as_bytes()) {
        Some(first) if has_wide_block(&text.as_bytes()[first..]) => {
            text.chars().map(narrow).collect()
        }
        _ => text.into(),
    }
}

/// Whether a character is in one of the blocks that [`narrow`] changes, as `●` and `⬛` are not.
fn has_wide_block(text: &[u8]) -> bool {
    let starts_block = |(&first, &second): (&u8, &u8)| {
        (first & !1 == 0xe2) & (second == 0x80) | (first == 0xef) & (second & !1 == 0xbc)
    };
    // With no early exit, this compiles to vectors.
    text.iter().zip(&text[1..]).fold(false, |found, pair| found | starts_block(pair))
}

pub(super) fn narrow(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((symbol as u32 - '！' as u32) as u8 + b'!'),
        '\u{3000}' => ' ',
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        _ => symbol,
    }
}

/// A line without the `> ` marks with which mail and forums quote it.
pub fn unquoted(line: &str) -> &str {
    let marks = line.len() - line.trim_start_matches(['>', ' ']).len();
    match line[..marks].rfind('>').map(|last| &line[last + 1..]) {
        Some(rest) if rest.trim().is_empty() => rest.trim_start_matches(' '),
        Some(rest) => rest.strip_prefix(' ').unwrap_or(line),
        None => line,
    }
}

/// The text that every reader takes: narrowed, and with no quote marks. A fault has the same line and
/// column in both.
pub(super) fn cleaned(text: &str) -> Cow<'_, str> {
    let text = narrowed(text.trim_start_matches('\u{feff}'));
    if memchr(b'>', text.as_bytes()).is_none() {
        return text;
    }
    // Where every line begins with the mark, it needs no space after it.
    let are_all_quoted = Line::all(&text).all(|line| line.text.starts_with('>'))
        && Line::all(&text).nth(1).is_some();
    let mut clean = String::new();
    for line in text.split_inclusive(LINE_ENDS) {
        let rest = unquoted(line);
        let rest = if are_all_quoted { rest.trim_start_matches('>') } else { rest };
        clean.extend(std::iter::repeat_n(REMOVED, line.len() - rest.len()).chain(rest.chars()));
    }
    clean.into()
}

/// A line that holds more than separators.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    /// The whole text after this line's end.
    pub below: &'a str,
    pub follows_empty_row: bool,
}

impl<'a> Line<'a> {
    pub fn first(mut rest: &'a str) -> Option<Self> {
        let mut follows_empty_row = false;
        while !rest.is_empty() {
            let len = memchr2(b'\n', b'\r', rest.as_bytes()).unwrap_or(rest.len());
            let (text, end) = rest.split_at(len);
            let below = end.strip_prefix("\r\n").or(end.get(1..)).unwrap_or(end);
            if text.contains(|it| is_cell(it) && !ROW_ENDS.contains(&it)) || is_frame(text) {
                let text = text.trim_start_matches(REMOVED);
                return Some(Self { text, below, follows_empty_row });
            }
            (rest, follows_empty_row) = (below, true);
        }
        None
    }

    pub fn all(text: &'a str) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Self::first(text), |line| Self::first(line.below))
    }

    /// The rows on this line. The slash of `n/a` ends none.
    pub fn rows(self) -> Vec<&'a str> {
        let is_whole = memchr2(b'/', b'|', self.text.as_bytes()).is_none()
            || self.text.to_ascii_lowercase().contains("n/a");
        match is_whole {
            true => vec![self.text],
            false => self.text.split(ROW_ENDS).filter(|row| row.contains(is_cell)).collect(),
        }
    }
}

/// The first characters of a line, by which it is judged, since a row may have billions.
pub(super) fn start_of(line: &str) -> &str {
    &line[..line.char_indices().nth(256).map_or(line.len(), |(at, _)| at)]
}

pub(super) fn is_delimiter(symbol: char) -> bool {
    matches!(symbol, ',' | ';')
}

/// Spaces, quotes and what cannot be seen: a byte order mark, the zero-width characters and marks of
/// direction that web pages leave, and the variation selectors and keycap of an emoji.
pub(super) fn is_padding(symbol: char) -> bool {
    symbol.is_whitespace()
        || "\"'`\u{feff}\u{200b}\u{200c}\u{200e}\u{200f}\u{fe0e}\u{fe0f}\u{20e3}".contains(symbol)
}

pub(super) fn is_separator(symbol: char) -> bool {
    !symbol.is_ascii_alphanumeric() && (is_delimiter(symbol) || is_padding(symbol))
}

/// Whether the character is part of a cell, rightly or not.
pub(super) fn is_cell(symbol: char) -> bool {
    !is_separator(symbol)
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(is_separator).filter(|word| !word.is_empty())
}

/// The words of a row, unless one of its cells is empty.
pub(super) fn cells(row: &str) -> Read<impl Iterator<Item = &str>> {
    let mut gaps = Gaps::default();
    let between = row.trim_end_matches(is_separator).split(is_cell).enumerate();
    between.into_iter().try_for_each(|(index, gap)| gaps.check(gap, index == 0))?;
    Ok(words(row))
}

/// A whole number, which spreadsheets and NumPy may write as `12.0` or `1.2e+01`.
pub(super) fn whole_number(word: &str) -> Option<i64> {
    let exact = |number: &f64| number.fract() == 0.0 && number.abs() < 1e15;
    word.parse().ok().or_else(|| word.parse().ok().filter(exact).map(|number| number as i64))
}

/// Checks the separators between the cells of one row. Those at its end are never checked.
#[derive(Default)]
pub(super) struct Gaps {
    /// The comma or semicolon between the row's earlier cells.
    delimiter: Option<char>,
}

impl Gaps {
    pub fn check(&mut self, gap: &str, starts_row: bool) -> Read<()> {
        let mut delimiters = gap.matches(is_delimiter);
        let empty_cell = match delimiters.next() {
            first if starts_row => first,
            None => gap.matches('\t').nth(1),
            Some(first) if first.starts_with(*self.delimiter.get_or_insert(first_of(first))) => {
                delimiters.next()
            }
            Some(other) => return Reason::MixedDelimiters.at(other),
        };
        empty_cell.map_or(Ok(()), |place| Reason::EmptyCell.at(place))
    }
}

pub(super) fn first_of(text: &str) -> char {
    text.chars().next().unwrap_or_default()
}

/// The comma, semicolon or tab of an empty cell at the end of a row, or the tab of one at its start.
fn empty_ends(row: &str) -> [Option<&str>; 2] {
    let inside = row.trim_matches(is_separator);
    let (before, after) = row.split_at(row.len() - row.trim_start_matches(is_separator).len());
    let divides =
        |symbol: char| (symbol == '\t' || is_delimiter(symbol)) && inside.contains(symbol);
    [before, &after[inside.len()..]].map(|end| end.matches(divides).next())
}

/// Refuses a row whose width differs from the first one's. `widths` are those two.
pub(super) fn check_width(rows: &[&str], index: usize, [expected, found]: [usize; 2]) -> Read<()> {
    if found == expected {
        return Ok(());
    }
    let [short, long] = if found < expected { [index, 0] } else { [0, index] };
    let mut ends = empty_ends(rows[short]).into_iter().zip(empty_ends(rows[long]));
    match ends.find_map(|(short, long)| short.filter(|_| long.is_none())) {
        Some(place) => Reason::EmptyCell.at(place),
        None => Reason::UnevenRows { row: index + 1, found, expected }.at(rows[index]),
    }
}
