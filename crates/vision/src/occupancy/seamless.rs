//! Finds boards of flat squares with nothing between them, where equal neighbours run together.
//!
//! Such a cell looks just like a square between cells. What gives it away is that its patch of
//! colour ends exactly on the lattice's lines, all the way round.

use std::collections::BTreeSet;

use crate::lattice::{CellRect, Place, neighbours};
use crate::raster::{Raster, SIDE, difference, square};

/// The most that a flat cell's colours differ from their mean.
const FLAT: f32 = 16.0;

/// The cells of such a board, if the shown ones hold one that fills much of the region.
pub fn board(
    raster: &Raster,
    shown: impl Iterator<Item = Place>,
    region: CellRect,
) -> Option<BTreeSet<Place>> {
    let colour = |place: Place| raster.cell(place).mean(5);
    let is_flat = |&place: &Place| {
        let (patch, colour) = (raster.cell(place), colour(place));
        let is_within = |inset, limit| {
            square(inset).all(|(x, y)| difference(patch.colour(x, y), colour) < limit)
        };
        // JPEG smears colours near the sides.
        is_within(4, FLAT) && is_within(2, 2.5 * FLAT)
    };
    // Whether the colour goes on across a side, in the order of `neighbours`.
    let crosses = |place: Place, side: usize| {
        let depth = [0, SIDE - 1][side % 2];
        let (x, y) = if side < 2 { (depth, SIDE / 2) } else { (SIDE / 2, depth) };
        raster.cell(place).edge(x, y)[side / 2].abs() < FLAT / 4.0
    };
    let flat: BTreeSet<Place> = shown.filter(is_flat).collect();
    let mut unvisited = flat.clone();
    let (mut cells, mut joined) = (BTreeSet::new(), Vec::new());
    while let Some(first) = unvisited.pop_first() {
        let (mut patch, mut next, mut is_closed) = (vec![first], 0, true);
        while let Some(&place) = patch.get(next) {
            for (side, beyond) in neighbours(place).into_iter().enumerate() {
                if crosses(place, side) {
                    is_closed &= flat.contains(&beyond);
                    patch.extend(unvisited.take(&beyond));
                }
            }
            next += 1;
        }
        if is_closed {
            joined.extend((patch.len() > 1).then(|| colour(first)));
            cells.extend(patch);
        }
    }
    // The gaps between the tiles of an ordinary board are closed patches too, but of one colour.
    let is_varied = joined.iter().any(|&colour| difference(colour, joined[0]) > 2.0 * FLAT);
    let area = CellRect::around(cells.iter().copied())?.area();
    let is_solid = cells.len() >= 9 && 4 * cells.len() >= 3 * area && 2 * area >= region.area();
    (is_varied && is_solid).then_some(cells)
}
