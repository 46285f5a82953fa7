//! Reads the cells of one board in one pass. Zeros and ones are packed as they come. With any other
//! symbol each cell takes a byte, and the meaning of the symbols is decided once all are known.

use super::{Packer, marked::MarkedCells};
use crate::{
    AnyBoard, Board, Puzzle, ReadOptions, Size,
    board::hole_bits,
    digits,
    formats::{
        error::{Read, Reason},
        text::{Form, Gaps, cells, check_width, first_of, is_cell, narrow, whole_number},
    },
};

pub(super) const HOLE: char = '_';
pub(super) const OFF: [char; 2] = ['.', '-'];

/// How the boards of one text are to be understood.
pub(super) struct Key {
    pub colours: u8,
    first_state: u8,
    /// The lit symbol, if the user named it.
    lit: Option<char>,
    /// The symbol that an earlier board showed to be the lit one.
    lit_so_far: Option<char>,
}

impl Key {
    pub fn new(options: &ReadOptions) -> Self {
        let (colours, first_state) = (options.rules.colours, options.first_state);
        Self { colours, first_state, lit: options.lit.map(narrow), lit_so_far: None }
    }

    /// The state that a number names, counted from 0.
    pub fn state(&self, word: &str) -> Option<u8> {
        let state = whole_number(word)?.checked_sub(self.first_state.into())?;
        u8::try_from(state).ok().filter(|&state| state < self.colours.min(10))
    }

    fn last_state(&self) -> u8 {
        self.first_state.saturating_add(self.colours.saturating_sub(1))
    }

    /// Whether a state may have two digits, so that cells must be separated.
    pub fn has_long_states(&self) -> bool {
        self.first_state > 0 && self.last_state() > 9
    }
}

pub(super) fn digit(symbol: char) -> Option<u8> {
    symbol.to_digit(10).map(|digit| digit as u8)
}

/// Whether the word is a digit as spreadsheets and NumPy write it, such as `1.0` or `0E+00`.
pub(super) fn is_decimal(word: &str) -> bool {
    match word.as_bytes() {
        [first @ b'0'..=b'9', b'.', b'0', ..] | [first @ b'0'..=b'9', b'e' | b'E', b'+', ..] => {
            word.parse() == Ok(f64::from(first - b'0'))
        }
        _ => false,
    }
}

/// The cell that a word of JSON or Python stands for.
pub(super) fn constant(word: &str) -> Option<char> {
    match word {
        "false" | "False" => Some('0'),
        "true" | "True" => Some('1'),
        "null" | "None" => Some(HOLE),
        _ => None,
    }
}

pub(super) fn read(rows: &[&str], form: Form, key: &mut Key) -> Read<AnyBoard> {
    let (mut cells, mut width) = (Cells::of(rows), None);
    for (index, row) in rows.iter().enumerate() {
        cells.push_row(row, form, key)?;
        let found = cells.row_len();
        check_width(rows, index, [*width.get_or_insert(found), found])?;
        cells.end_row();
    }
    cells.finish([width.unwrap_or(0), rows.len()], rows[0], key)
}

/// Reads rows of any lengths, and leaves out their holes.
pub(super) fn read_uneven(rows: &[&str], form: Form, key: &mut Key) -> Read<Vec<Vec<u8>>> {
    let (mut cells, mut ends) = (Cells::of(rows), vec![0]);
    for row in rows {
        cells.push_row(row, form, key)?;
        ends.push(cells.row_len());
    }
    cells.end_row();
    let list = cells.finish([ends[rows.len()], 1], rows[0], key)?.into_board();
    let list = crate::formats::error::placed(list, rows[0])?;
    Ok(ends
        .windows(2)
        .map(|row| list.cells()[row[0]..row[1]].iter().flatten().copied().collect())
        .collect())
}

#[derive(Default)]
struct Cells<'a> {
    /// The cells, while all are 0 or 1.
    packer: Packer,
    /// All the cells, from the first mark on.
    marked: Option<MarkedCells>,
    /// The bytes of all rows, of which each cell takes at least one.
    text_len: usize,
    finished_rows: usize,
    /// The cells in each of those.
    width: usize,
    /// Each character but 0 and 1, with the text from its first use on.
    marks: Vec<(char, &'a str)>,
    has_digits: bool,
    /// Whether any two cells touch, and whether any two are separated.
    spacings: [bool; 2],
}

impl<'a> Cells<'a> {
    fn of(rows: &[&str]) -> Self {
        Self { text_len: rows.iter().map(|row| row.len()).sum(), ..Self::default() }
    }

    /// The cells in the current row so far.
    fn row_len(&self) -> usize {
        let finished = self.finished_rows * self.width;
        self.marked.as_ref().map_or(self.packer.row_len(), |it| it.bytes.len() - finished)
    }

    fn end_row(&mut self) {
        self.width = self.row_len();
        self.finished_rows += 1;
        self.packer.end_row();
    }

