//! The argument that is a size or a shape, or a range of them.

use std::{ops::RangeInclusive, str::FromStr};

use anyhow::{Result, bail, ensure};
use gridlight_lights::{Shape, Size, SizeError, narrowed};

use crate::question::{Extent, label};

/// The extents that are written as `before`, a number and `after`.
#[derive(Clone)]
pub struct Sizes {
    before: String,
    numbers: Option<RangeInclusive<usize>>,
    after: String,
}

impl Sizes {
    pub fn count(&self) -> usize {
        self.numbers.as_ref().map_or(1, |numbers| numbers.end() - numbers.start() + 1)
    }

    /// An extent by its place in the range, with its name in a table.
    pub fn get(&self, index: usize) -> (Extent, String) {
        let text = self.spelled(self.numbers.as_ref().map(|numbers| numbers.start() + index));
        let extent = parse_extent(&text).expect("the ends of the range were checked");
        let has_oblongs =
            self.numbers.is_some() && !(self.before.is_empty() && self.after.is_empty());
        match extent {
            Extent::Rectangle(size) if !has_oblongs => (extent, label(size)),
            Extent::Rectangle(size) => (extent, size.to_string()),
            Extent::Shape(shape) => (extent, shape.to_string()),
        }
    }

    pub fn last(&self) -> Extent {
        self.get(self.count() - 1).0
    }

    fn spelled(&self, number: Option<usize>) -> String {
        format!(
            "{}{}{}",
            self.before,
            number.map(|it| it.to_string()).unwrap_or_default(),
            self.after
        )
    }
}

impl FromStr for Sizes {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let text = narrowed(text);
        let Some((first, last)) = text.split_once("..") else {
            parse_extent(&text)?;
            return Ok(Self { before: text.into(), numbers: None, after: String::new() });
        };
        let (before, first, last, after) = match (first.parse::<Size>(), last.parse::<Size>()) {
            (Ok(first), Ok(last)) if first.is_square() && last.is_square() => {
                (String::new(), first.width(), last.width(), String::new())
            }
            (Ok(first), Ok(end))
                if last.contains(['x', 'X', '×']) && first.width() == end.width() =>
            {
                (format!("{}x", first.width()), first.height(), end.height(), String::new())
            }
            _ => {
                let is_digit = |symbol: char| symbol.is_ascii_digit();
                let (before, after) =
                    (first.trim_end_matches(is_digit), last.trim_start_matches(is_digit));
                let (first, last) = (&first[before.len()..], &last[..last.len() - after.len()]);
                let (Ok(first), Ok(last)) = (first.parse(), last.parse()) else { bail!(FORMS) };
                (before.into(), first, last, after.into())
            }
        };
        ensure!(first <= last, "a range runs upwards, such as 1..100");
        let sizes = Self { before, numbers: Some(first..=last), after };
        [first, last]
            .into_iter()
            .try_for_each(|end| parse_extent(&sizes.spelled(Some(end))).map(drop))?;
        Ok(sizes)
    }
}

const FORMS: &str = "a size is N or WxH, such as 5 or 6x4, a shape such as 3x3x3 or hexagon:4, or a range A..B such as 1..100 or 5x1..40. Give a file with --start, --graph or --matrix";

pub fn parse_extent(text: &str) -> Result<Extent> {
    let is_shape = text.matches(['x', 'X', '×']).count() == 2
        || text.contains(':')
        || text.parse::<Shape>().is_ok();
    match text.parse() {
        Err(SizeError::Unreadable) if is_shape => Ok(Extent::Shape(text.parse()?)),
        Err(SizeError::Unreadable) => bail!(FORMS),
        size => Ok(Extent::Rectangle(size?)),
    }
}
