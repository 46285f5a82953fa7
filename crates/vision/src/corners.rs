//! A board's place in a picture, and the perspective that follows from it.

use crate::ReadError;

/// The four corners of a board in pixels, clockwise from its top left. The point `[0.0, 0.0]` is
/// the top left corner of the picture's first pixel.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corners([[f32; 2]; 4]);

impl Corners {
    /// Takes the corners of a convex quadrilateral.
    pub fn new(points: [[f32; 2]; 4]) -> Result<Self, ReadError> {
        let turns_clockwise = |first: usize| {
            let [a, b, c] = [0, 1, 2].map(|step| points[(first + step) % 4]);
            let turn = (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0]);
            turn.is_finite() && turn > 0.0
        };
        (0..4).all(turns_clockwise).then_some(Self(points)).ok_or(ReadError::BadCorners)
    }

    /// The corners of an upright rectangle.
    pub fn of_rectangle(x: f32, y: f32, width: f32, height: f32) -> Result<Self, ReadError> {
        let (right, bottom) = (x + width, y + height);
        Self::new([[x, y], [right, y], [right, bottom], [x, bottom]])
    }

    /// The corners as `[x, y]`.
    pub fn points(&self) -> [[f32; 2]; 4] {
        self.0
    }

    /// The smallest upright rectangle that holds the board, as `[x, y, width, height]`.
    pub fn bounds(&self) -> [f32; 4] {
        let [[left, right], [top, bottom]] = [0, 1].map(|axis| {
            let values = self.0.iter().map(|point| point[axis]);
            [values.clone().fold(f32::MAX, f32::min), values.fold(f32::MIN, f32::max)]
        });
        [left, top, right - left, bottom - top]
    }

    /// The pixel that lies at these shares of the board's width and height, in perspective.
    pub fn point_at(&self, across: f32, down: f32) -> [f32; 2] {
        self.homography().apply(across, down)
    }

    /// Heckbert's mapping of the unit square to a quadrilateral.
    pub(crate) fn homography(&self) -> Homography {
        let [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = self.0;
        let (sum_x, sum_y) = (x0 - x1 + x2 - x3, y0 - y1 + y2 - y3);
        let determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
        let g = (sum_x * (y3 - y2) - (x3 - x2) * sum_y) / determinant;
        let h = ((x1 - x2) * sum_y - sum_x * (y1 - y2)) / determinant;
        Homography([
            [x1 - x0 + g * x1, x3 - x0 + h * x3, x0],
            [y1 - y0 + g * y1, y3 - y0 + h * y3, y0],
            [g, h, 1.0],
        ])
    }
}

/// A projective map of the plane, as a matrix that acts on `(x, y, 1)`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Homography(pub [[f32; 3]; 3]);

impl Homography {
    pub fn scale_and_shift(scale: [f32; 2], shift: [f32; 2]) -> Self {
        Self([[scale[0], 0.0, shift[0]], [0.0, scale[1], shift[1]], [0.0, 0.0, 1.0]])
    }

    /// The map that applies `first`, and then this one.
    pub fn after(&self, first: &Self) -> Self {
        let entry =
            |row: [f32; 3], column: usize| (0..3).map(|k| row[k] * first.0[k][column]).sum();
        Self(self.0.map(|row| [0, 1, 2].map(|column| entry(row, column))))
    }

    #[inline]
    pub fn apply(&self, x: f32, y: f32) -> [f32; 2] {
        let [x, y, w] = self.0.map(|row| row[0] * x + row[1] * y + row[2]);
        [x / w, y / w]
    }
}
