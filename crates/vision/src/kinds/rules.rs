//! Scores how well a way of sorting a board's cells into kinds fits each game's rules. Scores are
//! roughly log-likelihoods, so higher is better.

use crate::Game;
use crate::lattice::{CellRect, Place};
use crate::numeric::{quantile, ramp};

/// Cells sorted into kinds, as indices into `places`.
#[derive(Clone, Copy)]
pub struct Arrangement<'a> {
    pub places: &'a [Place],
    pub kinds: &'a [Vec<usize>],
}

impl Arrangement<'_> {
    pub fn fit(self, game: Game) -> f32 {
        match game {
            Game::Lights => self.lights_fit() - 0.3 * self.alternation(),
            Game::Match3 => self.match3_fit() - self.alternation(),
            Game::Pairs => self.pairs_fit() - self.alternation(),
        }
    }

    /// The cells that break the game's rules, or whose kind has an unusual number of tiles.
    pub fn rule_breakers(self, game: Game) -> Vec<usize> {
        let cells_of = |is_suspect: &dyn Fn(usize) -> bool| -> Vec<usize> {
            self.kinds.iter().filter(|kind| is_suspect(kind.len())).flatten().copied().collect()
        };
        match game {
            Game::Lights => cells_of(&|_| self.kinds.len() > 3),
            Game::Match3 => [self.lines().concat(), cells_of(&|size| size == 1)].concat(),
            Game::Pairs => {
                // Where nearly all kinds have as many tiles, one with twice that is probably two.
                let [low, usual] = [0.25, 0.75].map(|share| quantile(self.sizes(), share));
                cells_of(&|size| {
                    size % 2 == 1 || low == usual && usual > 2.0 && size as f32 >= 2.0 * usual
                })
            }
        }
    }

    fn sizes(self) -> impl Iterator<Item = f32> {
        self.kinds.iter().map(|kind| kind.len() as f32)
    }

    /// Lamps usually have two appearances, and may have one or three.
    fn lights_fit(self) -> f32 {
        match self.kinds.len() {
            2 => 0.0,
            1 | 3 => -1.5,
            more => -2.5 * (more - 2) as f32,
        }
    }

    /// Four to seven kinds are usual, with few special tiles and no lines.
    fn match3_fit(self) -> f32 {
        let is_rare = |&size: &f32| size == 1.0 || size < 0.04 * self.places.len() as f32;
        let rare = self.sizes().filter(is_rare).count() as f32;
        let common = self.kinds.len() as f32 - rare;
        let unusual = 2.0 * (4.0 - common).max(0.0) + (common - 7.0).max(0.0);
        -unusual - 1.2 * rare - 1.5 * (self.lines().len() as f32).powf(0.7)
    }

    /// Counts are even, which is the more telling the more kinds there are. Most games have many
    /// kinds, and deal as many tiles of each.
    fn pairs_fit(self) -> f32 {
        let (kinds, tiles) = (self.kinds.len() as f32, self.places.len() as f32);
        let odd = self.sizes().filter(|size| size % 2.0 == 1.0).count() as f32;
        let too_few = (tiles.sqrt() / kinds).ln().max(0.0);
        let usual = quantile(self.sizes(), 0.75);
        let too_large = self.sizes().filter(|&size| size > 1.4 * usual).count().min(2) as f32;
        let in_kinds_of = |size: f32| self.sizes().filter(|&other| other == size).sum();
        let uniformity = (self.sizes().map(in_kinds_of).fold(0.0, f32::max) / tiles).powi(2)
            * ramp(kinds, 2.0, 6.0);
        0.15 * (kinds - odd) - 2.5 * odd.powf(0.8) + 1.5 * uniformity
            - 0.7 * too_large
            - 3.0 * too_few
    }

    /// The cells of every line of three tiles of one kind.
    fn lines(self) -> Vec<[usize; 3]> {
        let Some(block) = CellRect::around(self.places.iter().copied()) else { return Vec::new() };
        let mut board = vec![None; block.area()];
        for (kind, cells) in self.kinds.iter().enumerate() {
            for &cell in cells {
                board[block.index(self.places[cell]).expect("it is in its bounds")] =
                    Some((kind, cell));
            }
        }
        let line = |[column, row]: Place, [across, down]: [i32; 2]| {
            let at = |step: i32| board[block.index([column + step * across, row + step * down])?];
            let (a, b, c) = (at(0)?, at(1)?, at(2)?);
            (a.0 == b.0 && b.0 == c.0).then_some([a.1, b.1, c.1])
        };
        block
            .places()
            .flat_map(|place| [line(place, [1, 0]), line(place, [0, 1])])
            .flatten()
            .collect()
    }

    /// How far the kinds keep to every second cell, beyond what chance gives. If they keep to the
    /// squares of a chessboard, the background was sorted and not the tiles. If they keep to every
    /// second row or column, the cells are halves of tiles.
    fn alternation(self) -> f32 {
        let excess = |[across, down]: [i32; 2]| -> f32 {
            let parity =
                |&cell: &usize| (across * self.places[cell][0] + down * self.places[cell][1]) & 1;
            let excess = |kind: &Vec<usize>| {
                let is_pure = kind.iter().all(|cell| parity(cell) == parity(&kind[0]));
                let others = (kind.len() - 1).min(6) as i32;
                others as f32 * (f32::from(is_pure) - 1.5 * 0.5f32.powi(others))
            };
            self.kinds.iter().map(excess).sum()
        };
        let most = [[1, 1], [1, 0], [0, 1]].map(excess).into_iter().fold(0.0, f32::max);
        (0.5 * (most - 4.0)).max(0.0)
    }
}
