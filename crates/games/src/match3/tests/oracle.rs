//! The test oracle: the rules of Match-3, written the slow and obvious way on a plain list of
//! tiles.

use std::collections::{BTreeMap, BTreeSet};
use std::iter;

use crate::match3::Obstacle::{self, Chain, Crate, Ice, Vine};
use crate::match3::Special::{Bomb, Column, Parcel, Prism, Row, Seeker};
use crate::match3::rules::{Drops, Spawn, Subject};
use crate::match3::{Special, Table, Tile};
use crate::random::Random;

type Set = BTreeSet<usize>;

#[derive(Clone, Debug, PartialEq)]
pub struct Oracle {
    pub width: usize,
    pub tiles: Vec<Option<Tile>>,
    pub holes: Set,
    layers: Vec<Vec<u8>>,
    pub score: u32,
    pub goals: Vec<(Subject, u32)>,
    pub portals: BTreeMap<usize, usize>,
    pub exits: Set,
    makes_specials: bool,
    makes_seekers: bool,
    drops: Drops,
}

/// What a cascade has hit so far.
#[derive(Default)]
struct Hits {
    all: Set,
    spent: Set,
    lined: Set,
}

impl Oracle {
    pub fn of(table: &Table) -> Self {
        let Table { rules, position, .. } = table;
        let index = |cell| position.board.index(cell) as usize;
        Self {
            width: position.board.width as usize,
            tiles: table.tiles().collect(),
            holes: (position.board.cells() & !position.cells()).map(index).collect(),
            layers: Obstacle::all().map(|obstacle| table.layers(obstacle).collect()).collect(),
            score: table.score(),
            goals: position.goals.iter().collect(),
            portals: rules.routes.portals().map(|(from, to)| (index(from), index(to))).collect(),
            exits: rules.routes.exits.map(index).collect(),
            makes_specials: rules.makes_specials,
            makes_seekers: rules.makes_seekers,
            drops: rules.drops.clone(),
        }
    }

    pub fn kind(&self, cell: usize) -> u8 {
        self.tiles[cell].map_or(0, |tile| tile.kind)
    }

    pub fn layers(&mut self, obstacle: Obstacle, cell: usize) -> &mut u8 {
        &mut self.layers[obstacle as usize][cell]
    }

    pub fn has(&self, obstacle: Obstacle, cell: usize) -> bool {
        self.layers[obstacle as usize][cell] > 0
    }

    pub fn is_empty(&self, cell: usize) -> bool {
        self.tiles[cell].is_none() && !self.holes.contains(&cell) && !self.is_filled(cell)
    }

    pub fn parcels(&self) -> Set {
        self.cells_where(|cell| self.tiles[cell] == Some(Tile::PARCEL))
    }

    fn is_filled(&self, cell: usize) -> bool {
        self.has(Crate, cell) || self.has(Vine, cell)
    }

    fn can_move(&self, cell: usize) -> bool {
        self.tiles[cell].is_some() && !self.has(Chain, cell)
    }

    fn special(&self, cell: usize) -> Option<Special> {
        self.tiles[cell]?.special.filter(|&special| special != Parcel)
    }

    fn cells_where(&self, wanted: impl Fn(usize) -> bool) -> Set {
        (0..self.tiles.len()).filter(|&cell| !self.holes.contains(&cell) && wanted(cell)).collect()
    }

    /// The cells, but for parcels, whose rows and columns away from `centre` pass a test.
    fn around(&self, centre: usize, near: impl Fn(usize, usize) -> bool) -> Set {
        let (row, column) = (centre / self.width, centre % self.width);
        self.cells_where(|at| {
            near(row.abs_diff(at / self.width), column.abs_diff(at % self.width))
                && self.tiles[at] != Some(Tile::PARCEL)
        })
    }

    fn beside(&self, centre: usize) -> Set {
        self.around(centre, |rows, columns| rows + columns == 1)
    }

    fn rows(&self) -> impl Iterator<Item = Vec<usize>> + use<> {
        let width = self.width;
        (0..self.tiles.len()).step_by(width).map(move |first| (first..first + width).collect())
    }

