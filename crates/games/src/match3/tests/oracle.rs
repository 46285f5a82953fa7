//! The rules of Match-3 the slow and obvious way, on a plain list of tiles.

use std::collections::BTreeSet;

use crate::match3::Special::{Bomb, Column, Prism, Row};
use crate::match3::{Special, Table, Tile};
use crate::random::Random;

type Set = BTreeSet<usize>;

#[derive(Clone, Debug, PartialEq)]
pub struct Plain {
    pub width: usize,
    pub tiles: Vec<Option<Tile>>,
    pub holes: Set,
    pub ice: Vec<u8>,
    pub score: u32,
}

impl Plain {
    pub fn of(table: &Table) -> Self {
        let (board, ice) = (&table.position.board, table.ice().collect());
        let holes = board.indices(board.cells() & !board.area).into_iter();
        let (holes, tiles) = (holes.map(|cell| cell as usize).collect(), table.tiles().collect());
        Self { width: board.width as usize, tiles, holes, ice, score: table.score() }
    }

    pub fn kind(&self, cell: usize) -> u8 {
        self.tiles[cell].map_or(0, |tile| tile.kind)
    }

    fn special(&self, cell: usize) -> Option<Special> {
        self.tiles[cell]?.special
    }

    fn tiles_where(&self, wanted: impl Fn(usize) -> bool) -> Set {
        (0..self.tiles.len()).filter(|&cell| self.tiles[cell].is_some() && wanted(cell)).collect()
    }

    /// The tiles whose rows and columns away from `centre` pass a test.
    fn around(&self, centre: usize, near: impl Fn(usize, usize) -> bool) -> Set {
        let (row, column) = (centre / self.width, centre % self.width);
        self.tiles_where(|at| near(row.abs_diff(at / self.width), column.abs_diff(at % self.width)))
    }

    fn rows(&self) -> impl Iterator<Item = Vec<usize>> + use<> {
        let width = self.width;
        (0..self.tiles.len()).step_by(width).map(move |first| (first..first + width).collect())
    }

    pub fn columns(&self) -> impl Iterator<Item = Vec<usize>> + use<> {
        let (width, count) = (self.width, self.tiles.len());
        (0..width).map(move |first| (first..count).step_by(width).collect())
    }

    pub fn lines(&self) -> Vec<Vec<usize>> {
        let mut lines = Vec::new();
        for cells in self.rows().chain(self.columns()) {
            let runs = cells.chunk_by(|&a, &b| self.kind(a) == self.kind(b));
            lines.extend(runs.filter(|run| run.len() > 2 && self.kind(run[0]) > 0).map(Vec::from));
        }
        lines
    }

    /// In the engine's order: the downward pairs, then the rightward ones.
    pub fn neighbours(&self) -> Vec<(usize, usize)> {
        let downward = (self.width..self.tiles.len()).map(|to| (to - self.width, to));
        let rightward = (1..self.tiles.len()).filter(|to| to % self.width > 0);
        let pairs = downward.chain(rightward.map(|to| (to - 1, to)));
        pairs.filter(|&(from, to)| self.tiles[from].is_some() && self.tiles[to].is_some()).collect()
    }

    pub fn clears(&self, from: usize, to: usize) -> bool {
        let mut after = self.clone();
        after.tiles.swap(from, to);
        !after.lines().is_empty() || after.combine(from, to).is_some()
    }

    pub fn clearing_swaps(&self) -> Vec<(usize, usize)> {
        self.neighbours().into_iter().filter(|&(from, to)| self.clears(from, to)).collect()
    }

    pub fn is_playable(&self) -> bool {
        let is_full = self.tiles.iter().flatten().count() + self.holes.len() == self.tiles.len();
        is_full && self.lines().is_empty() && !self.clearing_swaps().is_empty()
    }

    /// Plays a swap that clears, to the end of its cascades.
    pub fn play(&mut self, from: usize, to: usize, kinds: u8, specials: bool, supply: &mut Random) {
        self.tiles.swap(from, to);
        let (mut combination, mut swapped) = (self.combine(from, to), Set::from([from, to]));
        while combination.is_some() || !self.lines().is_empty() {
            let earns = specials && combination.is_none();
            let births = if earns { self.births(&swapped) } else { Vec::new() };
            let lines = self.lines().concat().into_iter().collect();
            let (hit, spent) = combination.take().unwrap_or((lines, Set::new()));
            self.spread(hit, spent).into_iter().for_each(|cell| self.clear(cell));
            births.into_iter().for_each(|(cell, tile)| self.tiles[cell] = Some(tile));
            self.fall();
            for cell in (0..self.tiles.len()).filter(|cell| !self.holes.contains(cell)) {
                let drop = || Tile::plain(supply.below(kinds.into()) as u8 + 1);
                self.tiles[cell].get_or_insert_with(drop);
            }
            swapped.clear();
        }
    }

