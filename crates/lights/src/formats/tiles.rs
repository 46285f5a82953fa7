//! The boards of the tile games, whose kinds are numbers, letters, words or emoji.

use std::collections::{BTreeMap, HashMap, HashSet};

use unicode_segmentation::UnicodeSegmentation;

use super::{
    ReadOptions,
    error::{Read, Reason},
    notes::{NoteKind, Notes},
    text::{
        Beside, Block, Expected, Form, Label, Line, Notation, Rows, blocks, cells, check_title,
        check_width, is_delimiter, is_frame, is_missing_value, is_separator, whole_number, words,
    },
};
use crate::Size;

/// A board of tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tiles {
    /// Rows of equal length from the top. An empty cell is 0, and a wall is `None`.
    pub rows: Vec<Vec<Option<u32>>>,
    /// The name of each kind that the text did not write as a number.
    pub names: BTreeMap<u32, String>,
}

struct TileNotation<'a> {
    /// Whether a row of one word has a cell for each character: if it is no number, and if it is.
    splits: [bool; 2],
    /// How often the text has each word of those rows that have the commonest width.
    occurrences: HashMap<&'a str, usize>,
}

pub(super) fn read(
    text: &str,
    options: &ReadOptions,
    max_side: usize,
    notes: &mut Notes,
) -> Read<Tiles> {
    let notation = TileNotation::of(text, options.digits);
    let (Rows { rows, form }, titles) = only_board(text, &notation, notes)?;
    if let Some(row) = rows.get(max_side) {
        return Reason::TooWide { what: "rows", most: max_side }.at(row);
    }
    let mut board = Vec::<Vec<&str>>::new();
    for (index, row) in rows.iter().enumerate() {
        let words: Vec<&str> = cells(row)?.collect();
        let row = if form == Form::Array { words } else { notation.cells(row) };
        if let Some(cell) = row.get(max_side) {
            return Reason::TooWide { what: "columns", most: max_side }.at(cell);
        }
        check_width(&rows, index, [board.first().unwrap_or(&row).len(), row.len()])?;
        board.push(row);
    }
    let size = Size::new(board[0].len(), board.len()).or_else(|_| Reason::NoBoard.at(rows[0]))?;
    if size.width() == 1 && form != Form::Array {
        check_column(&board.concat(), notes)?;
    }
    let used: HashSet<&str> = board.iter().flatten().copied().collect();
    let cells_in = |word: &str| {
        let cells = notation.cells(word);
        let is_cell = |cell: &&str| used.contains(cell) || matches!(value(cell), Ok(Some(_)));
        if cells.iter().all(is_cell) { cells.len() } else { 0 }
    };
    let tiles = numbered(&board)?;
    for title in titles {
        // Among letters, `R G B` or `RGB` may be a row whose kinds occur nowhere else.
        let cells = notation.cells(title.text);
        let is_capital =
            |cell: &&str| cell.chars().count() == 1 && !cell.contains(char::is_lowercase);
        if !tiles.names.is_empty()
            && cells.len() == size.width()
            && cells.iter().all(is_capital)
            && !is_frame(title.text)
        {
            return Reason::RowInTitle.at(cells[0]);
        }
        check_title(title, rows[0], size, cells_in)?;
    }
    Ok(tiles)
}

/// The rows of the one board in a text, and the titles around it.
pub(super) fn only_board<'a>(
    text: &'a str,
    notation: &impl Notation,
    notes: &mut Notes,
) -> Read<(Rows<'a>, Vec<Line<'a>>)> {
    let (mut found, mut titles) = (None, Vec::<Line>::new());
    for block in blocks(text, notation, Expected::One, notes)?.in_order() {
        match block {
            Block::Board(board) if found.is_some() => {
                return Reason::TooManyBoards { expected: 1 }.at(board.rows[0]);
            }
            Block::Board(board) => found = Some(board),
            Block::Title(line) | Block::Listing(line) => titles.push(line),
        }
    }
    found.map_or_else(|| Reason::NoBoard.at(text), |board| Ok((board, titles)))
}

/// One column of long numbers is more likely rows of digits. No number begins with 0.
fn check_column(column: &[&str], notes: &mut Notes) -> Read<()> {
    let is_long = |word: &&str| word.len() > 1 && word.bytes().all(|it| it.is_ascii_digit());
    if let Some(word) = column.iter().find(|word| is_long(word) && word.starts_with('0')) {
        return Reason::JoinedDigits.at(word);
    } else if column.iter().all(is_long) {
        notes.add(NoteKind::OneColumn, column[0]);
    }
    Ok(())
}

/// The tile that a number or a mark stands for, or `None` for a name.
fn value(word: &str) -> Read<Option<Option<u32>>> {
    match (word, whole_number(word).map(u32::try_from)) {
        ("#", _) => Ok(Some(None)),
        ("." | "-", _) => Ok(Some(Some(0))),
        (_, Some(Ok(number))) => Ok(Some(Some(number))),
        _ if word == "_"
            || word.parse::<f64>().is_ok()
            || is_missing_value(word)
            || word.contains(['[', ']', '\u{fffd}'])
            || word.contains(char::is_control) =>
        {
            Reason::NoTile { word: word.chars().take(24).collect() }.at(word)
        }
        _ => Ok(None),
    }
}

