//! Reads what a Chinese keyboard types as the ASCII that was meant.

use std::borrow::Cow;

/// The text with ASCII for full-width forms and for Chinese punctuation, a character for a character.
///
/// ```
/// assert_eq!(gridlight_lights::narrowed("【０，１】、亮。"), "[0,1],亮.");
/// ```
pub fn narrowed(text: &str) -> Cow<'_, str> {
    // These bytes begin every such character, and a giant board is searched for them at full speed.
    match memchr::memchr3(0xe2, 0xe3, 0xef, text.as_bytes()) {
        None => text.into(),
        Some(_) => text.chars().map(narrow).collect(),
    }
}

pub(super) fn narrow(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((symbol as u32 - '！' as u32) as u8 + b'!'),
        '\u{3000}' => ' ',
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        _ => symbol,
    }
}