    fn columns(&self) -> impl Iterator<Item = Vec<usize>> + use<> {
        let (width, count) = (self.width, self.tiles.len());
        (0..width).map(move |first| (first..count).step_by(width).collect())
    }

    fn lines(&self) -> Vec<Vec<usize>> {
        let mut lines = Vec::new();
        for cells in self.rows().chain(self.columns()) {
            let runs = cells.chunk_by(|&a, &b| self.kind(a) == self.kind(b));
            lines.extend(runs.filter(|run| run.len() > 2 && self.kind(run[0]) > 0).map(Vec::from));
        }
        lines
    }

    fn squares(&self) -> Vec<Vec<usize>> {
        let (width, count) = (self.width, self.tiles.len());
        let corners = (0..count).filter(|at| at % width + 1 < width && at + width < count);
        let squares = corners.map(|at| vec![at, at + 1, at + width, at + width + 1]);
        let is_alike = |square: &Vec<usize>| {
            square
                .iter()
                .all(|&cell| self.kind(cell) > 0 && self.kind(cell) == self.kind(square[0]))
        };
        squares.filter(|square| self.makes_seekers && is_alike(square)).collect()
    }

    fn matched(&self) -> Set {
        self.lines().into_iter().chain(self.squares()).flatten().collect()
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
        self.can_move(from)
            && self.can_move(to)
            && (!after.matched().is_empty() || after.combine(from, to).is_some())
    }

    pub fn clearing_swaps(&self) -> Vec<(usize, usize)> {
        self.neighbours().into_iter().filter(|&(from, to)| self.clears(from, to)).collect()
    }

    pub fn is_playable(&self) -> bool {
        let is_at_rest = self.cells_where(|cell| self.is_empty(cell) && self.is_open_to_top(cell));
        is_at_rest.is_empty() && self.matched().is_empty() && !self.clearing_swaps().is_empty()
    }

    /// Plays a swap that clears, to the end of its cascades.
    pub fn play(&mut self, from: usize, to: usize, is_last_move: bool, supply: &mut Random) {
        let vines = self.cells_where(|cell| self.has(Vine, cell));
        self.tiles.swap(from, to);
        let (mut combination, mut swapped) = (self.combine(from, to), Set::from([from, to]));
        for _ in 0..100 {
            let lined = self.matched();
            if combination.is_none() && lined.is_empty() {
                break;
            }
            let earns = self.makes_specials && combination.is_none();
            let new_specials = if earns { self.new_specials(&swapped) } else { Vec::new() };
            let of_lines = Hits { all: lined.clone(), lined, spent: Set::new() };
            for made in new_specials.iter().filter_map(|(_, tile)| tile.special) {
                self.count(|it| matches!(it, Subject::Made { special } if special.members().contains(&made)));
            }
            self.clear(&self.spread(combination.take().unwrap_or(of_lines)));
            new_specials.into_iter().for_each(|(cell, tile)| self.tiles[cell] = Some(tile));
            self.fill_gaps(supply);
            swapped.clear();
        }
        let is_won = !self.goals.is_empty() && self.goals.iter().all(|goal| goal.1 == 0);
        if vines.iter().all(|&cell| self.has(Vine, cell)) && !is_won && !is_last_move {
            let near: Set = vines.iter().flat_map(|&vine| self.beside(vine)).collect();
            let exposed: Vec<_> = near.into_iter().filter(|&cell| self.can_move(cell)).collect();
            if !exposed.is_empty() {
                let cell = exposed[supply.below(exposed.len() as u32) as usize];
                (self.tiles[cell], *self.layers(Vine, cell)) = (None, 1);
                let vine_goals = self.goals.iter_mut();
                vine_goals
                    .filter(|it| it.0 == Subject::Layers { obstacle: Vine })
                    .for_each(|it| it.1 += 1);
            }
        }
    }

    fn count(&mut self, counts: impl Fn(Subject) -> bool) {
        for (_, left) in self.goals.iter_mut().filter(|(subject, _)| counts(*subject)) {
            *left = left.saturating_sub(1);
        }
    }

