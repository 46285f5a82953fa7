//! The boards of the tile games: rows of whole numbers, laid out as a board of lights may be.

use super::{
    ReadError, ReadFault,
    gap::Gap,
    lines::{Line, span},
    one_row, plain,
    symbols::{ROW_ENDS, is_cell, is_separator},
    titles::{FENCES, ROW_IN_TITLE},
};

const WALL: &str = "#";

/// Reads a board of tiles with no side above `max_side`, as rows of equal length from the top.
/// A wall, `#`, is `None`.
///
/// ```
/// let rows = gridlight_lights::read_tiles("My board\n12, 0\n#, 7", 50)?;
/// assert_eq!(rows, [[Some(12), Some(0)], [None, Some(7)]]);
/// # Ok::<(), gridlight_lights::ReadError>(())
/// ```
pub fn read_tiles(text: &str, max_side: usize) -> Result<Vec<Vec<Option<u32>>>, ReadError> {
    let text = &*plain(text);
    let lines = || std::iter::successors(Line::first(text), |line| line.next()).map(|it| it.text);
    let mut of_cells = lines().filter(|line| !is_title(line));
    let Some(first) = of_cells.next() else {
        let cause = "there is no board: write rows of whole numbers";
        return Err(ReadError::at(text, text, ReadFault::NoBoard, cause));
    };
    let body = span(text, first, of_cells.last().unwrap_or(first));

    // One more row than the limit may be a header.
    let places: Vec<_> = rows(text, body)?.take(max_side + 2).collect();
    let mut board: Vec<_> =
        places.iter().map(|row| read_row(text, row, max_side)).collect::<Result<_, _>>()?;
    check_row_ends(text, body)?;
    let skipped = usize::from(has_header(&board));
    board.drain(..skipped);
    let (places, width) = (&places[skipped..], board.first().map_or(0, Vec::len));

    if width == 0 {
        return Err(ReadError::at(text, body, ReadFault::NoBoard, "the board has no cells"));
    } else if let Some(place) = places.get(max_side) {
        let cause = format!("a board has at most {max_side} rows");
        return Err(ReadError::at(text, place, ReadFault::TooLarge, cause));
    } else if let Some(row) = board.iter().position(|row| row.len() != width) {
        let cause = format!("this row is {} wide, but the first is {width}", board[row].len());
        return Err(ReadError::at(text, places[row], ReadFault::UnevenRows, cause));
    } else if let Some(word) = words(body).find(|word| width == 1 && is_run_of_digits(word)) {
        return Err(ReadError::malformed(text, word, "put spaces between the cells of a row"));
    } else if let [row] = places {
        one_row::check(text, row, |group| Some(words(group).count()))?;
    }
    lines().filter(|line| is_title(line)).try_for_each(|title| check_title(text, title, width))?;
    Ok(board)
}

/// Refuses a title that is a row with a bad cell, or that has a row in it.
fn check_title(text: &str, title: &str, width: usize) -> Result<(), ReadError> {
    let words: Vec<&str> = words(title).collect();
    let is_as_wide = words.len() == width && words.iter().any(|word| is_value(word));
    if let Some(word) = words.iter().find(|word| is_as_wide && !is_value(word)) {
        let advice = "this line looks like a row. If it is a title, reword or remove it";
        return Err(ReadError::unknown_symbol(text, word, advice));
    }
    match words.split(|word| !is_value(word)).find(|run| width > 2 && run.len() == width) {
        Some(run) => Err(ReadError::malformed(text, run[0], ROW_IN_TITLE)),
        None => Ok(()),
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|symbol| !is_cell(symbol) || "[]".contains(symbol)).filter(|word| !word.is_empty())
}

/// A title has letters, and cells are at most half of its words.
fn is_title(line: &str) -> bool {
    let values = || words(line).filter(|word| is_value(word)).count();
    FENCES.iter().any(|fence| line.trim_start().starts_with(fence))
        || (line.contains(char::is_alphabetic) && 2 * values() <= words(line).count())
}

/// The text of each row: what stands in the innermost brackets of an array, or between row ends.
fn rows<'a>(text: &str, body: &'a str) -> Result<impl Iterator<Item = &'a str>, ReadError> {
    let is_array = body.trim_start().starts_with('[');
    if is_array && body.matches('[').count() != body.matches(']').count() {
        return Err(ReadError::malformed(text, body, "the brackets of this array do not match"));
    }
    let ends: &[char] = if is_array { &['[', ']'] } else { &ROW_ENDS };
    Ok(body.split(ends).filter(|row| row.contains(is_cell)))
}

/// Refuses a table with bars between its cells, which would else be read as one long column.
fn check_row_ends(text: &str, body: &str) -> Result<(), ReadError> {
    let first = Line::first(body).filter(|line| line.next().is_some());
    let mut lines = std::iter::successors(first, |line| line.next());
    if let Some(line) = lines.find(|line| line.rows() > 1) {
        let cause = "/ and | end a row: write a row a line, or all the rows on one line";
        return Err(ReadError::malformed(text, line.text, cause));
    }
    Ok(())
}

fn read_row(text: &str, row: &str, max_side: usize) -> Result<Vec<Option<u32>>, ReadError> {
    let (mut cells, mut gap, mut rest) = (Vec::new(), Gap::default(), row);
    while let Some(symbol) = rest.chars().next() {
        if is_separator(symbol) {
            gap.widen(symbol, rest);
            rest = &rest[symbol.len_utf8()..];
            continue;
        }
        gap.close(text, cells.is_empty(), "0 for no tile, or # for a wall")?;
        if cells.len() == max_side {
            let cause = format!("a board has at most {max_side} columns");
            return Err(ReadError::at(text, rest, ReadFault::TooLarge, cause));
        }
        let (word, after) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
        cells.push(value(word).ok_or_else(|| {
            let cause = format!(
                "`{word:.24}` is no cell: write a whole number below 2^32, 0 for no tile, or # for a wall"
            );
            ReadError::malformed(text, word, cause)
        })?);
        rest = after;
    }
    Ok(cells)
}

/// A wall, or a number, which spreadsheets and NumPy may write as `12.0` or `1.2e+01`.
fn value(word: &str) -> Option<Option<u32>> {
    if word.trim_matches('\'') == WALL {
        return Some(None);
    }
    let exact = || {
        let number: f64 = word.parse().ok()?;
        (number.fract() == 0.0 && (0.0..=f64::from(u32::MAX)).contains(&number))
            .then_some(number as u32)
    };
    word.parse().ok().or_else(exact).map(Some)
}

fn is_value(word: &str) -> bool {
    value(word).is_some()
}

/// No number begins with 0, so these are cells with nothing between them.
fn is_run_of_digits(word: &str) -> bool {
    matches!(word.as_bytes(), [b'0', b'0'..=b'9', ..])
}

/// Whether the first row is `ROWS COLUMNS`, or `N` for a square, and can be nothing else.
fn has_header(board: &[Vec<Option<u32>>]) -> bool {
    let [header, first, ..] = board else { return false };
    let size = [board.len() - 1, first.len()].map(|side| Some(side as u32));
    header.len() != first.len() && (*header == size || header.repeat(2) == size)
}
