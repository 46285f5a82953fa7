//! The numbers beside a board's rows, and the ruler above its columns.

use super::{Line, Notation, first_of, is_cell, is_padding, is_separator, start_of, words};
use crate::formats::notes::{NoteKind, Notes};

/// What may be a row's number or letter, as in `1 `, `2:`, `c)` or `Row 4:`.
#[derive(Clone, Copy)]
pub(in crate::formats) struct Label<'a> {
    pub word: &'a str,
    pub number: u32,
    /// Whether a word or punctuation shows that it is no cell.
    pub is_marked: bool,
    /// The row after it.
    pub rest: &'a str,
}

impl<'a> Label<'a> {
    pub fn is_letter(&self) -> bool {
        !first_of(self.word).is_ascii_digit()
    }

    pub fn of(line: &'a str) -> Option<Self> {
        let line = line.trim_start_matches(is_padding);
        let name =
            |name: &&str| line.get(..name.len()).is_some_and(|it| it.eq_ignore_ascii_case(name));
        let named = ["row", "line", "r", "第"]
            .into_iter()
            .find(name)
            .map(|name| line[name.len()..].trim_start());
        let named = named.filter(|rest| first_of(rest).is_ascii_digit());
        let start = named.unwrap_or(line);
        let digits = start.bytes().take(5).take_while(u8::is_ascii_digit).count();
        let (word, after) = start.split_at_checked(digits.max(1))?;
        let number = ordinal(word).filter(|_| digits < 5)?;
        let after = after.trim_start_matches('行');

        let marked = after_mark(after);
        let rest = match marked {
            Some(rest) => rest.strip_prefix(is_separator).unwrap_or(rest),
            None => after.strip_prefix(is_separator)?,
        };
        let is_marked = marked.is_some() || named.is_some();
        rest.contains(is_cell).then_some(Self { word, number, is_marked, rest })
    }
}

/// The text after the punctuation that ends a label, if it begins with any.
fn after_mark(text: &str) -> Option<&str> {
    let (mark, rest) = text.trim_start_matches(' ').split_at_checked(1)?;
    let is_row = |cells: &str| cells.matches(is_cell).nth(1).is_some();
    let is_decimal = |word: &str| word.ends_with('.') && word.parse::<f64>().is_ok();
    let is_mark = match mark {
        // `0|1` is two rows, and `0. 1.` two decimals.
        "|" => rest.trim_end_matches(['|', ' ']).split('|').all(is_row),
        "." => text.starts_with(". ") && !words(rest).next().is_some_and(is_decimal),
        _ => matches!(mark, ":" | ")"),
    };
    is_mark.then_some(rest)
}

/// A number, or a letter's place in the alphabet from 1.
fn ordinal(word: &str) -> Option<u32> {
    match word.to_ascii_lowercase().as_bytes() {
        &[letter @ b'a'..=b'z'] => Some((letter - b'a' + 1).into()),
        _ => word.parse().ok(),
    }
}

/// The number of columns that a line names, if it counts them from A, 0 or 1.
pub(super) fn ruler_width(line: &str) -> Option<usize> {
    let line = start_of(line).trim_matches(|symbol| symbol == '|' || is_separator(symbol));
    let marks: Vec<&str> = match words(line).nth(1) {
        Some(_) => words(line).collect(),
        None => line.split_inclusive(|_| true).collect(),
    };
    let first = ordinal(marks.first()?).filter(|&first| first <= 1)?;
    // A ruler with no spaces has room for the last digits only.
    let counts = |(mark, wanted): (&&str, u32)| {
        ordinal(mark).is_some_and(|it| it == wanted || it == wanted % 10)
    };
    (marks.len() > 1 && marks.iter().zip(first..).all(counts)).then_some(marks.len())
}

