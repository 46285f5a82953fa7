//! The lights that a press changes, relative to the pressed cell.

use std::{fmt, str::FromStr};

use super::Surface;
use crate::Size;

const NAMED_STENCILS: [(&str, &str); 5] = [
    ("plus", "010/111/010"),
    ("diagonal", "101/010/101"),
    ("square", "111/111/111"),
    ("no-self", "010/101/010"),
    ("knight", "01010/10001/00100/10001/01010"),
];
const ROW_COLUMN: &str = "row-column";
const MAX_STENCIL_SIDE: usize = 31;

/// The lights that a press changes. As text it is `plus` (the default), `diagonal`, `square`,
/// `knight`, `no-self`, `row-column`, or a stencil with odd sides such as `010/111/010`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pattern(Kind);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Kind {
    /// The steps down and to the right, in reading order.
    Stencil(Vec<(isize, isize)>),
    RowColumn,
}

/// Why a text is not a [`Pattern`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PatternError {
    /// It is neither a name nor a grid of 0 and 1.
    #[error(
        "a pattern is plus, diagonal, square, knight, row-column, no-self, or a stencil such as 010/111/010"
    )]
    Unknown,
    /// The stencil has no middle cell, or is too large.
    #[error(
        "a stencil's rows must be equally long, and its sides odd and at most {MAX_STENCIL_SIDE}"
    )]
    Misshapen,
    /// The stencil is all zeros.
    #[error("a stencil must change at least one light")]
    Empty,
}

impl Pattern {
    /// The patterns that have a name.
    pub fn named() -> impl Iterator<Item = Self> {
        let names = NAMED_STENCILS.into_iter().map(|(name, _)| name).chain([ROW_COLUMN]);
        names.map(|name| name.parse().expect("a pattern's name"))
    }

    /// The rows of a small board after a press in its middle, with `/` between them.
    pub fn stencil(&self) -> String {
        let Kind::Stencil(steps) = &self.0 else {
            return "00100/00100/11111/00100/00100".into();
        };
        let (rows, columns) = steps.iter().fold((0, 0), |(rows, columns), step| {
            (step.0.abs().max(rows), step.1.abs().max(columns))
        });
        let row = |down| {
            (-columns..=columns)
                .map(|right| if steps.contains(&(down, right)) { '1' } else { '0' })
                .collect()
        };
        (-rows..=rows).map(row).collect::<Vec<String>>().join("/")
    }

    pub(super) fn is_no_self(&self) -> bool {
        self.to_string() == "no-self"
    }

    /// Lists the cells that a press reaches, holes included, each once, in order and with its one step.
    pub(super) fn list_reached(
        &self,
        size: Size,
        surface: Surface,
        cell: usize,
        cells: &mut Vec<(usize, u8)>,
    ) {
        let (width, height) = (size.width(), size.height());
        let (row, column) = (cell / width, cell % width);
        cells.clear();
        match &self.0 {
            Kind::Stencil(steps) => cells.extend(steps.iter().filter_map(|&(down, right)| {
                Some((surface.cell_at(size, row as isize + down, column as isize + right)?, 1))
            })),
            Kind::RowColumn => {
                let column = (0..height).map(|row| row * width + column);
                cells.extend((row * width..(row + 1) * width).chain(column).map(|cell| (cell, 1)));
            }
        }
        cells.sort_unstable();
        cells.dedup();
    }

    /// The rows down and the columns right from a press to each of its lights, if it is a stencil.
    pub(crate) fn offsets(&self) -> Option<&[(isize, isize)]> {
        match &self.0 {
            Kind::Stencil(steps) => Some(steps),
            Kind::RowColumn => None,
        }
    }

    /// The most lights that a press can change.
    pub(super) fn most_lights(&self, size: Size) -> u64 {
        match &self.0 {
            Kind::Stencil(steps) => steps.len() as u64,
            Kind::RowColumn => size.width() as u64 + size.height() as u64 - 1,
        }
    }

    /// The most rows or columns between two lights of one press, if there is such a limit.
    pub(crate) fn span(&self) -> Option<usize> {
        match &self.0 {
            Kind::Stencil(steps) => steps
                .iter()
                .map(|&(down, right)| 2 * down.unsigned_abs().max(right.unsigned_abs()))
                .max(),
            Kind::RowColumn => None,
        }
    }
}

impl Default for Pattern {
    fn default() -> Self {
        Self(Kind::Stencil(vec![(-1, 0), (0, -1), (0, 0), (0, 1), (1, 0)]))
    }
}

impl FromStr for Pattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<Self, PatternError> {
        let text = text.trim().to_ascii_lowercase();
        if text == ROW_COLUMN {
            return Ok(Self(Kind::RowColumn));
        }
        let text = NAMED_STENCILS
            .iter()
            .find(|(name, _)| *name == text)
            .map_or(&*text, |(_, stencil)| stencil);
        let rows: Vec<&str> = text.split(['/', '|', '\n']).map(str::trim).collect();
        if text.is_empty()
            || rows.iter().any(|row| row.contains(|symbol| !matches!(symbol, '0' | '1')))
        {
            return Err(PatternError::Unknown);
        }
        let (width, height) = (rows[0].len(), rows.len());
        let is_centred = |side: usize| side % 2 == 1 && side <= MAX_STENCIL_SIDE;
        if !is_centred(width) || !is_centred(height) || rows.iter().any(|row| row.len() != width) {
            return Err(PatternError::Misshapen);
        }
        let from_middle = |place: usize, side: usize| place as isize - side as isize / 2;
        let cells = rows.concat();
        let ones = cells
            .match_indices('1')
            .map(|(cell, _)| (from_middle(cell / width, height), from_middle(cell % width, width)));
        let steps: Vec<_> = ones.collect();
        if steps.is_empty() { Err(PatternError::Empty) } else { Ok(Self(Kind::Stencil(steps))) }
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 == Kind::RowColumn {
            return f.write_str(ROW_COLUMN);
        }
        let stencil = self.stencil();
        f.write_str(
            NAMED_STENCILS
                .iter()
                .find(|(_, named)| *named == stencil)
                .map_or(&stencil, |(name, _)| name),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patterns_print_as_they_read() {
        assert_eq!("010|111|010".parse(), Ok(Pattern::default()));
        for text in [
            "plus",
            "diagonal",
            "square",
            "knight",
            "no-self",
            "row-column",
            "1",
            "110",
            "100/011/000",
        ] {
            assert_eq!(text.to_uppercase().parse::<Pattern>().unwrap().to_string(), text);
        }
    }

    #[test]
    fn bad_patterns_name_their_fault() {
        for (text, error) in [
            ("cross", PatternError::Unknown),
            ("", PatternError::Unknown),
            ("11/11", PatternError::Misshapen),
            ("010/1/010", PatternError::Misshapen),
            ("000", PatternError::Empty),
        ] {
            assert_eq!(text.parse::<Pattern>(), Err(error));
        }
    }
}
