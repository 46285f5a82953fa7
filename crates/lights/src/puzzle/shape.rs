//! Boards that are not flat rectangles, such as hexagons, cubes and rings. Each is stored as a
//! rectangle with holes.

use std::{fmt, str::FromStr};

use super::Graph;
use crate::{Board, Size, narrowed};

/// A board that is not a flat rectangle. Its lights are the cells of [`Shape::dark`].
///
/// | as text | lights | laid out as |
/// | --- | --- | --- |
/// | `hexagon:S`, `triangle:S` | round, with up to six neighbours, S along each side | rows, each half a cell to the left of the one above |
/// | `cube:S` | the squares of a cube's surface | its net: the top, the four sides, the bottom |
/// | `ring:N`, `chain:N` | in a circle or a row | a row |
/// | `merlin` | those of the Magic Square | 3 × 3 |
/// | `WxHxD` | the cells of a solid box | its layers, one below another |
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Kind {
    Hexagon(usize),
    Triangle(usize),
    Cube(usize),
    Ring(usize),
    Chain(usize),
    Merlin,
    Solid([usize; 3]),
}

/// Why a text is not a [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// It has none of the forms.
    #[error(
        "a shape is hexagon:S, triangle:S, cube:S, ring:N, chain:N, merlin or WxHxD, with numbers from 1"
    )]
    Unknown,
    /// Its rectangle has more than [`Graph::MAX_VERTICES`] cells.
    #[error("a shape must fit in a rectangle of {} cells", Graph::MAX_VERTICES)]
    TooLarge,
}

/// In Merlin a corner changes its block of four, a side its three, and the middle a plus.
const MERLIN: [&[usize]; 9] = [
    &[1, 3, 4],
    &[0, 2],
    &[1, 4, 5],
    &[0, 6],
    &[1, 3, 5, 7],
    &[2, 8],
    &[3, 4, 7],
    &[6, 8],
    &[4, 5, 7],
];

impl Shape {
    /// The size of the rectangle that it is laid out in.
    pub fn size(self) -> Size {
        let (width, height) = self.sides();
        Size::new(width, height).expect("a shape is checked when it is made")
    }

    /// Its lights, all off, with holes where the rectangle has none.
    pub fn dark(self) -> Board {
        let (width, height) = self.sides();
        let cells = (0..width * height).map(|cell| self.has(cell / width, cell % width));
        Board::new(self.size(), cells.map(|is_light| is_light.then_some(0)).collect())
            .expect("a cell for each place")
    }

    /// Draws lights or presses in the shape: round cells with spaces between them, and a solid with an
    /// empty line between its layers.
    pub fn draw(self, board: &Board) -> String {
        let text = board.to_string();
        let rows: Vec<&str> = text.lines().collect();
        match self.0 {
            Kind::Hexagon(_) | Kind::Triangle(_) => {
                let spaced = |row: &&str| {
                    let cells: Vec<&str> = row.matches(char::is_numeric).collect();
                    " ".repeat(row.len() - cells.len()) + &cells.join(" ")
                };
                rows.iter().map(spaced).collect::<Vec<_>>().join("\n")
            }
            Kind::Solid([_, height, _]) => {
                rows.chunks(height).map(|layer| layer.join("\n")).collect::<Vec<_>>().join("\n\n")
            }
            _ => text,
        }
    }

    /// Each pair of a button and another light that it changes, perhaps more than once.
    pub(super) fn links(self) -> Vec<[usize; 2]> {
        if self.0 == Kind::Merlin {
            let links = |button: usize| MERLIN[button].iter().map(move |&light| [button, light]);
            return (0..MERLIN.len()).flat_map(links).collect();
        }
        let (width, height) = self.sides();
        let steps: &[(usize, usize)] = match self.0 {
            Kind::Hexagon(_) | Kind::Triangle(_) => &[(0, 1), (1, 0), (1, 1)],
            Kind::Solid([_, layer, _]) => &[(0, 1), (1, 0), (layer, 0)],
            _ => &[(0, 1), (1, 0)],
        };
        let mut edges = self.seams();
        for (row, column) in (0..width * height).map(|cell| (cell / width, cell % width)) {
            for &(down, right) in steps {
                let leaves_layer = matches!(self.0, Kind::Solid([_, layer @ (2..), _])
                    if down == 1 && (row + 1) % layer == 0);
                if self.has(row, column) && self.has(row + down, column + right) && !leaves_layer {
                    edges.push([(row, column), (row + down, column + right)]);
                }
            }
        }
        let edges = edges.into_iter().map(|ends| ends.map(|(row, column)| row * width + column));
        edges.flat_map(|[from, to]| [[from, to], [to, from]]).collect()
    }