    fn clear(&mut self, hits: &Hits) {
        let beside: Set = hits.lined.iter().flat_map(|&cell| self.beside(cell)).collect();
        for &cell in hits.all.union(&beside) {
            let is_hit = hits.all.contains(&cell);
            let covers = [(Crate, true), (Vine, true), (Chain, is_hit), (Ice, is_hit)];
            let top = covers.into_iter().find(|&(it, is_hit)| is_hit && self.has(it, cell));
            if let Some((obstacle, _)) = top {
                *self.layers(obstacle, cell) -= 1;
                self.count(|subject| subject == Subject::Layers { obstacle });
            }
            if is_hit
                && matches!(top, None | Some((Ice, _)))
                && let Some(tile) = self.tiles[cell].take()
            {
                self.score += 1;
                self.count(|subject| match subject {
                    Subject::Score => true,
                    Subject::Collect { kind } => kind == tile.kind,
                    Subject::Fired { special } => {
                        tile.special.is_some_and(|it| special.members().contains(&it))
                    }
                    _ => false,
                });
            }
        }
    }

    fn is_outlet(&self, cell: usize) -> bool {
        self.portals.values().any(|&outlet| outlet == cell)
    }

    /// The cell that a tile falls straight down into.
    fn below(&self, cell: usize) -> Option<usize> {
        let mut lower = (cell..self.tiles.len()).step_by(self.width).skip(1);
        let below = lower.find(|below| !self.holes.contains(below))?;
        (!self.portals.contains_key(&cell) && !self.is_outlet(below)).then_some(below)
    }

    /// The cell that it falls into, through a portal or not.
    fn after(&self, cell: usize) -> Option<usize> {
        self.portals.get(&cell).copied().or_else(|| self.below(cell))
    }

    fn is_open_to_top(&self, cell: usize) -> bool {
        (cell % self.width..=cell).step_by(self.width).all(|at| {
            let is_blocked = self.is_filled(at) || self.has(Chain, at) || self.is_outlet(at);
            !is_blocked && (at == cell || !self.portals.contains_key(&at))
        })
    }

    fn portals_before(&self, cell: usize) -> usize {
        let leads_here =
            |outlet| iter::successors(Some(outlet), |&at| self.after(at)).any(|at| at == cell);
        self.portals.values().filter(|&&outlet| leads_here(outlet)).count()
    }

    fn fill_gaps(&mut self, supply: &mut Random) {
        loop {
            if let Some(&exit) = self.parcels().intersection(&self.exits).next() {
                self.tiles[exit] = None;
                self.count(|subject| subject == Subject::Parcel);
                continue;
            }
            let falls =
                |cell| Some((cell, self.below(cell).filter(|&below| self.is_empty(below))?));
            let mut movable = (0..self.tiles.len()).filter(|&cell| self.can_move(cell));
            if let Some((from, to)) = movable.find_map(falls) {
                self.tiles.swap(from, to);
                continue;
            }
            for cell in self.cells_where(|cell| self.is_empty(cell) && self.is_open_to_top(cell)) {
                self.tiles[cell] = Some(self.new_tile(cell, supply));
            }
            if !self.parcels().is_disjoint(&self.exits) {
                continue;
            }
            let portals = self.portals.iter().map(|(&from, &to)| (from, to));
            let warps: Vec<_> =
                portals.filter(|it| self.can_move(it.0) && self.is_empty(it.1)).collect();
            let moves = if warps.is_empty() { self.slides() } else { warps };
            if moves.is_empty() {
                return;
            }
            moves.into_iter().for_each(|(from, to)| self.tiles.swap(from, to));
        }
    }

    fn slides(&self) -> Vec<(usize, usize)> {
        let mut slides: Vec<(usize, usize)> = Vec::new();
        for side in [-1, 1] {
            for gap in self.cells_where(|cell| self.is_empty(cell) && cell >= self.width) {
                let column =
                    (gap % self.width).checked_add_signed(side).filter(|&it| it < self.width);
                let Some(from) = column.map(|it| (gap / self.width - 1) * self.width + it) else {
                    continue;
                };
                if self.can_move(from)
                    && self.portals_before(gap) >= self.portals_before(from)
                    && slides.iter().all(|slide| slide.0 != from && slide.1 != gap)
                {
                    slides.push((from, gap));
                }
            }
        }
        slides
    }

