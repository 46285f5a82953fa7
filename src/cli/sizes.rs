//! The argument that is one size or a range of square sizes.

use std::{ops::RangeInclusive, str::FromStr};

use anyhow::{bail, ensure};
use gridlight_lights::{Size, SizeError, narrowed};

#[derive(Clone)]
pub enum Sizes {
    One(Size),
    Squares(RangeInclusive<usize>),
}

impl Sizes {
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Size> {
        let (one, sides) = match self {
            Self::One(size) => (Some(*size), None),
            Self::Squares(sides) => (None, Some(sides.clone())),
        };
        one.into_iter().chain(sides.into_iter().flatten().flat_map(Size::square))
    }
}

impl FromStr for Sizes {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> anyhow::Result<Self> {
        let size = |text: &str| match text.parse::<Size>() {
            Err(SizeError::Unreadable) => {
                bail!("write N, WxH or a range A..B, such as 5, 6x4 or 1..100")
            }
            size => Ok(size?),
        };
        let text = narrowed(text);
        let Some((first, last)) = text.split_once("..") else {
            return size(&text).map(Self::One);
        };
        let (first, last) = (size(first)?, size(last)?);
        ensure!(
            first.is_square() && last.is_square(),
            "a range runs over square sizes, such as 1..100"
        );
        ensure!(first.width() <= last.width(), "a range runs upwards, such as 1..100");
        Ok(Self::Squares(first.width()..=last.width()))
    }
}
