//! Pairs of tiles that no solution from here puts together.

use super::table::Tile;

pub struct Bars {
    /// The barred partners of each tile.
    partners: Vec<Vec<Tile>>,
    added: Vec<[Tile; 2]>,
}

impl Bars {
    pub fn new(tiles: usize) -> Self {
        Self { partners: vec![Vec::new(); tiles], added: Vec::new() }
    }

    pub fn allow(&self, [one, other]: [Tile; 2]) -> bool {
        !self.partners[one].contains(&other)
    }

    pub fn add(&mut self, [one, other]: [Tile; 2]) {
        self.partners[one].push(other);
        self.partners[other].push(one);
        self.added.push([one, other]);
    }

    pub fn count(&self) -> usize {
        self.added.len()
    }

    /// Lifts all but the first `count`.
    pub fn keep(&mut self, count: usize) {
        for tile in self.added.drain(count..).flatten() {
            self.partners[tile].pop();
        }
    }
}
