//! Beam search, which finds solutions of boards that are too large to search in full.

use std::collections::BTreeMap;

use super::board::Move;
use super::grid::{FIRST_KIND, Grid};
use super::search::{Interruption, Search};

impl Search<'_> {
    /// Looks for a solution of `allowed` swaps or fewer. After each swap it keeps only the `width`
    /// positions of lowest [`cost`], so finding none proves nothing.
    pub fn beam(&mut self, width: usize, allowed: u16) -> Result<Option<Vec<Move>>, Interruption> {
        let mut layer = vec![(self.board.grid.clone(), Vec::new())];
        for _ in 0..allowed {
            let mut best = BTreeMap::new();
            for (parent, (grid, moves)) in layer.iter().enumerate() {
                let tiles = grid.tiles();
                for swap in grid.swaps() {
                    self.count_work(1)?;
                    let (next, cleared) = grid.after(swap);
                    let played = self.board.move_of(swap, cleared);
                    if cleared == tiles {
                        return Ok(Some([moves, &[played][..]].concat()));
                    } else if self.has_stranded_tiles(&next) {
                        continue;
                    }
                    self.count_work(4)?;
                    if let Some(cost) = cost(&next) {
                        best.insert((cost, self.table.key(&next)), (parent, swap, played));
                    }
                    if best.len() > width {
                        best.pop_last();
                    }
                }
            }
            let follow = |(parent, swap, played)| {
                let (grid, moves): &(Grid, Vec<Move>) = &layer[parent];
                (grid.after(swap).0, [moves, &[played][..]].concat())
            };
            layer = best.into_values().map(follow).collect();
        }
        Ok(None)
    }
}

/// Estimates how hard a position is to clear. `None` if it has no swap. It counts the tiles, but
/// also how scattered they are and how few swaps there are, since clearing greedily leads to both.
/// The weights did best on random 8 × 8 boards.
fn cost(grid: &Grid) -> Option<isize> {
    let swaps = grid.swaps().len();
    (swaps > 0).then(|| (2 * grid.tiles() + scatter(grid)) as isize - 2 * swaps as isize)
}

/// How scattered the tiles are. For each tile it takes the narrowest span of columns that holds it
/// and two more of its kind, and it sums the squares of those spans.
fn scatter(grid: &Grid) -> usize {
    let mut tiles = Vec::with_capacity(grid.cells.len());
    for (column, cells) in grid.columns().enumerate() {
        tiles.extend(cells.iter().filter(|&&cell| cell >= FIRST_KIND).map(|&kind| (kind, column)));
    }
    tiles.sort_unstable();
    let of_kind = |kind: &[(u16, usize)]| -> usize {
        let span = |tile: usize| {
            let near = &kind[tile.saturating_sub(2)..kind.len().min(tile + 3)];
            near.windows(3).map(|three| three[2].1 - three[0].1).min().unwrap_or(0)
        };
        (0..kind.len()).map(|tile| span(tile).pow(2)).sum()
    };
    tiles.chunk_by(|a, b| a.0 == b.0).map(of_kind).sum()
}