/// The lines without row numbers and a ruler of digits. `title` is the one above them.
pub(super) fn removed<'a, N: Notation>(
    lines: Vec<Line<'a>>,
    title: Option<&str>,
    notation: &N,
    notes: &mut Notes,
) -> Vec<Line<'a>> {
    if let Some(rows) = without_row_numbers(&lines, title, notation, notes) {
        return rows;
    }
    let mut kept = Vec::new();
    for piece in lines.chunk_by(|_, line| !line.follows_empty_row) {
        let numbered =
            (piece.len() < lines.len()).then(|| without_row_numbers(piece, title, notation, notes));
        let ruler = ruler_width(piece[0].text).filter(|_| piece.len() > 1);
        let ruler = ruler.filter(|&width| width == notation.width(piece[1].text));
        let has_digits = |line: &Line| line.text.contains(|it: char| it.is_ascii_digit());
        match (numbered.flatten(), ruler) {
            (Some(rows), _) => kept.extend(rows),
            (_, Some(_))
                if !N::HAS_NUMBERS && has_digits(&piece[0]) && are_symbols(&piece[1..]) =>
            {
                notes.add(NoteKind::Skipped, piece[0].text);
                kept.extend(
                    [Line { follows_empty_row: true, ..piece[1] }].iter().chain(&piece[2..]),
                );
            }
            (_, ruler) => {
                if ruler > Some(3) && has_digits(&piece[0]) {
                    notes.add(NoteKind::CountingCells, piece[0].text);
                }
                kept.extend(piece);
            }
        }
    }
    kept
}

/// Whether the rows have no digits, and more than the dots and holes that may stand among digits.
fn are_symbols(rows: &[Line]) -> bool {
    let cells = || rows.iter().flat_map(|row| row.text.chars()).filter(|&it| is_cell(it));
    !cells().any(|it| it.is_ascii_digit()) && cells().any(|it| !"._-/|".contains(it))
}

/// The rows of one board that are numbered throughout, and any header above them.
fn without_row_numbers<'a>(
    lines: &[Line<'a>],
    title: Option<&str>,
    notation: &impl Notation,
    notes: &mut Notes,
) -> Option<Vec<Line<'a>>> {
    // A header or a ruler may stand above the rows, and a rule under that.
    let is_rule = |line: &Line| line.text.chars().all(|it| "-+=|".contains(it) || is_separator(it));
    let (head, labels) = (0..lines.len().min(3)).find_map(|count| {
        let (head, labels) = (&lines[..count], counting(&lines[count..])?);
        let [full, first, second] =
            [lines[count].text, labels[0].rest, labels[1].rest].map(|it| notation.width(it));
        let is_apart = |line: &Line| is_rule(line) || notation.width(line.text) != full;
        (first == second && head.iter().all(is_apart)).then_some((head, labels))
    })?;
    let width = notation.width(labels[0].rest.trim_end_matches(['|', ' ']));
    let is_ruler = |line: &str| ruler_width(line) == Some(width);
    let has_ruler = head.iter().map(|line| line.text).chain(title).any(is_ruler);
    if !(has_ruler
        || labels.iter().all(|label| label.is_marked)
        || notation.are_row_numbers(&labels))
    {
        if labels.len() > 2 && labels[0].number <= 1 && !labels[0].is_letter() && head.is_empty() {
            notes.add(NoteKind::CountingCells, labels[0].word);
        }
        return None;
    }
    let (skipped, mut kept): (Vec<Line>, _) =
        head.iter().partition(|line| is_ruler(line.text) || is_rule(line));
    skipped.iter().for_each(|line| notes.add(NoteKind::Skipped, line.text));
    notes.add(NoteKind::RowNumbers, labels[0].word);
    let row = |label: &Label<'a>| Line { text: label.rest, follows_empty_row: false, ..lines[0] };
    kept.extend(labels.iter().map(row));
    kept[0].follows_empty_row = true;
    Some(kept)
}

/// The labels of two or more lines, if they count up from 0 or 1, or down to it.
fn counting<'a>(lines: &[Line<'a>]) -> Option<Vec<Label<'a>>> {
    let first = Label::of(lines.first()?.text)?;
    let is_rising = Label::of(lines.get(1)?.text)?.number > first.number;
    let label = |(line, index): (&Line<'a>, u32)| {
        let wanted =
            if is_rising { Some(first.number + index) } else { first.number.checked_sub(index) };
        Label::of(line.text)
            .filter(|label| Some(label.number) == wanted && label.is_letter() == first.is_letter())
    };
    let labels = lines.iter().zip(0..).map(label).collect::<Option<Vec<_>>>()?;
    let lowest = first.number.min(labels[labels.len() - 1].number);
    (lowest <= 1 && (is_rising || first.is_marked || labels.len() > 2)).then_some(labels)
}