    pub fn clear(&mut self, cell: usize) {
        assert!(self.tiles[cell].take().is_some());
        self.ice[cell] = self.ice[cell].saturating_sub(1);
        self.score += 1;
    }

    fn fall(&mut self) {
        for mut column in self.columns() {
            column.retain(|cell| !self.holes.contains(cell));
            let mut tiles: Vec<_> = column.iter().filter_map(|&cell| self.tiles[cell]).collect();
            column.iter().rev().for_each(|&cell| self.tiles[cell] = tiles.pop());
        }
    }

    /// What two swapped tiles hit without a line, and which specials that uses up.
    fn combine(&mut self, from: usize, to: usize) -> Option<(Set, Set)> {
        let (prism, other) = if self.special(to) == Some(Prism) { (to, from) } else { (from, to) };
        let hit = match (self.special(prism)?, self.special(other)) {
            (Prism, Some(Prism)) => {
                return Some((self.tiles_where(|_| true), self.tiles_where(|_| true)));
            }
            (Prism, partner) => {
                let hit = self.tiles_where(|at| at == prism || self.kind(at) == self.kind(other));
                for &cell in &hit {
                    let stripe = [Row, Column][(cell / self.width + cell % self.width) % 2];
                    let copy = partner.map(|partner| if partner == Bomb { Bomb } else { stripe });
                    let tile = self.tiles[cell].as_mut()?;
                    tile.special = tile.special.or(copy);
                }
                return Some((hit, Set::from([prism])));
            }
            (_, None) => return None,
            (Bomb, Some(Bomb)) => self.around(to, |rows, columns| rows.max(columns) <= 2),
            (Bomb, _) | (_, Some(Bomb)) => self.around(to, |rows, columns| rows.min(columns) <= 1),
            _ => self.around(to, |rows, columns| rows.min(columns) == 0),
        };
        Some((hit, Set::from([from, to])))
    }

    fn spread(&self, mut hit: Set, mut spent: Set) -> Set {
        while !hit.is_subset(&spent) {
            for cell in &hit - &spent {
                spent.insert(cell);
                let of_kind = |kind| &self.tiles_where(|at| self.kind(at) == kind) - &hit;
                let reach = match self.special(cell) {
                    None => continue,
                    Some(Row) => self.around(cell, |rows, _| rows == 0),
                    Some(Column) => self.around(cell, |_, columns| columns == 0),
                    Some(Bomb) => self.around(cell, |rows, columns| rows.max(columns) <= 1),
                    Some(Prism) => (1..=8).rev().map(of_kind).max_by_key(Set::len).unwrap(),
                };
                hit.extend(reach);
            }
        }
        hit
    }

    fn births(&self, swapped: &Set) -> Vec<(usize, Tile)> {
        let mut shapes: Vec<Vec<Vec<usize>>> = Vec::new();
        for line in self.lines() {
            let crosses = |shape: &mut Vec<Vec<_>>| shape.concat().iter().any(|c| line.contains(c));
            let crossed: Vec<_> = shapes.extract_if(.., crosses).flatten().collect();
            shapes.push([crossed, vec![line]].concat());
        }
        let birth = |shape: Vec<Vec<usize>>| {
            let cells = shape.concat();
            let five = shape.iter().filter(|line| line.len() >= 5).map(|line| line[2]).min();
            let is_shared = |cell: &usize| cells.iter().filter(|&other| other == cell).count() > 1;
            let (special, middle) = match (five, cells.iter().copied().filter(is_shared).min()) {
                (Some(middle), _) => (Prism, middle),
                (_, Some(crossing)) => (Bomb, crossing),
                _ if cells.len() == 3 => return None,
                _ if cells[0] / self.width == cells[1] / self.width => (Row, cells[1]),
                _ => (Column, cells[1]),
            };
            let cell = swapped.iter().copied().find(|cell| cells.contains(cell)).unwrap_or(middle);
            let kind = if special == Prism { 0 } else { self.kind(cell) };
            Some((cell, Tile { kind, special: Some(special) }))
        };
        shapes.into_iter().filter_map(birth).collect()
    }
}
