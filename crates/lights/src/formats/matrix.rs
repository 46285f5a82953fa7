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
use crate::{Board, Grid, Puzzle, PuzzleError, Size};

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
    for (index, row) in rows.iter().enumerate() {
        let words = cells(row)?;
        let words: Vec<&str> =
            if form == Form::Array { words.collect() } else { entries(row).collect() };
        check_width(&rows, index, [*width.get_or_insert(words.len()), words.len()])?;
        for (column, word) in words.into_iter().enumerate() {
            match whole_number(word) {
                None => return Reason::NoSteps { word: word.chars().take(24).collect() }.at(word),
                Some(0) => {}
                Some(number) => {
                    large = large.or((number != 1).then_some(word));
                    steps.push((index, column, number));
                }
            }
        }
    }
    let size =
        Size::new(width.unwrap_or(0), rows.len()).or_else(|_| Reason::NoBoard.at(rows[0]))?;
    if let Some(word) = large.filter(|_| options.rules.colours == 2) {
        notes.add(NoteKind::StepsInTwoStates, word);
    }
    let is_joined = words(rows[0]).nth(1).is_none();
    let cells_in = |word: &str| match whole_number(word) {
        Some(_) if is_joined => word.len(),
        number => number.iter().count(),
    };
    titles.into_iter().try_for_each(|title| check_title(title, rows[0], size, cells_in))?;
    placed(puzzle(size, steps.into_iter(), options), rows[0])
}

impl Puzzle {
    /// The puzzle of a matrix of zeros and ones, as [`Reader::matrix`](crate::Reader::matrix) reads one.
    pub fn of_grid_matrix(matrix: &Grid, options: &ReadOptions) -> Result<Self, PuzzleError> {
        Self::check_links(matrix.count())?;
        puzzle(matrix.size(), matrix.cells().map(|(row, column)| (row, column, 1)), options)
    }
}

/// Takes the row, the column and the steps of each entry that is not 0.
fn puzzle(
    size: Size,
    entries: impl Iterator<Item = (usize, usize, i64)>,
    options: &ReadOptions,
) -> Result<Puzzle, PuzzleError> {
    let by_rows = if options.by_columns { size.transposed() } else { size };
    let [lights, layout] = [by_rows, by_rows.transposed()].map(Size::first_row);
    [lights, layout].into_iter().try_for_each(Puzzle::check_size)?;
    let mut buttons = vec![Vec::new(); layout.width()];
    for (row, column, steps) in entries {
        let (button, light) = if options.by_columns { (column, row) } else { (row, column) };
        buttons[button].push((light, steps));
    }
    let dark = Board::dark(lights);
    let lit = dark.with_digits(|_| 1);
    Puzzle::with_steps(dark, options.rules.colours, buttons, layout)?.with_goal(&lit)
}
