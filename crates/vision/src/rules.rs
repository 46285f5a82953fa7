//! How well a grouping of cells fits each game's rules. Scores are roughly log-likelihoods, with 0
//! for an ordinary board.

use crate::Game;
use crate::lattice::{Block, Place};
use crate::numeric::{quantile, ramp};

/// Cells sorted into kinds, as indices into `places`.
#[derive(Clone, Copy)]
pub struct Sorted<'a> {
    pub places: &'a [Place],
    pub kinds: &'a [Vec<usize>],
}

impl Sorted<'_> {
    pub fn fit(self, game: Game) -> f32 {
        let count = self.kinds.len() as f32;
        let cells = self.places.len() as f32;
        let sizes = || self.kinds.iter().map(|kind| kind.len() as f32);
        match game {
            Game::Lights => {
                let prior = match self.kinds.len() {
                    1 => -1.5,
                    2 => 0.0,
                    3 => -1.5,
                    _ => -2.5 * (count - 2.0),
                };
                prior - 0.3 * self.alternation()
            }
            Game::Match3 => {
                let rare =
                    sizes().filter(|&size| size < 0.04 * cells || size == 1.0).count() as f32;
                let common = count - rare;
                let oddity = 2.0 * (4.0 - common).max(0.0) + (common - 7.0).max(0.0);
                -oddity
                    - 1.2 * rare
                    - 1.5 * (self.lines().len() as f32).powf(0.7)
                    - self.alternation()
            }
            Game::Pairs => {
                let odd = self.kinds.iter().filter(|kind| kind.len() % 2 == 1).count() as f32;
                let too_few = (cells.sqrt() / count).ln().max(0.0);
                // Two kinds taken for one are twice as many as the others.
                let usual = quantile(sizes(), 0.75);
                let oversized = sizes().filter(|&size| size > 1.4 * usual).count().min(2) as f32;
                // Most games deal as many tiles of each kind.
                let most_usual = sizes()
                    .map(|size| sizes().filter(|&other| other == size).sum())
                    .fold(0.0, f32::max);
                let uniformity = (most_usual / cells).powi(2) * ramp(count, 2.0, 6.0);
                // Even counts are the more telling the more there are, since chance spoils half.
                0.15 * (count - odd) + 1.5 * uniformity
                    - 0.7 * oversized
                    - 2.5 * odd.powf(0.8)
                    - 3.0 * too_few
                    - self.alternation()
            }
        }
    }

    /// The cells that break the game's rules.
    pub fn suspects(self, game: Game) -> Vec<usize> {
        match game {
            Game::Lights if self.kinds.len() > 3 => self.kinds.concat(),
            Game::Lights => Vec::new(),
            Game::Match3 => self.lines().concat(),
            Game::Pairs => {
                // Where nearly all kinds have as many tiles, one with twice that is probably two.
                let [low, usual] = [0.25, 0.75]
                    .map(|share| quantile(self.kinds.iter().map(|kind| kind.len() as f32), share));
                let is_double =
                    |size: usize| low == usual && usual > 2.0 && size as f32 >= 2.0 * usual;
                self.kinds
                    .iter()
                    .filter(|kind| kind.len() % 2 == 1 || is_double(kind.len()))
                    .flatten()
                    .copied()
                    .collect()
            }
        }
    }

    /// Each three of a kind in a line.
    fn lines(self) -> Vec<[usize; 3]> {
        let Some(block) = Block::around(self.places.iter().copied()) else { return Vec::new() };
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
    /// squares of a chessboard, the ground was sorted and not the tiles. If they keep to every second
    /// row or column, the cells are halves of tiles.
    fn alternation(self) -> f32 {
        let excess = |[across, down]: [i32; 2]| -> f32 {
            let parity = |&cell: &usize| {
                (across * self.places[cell][0] + down * self.places[cell][1]).rem_euclid(2)
            };
            let excess = |kind: &Vec<usize>| {
                let is_pure = kind.iter().all(|cell| parity(cell) == parity(&kind[0]));
                let others = (kind.len() - 1).min(6) as f32;
                others * (f32::from(is_pure) - 1.5 * 0.5f32.powf(others))
            };
            self.kinds.iter().map(excess).sum()
        };
        let most = [[1, 1], [1, 0], [0, 1]].map(excess).into_iter().fold(0.0, f32::max);
        (0.5 * (most - 4.0)).max(0.0)
    }
}
