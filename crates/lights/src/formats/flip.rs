//! Game IDs of Simon Tatham's Flip: `WxH:MATRIX,GRID`, with each field's bits in hexadecimal.

use super::{ReadError, lines::GLANCE};
use crate::{Board, Puzzle, Size};

pub(super) fn has_id(line: &str) -> bool {
    line.bytes().take(GLANCE).any(|byte| byte == b':') && ids(line).next().is_some()
}

/// The IDs on a line, which may stand among other words, in quotes or at the end of a link.
pub(super) fn ids(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(|symbol: char| !symbol.is_alphanumeric() && !":,".contains(symbol));
    words.map(|word| word.trim_matches(',')).filter(|word| parts(word).is_some())
}

fn parts(id: &str) -> Option<(Size, &str)> {
    let (parameters, fields) = id.split_once(':')?;
    // A last letter says how the game's shapes were drawn: as crosses or at random.
    let size = parameters.trim_end_matches(['c', 'r', 'C', 'R']).parse().ok()?;
    let is_id =
        parameters.contains(['x', 'X']) && fields.starts_with(|c: char| c.is_ascii_hexdigit());
    is_id.then_some((size, fields))
}

/// Reads one of the [`ids`]. Row i of the matrix holds the lights that button i changes.
pub(super) fn read(text: &str, id: &str, colours: u8) -> Result<Puzzle, ReadError> {
    let (size, fields) = parts(id).expect("an ID");
    let unfit = |error| ReadError::of_puzzle(text, id, &error);
    Puzzle::check_size(size).map_err(unfit)?;
    let Some((matrix, grid)) = fields.split_once(',') else {
        let cause = "a Flip game ID is WxH:MATRIX,GRID, but this one ends before its comma";
        return Err(ReadError::malformed(text, &id[id.len()..], cause));
    };
    let matrix = bits(text, matrix, size.cells().pow(2), "matrix")?;
    let grid = bits(text, grid, size.cells(), "grid")?;
    let cells = size.cells() as usize;
    let lights = |button| (0..cells).filter(|light| matrix(button * cells + light)).collect();
    let start = Board::dark(size).with_digits(|cell| grid(cell).into());
    Puzzle::with_buttons(start, colours, (0..cells).map(lights).collect(), size).map_err(unfit)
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
