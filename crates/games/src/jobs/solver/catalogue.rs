//! The choices that the Solver page offers, and their limits.

use std::collections::BTreeMap;

use gridlight_lights::{Pattern, Rules, Shape, Surface};
use serde::Serialize;

use crate::jobs::picture::{self, PictureLimits};
use crate::jobs::tiles;
use crate::puzzle_id::MAX_SIDE;

/// What a sketch may hold.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Catalogue {
    /// The longest side of a board, and the most lights of a button list.
    max_side: usize,
    /// The fewest and the most colours.
    colours: (u8, u8),
    /// Each named pattern, with its stencil.
    patterns: Vec<(String, String)>,
    /// The ways to join a rectangle's edges.
    surfaces: Vec<String>,
    /// For each shape that takes a number, the largest.
    shapes: BTreeMap<&'static str, usize>,
    /// The longest side of a board of tiles, or of any board in a picture.
    max_tile_side: usize,
    picture: PictureLimits,
}

pub fn catalogue() -> Catalogue {
    let largest = |name: &'static str| {
        let fits = |number: &usize| {
            let size = format!("{name}:{number}").parse::<Shape>().map(Shape::size);
            size.is_ok_and(|size| size.width().max(size.height()) <= MAX_SIDE)
        };
        (name, (1..).take_while(fits).count())
    };
    Catalogue {
        max_side: MAX_SIDE,
        colours: Rules::COLOURS.into_inner(),
        patterns: Pattern::named()
            .map(|pattern| (pattern.to_string(), pattern.stencil()))
            .collect(),
        surfaces: Surface::all().skip(1).map(|surface| surface.to_string()).collect(),
        shapes: ["hexagon", "triangle", "cube", "ring", "chain"].map(largest).into(),
        max_tile_side: tiles::MAX_SIDE,
        picture: picture::LIMITS,
    }
}
