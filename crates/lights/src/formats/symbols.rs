//! What each character means in a grid of digits.

pub(super) const LINE_ENDS: [char; 2] = ['\n', '\r'];
pub(super) const ROW_ENDS: [char; 4] = ['\n', '\r', '/', '|'];

/// A comma or a semicolon, in its ASCII form.
pub(super) fn delimiter(symbol: char) -> Option<char> {
    match symbol {
        ',' | '，' => Some(','),
        ';' | '；' => Some(';'),
        _ => None,
    }
}

pub(super) fn is_padding(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '"' | '\u{feff}')
}

pub(super) fn is_separator(symbol: char) -> bool {
    is_padding(symbol) || delimiter(symbol).is_some()
}

pub(super) fn digit(symbol: char) -> Option<bool> {
    match symbol {
        '0' | '０' => Some(false),
        '1' | '１' => Some(true),
        _ => None,
    }
}

/// A cell as spreadsheets and NumPy write it, such as `1.0` or `0E+00`.
pub(super) fn decimal(word: &str) -> Option<bool> {
    let value = match word.as_bytes() {
        [first @ (b'0' | b'1'), b'.', b'0', ..]
        | [first @ (b'0' | b'1'), b'e' | b'E', b'+', ..] => *first == b'1',
        _ => return None,
    };
    (word.parse() == Ok(f64::from(value))).then_some(value)
}