    fn new_tile(&self, cell: usize, supply: &mut Random) -> Tile {
        fn pick<T: Copy>(items: impl Iterator<Item = (T, u8)>, supply: &mut Random) -> T {
            let bag: Vec<T> = items.flat_map(|(item, weight)| vec![item; weight.into()]).collect();
            bag[supply.below(bag.len() as u32) as usize]
        }
        let Drops { kinds, weights, parcels_at_once, .. } = &self.drops;
        let weight = |kind: u8| weights.map_or(1, |weights| weights.of(usize::from(kind) - 1));
        let kind =
            |supply: &mut Random| pick((1..=*kinds).map(|kind| (kind, weight(kind))), supply);
        let spawner = self.drops.spawners().find(|it| it.0 as usize == cell % self.width);
        let Some((_, spawner)) = spawner else { return Tile::plain(kind(supply)) };
        let parcels = self.parcels().len() as u32;
        let is_wanted =
            self.goals.iter().any(|&(it, left)| it == Subject::Parcel && left > parcels);
        if spawner.drops_parcels && is_wanted && parcels < u32::from(*parcels_at_once) {
            return Tile::PARCEL;
        }
        match pick(spawner.drops(), supply) {
            Spawn::Any => Tile::plain(kind(supply)),
            Spawn::Kind(kind) => Tile::plain(kind),
            Spawn::Special(family) => {
                match pick(family.members().iter().map(|&it| (it, 1)), supply) {
                    Prism => Tile::PRISM,
                    special => Tile { kind: kind(supply), special: Some(special) },
                }
            }
        }
    }

    /// What two swapped tiles hit without a line.
    fn combine(&mut self, from: usize, to: usize) -> Option<Hits> {
        let rank =
            |cell| [Some(Seeker), Some(Prism)].iter().position(|&it| it == self.special(cell));
        let (first, other) = if rank(to) > rank(from) { (to, from) } else { (from, to) };
        let all = match (self.special(first)?, self.special(other)) {
            _ if self.tiles[other] == Some(Tile::PARCEL) => return None,
            (Prism, Some(Prism)) => {
                let all = self.around(to, |_, _| true);
                return Some(Hits { spent: all.clone(), all, lined: Set::new() });
            }
            (Prism, partner) => {
                let all = self.cells_where(|at| at == first || self.kind(at) == self.kind(other));
                for &cell in &all {
                    let stripe = [Row, Column][(cell / self.width + cell % self.width) % 2];
                    let copy =
                        partner.map(|it| if matches!(it, Row | Column) { stripe } else { it });
                    let copy = copy.filter(|_| self.can_move(cell));
                    let tile = self.tiles[cell].as_mut()?;
                    tile.special = tile.special.or(copy);
                }
                let lined = if partner.is_none() { all.clone() } else { Set::new() };
                return Some(Hits { all, lined, spent: Set::from([first]) });
            }
            (_, None) => return None,
            (Seeker, Some(partner)) => {
                let mut all = self.around(to, |rows, columns| rows + columns <= 1);
                let flights = if partner == Seeker { vec![None; 3] } else { vec![Some(partner)] };
                flights.into_iter().for_each(|cargo| self.land(cargo, &mut all));
                all
            }
            (Bomb, Some(Bomb)) => self.around(to, |rows, columns| rows.max(columns) <= 2),
            (Bomb, _) | (_, Some(Bomb)) => self.around(to, |rows, columns| rows.min(columns) <= 1),
            _ => self.around(to, |rows, columns| rows.min(columns) == 0),
        };
        Some(Hits { all, spent: Set::from([from, to]), lined: Set::new() })
    }

    fn reach(&self, special: Option<Special>, cell: usize) -> Set {
        self.around(cell, |rows, columns| match special {
            Some(Row) => rows == 0,
            Some(Column) => columns == 0,
            Some(Bomb) => rows.max(columns) <= 1,
            Some(Seeker) => rows + columns <= 1,
            _ => rows + columns == 0,
        })
    }

