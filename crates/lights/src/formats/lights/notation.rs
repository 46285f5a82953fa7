//! Tells the rows of a board of lights from the lines around it.

use super::{
    button_list,
    cells::{HOLE, Key, OFF, digit, is_decimal},
    flip,
};
use crate::{
    Size,
    formats::{
        error::{Read, Reason},
        puzzle_id,
        text::{
            Beside, LINE_ENDS, Label, Notation, first_of, is_cell, is_separator, start_of, words,
        },
    },
};

impl Notation for Key {
    const HAS_NUMBERS: bool = false;

    /// A title is mostly something other than 0 and 1, so that a row with a slip in it is none. It is
    /// more varied than a row of symbols, or is two letters that the row beside it lacks.
    fn is_title(&self, line: &str, beside: Beside) -> bool {
        let line = start_of(line).trim_matches(is_separator);
        let letters = line.matches(char::is_alphabetic).count();
        if letters < line.matches(['0', '1']).count().max(2) {
            return letters == 1 && line.parse::<Size>().is_ok();
        }
        let mut marks: Vec<char> =
            line.chars().filter(|&it| is_symbol(it) && !"/|".contains(it)).collect();
        marks.sort_unstable();
        marks.dedup();
        let is_unlike = |row: &str| {
            let row = start_of(row);
            !self.is_title(row, &|| None)
                && !row.contains(&marks[..])
                && (row.contains(char::is_numeric) || self.width(row) != 2)
        };
        let is_switch = |word: &str| ["on", "off"].iter().any(|it| word.eq_ignore_ascii_case(it));
        marks.len() > 2
            || line.contains(|it| digit(it).is_some())
            || line.ends_with(['!', ':'])
            || words(line).next().is_some_and(is_switch)
            || (marks.len() == 2 && self.width(line) == 2 && beside().is_some_and(is_unlike))
    }

    fn width(&self, row: &str) -> usize {
        let is_one = |word: &str| {
            is_decimal(word)
                || self.has_long_states()
                || word.len() > 3 && super::cells::constant(word).is_some()
        };
        words(row).map(|word| if is_one(word) { 1 } else { word.chars().count() }).sum()
    }

    fn is_listing(&self, line: &str) -> bool {
        button_list::is_button_list(line) || puzzle_id::find(line).is_some() || flip::has_id(line)
    }

    fn could_be_cells(&self, numbers: &str) -> bool {
        match self.has_long_states() {
            true => words(numbers).all(|word| self.state(word).is_some()),
            false => numbers.matches(char::is_numeric).all(|word| self.state(word).is_some()),
        }
    }

    /// They are letters, or stand beside symbols, or are set off from the cells, or are no states.
    fn are_row_numbers(&self, labels: &[Label]) -> bool {
        let has_symbols = |label: &Label| {
            !start_of(label.rest).contains(char::is_numeric) && label.rest.contains(is_symbol)
        };
        let is_set_off = |label: &Label| {
            let mut gaps = start_of(label.rest).trim_end_matches(is_separator).split(is_cell);
            matches!((gaps.next(), gaps.next(), gaps.next()), (Some(extra), Some(gap), Some(_))
                if (gap.is_empty() && !words(label.rest).any(is_decimal)) || extra.len() >= gap.len().max(1))
        };
        // A column of only 0, 1 and 2 could well belong to a board of three colours.
        let is_no_state = |label: &Label| label.number > 2 && self.state(label.word).is_none();
        labels[0].is_letter()
            || labels.iter().any(has_symbols)
            || labels.iter().all(is_set_off)
            || (labels.iter().any(is_no_state)
                && labels.iter().all(|it| self.could_be_cells(it.rest)))
    }
}

/// Whether the character is a cell other than a hole or a mark for off.
fn is_symbol(symbol: char) -> bool {
    is_cell(symbol) && symbol != HOLE && !OFF.contains(&symbol)
}

impl Key {
    /// Counts the cells in a word of a title beside these rows, or gives 0 if it is something else.
    pub(super) fn cell_counter(&self, rows: &[&str], width: usize) -> impl Fn(&str) -> usize {
        let cells =
            rows.iter().take(64).flat_map(|row| start_of(row).chars()).filter(|&it| is_cell(it));
        let mut known: Vec<char> = cells.collect();
        known.sort_unstable();
        known.dedup();
        let has_digits = known.iter().any(|&cell| digit(cell).is_some());
        move |word| {
            let is_known = |cell: &char| known.contains(cell) || *cell == HOLE;
            // A label may touch the cells, as in `row101` or `棋盘.#.`.
            let is_label = |it: char| match has_digits {
                true => it.is_alphabetic() || ".#".contains(it),
                false => {
                    it.is_alphabetic() && !it.is_ascii() && word.contains(|it: char| it.is_ascii())
                }
            };
            let rows = word.trim_matches(|it| !is_known(&it) && is_label(it)).split(['/', '|']);
            let rows: Vec<&str> = rows.filter(|row| !row.is_empty()).collect();
            if rows.iter().any(|row| self.width(row) != self.width(rows[0])) {
                return 0;
            }
            let cells = rows.concat();
            let count = self.width(&cells);
            let mut others = cells.chars().filter(|cell| !is_known(cell));
            let is_cells = if has_digits {
                // `2000` is a year or a model, unless it is as wide as a row.
                let is_number = (2..=4).contains(&count)
                    && count != width
                    && !cells.starts_with('0')
                    && cells.parse::<u16>().is_ok();
                is_decimal(&cells)
                    || !is_number && others.all(|cell| self.state(&cell.to_string()).is_some())
            } else {
                // A board that shows only one symbol may lack the other.
                others
                    .next()
                    .is_none_or(|other| known.len() == 1 && others.all(|cell| cell == other))
            };
            if is_cells { count } else { 0 }
        }
    }
}

pub(super) fn has_row_of_spaces(text: &str) -> bool {
    text.split(LINE_ENDS).any(|line| line.ends_with(' ') && !line.contains(is_cell))
}

/// Refuses a board of one symbol and spaces, in which a space may be a light that is off.
pub(super) fn check_spaces(
    rows: &[&str],
    has_row_of_spaces: &impl std::ops::Deref<Target = bool>,
) -> Read<()> {
    let lit = first_of(rows[0].trim_start());
    let is_digit = lit == '1';
    if !(is_digit || is_symbol(lit) && digit(lit).is_none())
        || !rows.iter().all(|row| row.chars().all(|cell| cell == lit || cell == ' '))
    {
        return Ok(());
    }
    let (first, has_spaces) = (rows[0].trim_end(), rows.iter().any(|row| row.contains(' ')));
    let is_evenly_spaced = first.trim_start().split(' ').all(|cell| cell.chars().count() == 1);
    let are_alike = rows.iter().all(|row| row.trim_end() == first);
    // Ones are often spaced and indented, and three symbols in even steps are seldom a pattern.
    let is_all_lit = match is_digit {
        true => are_alike || !has_spaces,
        false => {
            let is_spaced = are_alike && is_evenly_spaced && first.matches(lit).count() > 2;
            (is_spaced || !has_spaces) && !**has_row_of_spaces
        }
    };
    if is_all_lit { Ok(()) } else { Reason::SpacesForOff.at(rows[0]) }
}