    fn push_row(&mut self, row: &'a str, form: Form, key: &Key) -> Read<()> {
        if form != Form::Array && key.first_state == 0 {
            return self.push_symbols(row);
        }
        for word in cells(row)? {
            if form == Form::Array || key.has_long_states() || is_decimal(word) {
                self.push_word(word, key)?;
            } else {
                word.split_inclusive(|_| true).try_for_each(|cell| self.push_word(cell, key))?;
            }
        }
        Ok(())
    }

    fn push_word(&mut self, word: &'a str, key: &Key) -> Read<()> {
        let symbol = match (word.parse::<char>(), whole_number(word)) {
            (_, Some(_)) if key.first_state > 0 => match key.state(word) {
                Some(state) => char::from(b'0' + state),
                None => {
                    return Reason::NoSuchState { first: key.first_state, last: key.last_state() }
                        .at(word);
                }
            },
            (Ok(symbol), _) => symbol,
            (_, Some(number @ 0..=9)) if word.contains(['.', 'e', 'E']) => {
                char::from(b'0' + number as u8)
            }
            _ => constant(word).map_or_else(|| Reason::NotOneCell.at(word), Ok)?,
        };
        self.push(symbol, word)
    }

    /// Takes a cell for each character, and several at a time where the row is regular.
    fn push_symbols(&mut self, mut rest: &'a str) -> Read<()> {
        let (mut gaps, mut is_first) = (Gaps::default(), true);
        while let Some(start) = rest.find(is_cell) {
            let (gap, cell) = rest.split_at(start);
            let symbol = first_of(cell);
            let after = &cell[symbol.len_utf8()..];
            if !gap.is_empty() {
                gaps.check(gap, is_first)?;
            }
            self.push(symbol, cell)?;
            self.spacings[usize::from(!gap.is_empty())] |= !is_first;
            // The gap has passed its check, so its repeats need none.
            rest = &after[if is_first { 0 } else { self.push_run(after, gap) }..];
            let last = cell.len() - rest.len() - 1;
            if (is_first || !gap.is_empty()) && cell.as_bytes()[last].is_ascii_digit() {
                rest = past_decimal(&cell[last..]).unwrap_or(rest);
            }
            is_first = false;
        }
        Ok(())
    }

    /// Takes cells that need no check and each follow the gap. Returns the bytes taken.
    fn push_run(&mut self, text: &str, gap: &str) -> usize {
        match &mut self.marked {
            Some(marked) => marked.push_known(text, gap),
            None if gap.is_empty() => self.packer.push_digits(text.as_bytes()),
            None => self.packer.push_separated(text.as_bytes(), gap.as_bytes()),
        }
    }

    #[inline]
    fn push(&mut self, symbol: char, place: &'a str) -> Read<()> {
        let digit = digit(symbol);
        if digit.is_some() && !self.has_digits {
            self.has_digits = true;
            self.check_marks()?;
        }
        if !matches!(digit, Some(0 | 1)) && self.marks.iter().all(|&(known, _)| known != symbol) {
            self.marks.push((symbol, place));
            self.check_marks()?;
            if self.marked.is_none() {
                self.marked = Some(self.unpacked(place)?);
            }
        }
        match &mut self.marked {
            Some(marked) => marked.push(symbol),
            None => self.packer.push(digit == Some(1)),
        }
        Ok(())
    }

    /// The zeros and ones before the first mark, with room for all the other cells.
    fn unpacked(&mut self, mark: &str) -> Read<MarkedCells> {
        let (rows, width) = (self.finished_rows, self.width);
        check_length(rows as u64 * width as u64, mark)?;
        let Some(mut marked) = MarkedCells::with_room(self.text_len) else {
            let cause =
                "there is not enough memory for one byte per cell, which all but 0 and 1 need";
            return Reason::TooLarge { cause: cause.into() }.at(mark);
        };
        std::mem::take(&mut self.packer).unpack(width, &mut marked.bytes);
        digits::map(&mut marked.bytes, |bit| bit | b'0');
        Ok(marked)
    }

    /// A board of digits has no symbols but those for off, and any other has at most two.
    fn check_marks(&self) -> Read<()> {
        let is_no_cell =
            |&(symbol, _): &(char, &str)| symbol.is_control() || "[]{}/|\u{fffd}".contains(symbol);
        let extra = self.candidates().nth(if self.has_digits { 0 } else { 2 });
        match extra.or_else(|| self.symbols().find(is_no_cell)) {
            Some((symbol, place)) => Reason::UnknownSymbol { symbol }.at(place),
            None => Ok(()),
        }
    }

    /// The marks that are neither digits nor holes.
    fn symbols(&self) -> impl Iterator<Item = (char, &'a str)> {
        self.marks.iter().copied().filter(|&(mark, _)| mark != HOLE && digit(mark).is_none())
    }

