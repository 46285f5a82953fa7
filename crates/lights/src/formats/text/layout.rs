//! Finds the titles and the boards of a text, and the rows of each board.

use super::{
    Label, Line, arrays,
    blocks::{Block, Blocks, Form, Rows},
    empty_ends,
    headers::{Header, board_count, is_end_mark},
    is_cell, is_frame, margins,
};
use crate::{
    Size,
    formats::{
        error::{Read, Reason},
        notes::{NoteKind, Notes},
    },
};

const MAX_BLOCKS: usize = 1_000_000;

/// Nobody types a longer header, or a longer board on one line, in bytes.
pub(super) const MAX_TYPED_LEN: usize = 1 << 16;

pub(in crate::formats) type Beside<'a> = &'a dyn Fn() -> Option<&'a str>;

/// How one kind of board writes its cells.
pub(in crate::formats) trait Notation {
    /// Whether any number can be a cell, so that a line of numbers is a row unless it cannot be.
    const HAS_NUMBERS: bool = true;

    /// Whether the line is words, rather than cells. `beside` gives the next line, or else the one before.
    fn is_title(&self, line: &str, beside: Beside) -> bool;

    /// The number of cells in a row.
    fn width(&self, row: &str) -> usize;

    /// Whether the line is a whole puzzle, such as a game ID.
    fn is_listing(&self, _line: &str) -> bool {
        false
    }

    /// Whether these numbers could be cells.
    fn could_be_cells(&self, _numbers: &str) -> bool {
        true
    }

    /// Whether a first column that counts the rows is their numbers, though no punctuation says so.
    fn are_row_numbers(&self, _labels: &[Label]) -> bool {
        false
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::formats) enum Expected {
    /// Any number of boards.
    Several,
    /// One board, so that an empty row is always stray.
    One,
    /// Boards of this size, each as rows or as one list.
    Sized(Size),
    /// Rows, which the caller puts together.
    Rows,
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub text: &'a str,
    /// Whether an empty row comes before it, or it begins or follows a line of several rows.
    starts_piece: bool,
    pub shares_line: bool,
}

struct Layout<'a, 'b, N> {
    notation: &'b N,
    expected: Expected,
    notes: &'b mut Notes,
    blocks: Blocks<'a>,
    /// The number of boards and puzzles so far, and the first line's word for their total.
    found: usize,
    count: Option<(usize, &'a str)>,
}

pub(in crate::formats) fn blocks<'a, N: Notation>(
    text: &'a str,
    notation: &N,
    expected: Expected,
    notes: &mut Notes,
) -> Read<Blocks<'a>> {
    let mut layout =
        Layout { notation, expected, notes, blocks: Blocks::default(), found: 0, count: None };
    let (mut run, mut rest, mut previous) = (Vec::new(), text, None);
    while let Some(line) = Line::first(rest) {
        let is_listing = notation.is_listing(line.text);
        let array = arrays::start(text, line.text).filter(|_| !is_listing);
        let is_title = !is_listing && array.is_none() && is_title(line, previous, notation);
        (rest, previous) = (line.below, Some(line.text));
        if !is_listing && array.is_none() && !is_title {
            run.push(line);
            continue;
        }
        layout.take_run(std::mem::take(&mut run), true)?;
        match array {
            Some(array) => rest = layout.take_arrays(array, line)?,
            None if is_title => layout.take_title(line),
            None => layout.push(Block::Listing(line), line.text)?,
        }
    }
    layout.take_run(run, false)?;
    match layout.count {
        Some((expected, place)) if expected != layout.found => {
            Reason::WrongCount { found: layout.found, expected }.at(place)
        }
        _ => Ok(layout.blocks),
    }
}

fn is_title(line: Line, previous: Option<&str>, notation: &impl Notation) -> bool {
    let next = || Line::first(line.below).map(|next| next.text);
    let is_numbered_row = |label: Label| {
        let mut beside = [previous, next()].into_iter().flatten().filter_map(Label::of);
        beside.any(|other| {
            other.number.abs_diff(label.number) == 1 && other.is_letter() == label.is_letter()
        }) && !notation.is_title(label.rest, &|| None)
    };
    is_frame(line.text)
        || (notation.is_title(line.text, &|| next().or(previous))
            && !Label::of(line.text).is_some_and(is_numbered_row))
}

