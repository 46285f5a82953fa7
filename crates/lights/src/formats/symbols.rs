//! What each character means in a board.

pub(super) const LINE_ENDS: [char; 2] = ['\n', '\r'];
pub(super) const ROW_ENDS: [char; 4] = ['\n', '\r', '/', '|'];
pub(super) const HOLE: char = '_';
pub(super) const OFF: [char; 2] = ['.', '-'];

/// A comma or a semicolon, in its ASCII form.
pub(super) fn delimiter(symbol: char) -> Option<char> {
    match symbol {
        ',' | '，' => Some(','),
        ';' | '；' => Some(';'),
        _ => None,
    }
}

/// Spaces, quotes and what cannot be seen: a byte order mark, a zero-width space, and the variation
/// selectors and keycap of an emoji.
pub(super) fn is_padding(symbol: char) -> bool {
    symbol.is_whitespace()
        || matches!(symbol, '"' | '\u{feff}' | '\u{200b}' | '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}')
}

pub(super) fn is_separator(symbol: char) -> bool {
    is_padding(symbol) || delimiter(symbol).is_some()
}

/// Whether the character stands for a cell, rightly or not.
pub(super) fn is_cell(symbol: char) -> bool {
    !is_separator(symbol) && !ROW_ENDS.contains(&symbol)
}

pub(super) fn digit(symbol: char) -> Option<u8> {
    match symbol {
        '0'..='9' => Some(symbol as u8 - b'0'),
        '０'..='９' => Some((symbol as u32 - '０' as u32) as u8),
        _ => None,
    }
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
