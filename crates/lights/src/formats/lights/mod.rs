//! Boards of lights, and the lines that hold a whole puzzle.

mod button_list;
mod cells;
mod flip;
mod marked;
mod notation;
mod packer;

use std::ops::ControlFlow;

use self::cells::Key;
pub(super) use self::packer::Packer;
use super::{
    Entry, ReadOptions,
    error::{Read, Reason},
    notes::Notes,
    pbm::plain,
    puzzle_id,
    text::{Block, Expected, Form, Line, Rows, blocks, check_title, first_of, holds_row},
};
use crate::{AnyBoard, Board, Grid, Shape, Size};

/// The longest line with a whole puzzle, in bytes.
const MAX_LISTING_LEN: usize = 1 << 24;

/// What stands above or below a title.
enum Neighbour<'a> {
    Board(Vec<&'a str>, Size),
    Listing(&'a str),
}

pub(super) struct Lights<'b> {
    options: &'b ReadOptions,
    notes: &'b mut Notes,
    key: Key,
}

impl<'b> Lights<'b> {
    pub fn new(options: &'b ReadOptions, notes: &'b mut Notes) -> Self {
        Self { options, notes, key: Key::new(options) }
    }

    /// At least one entry, each with the text that it begins at.
    pub fn all<'a>(&mut self, text: &'a str) -> Read<Vec<(&'a str, Entry)>> {
        self.entries(text, Expected::Several)
    }

    pub fn only_board(&mut self, text: &str) -> Read<AnyBoard> {
        let mut entries = self.entries(text, Expected::One)?;
        match entries.swap_remove(0) {
            _ if !entries.is_empty() => {
                let second = entries.iter().map(|&(place, _)| place).min_by_key(|it| it.as_ptr());
                Reason::TooManyBoards { expected: 1 }.at(second.unwrap_or(text))
            }
            (_, Entry::Board(board)) => Ok(board),
            (place, Entry::Puzzle(_)) => Reason::WholePuzzle.at(place),
        }
    }

    pub fn boards(&mut self, text: &str, heights: &[usize]) -> Read<Vec<AnyBoard>> {
        if heights.len() == 1 {
            return Ok(vec![self.only_board(text)?]);
        }
        let (mut rows, mut boards, expected) = (Vec::new(), Vec::new(), heights.len());
        for block in blocks(text, &self.key, Expected::Rows, self.notes)?.in_order() {
            match block {
                Block::Board(board) => rows.extend(board.rows),
                Block::Listing(line) => return Reason::WholePuzzle.at(line.text),
                Block::Title(_) => {}
            }
        }
        let mut rest = &rows[..];
        for &height in heights {
            let (board, below) = rest.split_at(height.min(rest.len()));
            if board.is_empty() {
                return Reason::TooFewBoards { found: boards.len(), expected }
                    .at(&text[text.len()..]);
            }
            boards.push(cells::read(board, Form::Lines, &mut self.key)?);
            rest = below;
        }
        rest.first().map_or(Ok(boards), |row| Reason::TooManyBoards { expected }.at(row))
    }

    fn entries<'a>(&mut self, text: &'a str, wanted: Expected) -> Read<Vec<(&'a str, Entry)>> {
        let mut entries = Vec::new();
        self.visit_entries(text, wanted, &mut |place, entry| {
            entries.push((place, entry));
            ControlFlow::Continue(())
        })?;
        Ok(entries)
    }

    /// Hands each entry to `visit` as soon as it is read, until that breaks off.
    pub fn visit_entries<'a>(
        &mut self,
        text: &'a str,
        wanted: Expected,
        visit: &mut dyn FnMut(&'a str, Entry) -> ControlFlow<()>,
    ) -> Read<()> {
        let start = text.trim_start();
        if plain::is_plain_pbm(start) {
            let board = self.fitted(AnyBoard::Plain(plain::read(start)?), start)?;
            _ = visit(start, Entry::Board(board));
            return Ok(());
        } else if flip::is_save(start) {
            _ = visit(start, Entry::Puzzle(flip::read_save(start, self.key.colours)?));
            return Ok(());
        }
        let expected = match (self.options.shape, self.options.size) {
            (Some(_), _) => Expected::Rows,
            (_, Some(size)) => Expected::Sized(size),
            _ => wanted,
        };
        let has_row_of_spaces = std::cell::LazyCell::new(|| notation::has_row_of_spaces(text));
        let mut blocks = blocks(text, &self.key, expected, self.notes)?.in_order().peekable();
        // A title is checked against the boards above and below it.
        let (mut titles, mut above) = (Vec::new(), None);
        let mut has_entries = false;
        while let Some(block) = blocks.next() {
            let (place, entries, beside) = match block {
                Block::Title(title) => {
                    above.iter().try_for_each(|above| self.check_title(title, above))?;
                    titles.push(title);
                    continue;
                }
                Block::Board(board) => {
                    if board.form == Form::Lines
                        && !matches!(expected, Expected::Sized(_) | Expected::Rows)
                    {
                        notation::check_spaces(&board.rows, &has_row_of_spaces)?;
                    }
                    let lights = self.board(&board)?;
                    let (place, size) = (board.rows[0], lights.size());
                    (place, vec![Entry::Board(lights)], Neighbour::Board(board.rows, size))
                }
                Block::Listing(line) => {
                    let mut lines = vec![line.text];
                    let continues_list = |block: &Block| matches!(block, Block::Listing(next) if button_list::continues(line.text, *next));
                    while let Some(Block::Listing(next)) = blocks.next_if(continues_list) {
                        lines.push(next.text);
                    }
                    let listed = self.listing(&lines, wanted == Expected::One)?;
                    (line.text, listed, Neighbour::Listing(line.text))
                }
            };
            titles.drain(..).try_for_each(|title| self.check_title(title, &beside))?;
            above = Some(beside);
            has_entries |= !entries.is_empty();
            if entries.into_iter().try_for_each(|entry| visit(place, entry)).is_break() {
                break;
            }
        }
        if has_entries { Ok(()) } else { Reason::NoBoard.at(text) }
    }

    fn check_title(&self, title: Line, neighbour: &Neighbour) -> Read<()> {
        match *neighbour {
            Neighbour::Board(ref rows, size) => {
                check_title(title, rows[0], size, self.key.cell_counter(rows, size.width()))
            }
            Neighbour::Listing(line)
                if button_list::is_button_list(line)
                    && button_list::begins_with_button(title.text) =>
            {
                let remark = title.text.rsplit(')').next().unwrap_or_default().trim_start();
                Reason::BadButton { symbol: first_of(remark) }.at(remark)
            }
            // With no width to go by, only a long run of the usual cells counts.
            Neighbour::Listing(_) => {
                let size = Size::square(Size::MAX_SIDE).expect("a size");
                let run = holds_row(title.text, size, self.key.cell_counter(&["0"], size.width()));
                run.map_or(Ok(()), |run| Reason::RowInTitle.at(run))
            }
        }
    }

    fn board(&mut self, Rows { rows, form }: &Rows) -> Read<AnyBoard> {
        let Some(shape) = self.options.shape else {
            let board = cells::read(rows, *form, &mut self.key)?;
            return self.fitted(board, rows[0]);
        };
        let lights = cells::read_uneven(rows, *form, &mut self.key)?;
        let wrong = Reason::WrongSize {
            cells: lights.concat().len(),
            rows: rows.len(),
            board: shape.to_string(),
        };
        in_shape(&lights, shape).map_or_else(|| wrong.at(rows[0]), |board| Ok(board.into()))
    }

    /// The board in the stated size, if there is one.
    fn fitted(&self, board: AnyBoard, place: &str) -> Read<AnyBoard> {
        let found = board.size();
        let Some(size) = self.options.size.filter(|&size| size != found) else { return Ok(board) };
        if found.cells() != size.cells() || found.width().min(found.height()) > 1 {
            let (cells, rows) = (found.cells() as usize, found.height());
            return Reason::WrongSize { cells, rows, board: size.to_string() }.at(place);
        }
        Ok(match board {
            AnyBoard::Plain(grid) => AnyBoard::Plain(Grid::from_bits(size, &grid.to_bits())),
            AnyBoard::General(board) => board.reshaped(size).into(),
        })
    }

    fn listing(&mut self, lines: &[&str], takes_pattern: bool) -> Read<Vec<Entry>> {
        let line = lines[0];
        if let Some(long) = lines.iter().find(|line| line.len() > MAX_LISTING_LEN) {
            Reason::too_many("bytes in a game ID or button list", MAX_LISTING_LEN).at(long)
        } else if button_list::is_button_list(line) {
            Ok(vec![button_list::read(
                lines,
                self.options,
                &mut self.key,
                takes_pattern,
                self.notes,
            )?])
        } else if let Some(id) = puzzle_id::find(line) {
            Ok(vec![Entry::Puzzle(puzzle_id::read(id).or_else(|reason| reason.at(id))?)])
        } else {
            flip::read_ids(line, self.key.colours)
        }
    }
}

/// The lights in a shape, if they are its rows or one list.
fn in_shape(rows: &[Vec<u8>], shape: Shape) -> Option<Board> {
    let (dark, mut lights) = (shape.dark(), rows.iter().flatten());
    let widths = dark.cells().chunks(shape.size().width()).map(|row| row.iter().flatten().count());
    let fits = match rows {
        [list] => list.len() == widths.sum(),
        _ => rows.iter().map(Vec::len).eq(widths),
    };
    fits.then(|| dark.with_digits(|_| lights.next().copied().unwrap_or(0)))
}