impl<'a, N: Notation> Layout<'a, '_, N> {
    fn take_title(&mut self, line: Line<'a>) {
        self.notes.add(NoteKind::Skipped, line.text);
        self.blocks.push(Block::Title(line));
    }

    /// Takes the arrays that `array` begins with, and returns the text after them.
    fn take_arrays(&mut self, array: &'a str, line: Line<'a>) -> Read<&'a str> {
        let found = arrays::read(array, self.notation)?;
        found.comments.into_iter().for_each(|text| self.take_title(Line { text, ..line }));
        for (board, is_enclosed) in found.boards {
            if !is_enclosed && board.rows.len() == 1 {
                self.check_one_row(board.rows[0])?;
                // As in `row1 = [0,1]` and `row2 = [1,1]`.
                if self.blocks.ends_in_board_of_one_row() {
                    return Reason::OneOrSeveral.at(line.text);
                }
            }
            self.push_board(board)?;
        }
        match Line::first(found.rest).filter(|tail| !tail.follows_empty_row) {
            Some(tail) if tail.text.contains(char::is_alphabetic) && !tail.text.contains('[') => {
                self.take_title(tail);
                Ok(tail.below)
            }
            _ => Ok(found.rest),
        }
    }

    /// Takes lines of cells with nothing but empty rows between them.
    fn take_run(&mut self, lines: Vec<Line<'a>>, has_more: bool) -> Read<()> {
        if lines.is_empty() {
            return Ok(());
        } else if self.expected == Expected::Rows {
            let rows = lines.iter().flat_map(|line| line.rows()).collect();
            return self.push_board(Rows { rows, form: Form::Lines });
        }
        let lines = margins::removed(lines, self.blocks.last_title(), self.notation, self.notes);
        let rows = self.rows_of(lines)?;
        let mut rest = &rows[..];
        let count = (self.found == 0).then(|| board_count(rest, has_more, self.notation)).flatten();
        if let Some(count) = count {
            (self.count, rest) = (Some((count, rest[0].text)), &rest[1..]);
        }
        while let Header::Above(height) = Header::of(rest, self.notation) {
            self.push_rows(&rest[1..=height], Form::Headed)?;
            rest = &rest[height + 1..];
            if is_end_mark(rest) {
                return Ok(());
            }
        }
        match Header::of(rest, self.notation) {
            Header::OrRow if N::HAS_NUMBERS => {
                self.notes.add(NoteKind::RowLikeHeader, rest[0].text)
            }
            Header::OrRow => return Reason::RowOrHeader.at(rest[0].text),
            Header::Wrong(reason) => return reason.at(rest[0].text),
            _ => {}
        }
        let Some(first) = rest.first() else { return Ok(()) };
        let (notation, are_joined) = (self.notation, !rest[1..].iter().any(|row| row.starts_piece));
        let width = || notation.width(first.text);
        let height = match (self.expected, count) {
            (Expected::Sized(size), _) if width() == size.width() => size.height(),
            (Expected::Sized(size), _) if width() as u64 == size.cells() => 1,
            (Expected::Sized(_), _) => rest.len(),
            (_, Some(count @ 2..)) if are_joined => {
                // The number could also be meant as the height or the width of one board.
                let (width, height) = (width(), rest.len() / count);
                if rest.len() % count != 0 || height == 1 || (count == width && height != width) {
                    return Reason::WrongHeader { rows: rest.len(), width }.at(rows[0].text);
                }
                height
            }
            _ => return self.cut_at_empty_rows(rest, count),
        };
        rest.chunks(height).try_for_each(|board| self.push_rows(board, Form::Lines))
    }

    fn rows_of(&self, lines: Vec<Line<'a>>) -> Read<Vec<Row<'a>>> {
        let mut rows = Vec::<Row>::new();
        for line in &lines {
            let texts = line.rows();
            let shares_line = texts.len() > 1;
            // A table with bars between its cells would otherwise be read as columns.
            let bar = || line.text.find('|').filter(|_| self.notation.width(texts[0]) == 1);
            if let Some(bar) = (shares_line && lines.len() > 1).then(bar).flatten() {
                return Reason::Bars.at(&line.text[bar..]);
            }
            let mut starts_piece = (line.follows_empty_row && self.expected != Expected::One)
                || shares_line
                || rows.last().is_some_and(|above| above.shares_line);
            for text in texts {
                rows.push(Row {
                    text,
                    starts_piece: std::mem::take(&mut starts_piece),
                    shares_line,
                });
            }
        }
        Ok(rows)
    }

    fn cut_at_empty_rows(&mut self, rows: &[Row<'a>], count: Option<usize>) -> Read<()> {
        let pieces: Vec<&[Row]> = rows.chunk_by(|_, row| !row.starts_piece).collect();
        if pieces.len() == count.unwrap_or(1) {
            return pieces.into_iter().try_for_each(|piece| self.push_rows(piece, Form::Lines));
        }
        let notation = self.notation;
        let are_alike = |a: &&[Row], b: &&[Row]| {
            !a[0].shares_line
                && !b[0].shares_line
                && notation.width(a[0].text) == notation.width(b[0].text)
        };
        for alike in pieces.chunk_by(are_alike) {
            let heights: Vec<usize> = alike.iter().map(|piece| piece.len()).collect();
            match are_one_board(notation.width(alike[0][0].text), &heights) {
                Some(true) => self.push_rows(&alike.concat(), Form::Lines)?,
                Some(false) => {
                    alike.iter().try_for_each(|piece| self.push_rows(piece, Form::Lines))?
                }
                None => return Reason::OneOrSeveral.at(alike.get(1).unwrap_or(&alike[0])[0].text),
            }
        }
        Ok(())
    }

    fn push_rows(&mut self, rows: &[Row<'a>], form: Form) -> Read<()> {
        if let ([row], Form::Lines) = (rows, form) {
            self.check_one_row(row.text)?;
        }
        self.push_board(Rows { rows: rows.iter().map(|row| row.text).collect(), form })
    }

    fn push_board(&mut self, board: Rows<'a>) -> Read<()> {
        for end in 0..2 {
            let empty_cell = |row: &&'a str| empty_ends(row)[end];
            if board.form != Form::Array && board.rows.iter().all(|row| empty_cell(row).is_some()) {
                self.notes.add(NoteKind::EmptyColumn, board.rows[0]);
            }
        }
        let place = board.rows[0];
        self.push(Block::Board(board), place)
    }

    fn push(&mut self, block: Block<'a>, place: &str) -> Read<()> {
        if self.found == MAX_BLOCKS {
            return Reason::too_many("puzzles", MAX_BLOCKS).at(place);
        }
        self.found += 1;
        self.blocks.push(block);
        Ok(())
    }

    /// Refuses a lone row that falls into equal groups, as `010 111 010` and `0 1; 1 1` do.
    fn check_one_row(&self, row: &str) -> Read<()> {
        const BREAKS: [&[char]; 4] = [&['\n', '\r', '\u{2028}'], &[';'], &[','], &[' ', '\t']];
        if row.len() > MAX_TYPED_LEN || matches!(self.expected, Expected::Sized(_) | Expected::Rows)
        {
            return Ok(());
        }
        let groups =
            |breaks: &[char]| row.split(breaks).filter(|it| it.contains(is_cell)).collect();
        let groups = BREAKS.into_iter().map(groups).find(|groups: &Vec<&str>| groups.len() > 1);
        let Some(groups) = groups else { return Ok(()) };
        let width = self.notation.width(groups[0]);
        match width > 1 && groups.iter().all(|group| self.notation.width(group) == width) {
            true => Reason::OneRowOrSeveral { rows: groups.len() }.at(groups[1]),
            false => Ok(()),
        }
    }
}

/// Whether pieces of one width are one board with stray empty rows, or `None` if they could well be
/// either. Boards are mostly near to square, and those of one file are alike.
fn are_one_board(width: usize, heights: &[usize]) -> Option<bool> {
    let total: usize = heights.iter().sum();
    let are_alike = heights.iter().all(|&height| height == heights[0]);
    match heights {
        [1] => None,
        [_] => Some(true),
        _ if total == width || total == heights.len() => Some(true),
        // One stray row can halve any board, but seldom into two squares.
        [height, _] if are_alike && *height != width => None,
        [height, ..] if are_alike => (2 * height > width + 1).then_some(false),
        _ => {
            (total == width + 1 || (total < 2 * width && !heights.contains(&width))).then_some(true)
        }
    }
}
