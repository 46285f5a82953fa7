//! The rules of Match-3 the slow and obvious way, on a plain list of tiles.

use crate::match3::Board;
use crate::match3::messages::Event;
use crate::protocol::Slide;
use crate::random::Random;

#[derive(Clone, Debug, PartialEq)]
pub struct Plain {
    pub width: usize,
    pub tiles: Vec<u8>,
}

impl Plain {
    pub fn of(board: &Board) -> Self {
        Self { width: board.width as usize, tiles: board.tiles() }
    }

    /// The cell `steps` to the right of another, or below it.
    fn beyond(&self, cell: usize, steps: usize, downward: bool) -> Option<usize> {
        if downward {
            Some(cell + steps * self.width).filter(|&below| below < self.tiles.len())
        } else {
            (cell % self.width + steps < self.width).then_some(cell + steps)
        }
    }

    pub fn lines(&self) -> Vec<usize> {
        let mut cells = Vec::new();
        for (first, &kind) in self.tiles.iter().enumerate() {
            for downward in [false, true] {
                let three = (0..3).filter_map(|steps| self.beyond(first, steps, downward));
                if kind != 0 && three.clone().filter(|&cell| self.tiles[cell] == kind).count() == 3
                {
                    cells.extend(three);
                }
            }
        }
        cells.sort();
        cells.dedup();
        cells
    }

    pub fn swapped(&self, from: usize, to: usize) -> Self {
        let mut after = self.clone();
        after.tiles.swap(from, to);
        after
    }

    pub fn neighbours(&self) -> Vec<(usize, usize)> {
        let towards = |downward| {
            (0..self.tiles.len())
                .filter_map(move |from| Some((from, self.beyond(from, 1, downward)?)))
        };
        towards(true).chain(towards(false)).collect()
    }

    pub fn clearing_swaps(&self) -> Vec<(usize, usize)> {
        let mut swaps = self.neighbours();
        swaps.retain(|&(from, to)| !self.swapped(from, to).lines().is_empty());
        swaps
    }

    pub fn is_playable(&self) -> bool {
        !self.tiles.contains(&0) && self.lines().is_empty() && !self.clearing_swaps().is_empty()
    }

    pub fn fall(&mut self) {
        while let Some(gap) = (self.width..self.tiles.len())
            .find(|&cell| self.tiles[cell] == 0 && self.tiles[cell - self.width] != 0)
        {
            self.tiles.swap(gap, gap - self.width);
        }
    }

    /// Clears, drops and refills until nothing clears, and counts the tiles cleared.
    pub fn cascade(&mut self, kinds: u8, random: &mut Random) -> usize {
        let lines = self.lines();
        if lines.is_empty() {
            return 0;
        }
        lines.iter().for_each(|&cell| self.tiles[cell] = 0);
        self.fall();
        for tile in self.tiles.iter_mut().filter(|tile| **tile == 0) {
            *tile = random.below(kinds.into()) as u8 + 1;
        }
        lines.len() + self.cascade(kinds, random)
    }

    /// Does what a page would do with an event, and checks that it makes sense on this board.
    pub fn show(&mut self, event: &Event) {
        match event {
            &Event::Swapped { from, to } | &Event::SwappedBack { from, to } => {
                self.tiles.swap(from as usize, to as usize);
            }
            Event::Cleared { cells, points, .. } => {
                assert!(cells.iter().map(|&cell| cell as usize).eq(self.lines()));
                assert_eq!(*points as usize, cells.len());
                cells.iter().for_each(|&cell| self.tiles[cell as usize] = 0);
            }
            Event::Fell { moves } => {
                for &Slide { from, to } in moves {
                    assert_eq!(self.tiles[to as usize], 0);
                    self.tiles.swap(from as usize, to as usize);
                }
            }
            Event::Dropped { tiles } => {
                let before = self.tiles.clone();
                for tile in tiles {
                    let column =
                        before.iter().skip(tile.cell as usize % self.width).step_by(self.width);
                    assert_eq!(tile.rows as usize, column.filter(|&&kind| kind == 0).count());
                    self.tiles[tile.cell as usize] = tile.kind;
                }
            }
            Event::Reshuffled { tiles, .. } => {
                assert!(self.clearing_swaps().is_empty());
                self.tiles.clone_from(tiles);
            }
            Event::Hint { .. } => {}
        }
    }
}
