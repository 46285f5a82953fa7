//! How the cells of a rectangle act as its buttons.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use super::Pattern;
use crate::Size;

/// How the cells of a board act as its buttons. The default is the classic game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// From 2 to 10. A press adds 1 modulo this to each light that it reaches, and 0 is off.
    pub colours: u8,
    /// Whether opposite edges are joined. A light that one press reaches twice changes once.
    pub wrap: bool,
    /// The lights that a press reaches.
    pub pattern: Pattern,
    /// Never a torus, which is what `wrap` says.
    unwrapped_surface: Surface,
}

impl Rules {
    /// The numbers of colours that a puzzle can have.
    pub const COLOURS: RangeInclusive<u8> = 2..=10;

    /// Rules with these three choices. [`Puzzle::new`](crate::Puzzle::new) checks them.
    pub fn new(colours: u8, wrap: bool, pattern: Pattern) -> Self {
        Self { colours, wrap, pattern, unwrapped_surface: Surface::Plane }
    }

    /// The same rules on another surface.
    pub fn on(self, surface: Surface) -> Self {
        let wrap = surface == Surface::Torus;
        Self { wrap, unwrapped_surface: if wrap { Surface::Plane } else { surface }, ..self }
    }

    /// How the edges are joined.
    pub fn surface(&self) -> Surface {
        if self.wrap { Surface::Torus } else { self.unwrapped_surface }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(2, false, Pattern::default())
    }
}

/// How the edges of a rectangle are joined. As text it is its name in lower case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Surface {
    /// Not at all.
    #[default]
    Plane,
    /// Left to right.
    Cylinder,
    /// Left to right, and top to bottom.
    Torus,
    /// Left to right with a twist, so that the first row goes on in the last.
    Mobius,
    /// Left to right with a twist, and top to bottom.
    Klein,
}

/// A text that names no [`Surface`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a surface is plane, cylinder, torus, mobius or klein")]
#[non_exhaustive]
pub struct SurfaceError;

impl Surface {
    /// Every surface, the plane first.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Plane, Self::Cylinder, Self::Torus, Self::Mobius, Self::Klein].into_iter()
    }

    /// Whether the last row is joined to the first, and the last column. `None` if there is a twist.
    pub(crate) fn joins(self) -> Option<[bool; 2]> {
        match self {
            Self::Plane => Some([false, false]),
            Self::Cylinder => Some([false, true]),
            Self::Torus => Some([true, true]),
            Self::Mobius | Self::Klein => None,
        }
    }

    /// The cell at a row and column that may lie beyond the edges, if the surface goes on there.
    pub(crate) fn cell_at(self, size: Size, row: isize, column: isize) -> Option<usize> {
        let (width, height) = (size.width() as isize, size.height() as isize);
        let (is_beside, is_between) = (!(0..width).contains(&column), (0..height).contains(&row));
        if !is_beside && is_between {
            return Some((row * width + column) as usize);
        } else if self == Self::Plane || !(is_between || matches!(self, Self::Torus | Self::Klein))
        {
            return None;
        }
        let is_flipped =
            matches!(self, Self::Mobius | Self::Klein) && column.div_euclid(width) % 2 != 0;
        let row = if is_flipped { height - 1 - row } else { row };
        Some((row.rem_euclid(height) * width + column.rem_euclid(width)) as usize)
    }
}

impl FromStr for Surface {
    type Err = SurfaceError;

    fn from_str(text: &str) -> Result<Self, SurfaceError> {
        let name = text.trim().to_lowercase().replace('ö', "o");
        Self::all().find(|surface| surface.to_string() == name).ok_or(SurfaceError)
    }
}

impl fmt::Display for Surface {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Plane => "plane",
            Self::Cylinder => "cylinder",
            Self::Torus => "torus",
            Self::Mobius => "mobius",
            Self::Klein => "klein",
        })
    }
}
