//! A line `ROWS COLUMNS`, or `N` for a square, above a board.

use super::{
    ReadError, ReadFault,
    lines::{Kind, Line},
    rows::Rows,
    symbols::{digit, is_separator},
};

/// No header is longer, in bytes.
const MAX_LEN: usize = 1 << 16;

struct Header {
    height: usize,
    width: usize,
    has_two_numbers: bool,
    /// The line's cells, were it a row.
    digits: Vec<u8>,
}

impl Header {
    fn of(line: Line) -> Option<Self> {
        let text = Some(line.text).filter(|text| text.len() <= MAX_LEN)?;
        let words = text.split(is_separator).filter(|word| !word.is_empty());
        let number = |word: &str| word.parse().ok().filter(|_| !word.starts_with(['0', '+']));
        let (height, width, has_two_numbers) =
            match words.map(number).collect::<Option<Vec<_>>>()?[..] {
                [height, width] => (height, width, true),
                [side] if side > 1 => (side, side, false),
                _ => return None,
            };
        Some(Self {
            height,
            width,
            has_two_numbers,
            digits: text.chars().filter_map(digit).collect(),
        })
    }

    fn could_be_row(&self, width: usize, colours: u8) -> bool {
        self.digits.len() == width && self.digits.iter().all(|&digit| digit < colours)
    }
}

/// The first and last lines of the board under `line`, if that is a header and can be nothing else.
pub(super) fn board_under<'a>(
    text: &'a str,
    line: Line<'a>,
    colours: u8,
) -> Result<Option<[Line<'a>; 2]>, ReadError> {
    let Some(header) = Header::of(line) else {
        return Ok(None);
    };
    let Some(first) = line.next().filter(|first| first.kind() == Kind::Cells) else {
        return Ok(None);
    };
    let width = Rows::width_of(text, first.text)?;
    let (last, height) = first.after_rows(header.height);
    let ends_there = last.next().is_none_or(|next| {
        let is_header = || Header::of(next).is_some_and(|next| !next.could_be_row(width, colours));
        next.kind() != Kind::Cells || is_header()
    });
    if (height, width) == (header.height, header.width) && ends_there {
        if !header.could_be_row(width, colours) {
            return Ok(Some([first, last]));
        }
        let cause = "this line could be ROWS COLUMNS or a row. Remove it, or join its digits if it is a row";
        Err(ReadError::at(text, line.text, ReadFault::RowOrHeader, cause))
    } else if header.has_two_numbers && header.digits.len() != width {
        let (_, rows) = first.after_rows(usize::MAX);
        let cause = format!(
            "neither as ROWS COLUMNS nor as a row does this line fit the {rows} rows of {width} below it"
        );
        Err(ReadError::malformed(text, line.text, cause))
    } else {
        Ok(None)
    }
}