    /// The symbols that could be lit, unless the user names one for off.
    fn candidates(&self) -> impl Iterator<Item = (char, &'a str)> {
        self.symbols().filter(|(symbol, _)| !OFF.contains(symbol))
    }

    fn finish(mut self, [width, height]: [usize; 2], place: &str, key: &mut Key) -> Read<AnyBoard> {
        let size = match Size::new(width, height) {
            Err(_) if width == 0 => return Reason::NoBoard.at(place),
            size => {
                size.or_else(|error| Reason::TooLarge { cause: error.to_string() }.at(place))?
            }
        };
        let Some(cells) = self.marked.take() else {
            return Ok(AnyBoard::Plain(self.packer.into_grid(size)));
        };
        check_length(size.cells(), self.marks[0].1)?;

        // Dots may stand for the zeros, but `0.5` and `-1 1` are numbers that no cell can be.
        if let Some((symbol, place)) = self.symbols().next().filter(|_| self.has_digits)
            && (self.spacings == [true; 2] || cells.places_of('0').next().is_some())
        {
            return Reason::UnknownSymbol { symbol }.at(place);
        }
        self.check_dashes(&cells, width)?;
        self.check_colours(key.colours)?;
        let lit = if self.has_digits { Vec::new() } else { self.lit_symbols(key)? };
        let holes = hole_bits(size, cells.places_of(HOLE));
        let lit: Vec<char> = lit.into_iter().filter(|&symbol| symbol != HOLE).collect();
        Ok(Board::of_parts(size, cells.into_digits(&lit), holes).into())
    }

    /// Among dots, dashes that fill just one edge are more likely a rule, or the bullets of a list.
    fn check_dashes(&self, cells: &MarkedCells, width: usize) -> Read<()> {
        let place_of = |symbol| self.marks.iter().find(|&&(mark, _)| mark == symbol);
        let (Some(&(_, dash)), Some(_)) = (place_of('-'), place_of('.')) else { return Ok(()) };
        let len = cells.bytes.len();
        let edges = [(0..width).step_by(1), (len - width..len).step_by(1), (0..len).step_by(width)];
        match edges.into_iter().any(|edge| edge.len() > 1 && edge.eq(cells.places_of('-'))) {
            true => Reason::Dashes.at(dash),
            false => Ok(()),
        }
    }

    fn check_colours(&self, colours: u8) -> Read<()> {
        let digits = self.marks.iter().filter_map(|&(mark, place)| Some((digit(mark)?, place)));
        let Some((digit, place)) = digits.clone().find(|&(digit, _)| digit >= colours) else {
            return Ok(());
        };
        let needed = 1 + digits.map(|(digit, _)| digit).fold(digit, u8::max);
        Reason::NeedsColours { digit, colours, needed }.at(place)
    }

    fn lit_symbols(&self, key: &mut Key) -> Read<Vec<char>> {
        let mut candidates = self.candidates();
        let Some((first, place)) = candidates.next() else { return Ok(Vec::from_iter(key.lit)) };
        let has_off = self.symbols().any(|(symbol, _)| OFF.contains(&symbol));
        let other = candidates.next().or(self.symbols().find(|&(symbol, _)| symbol != first));
        match (key.lit, other) {
            (Some(lit), _) if self.symbols().any(|(symbol, _)| symbol == lit) => Ok(vec![lit]),
            (Some(lit), None) if !lit.eq_ignore_ascii_case(&first) => Ok(Vec::new()),
            (Some(_), None) => Reason::UnknownSymbol { symbol: first }.at(place),
            (None, Some((second, _))) if has_off && second.eq_ignore_ascii_case(&first) => {
                Ok(vec![first, second])
            }
            (lit, Some((second, place))) if lit.is_some() || !OFF.contains(&second) => {
                Reason::WhichIsLit { symbols: [first, second] }.at(place)
            }
            _ => match *key.lit_so_far.get_or_insert(first) {
                earlier if earlier == first => Ok(vec![first]),
                earlier => Reason::WhichIsLit { symbols: [earlier, first] }.at(place),
            },
        }
    }
}

fn check_length(cells: u64, mark: &str) -> Read<()> {
    match cells <= Puzzle::MAX_BOARD_CELLS {
        true => Ok(()),
        false => Reason::TooWide {
            what: "cells, unless all are 0 or 1",
            most: Puzzle::MAX_BOARD_CELLS as usize,
        }
        .at(mark),
    }
}

/// What follows the decimal that `text` begins with, if it does.
fn past_decimal(text: &str) -> Option<&str> {
    if !matches!(text.as_bytes(), [_, b'.' | b'e' | b'E', ..]) {
        return None;
    }
    let (word, rest) = text.split_at(text.find(|symbol| !is_cell(symbol)).unwrap_or(text.len()));
    is_decimal(word).then_some(rest)
}
