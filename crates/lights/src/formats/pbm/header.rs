//! The start of a PBM image: `P1` or `P4`, the width and the height, with comments anywhere.

use crate::Size;

/// Comments and spaces may fill this many bytes.
const MAX_LEN: usize = 1 << 20;

/// Whether the bytes begin with `P`, this digit, and a space or a comment.
pub(super) fn has_magic(start: &[u8], digit: u8) -> bool {
    matches!(start, &[b'P', kind, next, ..] if kind == digit && (is_space(next) || next == b'#'))
}

pub(super) fn is_space(byte: u8) -> bool {
    byte.is_ascii_whitespace() || byte == b'\x0b'
}

/// Takes the header, up to the one space that ends it, and no more.
pub(super) fn read(bytes: impl Iterator<Item = u8>) -> Result<Size, String> {
    let mut bytes = bytes.take(MAX_LEN).skip(2);
    // A comment counts as the line end that closes it.
    let mut symbols = std::iter::from_fn(|| match bytes.next()? {
        b'#' => bytes.find(|byte| matches!(byte, b'\n' | b'\r')),
        byte => Some(byte),
    });
    let mut side = |name: &str| {
        let mut side = None::<usize>;
        for symbol in symbols.by_ref() {
            match (symbol, side) {
                (b'0'..=b'9', _) => {
                    let tens = side.unwrap_or(0).saturating_mul(10);
                    side = Some(tens.saturating_add(usize::from(symbol - b'0')));
                }
                (_, Some(side)) if is_space(symbol) => return Ok(side),
                _ if is_space(symbol) => {}
                _ => return Err(format!("the PBM header's {name} is not a whole number")),
            }
        }
        Err(format!("the PBM header ends, or passes 1 MiB, before its {name} is complete"))
    };
    Size::new(side("width")?, side("height")?)
        .map_err(|error| format!("the PBM header's size: {error}"))
}