    fn spread(&self, mut hits: Hits) -> Hits {
        let mut flying = 0;
        while !hits.all.is_subset(&hits.spent) || flying > 0 {
            if hits.all.is_subset(&hits.spent) {
                (0..std::mem::take(&mut flying)).for_each(|_| self.land(None, &mut hits.all));
            }
            for cell in &hits.all - &hits.spent {
                hits.spent.insert(cell);
                let special = self.special(cell).filter(|_| self.can_move(cell));
                if special == Some(Prism) {
                    let of_kind = |kind| &self.cells_where(|at| self.kind(at) == kind) - &hits.all;
                    let victims = (1..=8).rev().map(of_kind).max_by_key(Set::len).unwrap();
                    hits.lined.extend(victims.iter().chain([&cell]));
                    hits.all.extend(victims);
                }
                flying += usize::from(special == Some(Seeker));
                hits.all.extend(self.reach(special, cell));
            }
        }
        hits
    }

    fn land(&self, cargo: Option<Special>, hit: &mut Set) {
        let wants = |subject| self.goals.iter().any(|&(it, left)| it == subject && left > 0);
        let is_in_the_way = |cell| {
            !self.is_empty(cell) && self.parcels().iter().any(|&it| self.after(it) == Some(cell))
        };
        let is_to_be_fired = |cell| {
            self.goals.iter().any(|&(subject, left)| {
                matches!((subject, self.special(cell)), (Subject::Fired { special }, Some(own))
                    if left > 0 && special.members().contains(&own))
            })
        };
        let groups: [&dyn Fn(usize) -> bool; 4] = [
            &|cell| {
                Obstacle::all()
                    .any(|it| self.has(it, cell) && wants(Subject::Layers { obstacle: it }))
                    || (wants(Subject::Parcel) && is_in_the_way(cell))
            },
            &|cell| wants(Subject::Collect { kind: self.kind(cell) }) || is_to_be_fired(cell),
            &|cell| self.is_filled(cell) || self.has(Chain, cell),
            &|cell| self.tiles[cell].is_some(),
        ];
        let open = &self.around(0, |_, _| true) - hit;
        let mut groups = groups.iter().map(|is_in| &self.cells_where(is_in) & &open);
        let Some(group) = groups.find(|group| !group.is_empty()) else { return };
        let reaches = group.iter().map(|&cell| self.reach(cargo, cell));
        hit.extend(reaches.max_by_key(|reach| (reach & &group).len()).unwrap());
    }

    fn new_specials(&self, swapped: &Set) -> Vec<(usize, Tile)> {
        let (lines, squares) = (self.lines(), self.squares());
        let mut shapes: Vec<Set> = Vec::new();
        for cells in lines.iter().chain(&squares) {
            let crossed = shapes.extract_if(.., |shape| cells.iter().any(|it| shape.contains(it)));
            let shape = crossed.flatten().chain(cells.iter().copied()).collect();
            shapes.push(shape);
        }
        let new_special = |shape: Set| {
            let within = |all: &[Vec<usize>], keep: &dyn Fn(&[usize]) -> bool, nth: usize| -> Set {
                all.iter()
                    .filter(|it| shape.contains(&it[0]) && keep(it))
                    .map(|it| it[nth])
                    .collect()
            };
            let is_across = |line: &[usize]| line[0] / self.width == line[1] / self.width;
            let fives = lines.iter().filter(|line| shape.contains(&line[0]));
            let lines_through =
                |cell: &usize| lines.iter().filter(|line| line.contains(cell)).count();
            let prizes = [
                (Prism, fives.flat_map(|line| line.windows(5).map(|five| five[2])).collect()),
                (Bomb, shape.iter().copied().filter(|cell| lines_through(cell) > 1).collect()),
                (Row, within(&lines, &|line| line.len() == 4 && is_across(line), 1)),
                (Column, within(&lines, &|line| line.len() == 4, 1)),
                (Seeker, within(&squares, &|_| true, 0)),
            ];
            let (special, middle) = prizes.into_iter().find(|(_, middle)| !middle.is_empty())?;
            let places = shape.intersection(swapped).chain(&middle).chain(&shape);
            let cell = places.copied().find(|&cell| self.can_move(cell))?;
            let kind = if special == Prism { 0 } else { self.kind(cell) };
            Some((cell, Tile { kind, special: Some(special) }))
        };
        shapes.into_iter().filter_map(new_special).collect()
    }
}
