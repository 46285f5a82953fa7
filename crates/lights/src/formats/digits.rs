//! Grids of the digits 0 and 1, with any common separators, under a title or a size.

use std::str::FromStr;

use super::ReadError;
use crate::{Grid, Size};

const LINE_ENDS: [char; 2] = ['\n', '\r'];
const ROW_ENDS: [char; 2] = ['/', '|'];

/// Rows end at a line end, `/` or `|`. Spaces, commas, semicolons, quotes and empty rows are skipped,
/// and so are titles and a line `ROWS COLUMNS` above the board.
impl FromStr for Grid {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let lines = text.split(LINE_ENDS).filter(has_cells).skip_while(is_title);
        let mut rows: Vec<&str> = lines
            .flat_map(|line| line.split(ROW_ENDS))
            .filter(has_cells)
            .collect();
        if let [header, first, ..] = rows[..] {
            let size = [rows.len() - 1, cells(first).count()];
            // "1 1" could be a header, but a row of two cells cannot lie above a row of one.
            if numbers(header) == Some(size)
                && !(size[1] == cells(header).count() && is_digits(header))
            {
                rows.remove(0);
            }
        }
        let Some(first) = rows.first() else {
            return Err(match text.split(LINE_ENDS).find(has_cells) {
                Some(line) => unknown_symbol(text, line),
                None => ReadError::at(text, text, "there is no board"),
            });
        };
        let width = cells(first).count();
        for (number, row) in (1..).zip(&rows) {
            let len = cells(row).count();
            if !is_digits(row) {
                return Err(unknown_symbol(text, row));
            } else if len != width {
                let cause = format!("row {number} has {len} cells, but row 1 has {width}");
                return Err(ReadError::at(text, row, cause));
            }
        }
        let size = Size::new(width, rows.len())
            .map_err(|error| ReadError::at(text, first, error.to_string()))?;
        let mut digits = rows.iter().flat_map(|row| cells(row));
        Ok(Grid::from_fn(size, |_, _| {
            digits.next().and_then(digit) == Some(true)
        }))
    }
}

fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ',' | ';' | '"' | '，' | '；' | '\u{feff}')
}

fn digit(symbol: char) -> Option<bool> {
    match symbol {
        '0' | '０' => Some(false),
        '1' | '１' => Some(true),
        _ => None,
    }
}

fn cells(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|&symbol| !is_separator(symbol))
}

fn has_cells(row: &&str) -> bool {
    cells(row).next().is_some()
}

fn is_digits(row: &str) -> bool {
    cells(row).all(|symbol| digit(symbol).is_some())
}

/// A title is mostly something other than 0 and 1, so that a row with a slip in it is not one.
fn is_title(line: &&str) -> bool {
    let letters = cells(line).filter(|symbol| symbol.is_alphabetic()).count();
    letters >= 2 && letters >= cells(line).filter_map(digit).count()
}

fn numbers(line: &str) -> Option<[usize; 2]> {
    let words = line.split(is_separator).filter(|word| !word.is_empty());
    words
        .map(|word| word.parse().ok())
        .collect::<Option<Vec<_>>>()?
        .try_into()
        .ok()
}

fn unknown_symbol(text: &str, row: &str) -> ReadError {
    let is_known =
        |symbol| is_separator(symbol) || ROW_ENDS.contains(&symbol) || digit(symbol).is_some();
    let rest = row.trim_start_matches(is_known);
    let symbol = rest.chars().next().unwrap_or_default();
    ReadError::at(
        text,
        rest,
        format!("unknown symbol {symbol:?}: a cell is 0 or 1"),
    )
}

#[cfg(test)]
mod tests {
    use crate::Grid;

    #[test]
    fn ordinary_files_read_as_the_clean_one() {
        for text in [
            "010/110",
            "010|110\n",
            "\u{feff}0,1,0\r\n1,1,0\r\n",
            "0;1;0;\r1;1;0;\r;;;",
            "\n\"0\"\t\"1\"\t\"0\"\n\n1 1 0\n\n",
            "Level 1\n2 3\n０１０\n１１０",
        ] {
            assert_eq!(
                text.parse::<Grid>().unwrap().to_string(),
                "010\n110",
                "{text:?}"
            );
        }
    }

    #[test]
    fn faults_come_with_their_place() {
        for (text, message) in [
            (" \n", "line 1, column 1: there is no board"),
            (
                "010/11",
                "line 1, column 5: row 2 has 2 cells, but row 1 has 3",
            ),
            (
                "010\r\n1x0",
                "line 2, column 2: unknown symbol 'x': a cell is 0 or 1",
            ),
            (
                "0O0\n110",
                "line 1, column 2: unknown symbol 'O': a cell is 0 or 1",
            ),
            (
                "hello",
                "line 1, column 1: unknown symbol 'h': a cell is 0 or 1",
            ),
        ] {
            assert_eq!(text.parse::<Grid>().unwrap_err().to_string(), message);
        }
    }
}