/// Gives each name the lowest number that no other kind has.
fn numbered(board: &[Vec<&str>]) -> Read<Tiles> {
    let values = board.iter().flatten().map(|word| value(word)).collect::<Read<HashSet<_>>>()?;
    let mut unused = (1..).filter(|&kind| !values.contains(&Some(Some(kind))));
    let (mut kinds, mut rows) = (HashMap::new(), Vec::new());
    for row in board {
        let mut tile = |&word| {
            Ok(value(word)?.unwrap_or_else(|| *kinds.entry(word).or_insert_with(|| unused.next())))
        };
        rows.push(row.iter().map(&mut tile).collect::<Read<_>>()?);
    }
    let names = kinds.into_iter().filter_map(|(name, kind): (&str, _)| Some((kind?, name.into())));
    Ok(Tiles { rows, names: names.collect() })
}

impl<'a> TileNotation<'a> {
    /// Rows are split into characters unless one of them has separated cells.
    fn of(text: &'a str, digits: bool) -> Self {
        let unlabelled = |line: Line<'a>| match Label::of(line.text).filter(|label| label.is_marked)
        {
            Some(label) => Line { text: label.rest, ..line },
            None => line,
        };
        let lines = Line::all(text).filter(|line| !is_frame(line.text)).map(unlabelled);
        let rows: Vec<&str> =
            lines.flat_map(|line| line.rows()).flat_map(|row| row.split(['[', ']'])).collect();
        let with = |splits| {
            let mut notation = Self { splits, occurrences: HashMap::new() };
            let cells: Vec<Vec<&str>> = rows.iter().map(|row| notation.cells(row)).collect();
            let mut rows_of_width = BTreeMap::<usize, usize>::new();
            for row in cells.iter().filter(|row| !row.is_empty()) {
                *rows_of_width.entry(row.len()).or_default() += 1;
            }
            let width = rows_of_width.into_iter().max_by_key(|&(_, rows)| rows).map(|it| it.0);
            let words = cells.iter().filter(|row| Some(row.len()) == width).flatten();
            notation.occurrences = words.map(|&word| (word, 0)).collect();
            for word in cells.iter().flatten() {
                notation.occurrences.entry(word).and_modify(|count| *count += 1);
            }
            notation
        };
        let by_words = with([false, digits]);
        let is_size =
            |row: &str| words(row).count() == 2 && words(row).all(|it| whole_number(it).is_some());
        let is_row = |row: &&&str| !by_words.is_title(row, &|| None);
        // An array may have a line for each number.
        let is_list = |inside: &str| {
            inside.contains(',') && words(inside).all(|it| matches!(value(it), Ok(Some(_))))
        };
        let mut separated = rows.iter().filter(|row| is_separated(row)).filter(is_row);
        if separated.next().is_some_and(|first| !is_size(first) || separated.next().is_some())
            || text.split(['[', ']']).any(is_list)
        {
            return by_words;
        }
        let by_letters = with([true, digits]);
        let rows = rows.iter().filter(|row| !by_letters.is_title(row, &|| None));
        let (joined, single): (Vec<&&str>, Vec<_>) =
            rows.partition(|row| by_letters.width(row) > by_words.width(row));
        if 2 * joined.len() >= single.len() && !joined.is_empty() {
            with([true; 2])
        } else {
            by_words
        }
    }

    fn cells<'b>(&self, row: &'b str) -> Vec<&'b str> {
        let word = row.trim_matches(is_separator);
        match !is_separated(row) && self.splits[usize::from(word.parse::<f64>().is_ok())] {
            true => word.graphemes(true).flat_map(words).collect(),
            false => words(row).collect(),
        }
    }
}

/// The invisible marks after an emoji end a word, but do not separate cells.
fn is_separated(row: &str) -> bool {
    row.trim_matches(is_separator).contains(|it: char| it.is_whitespace() || is_delimiter(it))
}

impl Notation for TileNotation<'_> {
    /// Most of a title's words with letters occur only once in the text, and at most half are cells.
    fn is_title(&self, line: &str, _beside: Beside) -> bool {
        let cells: Vec<&str> = line.split(['/', '|']).flat_map(|row| self.cells(row)).collect();
        let named = cells
            .iter()
            .filter(|word| word.contains(char::is_alphabetic) && whole_number(word).is_none());
        let (once, again): (Vec<&&str>, Vec<_>) =
            named.partition(|word| self.occurrences.get(**word).is_none_or(|&it| it == 1));
        let values = cells.iter().filter(|word| matches!(value(word), Ok(Some(_)))).count();
        once.len() > again.len() && 2 * values <= cells.len()
    }

    fn width(&self, row: &str) -> usize {
        self.cells(row).len()
    }
}
