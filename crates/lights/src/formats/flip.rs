//! Game IDs of Simon Tatham's Flip: `WxH:MATRIX,GRID`, with each field's bits in hexadecimal.

use super::{
    ReadError,
    lines::{GLANCE, span},
    symbols::is_separator,
};
use crate::{Board, Puzzle, Size};

pub(super) struct Id<'a> {
    /// The text up to the comma.
    pub start: &'a str,
    size: Size,
    matrix: &'a str,
    grid: &'a str,
}

pub(super) fn has_id(line: &str) -> bool {
    line.bytes().take(GLANCE).any(|byte| byte == b':') && ids(line).next().is_some()
}

/// The IDs on a line, which may stand among other words or at the end of a link. A spreadsheet may
/// have put another separator for the comma.
pub(super) fn ids(line: &str) -> impl Iterator<Item = Id<'_>> {
    let is_outside = |symbol: char| !symbol.is_alphanumeric() && symbol != ':';
    line.split(is_outside).filter_map(move |start| {
        let (parameters, matrix) = start.split_once(':')?;
        // A last letter says how the game's shapes were drawn: as crosses or at random.
        let size = parameters.trim_end_matches(['c', 'r', 'C', 'R']).parse().ok()?;
        let after = &span(line, start, &line[line.len()..])[start.len()..];
        let grid = after.trim_start_matches(is_separator).split(is_outside).next()?;
        let is_id =
            parameters.contains(['x', 'X']) && matrix.starts_with(|c: char| c.is_ascii_hexdigit());
        is_id.then_some(Id { start, size, matrix, grid })
    })
}

/// Row i of the matrix holds the lights that button i changes.
pub(super) fn read(text: &str, id: &Id, colours: u8) -> Result<Puzzle, ReadError> {
    let Id { start, size, matrix, grid } = *id;
    let unfit = |error| ReadError::of_puzzle(text, start, &error);
    Puzzle::check_size(size).map_err(unfit)?;
    if grid.is_empty() {
        let cause = "a Flip game ID is WxH:MATRIX,GRID, but this one ends before its grid";
        return Err(ReadError::malformed(text, grid, cause));
    }
    let matrix = bits(text, matrix, size.cells().pow(2), "matrix")?;
    let grid = bits(text, grid, size.cells(), "grid")?;
    let cells = size.cells() as usize;
    let lights = |button| (0..cells).filter(|light| matrix(button * cells + light)).collect();
    let board = Board::dark(size).with_digits(|cell| grid(cell).into());
    Puzzle::with_buttons(board, colours, (0..cells).map(lights).collect(), size).map_err(unfit)
}

/// The bits of a field by their number, from the highest of the first digit on.
fn bits(
    text: &str,
    field: &str,
    count: u64,
    name: &str,
) -> Result<impl Fn(usize) -> bool + use<>, ReadError> {
    let digit = |(at, symbol): (usize, char)| match symbol.to_digit(16) {
        Some(digit) => Ok(digit as u8),
        None => Err(ReadError::unknown_symbol(text, &field[at..], "a Flip game ID is hexadecimal")),
    };
    let digits = field.char_indices().map(digit).collect::<Result<Vec<u8>, _>>()?;
    let (found, needed) = (digits.len(), count.div_ceil(4));
    if found as u64 != needed {
        let cause = format!(
            "the {name} of this Flip game ID has {found} digits, but its size needs {needed}"
        );
        return Err(ReadError::malformed(text, field, cause));
    }
    Ok(move |bit: usize| digits[bit / 4] >> (3 - bit % 4) & 1 == 1)
}
