//! Plain PBM images (`P1`): a header, then a digit a cell, with spaces and line ends anywhere.

use super::{ReadError, packer::Packer, pbm_header, symbols::LINE_ENDS};
use crate::Grid;

pub(super) fn is_plain_pbm(text: &str) -> bool {
    pbm_header::has_magic(text.as_bytes(), b'1')
}

/// Reads `image`, which is the end of `text`.
pub(super) fn read(text: &str, image: &str) -> Result<Grid, ReadError> {
    let mut bytes = image.bytes();
    let size = pbm_header::read(bytes.by_ref())
        .map_err(|cause| ReadError::malformed(text, image, cause))?;
    let mut rest = &text[text.len() - bytes.len()..];
    let (mut packer, mut rows) = (Packer::default(), 0);
    while let Some(symbol) = rest.chars().next() {
        let after = &rest[symbol.len_utf8()..];
        rest = match symbol {
            '0' | '1' if rows < size.height() => {
                packer.push(symbol == '1');
                let room = size.width() - packer.row_len();
                let up_to = |len: usize| &after.as_bytes()[..len.min(after.len())];
                let taken = match packer.push_digits(up_to(room)) {
                    0 => packer.push_separated(up_to(2 * room), b" "),
                    taken => taken,
                };
                if packer.row_len() == size.width() {
                    packer.end_row();
                    rows += 1;
                }
                &after[taken..]
            }
            '#' => after.trim_start_matches(|symbol| !LINE_ENDS.contains(&symbol)),
            _ if symbol.is_whitespace() => after,
            _ if rows < size.height() => {
                return Err(ReadError::unknown_symbol(text, rest, "a cell is 0 or 1"));
            }
            _ => {
                let cause = format!("more follows the {size} cells that the PBM header promises");
                return Err(ReadError::malformed(text, rest, cause));
            }
        };
    }
    if rows < size.height() {
        let cause =
            format!("the image ends in row {}, but its PBM header promises {size} cells", rows + 1);
        return Err(ReadError::malformed(text, rest, cause));
    }
    Ok(packer.into_grid(size))
}
