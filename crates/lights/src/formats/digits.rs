//! Grids of the digits 0 and 1, with any common separators, under a title or a size.

use std::str::FromStr;

use super::{
    ReadError, plain_pbm, rows,
    symbols::{ROW_ENDS, digit, is_separator},
    titles,
};
use crate::Grid;

/// No line `ROWS COLUMNS` is longer, in bytes.
const MAX_HEADER_LEN: usize = 1 << 16;

/// Rows end at a line end, `/` or `|`. Spaces, commas, semicolons, quotes and empty rows are skipped,
/// and so are Markdown fences, titles and a line `ROWS COLUMNS` above the board. Text that begins
/// with `P1` is a plain PBM image.
impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        if plain_pbm::is_plain_pbm(text) {
            return plain_pbm::read(text);
        }
        let (titles, body) = titles::split(text);
        if body.is_empty() {
            // With no board under them, the titles were meant as one.
            return rows::read(text, text);
        }
        let (grid, body) = read_under_header(text, body)?;
        match titles::spoiled_row(titles, body, grid.size().width()) {
            Some(line) => Err(titles::fault(text, line)),
            None => Ok(grid),
        }
    }
}

/// The grid, and the text from its first row on.
fn read_under_header<'a>(text: &str, body: &'a str) -> Result<(Grid, &'a str), ReadError> {
    let whole = || Ok((rows::read(text, body)?, body));
    let Some((header, [height, width])) = header(body) else {
        return whole();
    };
    let below = &body[header.len() + 1..];
    let cells = header.chars().filter(|&symbol| !is_separator(symbol));
    let could_be_row = cells.clone().all(|symbol| digit(symbol).is_some());
    // "1 1" could be a header, but a row of two cells cannot lie above a row of one.
    if could_be_row && (cells.count() == width || width == 0 || height == 0) {
        return whole();
    }
    let grid = rows::read(text, below);
    match grid.as_ref().map(Grid::size) {
        Ok(size) if [size.height(), size.width()] == [height, width] => Ok((grid?, below)),
        _ if could_be_row => whole(),
        Ok(size) => {
            let (rows, cells) = (size.height(), size.width());
            let cause = format!(
                "as ROWS COLUMNS this line does not fit the {rows} rows of {cells} below it, and a cell is 0 or 1"
            );
            Err(ReadError::at(text, header, cause))
        }
        Err(error) => Err(error.clone()),
    }
}

/// The first row and its two numbers, if that is all that it holds and more follows.
fn header(body: &str) -> Option<(&str, [usize; 2])> {
    let mut start = body.bytes().take(MAX_HEADER_LEN);
    let end = start.position(|byte| ROW_ENDS.contains(&byte.into()))?;
    let (row, below) = body.split_at(end);
    let words = row.split(is_separator).filter(|word| !word.is_empty());
    let numbers: Option<Vec<usize>> = words.map(|word| word.parse().ok()).collect();
    let has_rows = below.contains(|symbol| !is_separator(symbol));
    has_rows.then_some((row, numbers?.try_into().ok()?))
}
