//! Simon Tatham's Flip: game IDs `WxH:MATRIX,GRID`, with each field's bits in hexadecimal, and saved games.

use crate::{
    Board, Entry, Puzzle, Size,
    formats::{
        error::{Read, Reason, placed},
        text::{Line, first_of, is_separator, start_of},
    },
};

/// A size, and the text after the colon of an ID or the `#` of a seed.
struct Id<'a> {
    parameters: &'a str,
    size: Size,
    rest: &'a str,
    is_seed: bool,
}

pub(super) fn has_id(line: &str) -> bool {
    start_of(line).contains([':', '#', '%'])
        && start_of(line).contains(char::is_numeric)
        && ids(line).next().is_some()
}

pub(super) fn read_ids(line: &str, colours: u8) -> Read<Vec<Entry>> {
    let read = |id: Id| match id.is_seed {
        true => Reason::FlipSeed.at(id.parameters),
        false => read(id.size, id.parameters, id.rest, colours).map(Entry::Puzzle),
    };
    ids(line).map(read).collect()
}

/// The IDs on a line, which may stand among other words or in a link.
fn ids(line: &str) -> impl Iterator<Item = Id<'_>> {
    line.match_indices([':', '#', '%']).filter_map(|(at, _)| {
        let (before, mark) = line.split_at(at);
        let (rest, is_seed) = match after(mark, ':') {
            Some(rest) => (rest, false),
            None => (after(mark, '#')?, true),
        };
        let earlier = before.trim_end_matches(|it: char| it.is_ascii_alphanumeric());
        let parameters =
            before.get(earlier.len() + if earlier.ends_with('%') { 2 } else { 0 }..)?;
        let size = size_of(parameters)?;
        // With no `x`, it could be a time of day or a numbered row.
        let is_id = if parameters.contains(['x', 'X']) {
            first_of(rest).is_ascii_hexdigit()
        } else if is_seed {
            parameters.ends_with(['c', 'r'])
        } else {
            let (matrix, grid) = fields(rest);
            size.width() > 1
                && !grid.is_empty()
                && matrix.len() as u64 >= size.cells().saturating_pow(2) / 4
                && matrix.contains(|it: char| it > '1')
        };
        is_id.then_some(Id { parameters, size, rest, is_seed })
    })
}

/// A last letter says how the game's shapes were drawn: as crosses or at random.
fn size_of(parameters: &str) -> Option<Size> {
    parameters.trim_end_matches(['c', 'r', 'C', 'R']).parse().ok()
}

/// The text after a mark that it begins with, which a link may have percent-encoded.
fn after(text: &str, mark: char) -> Option<&str> {
    let is_encoded =
        text.get(..3).is_some_and(|it| it.eq_ignore_ascii_case(&format!("%{:x}", mark as u8)));
    if is_encoded { text.get(3..) } else { text.strip_prefix(mark) }
}

/// The matrix and the grid. A spreadsheet may have put another separator for the comma.
fn fields(text: &str) -> (&str, &str) {
    let word = |text: &str| text.find(|it: char| !it.is_alphanumeric()).unwrap_or(text.len());
    let (matrix, rest) = text.split_at(word(text));
    let rest = after(rest, ',').unwrap_or(rest).trim_start_matches(is_separator);
    (matrix, &rest[..word(rest)])
}

/// Row i of the matrix holds the lights that button i changes.
fn read(size: Size, place: &str, description: &str, colours: u8) -> Read<Puzzle> {
    placed(Puzzle::check_size(size), place)?;
    let (matrix, grid) = fields(description);
    let (matrix, grid) = (bits(matrix, size.cells().pow(2))?, bits(grid, size.cells())?);
    let cells = size.cells() as usize;
    let lights = |button| (0..cells).filter(|light| matrix(button * cells + light)).collect();
    let board = Board::dark(size).with_digits(|cell| grid(cell).into());
    placed(Puzzle::with_buttons(board, colours, (0..cells).map(lights).collect(), size), place)
}

/// The bits of a field by their number, from the highest of the first digit on.
fn bits(field: &str, count: u64) -> Read<impl Fn(usize) -> bool + use<>> {
    let digit = |(at, symbol): (usize, char)| match symbol.to_digit(16) {
        Some(digit) => Ok(digit as u8),
        None => Reason::UnknownSymbol { symbol }.at(&field[at..]),
    };
    let digits = field.char_indices().map(digit).collect::<Read<Vec<u8>>>()?;
    let (found, needed) = (digits.len(), count.div_ceil(4).try_into().unwrap_or(usize::MAX));
    if found != needed {
        return Reason::FlipLength { found, needed }.at(field);
    }
    Ok(move |bit: usize| digits[bit / 4] >> (3 - bit % 4) & 1 == 1)
}

pub(super) fn is_save(text: &str) -> bool {
    text.starts_with("SAVEFILE:")
}

/// Reads lines of `KEY:LENGTH:VALUE`. The lights are as the saved moves, less those undone, left them.
pub(super) fn read_save(text: &str, colours: u8) -> Read<Puzzle> {
    let entries = Line::all(text).filter_map(|line| {
        let (key, rest) = line.text.split_once(':')?;
        Some((key.trim(), rest.split_once(':')?.1))
    });
    let value = |key| entries.clone().find(|entry| entry.0 == key).map(|entry| entry.1);
    let made = value("STATEPOS").and_then(|it| it.trim().parse::<usize>().ok()?.checked_sub(1));
    let (Some("Flip"), Some(size), Some(description), Some(made)) =
        (value("GAME"), value("CPARAMS").and_then(size_of), value("DESC"), made)
    else {
        return Reason::FlipSave.at(text);
    };
    let puzzle = read(size, description, description, colours)?;
    let moves = entries.clone().filter(|(key, _)| ["MOVE", "SOLVE", "RESTART"].contains(key));
    if moves.clone().count() < made {
        return Reason::FlipSave.at(&text[text.len()..]);
    }
    let mut presses = vec![0; size.cells() as usize];
    for (key, value) in moves.take(made).filter(|&(key, _)| key != "SOLVE") {
        let cell = || {
            let (column, row) = value.strip_prefix('M')?.split_once(',')?;
            let (column, row) = (column.parse::<usize>().ok()?, row.parse::<usize>().ok()?);
            (column < size.width() && row < size.height()).then(|| row * size.width() + column)
        };
        match cell() {
            _ if key == "RESTART" => presses.fill(0),
            Some(cell) => presses[cell] = (presses[cell] + 1) % colours,
            None => return Reason::FlipSave.at(value),
        }
    }
    let presses = puzzle.presses(presses);
    placed(puzzle.after(&presses).and_then(|lights| puzzle.with_start(&lights)), text)
}
