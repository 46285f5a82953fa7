//! Walks a text from title to title, and hands each part to the reader of its form.

use super::{
    Entry, ReadError, ReadFault, ReadOptions, button_list, flip, header, json,
    legend::Key,
    lines::{Kind, Line, span},
    narrow::narrow,
    plain_pbm,
    rows::Rows,
    section, titles,
};
use crate::{AnyBoard, Size};

const MAX_ENTRIES: usize = 1_000_000;

/// The longest line with a Flip game ID or a button list, in bytes.
const MAX_LISTING_LEN: usize = 1 << 24;

pub(super) struct Reader<'a> {
    text: &'a str,
    key: Key,
    /// Whether one board is expected, so that an empty row is always stray.
    is_single: bool,
    /// What has been read, each with its text.
    entries: Vec<(&'a str, Entry)>,
    /// The titles since the last entry.
    titles: Vec<&'a str>,
    /// The text and size of the last entry, if that was rows of cells.
    above: Option<(&'a str, Size)>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, options: &ReadOptions) -> Self {
        Self {
            text,
            key: Key {
                colours: options.rules.colours,
                lit: options.lit.map(narrow),
                lit_so_far: None,
            },
            is_single: false,
            entries: Vec::new(),
            titles: Vec::new(),
            above: None,
        }
    }

    /// At least one entry.
    pub fn all(mut self) -> Result<Vec<(&'a str, Entry)>, ReadError> {
        let (text, mut rest) = (self.text, self.text);
        if plain_pbm::is_plain_pbm(text.trim_start()) {
            let grid = plain_pbm::read(text, text.trim_start())?;
            return Ok(vec![(text, Entry::Board(AnyBoard::Plain(grid)))]);
        }
        while let Some(line) = Line::first(rest) {
            rest = match line.kind() {
                Kind::Title => self.title(line)?,
                Kind::Cells => self.cells(line)?,
                Kind::Json => self.json(line)?,
                kind @ (Kind::FlipIds | Kind::ButtonList) => self.listing(line, kind)?,
            };
        }
        if self.entries.is_empty() {
            let cause = match self.titles.is_empty() {
                true => "there is no board",
                false => "there is no board, only words. A cell is one digit or symbol",
            };
            return Err(ReadError::at(text, text, ReadFault::NoBoard, cause));
        }
        Ok(self.entries)
    }

    pub fn only_board(self) -> Result<AnyBoard, ReadError> {
        let text = self.text;
        let mut entries = Self { is_single: true, ..self }.all()?;
        if let Some((second, _)) = entries.get(1) {
            return Err(ReadError::malformed(
                text,
                second,
                "a second board begins, but one is expected",
            ));
        }
        match entries.remove(0) {
            (_, Entry::Board(board)) => Ok(board),
            (place, _) => Err(ReadError::malformed(
                text,
                place,
                "this is a whole puzzle, but a board is expected",
            )),
        }
    }

    pub fn boards_of(mut self, heights: &[usize]) -> Result<Vec<AnyBoard>, ReadError> {
        if heights.len() == 1 {
            return Ok(vec![self.only_board()?]);
        }
        let (text, count) = (self.text, heights.len());
        let past_titles = |rest| {
            std::iter::successors(Line::first(rest), |line| line.next())
                .find(|line| line.kind() != Kind::Title)
        };
        let (mut boards, mut rest) = (Vec::new(), text);
        for &height in heights {
            let Some(first) = past_titles(rest) else {
                let cause = format!("the text ends after {} of {count} boards", boards.len());
                return Err(ReadError::at(text, rest, ReadFault::NoBoard, cause));
            };
            let (last, _) = first.after_rows(height);
            boards.push(Rows::read(text, span(text, first.text, last.text), &mut self.key)?);
            rest = last.below;
        }
        match past_titles(rest) {
            Some(line) => Err(ReadError::malformed(
                text,
                line.text,
                format!("more follows the {count} boards"),
            )),
            None => Ok(boards),
        }
    }

    fn title(&mut self, line: Line<'a>) -> Result<&'a str, ReadError> {
        titles::check_alone(self.text, line.text)?;
        if let Some((body, size)) = self.above.take().filter(|_| !line.follows_empty_row) {
            let lacks_row = size.height() < size.width();
            titles::check_beside(self.text, line.text, (body, size.width()), lacks_row)?;
            titles::check_holds_no_row(self.text, line.text, body, size)?;
        }
        self.titles.push(line.text);
        Ok(line.below)
    }

    fn cells(&mut self, line: Line<'a>) -> Result<&'a str, ReadError> {
        let text = self.text;
        let (bodies, rest) = match header::board_under(text, line, self.key.colours)? {
            Some([first, last]) => (vec![span(text, first.text, last.text)], last.below),
            None => section::boards(text, line, self.is_single)?,
        };
        for body in bodies {
            let board = Rows::read(text, body, &mut self.key)?;
            let size = board.size();
            for title in &self.titles {
                titles::check_beside(text, title, (body, size.width()), false)?;
            }
            if let Some(title) = self.titles.last().filter(|_| !line.follows_empty_row) {
                titles::check_holds_no_row(text, title, body, size)?;
            }
            self.push(body, Entry::Board(board))?;
            self.above = Some((body, size));
        }
        Ok(rest)
    }

    fn json(&mut self, line: Line<'a>) -> Result<&'a str, ReadError> {
        let (text, mut key) = (self.text, self.key);
        let array = &span(text, line.text, line.below)[line.text.find('[').unwrap_or(0)..];
        let rest = json::read(text, array, &mut key, |place, board| {
            self.push(place, Entry::Board(board))
        })?;
        self.key = key;
        Ok(rest)
    }

    fn listing(&mut self, line: Line<'a>, kind: Kind) -> Result<&'a str, ReadError> {
        if line.text.len() > MAX_LISTING_LEN {
            let cause =
                format!("a game ID or button list has at most {} MiB", MAX_LISTING_LEN >> 20);
            return Err(ReadError::at(self.text, line.text, ReadFault::TooLarge, cause));
        } else if kind == Kind::ButtonList {
            let entry = button_list::read(self.text, line.text, &mut self.key, self.is_single)?;
            self.push(line.text, entry)?;
        } else {
            for id in flip::ids(line.text) {
                self.push(id.start, Entry::Puzzle(flip::read(self.text, &id, self.key.colours)?))?;
            }
        }
        Ok(line.below)
    }

    fn push(&mut self, place: &'a str, entry: Entry) -> Result<(), ReadError> {
        if self.entries.len() == MAX_ENTRIES {
            let cause = format!("a text has at most {MAX_ENTRIES} puzzles");
            return Err(ReadError::at(self.text, place, ReadFault::TooLarge, cause));
        }
        self.entries.push((place, entry));
        self.titles.clear();
        self.above = None;
        Ok(())
    }
}
