//! What each character means in a board.

pub(super) const LINE_ENDS: [char; 2] = ['\n', '\r'];
pub(super) const ROW_ENDS: [char; 4] = ['\n', '\r', '/', '|'];
pub(super) const HOLE: char = '_';
pub(super) const OFF: [char; 2] = ['.', '-'];

pub(super) fn is_delimiter(symbol: char) -> bool {
    matches!(symbol, ',' | ';')
}

/// Spaces, quotes and what cannot be seen: a byte order mark, the zero-width characters and marks of
/// direction that web pages leave, and the variation selectors and keycap of an emoji.
pub(super) fn is_padding(symbol: char) -> bool {
    symbol.is_whitespace()
        || matches!(
            symbol,
            '"' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}'
        )
}

pub(super) fn is_separator(symbol: char) -> bool {
    is_padding(symbol) || is_delimiter(symbol)
}

/// Whether the character stands for a cell, rightly or not.
pub(super) fn is_cell(symbol: char) -> bool {
    !is_separator(symbol) && !ROW_ENDS.contains(&symbol)
}

pub(super) fn digit(symbol: char) -> Option<u8> {
    symbol.to_digit(10).map(|digit| digit as u8)
}

/// Whether the word is a digit as spreadsheets and NumPy write it, such as `1.0` or `0E+00`.
pub(super) fn is_decimal(word: &str) -> bool {
    match word.as_bytes() {
        [first @ b'0'..=b'9', b'.', b'0', ..] | [first @ b'0'..=b'9', b'e' | b'E', b'+', ..] => {
            word.parse() == Ok(f64::from(first - b'0'))
        }
        _ => false,
    }
}
