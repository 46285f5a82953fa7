//! The shapes of the ten digits that `--overlay` draws, each as one stroke of a pen, so that no
//! font is needed.

use self::Part::{Arc, To};

/// A digit fits a box of this width and height, with y running down.
pub const WIDTH: f32 = 6.0;
pub const HEIGHT: f32 = 10.0;

#[derive(Clone, Copy)]
enum Part {
    To(f32, f32),
    /// Clockwise along an ellipse: its centre, its radii, and the first and last angle in degrees.
    Arc([f32; 2], [f32; 2], [u16; 2]),
}

const DIGITS: [&[Part]; 10] = [
    &[Arc([3.0, 5.0], [3.0, 5.0], [0, 360])],
    &[To(1.2, 2.0), To(3.6, 0.0), To(3.6, 10.0)],
    &[Arc([3.0, 2.8], [2.8, 2.8], [190, 400]), To(0.2, 10.0), To(6.0, 10.0)],
    &[Arc([3.0, 2.4], [2.6, 2.4], [200, 450]), Arc([3.0, 7.4], [3.0, 2.6], [270, 520])],
    &[To(4.6, 10.0), To(4.6, 0.0), To(0.0, 7.0), To(6.2, 7.0)],
    &[To(5.5, 0.0), To(1.0, 0.0), Arc([2.9, 6.8], [3.1, 3.2], [230, 510])],
    &[To(4.3, 0.0), Arc([3.0, 7.0], [3.0, 3.0], [210, 570])],
    &[To(0.0, 0.0), To(6.0, 0.0), To(2.0, 10.0)],
    &[Arc([3.0, 2.3], [2.5, 2.3], [90, 450]), Arc([3.0, 7.3], [3.0, 2.7], [270, 630])],
    &[To(1.7, 10.0), Arc([3.0, 3.0], [3.0, 3.0], [30, 390])],
];

/// The points that the pen passes through.
pub fn stroke(digit: usize) -> Vec<[f32; 2]> {
    let points = |&part| match part {
        To(x, y) => vec![[x, y]],
        Arc(centre, radii, angles) => arc(centre, radii, angles),
    };
    DIGITS[digit].iter().flat_map(points).collect()
}

/// Points along an ellipse, every ten degrees.
pub fn arc([x, y]: [f32; 2], [across, down]: [f32; 2], [first, last]: [u16; 2]) -> Vec<[f32; 2]> {
    let angles = (first..=last).step_by(10).map(|degrees| f32::from(degrees).to_radians());
    angles.map(|angle| [x + across * angle.cos(), y + down * angle.sin()]).collect()
}
