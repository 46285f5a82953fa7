//! Plain PBM images (`P1`): a header, then one digit per cell, with spaces and line ends anywhere.

use super::header;
use crate::{
    Grid,
    formats::{
        error::{Read, Reason},
        lights::Packer,
        text::LINE_ENDS,
    },
};

pub(in crate::formats) fn is_plain_pbm(text: &str) -> bool {
    header::has_magic(text.as_bytes(), b'1')
}

pub(in crate::formats) fn read(image: &str) -> Read<Grid> {
    let mut bytes = image.bytes();
    let size =
        header::read(bytes.by_ref()).or_else(|cause| Reason::PbmHeader { cause }.at(image))?;
    let mut rest = &image[image.len() - bytes.len()..];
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
            _ if rows < size.height() => return Reason::UnknownSymbol { symbol }.at(rest),
            _ => return Reason::PbmLong { size: size.to_string() }.at(rest),
        };
    }
    if rows < size.height() {
        return Reason::PbmShort { row: rows + 1, size: size.to_string() }.at(rest);
    }
    Ok(packer.into_grid(size))
}
