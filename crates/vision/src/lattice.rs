//! A *lattice* is an endless grid of cells laid over a picture, perhaps in perspective. A [`Place`]
//! is one of its cells, and a [`CellRect`] is a rectangle of them.

use crate::corners::{Corners, Homography};

/// Maps cell coordinates to pixels. Cell (0, 0) reaches from the point (0, 0) to (1, 1).
#[derive(Clone, Copy, Debug)]
pub struct Lattice(pub Homography);

impl Lattice {
    pub fn upright(origin: [f32; 2], pitch: [f32; 2]) -> Self {
        Self(Homography::scale_and_shift(pitch, origin))
    }

    /// The lattice on which a board of this size, from cell (0, 0), has these corners.
    pub fn between(corners: &Corners, size: [u32; 2]) -> Self {
        let to_unit_square = Homography::scale_and_shift(size.map(|n| 1.0 / n as f32), [0.0; 2]);
        Self(corners.homography().after(&to_unit_square))
    }

    /// Moves the lattice by these numbers of cells.
    pub fn shifted(&self, by: [f32; 2]) -> Self {
        Self(self.0.after(&Homography::scale_and_shift([1.0; 2], by)))
    }

    pub fn point(&self, column: f32, row: f32) -> [f32; 2] {
        self.0.apply(column, row)
    }

    /// The width and height, in pixels, of a cell in the middle of the block.
    pub fn pitch(&self, block: CellRect) -> [f32; 2] {
        let [column, row] = block.middle();
        let [x, y] = self.point(column, row);
        [self.point(column + 1.0, row), self.point(column, row + 1.0)]
            .map(|[next_x, next_y]| (next_x - x).hypot(next_y - y))
    }

    /// The corners of a rectangle of cells, in pixels. `None` if it reaches past the horizon.
    pub fn corners(&self, block: CellRect) -> Option<Corners> {
        let [left, top, right, bottom] =
            [block.left, block.top, block.right, block.bottom].map(|side| side as f32);
        let points = [[left, top], [right, top], [right, bottom], [left, bottom]];
        Corners::new(points.map(|[column, row]| self.point(column, row))).ok()
    }

    /// Whether a picture of this size shows nearly all of the cell that begins at this point.
    pub fn shows(&self, [width, height]: [f32; 2], column: f32, row: f32) -> bool {
        [[0.2, 0.2], [0.8, 0.2], [0.8, 0.8], [0.2, 0.8]].iter().all(|[across, down]| {
            let [x, y] = self.point(column + across, row + down);
            (0.0..=width).contains(&x) && (0.0..=height).contains(&y)
        })
    }
}

/// A cell of a lattice, as its column and row.
pub type Place = [i32; 2];

/// A rectangle of cells. `right` and `bottom` are the first column and row outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellRect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl CellRect {
    pub fn of_size([columns, rows]: [u32; 2]) -> Self {
        Self { left: 0, top: 0, right: columns as i32, bottom: rows as i32 }
    }

    /// The smallest block that holds all these places, if there are any.
    pub fn around(places: impl IntoIterator<Item = Place>) -> Option<Self> {
        let blocks = places.into_iter().map(|[left, top]| Self {
            left,
            top,
            right: left + 1,
            bottom: top + 1,
        });
        blocks.reduce(|a, b| Self {
            left: a.left.min(b.left),
            top: a.top.min(b.top),
            right: a.right.max(b.right),
            bottom: a.bottom.max(b.bottom),
        })
    }

    pub fn columns(self) -> usize {
        (self.right - self.left) as usize
    }

    pub fn rows(self) -> usize {
        (self.bottom - self.top) as usize
    }

    pub fn size(self) -> [u32; 2] {
        [self.columns() as u32, self.rows() as u32]
    }

    pub fn area(self) -> usize {
        self.columns() * self.rows()
    }

    pub fn middle(self) -> [f32; 2] {
        [(self.left + self.right) as f32 / 2.0, (self.top + self.bottom) as f32 / 2.0]
    }

    pub fn grown(self, margin: i32) -> Self {
        Self {
            left: self.left - margin,
            top: self.top - margin,
            right: self.right + margin,
            bottom: self.bottom + margin,
        }
    }

    /// The four blocks that have the left, top, right or bottom side moved outwards by some cells.
    pub fn with_each_side_moved(self, cells: i32) -> [Self; 4] {
        [
            Self { left: self.left - cells, ..self },
            Self { top: self.top - cells, ..self },
            Self { right: self.right + cells, ..self },
            Self { bottom: self.bottom + cells, ..self },
        ]
    }

    /// Its middle part, with at most this many cells a side.
    pub fn trimmed_to(self, side: u32) -> Self {
        let [across, down] = self.size().map(|own| own.saturating_sub(side).div_ceil(2) as i32);
        Self {
            left: self.left + across,
            top: self.top + down,
            right: self.right - across,
            bottom: self.bottom - down,
        }
    }

    pub fn contains(self, [column, row]: Place) -> bool {
        (self.left..self.right).contains(&column) && (self.top..self.bottom).contains(&row)
    }

    /// Its places in reading order.
    pub fn places(self) -> impl Iterator<Item = Place> + Clone {
        (self.top..self.bottom)
            .flat_map(move |row| (self.left..self.right).map(move |column| [column, row]))
    }

    /// The position of a place in reading order, if it lies in the block.
    pub fn index(self, place: Place) -> Option<usize> {
        self.contains(place).then(|| {
            (place[1] - self.top) as usize * self.columns() + (place[0] - self.left) as usize
        })
    }
}

pub fn neighbours([column, row]: Place) -> [Place; 4] {
    [[column - 1, row], [column + 1, row], [column, row - 1], [column, row + 1]]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_that_reaches_past_the_horizon_has_no_corners() {
        let road = Corners::new([[40.0, 0.0], [60.0, 0.0], [100.0, 90.0], [0.0, 90.0]]).unwrap();
        let (lattice, block) = (Lattice::between(&road, [2, 2]), CellRect::of_size([2, 2]));
        assert!(lattice.corners(block).is_some());
        assert_eq!(lattice.corners(block.grown(1)), None);
    }
}
