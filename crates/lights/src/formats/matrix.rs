//! A puzzle as a matrix: a row for each button, with its steps on each light.

use super::{
    ReadOptions,
    error::{Read, Reason, placed},
    notes::{NoteKind, Notes},
    pbm::plain,
    text::{
        Beside, Form, Line, Notation, Rows, cells, check_title, check_width, start_of,
        whole_number, words,
    },
    tiles::only_board,
};
use crate::{Grid, Puzzle, PuzzleError, Size};

struct Numbers;

impl Notation for Numbers {
    fn is_title(&self, line: &str, _beside: Beside) -> bool {
        let words = words(start_of(line));
        let numbers = words
            .clone()
            .filter(|word| word.split(['/', '|']).all(|it| it.parse::<f64>().is_ok()))
            .count();
        start_of(line).contains(char::is_alphabetic) && 2 * numbers <= words.count()
    }

    fn width(&self, row: &str) -> usize {
        entries(row).count()
    }
}

/// The words of a row, or its digits if nothing separates them.
fn entries(row: &str) -> impl Iterator<Item = &str> {
    let is_joined = words(row).nth(1).is_none()
        && words(row).all(|word| word.bytes().all(|it| it.is_ascii_digit()));
    words(row).flat_map(move |word| word.split_inclusive(move |_| is_joined))
}

/// Refuses an augmented matrix, whose rows all end as `1 1 0 | 1` or `1 1 0 = 1` does.
fn check_not_augmented(text: &str) -> Read<()> {
    let mut marks =
        Line::all(text).filter(|line| !Numbers.is_title(line.text, &|| None)).map(|line| {
            let (left, right) = line.text.split_once(['|', '='])?;
            (Numbers.width(left) > 1 && Numbers.width(right) == 1).then(|| &line.text[left.len()..])
        });
    match marks.next().flatten() {
        Some(first) if marks.all(|mark| mark.is_some()) => Reason::RightHandSide.at(first),
        _ => Ok(()),
    }
}

pub(super) fn read(text: &str, options: &ReadOptions, notes: &mut Notes) -> Read<Puzzle> {
    if plain::is_plain_pbm(text.trim_start()) {
        let grid = plain::read(text.trim_start())?;
        return placed(Puzzle::of_grid_matrix(&grid, options), text);
    }
    check_not_augmented(text)?;
    let (Rows { rows, form }, titles) = only_board(text, &Numbers, notes)?;
    let (mut steps, mut width, mut large) = (Vec::new(), None, None);
    let colours = options.rules.colours;
    for (index, row) in rows.iter().enumerate() {
        let are_states = |digits: &Vec<u8>| digits.iter().copied().max() < Some(colours);
        if let Some(digits) = regular_digits(row, form).filter(are_states) {
            check_width(&rows, index, [*width.get_or_insert(digits.len()), digits.len()])?;
            steps.extend(digits);
            continue;
        }
        let words = cells(row)?;
        let words: Vec<&str> =
            if form == Form::Array { words.collect() } else { entries(row).collect() };
        check_width(&rows, index, [*width.get_or_insert(words.len()), words.len()])?;
        for word in words {
            let Some(number) = whole_number(word) else {
                return Reason::NoSteps { word: word.chars().take(24).collect() }.at(word);
            };
            large = large.or((!matches!(number, 0 | 1)).then_some(word));
            steps.push(number.checked_rem_euclid(colours.into()).unwrap_or(0) as u8);
        }
    }
    let size =
        Size::new(width.unwrap_or(0), rows.len()).or_else(|_| Reason::NoBoard.at(rows[0]))?;
    if let Some(word) = large.filter(|_| colours == 2) {
        notes.add(NoteKind::StepsInTwoStates, word);
    }
    let is_joined = words(rows[0]).nth(1).is_none();
    let cells_in = |word: &str| match whole_number(word) {
        Some(_) if is_joined => word.len(),
        number => number.iter().count(),
    };
    titles.into_iter().try_for_each(|title| check_title(title, rows[0], size, cells_in))?;
    placed(puzzle(size, &steps, options), rows[0])
}

/// The digits of a row that has nothing else but one kind of gap between them.
fn regular_digits(row: &str, form: Form) -> Option<Vec<u8>> {
    let (&first, rest) = row.trim_matches(' ').as_bytes().split_first()?;
    let cells: Vec<u8> = match *rest {
        [b',', b' ', ..] => last_bytes(rest, [b',', b' ', 0])?,
        [gap @ (b' ' | b',' | b';' | b'\t'), ..] => last_bytes(rest, [gap, 0])?,
        _ if form == Form::Array => return None,
        _ => rest.into(),
    };
    let digits: Vec<u8> =
        [first].into_iter().chain(cells).map(|it| it.wrapping_sub(b'0')).collect();
    (digits.iter().copied().max() < Some(10)).then_some(digits)
}

/// The last of every `N` bytes, if the others are those of `cell`.
fn last_bytes<const N: usize>(text: &[u8], cell: [u8; N]) -> Option<Vec<u8>> {
    let (cells, []) = text.as_chunks::<N>() else { return None };
    let is_regular = cells.iter().fold(true, |all, it| all & (it[..N - 1] == cell[..N - 1]));
    is_regular.then(|| cells.iter().map(|cell| cell[N - 1]).collect())
}

impl Puzzle {
    /// The puzzle of a matrix of zeros and ones, as [`Reader::matrix`](crate::Reader::matrix) reads one.
    pub fn of_grid_matrix(matrix: &Grid, options: &ReadOptions) -> Result<Self, PuzzleError> {
        let colours = options.rules.colours;
        Self::of_matrix(matrix.size(), options.by_columns, colours, matrix.count(), |dense| {
            matrix.rows().enumerate().for_each(|(row, words)| dense.set_place(row, 0, words));
        })
    }
}

/// Takes the matrix's steps forwards, row after row.
fn puzzle(size: Size, steps: &[u8], options: &ReadOptions) -> Result<Puzzle, PuzzleError> {
    let (width, links) = (size.width(), steps.iter().filter(|&&steps| steps != 0).count() as u64);
    Puzzle::of_matrix(size, options.by_columns, options.rules.colours, links, |dense| {
        steps.chunks(width).enumerate().for_each(|(row, steps)| dense.set_digits(row, steps));
    })
}
