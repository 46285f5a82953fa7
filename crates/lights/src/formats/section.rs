//! Cuts the rows between two titles into boards.

use super::{
    ReadError, ReadFault,
    lines::{Line, span},
    rows::Rows,
};

/// Lines with no empty row between them, or one line that holds a whole board.
struct Paragraph<'a> {
    text: &'a str,
    height: usize,
    is_one_line_board: bool,
}

/// The text of each board from `first` on, and the text after them. With `is_single`, an empty row
/// never ends a board.
pub(super) fn boards<'a>(
    text: &'a str,
    first: Line<'a>,
    is_single: bool,
) -> Result<(Vec<&'a str>, &'a str), ReadError> {
    let (paragraphs, rest) = paragraphs(text, first, is_single)?;
    if let [only] = &paragraphs[..] {
        return Ok((vec![only.text], rest));
    }
    let measured = paragraphs.iter().map(|piece| Ok((piece, Rows::width_of(text, piece.text)?)));
    let measured = measured.collect::<Result<Vec<_>, ReadError>>()?;
    let mut boards = Vec::new();
    for alike in measured.chunk_by(|(a, a_width), (b, b_width)| {
        a_width == b_width && !a.is_one_line_board && !b.is_one_line_board
    }) {
        let heights: Vec<usize> = alike.iter().map(|(piece, _)| piece.height).collect();
        let ((first, width), (last, _)) = (alike[0], alike[alike.len() - 1]);
        match are_one_board(width, &heights) {
            Some(true) => boards.push(span(text, first.text, last.text)),
            Some(false) => boards.extend(alike.iter().map(|(piece, _)| piece.text)),
            None if alike.len() == 1 => {
                return Err(ambiguous(
                    text,
                    first.text,
                    "this row could be a board, or an uneven row of another",
                ));
            }
            None => {
                return Err(ambiguous(
                    text,
                    alike[1].0.text,
                    "the empty row above could be stray, or begin another board",
                ));
            }
        }
    }
    Ok((boards, rest))
}

fn paragraphs<'a>(
    text: &'a str,
    first: Line<'a>,
    is_single: bool,
) -> Result<(Vec<Paragraph<'a>>, &'a str), ReadError> {
    let (mut paragraphs, mut rest) = (Vec::<Paragraph>::new(), first.below);
    for line in first.run() {
        let height = line.rows();
        let this = Paragraph { text: line.text, height, is_one_line_board: height > 1 };
        rest = line.below;
        let Some(above) = paragraphs.last_mut().filter(|_| is_single || !line.follows_empty_row)
        else {
            paragraphs.push(this);
            continue;
        };
        if above.is_one_line_board || this.is_one_line_board {
            check_bars(text, above.text)?;
            check_bars(text, this.text)?;
        }
        match (above.is_one_line_board, this.is_one_line_board) {
            (false, false) => {
                (above.text, above.height) = (span(text, above.text, line.text), above.height + 1);
            }
            (true, true) => paragraphs.push(this),
            _ => {
                // The slash may belong to a bad cell, such as `n/a`.
                Rows::check_cells(text, span(text, above.text, line.text))?;
                let doubt =
                    "only some lines have several rows, so this one could begin another board";
                return Err(ambiguous(text, line.text, doubt));
            }
        }
    }
    Ok((paragraphs, rest))
}

/// Refuses a table with a bar between its cells, whose every line would read as a column.
fn check_bars(text: &str, line: &str) -> Result<(), ReadError> {
    match line.find('|') {
        Some(bar) if Rows::width_of(text, line)? == 1 => {
            let cause = "| ends a row: put spaces or commas between the cells of a row";
            Err(ReadError::malformed(text, &line[bar..], cause))
        }
        _ => Ok(()),
    }
}

/// Whether paragraphs of one width are one board with stray empty rows, or `None` if they could
/// well be either. Boards are mostly near to square, and those of one file are alike.
fn are_one_board(width: usize, heights: &[usize]) -> Option<bool> {
    let total: usize = heights.iter().sum();
    let are_alike = heights.iter().all(|&height| height == heights[0]);
    match heights {
        [1] => None,
        [_] => Some(true),
        _ if total == width || total == heights.len() => Some(true),
        // One stray row can halve any board, but seldom into two squares.
        [height, _] if are_alike && *height != width => None,
        [height, ..] if are_alike => (2 * height > width + 1).then_some(false),
        _ => {
            (total == width + 1 || (total < 2 * width && !heights.contains(&width))).then_some(true)
        }
    }
}

fn ambiguous(text: &str, place: &str, doubt: &str) -> ReadError {
    let cause = format!(
        "one board or several? Here {doubt}. Write one board as a row a line with no empty rows, \
         or put a title above each of several"
    );
    ReadError::at(text, place, ReadFault::OneOrSeveral, cause)
}