    /// The neighbours that lie apart in the rectangle, each as a row and a column.
    fn seams(self) -> Vec<[(usize, usize); 2]> {
        match self.0 {
            Kind::Ring(count @ 2..) => vec![[(0, 0), (0, count - 1)]],
            Kind::Cube(side) => {
                let (top, bottom) = (side, 2 * side - 1);
                let seams = |along: usize| {
                    let back = 4 * side - 1 - along;
                    [
                        [(along, side), (top, along)],
                        [(along, 2 * side - 1), (top, 3 * side - 1 - along)],
                        [(0, side + along), (top, back)],
                        [(2 * side + along, side), (bottom, side - 1 - along)],
                        [(2 * side + along, 2 * side - 1), (bottom, 2 * side + along)],
                        [(3 * side - 1, side + along), (bottom, back)],
                        [(side + along, 0), (side + along, 4 * side - 1)],
                    ]
                };
                (0..side).flat_map(seams).collect()
            }
            _ => Vec::new(),
        }
    }

    fn has(self, row: usize, column: usize) -> bool {
        let (width, height) = self.sides();
        let is_inside = match self.0 {
            Kind::Hexagon(side) => row.abs_diff(column) < side,
            Kind::Triangle(_) => column <= row,
            Kind::Cube(side) => row / side == 1 || column / side == 1,
            _ => true,
        };
        row < height && column < width && is_inside
    }

    fn sides(self) -> (usize, usize) {
        match self.0 {
            Kind::Hexagon(side) => (2 * side - 1, 2 * side - 1),
            Kind::Triangle(side) => (side, side),
            Kind::Cube(side) => (4 * side, 3 * side),
            Kind::Ring(count) | Kind::Chain(count) => (count, 1),
            Kind::Merlin => (3, 3),
            Kind::Solid([width, height, depth]) => (width, height.saturating_mul(depth)),
        }
    }
}

impl FromStr for Shape {
    type Err = ShapeError;

    fn from_str(text: &str) -> Result<Self, ShapeError> {
        let number = |text: &str| match text.trim().parse::<u64>() {
            Ok(0) | Err(_) => Err(ShapeError::Unknown),
            Ok(number) if number > Graph::MAX_VERTICES as u64 => Err(ShapeError::TooLarge),
            Ok(number) => Ok(number as usize),
        };
        let text = narrowed(text.trim()).to_ascii_lowercase();
        let shape = Self(match text.split_once(':') {
            Some(("hexagon", side)) => Kind::Hexagon(number(side)?),
            Some(("triangle", side)) => Kind::Triangle(number(side)?),
            Some(("cube", side)) => Kind::Cube(number(side)?),
            Some(("ring", count)) => Kind::Ring(number(count)?),
            Some(("chain", count)) => Kind::Chain(number(count)?),
            None if text == "merlin" => Kind::Merlin,
            _ => {
                let sides = text.split(['x', '×']).map(number).collect::<Result<Vec<_>, _>>()?;
                Kind::Solid(sides.try_into().map_err(|_| ShapeError::Unknown)?)
            }
        });
        let (width, height) = shape.sides();
        let fits = width.saturating_mul(height) <= Graph::MAX_VERTICES;
        fits.then_some(shape).ok_or(ShapeError::TooLarge)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Kind::Hexagon(side) => write!(f, "hexagon:{side}"),
            Kind::Triangle(side) => write!(f, "triangle:{side}"),
            Kind::Cube(side) => write!(f, "cube:{side}"),
            Kind::Ring(count) => write!(f, "ring:{count}"),
            Kind::Chain(count) => write!(f, "chain:{count}"),
            Kind::Merlin => f.write_str("merlin"),
            Kind::Solid([width, height, depth]) => write!(f, "{width}x{height}x{depth}"),
        }
    }
}
