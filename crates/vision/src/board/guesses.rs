//! Proposes a few sets of cells that may be the board's tiles or lamps.
//!
//! [`Occupancy`] gives each cell a degree of evidence, and some cells are unclear. Each guess
//! settles those in one way. The caller sorts the cells of every guess into kinds, and keeps the
//! one that sorts best.

use super::Bounds;
use crate::lattice::{CellRect, Place};
use crate::occupancy::{Class, Judgement, Occupancy};
use crate::{Game, MAX_SIDE};

/// A guess that costs more than this is not worth sorting into kinds.
const MAX_COST: f32 = 12.0;

/// A cell whose [twin ratio](Judgement::twin_ratio) is above this clearly looks like another
/// cell.
const CLEAR_RATIO: f32 = 3.0;

pub struct Guess {
    pub game: Game,
    /// In reading order.
    pub places: Vec<Place>,
    /// The smallest rectangle around them.
    pub block: CellRect,
    /// Roughly a log-likelihood: 0 if the guess follows the evidence of every cell.
    pub prior: f32,
}

impl Guess {
    /// The guesses that are worth trying for this game.
    pub fn all(occupancy: &Occupancy, bounds: Bounds, game: Game) -> Vec<Self> {
        let guesser = Guesser { occupancy, bounds, game };
        let classes: &[Class] = match game {
            Game::Lights => &[Class::Tile, Class::Slot, Class::Blank],
            Game::Match3 | Game::Pairs => &[Class::Tile],
        };
        let [likely, found, surest] = [0.3, 0.5, 0.75].map(|least| guesser.select(least, classes));
        let around = CellRect::around(found.iter().copied());
        let inside = |mut places: Vec<Place>| {
            places.retain(|&place| around.is_some_and(|block| block.contains(place)));
            places
        };
        let mut options = vec![
            guesser.filled(&found),
            guesser.filled(&surest),
            surest,
            inside(likely),
            found.clone(),
        ];
        if game == Game::Pairs {
            options.push(inside(guesser.select(0.5, &[Class::Tile, Class::Blank])));
            options.push(guesser.select(0.35, classes));
        }
        let blanks = inside(guesser.select(0.5, &[Class::Blank])).len();

        let with_cost = |places: Vec<Place>| (guesser.cost(&places, &found, blanks), places);
        let mut options: Vec<_> = options.into_iter().map(with_cost).collect();
        if game == Game::Pairs && matches!(bounds, Bounds::Anywhere) {
            // The more tiles a row has, the less likely it is that all pair off within it, as buttons do.
            let with_cost = |places: Vec<Place>| {
                ((2.0 - 0.5 * (found.len() - places.len()) as f32).max(-1.0), places)
            };
            options.splice(0..0, without_a_detached_row(&found).map(with_cost));
        }

        let mut guesses: Vec<Self> = Vec::new();
        for (cost, places) in options {
            let Some(block) = CellRect::around(places.iter().copied()) else { continue };
            // Where no tile was found, a board whose place was given is taken as it is.
            let is_worth_trying = cost < MAX_COST || found.is_empty();
            let is_new = guesses.iter().all(|guess| guess.places != places);
            if is_worth_trying && is_new && block.size().iter().all(|&side| side <= MAX_SIDE) {
                guesses.push(Self { game, places, block, prior: -cost });
            }
        }
        guesses
    }

    pub fn holds(&self, place: Place) -> bool {
        holds(&self.places, place)
    }
}

/// The places must be in reading order.
fn holds(places: &[Place], [column, row]: Place) -> bool {
    places.binary_search_by_key(&(row, column), |&[column, row]| (row, column)).is_ok()
}

struct Guesser<'a> {
    occupancy: &'a Occupancy,
    bounds: Bounds,
    game: Game,
}

impl Guesser<'_> {
    /// The cells of these classes that have more than this evidence.
    fn select(&self, least: f32, classes: &[Class]) -> Vec<Place> {
        let places = self
            .occupancy
            .places(|judgement| judgement.evidence > least && classes.contains(&judgement.class));
        match self.bounds {
            Bounds::Anywhere if self.game == Game::Pairs => places.collect(),
            Bounds::Anywhere => largest_group(places.collect()),
            Bounds::Within(block) | Bounds::Exactly(block) => {
                places.filter(|&place| block.contains(place)).collect()
            }
        }
    }

    /// The whole rectangle around some cells.
    fn filled(&self, places: &[Place]) -> Vec<Place> {
        let around = CellRect::around(places.iter().copied());
        let block = match self.bounds {
            Bounds::Exactly(block) => Some(block),
            Bounds::Anywhere if self.game == Game::Lights => {
                around.map(|block| self.with_outlined_lines(block))
            }
            _ => around,
        };
        block
            .into_iter()
            .flat_map(CellRect::places)
            .filter(|&place| self.occupancy.at(place).is_some())
            .collect()
    }

    /// Adds each adjoining row or column of outlined cells, since unlit lamps may be faint, or have
    /// the colour of the background.
    fn with_outlined_lines(&self, mut block: CellRect) -> CellRect {
        let may_be_lamp = |judgement: Judgement| {
            judgement.is_outlined && (judgement.is_flat || judgement.twin_ratio > CLEAR_RATIO)
        };
        loop {
            let fits =
                |place| block.contains(place) || self.occupancy.at(place).is_some_and(may_be_lamp);
            match block.with_each_side_moved(1).into_iter().find(|larger| larger.places().all(fits))
            {
                Some(larger) => block = larger,
                None => return block,
            }
        }
    }

    /// How much speaks against taking `places` for the board. `found` are the cells with enough
    /// evidence, and `blanks` is the number of blank cells within their bounds.
    fn cost(&self, places: &[Place], found: &[Place], blanks: usize) -> f32 {
        let judgements = |these: &[Place], except: &[Place]| -> Vec<Judgement> {
            let rest = these.iter().filter(|&&place| !holds(except, place));
            rest.filter_map(|&place| self.occupancy.at(place)).collect()
        };
        // Mahjong has a blank tile. More blank cells than one kind would have are empty slots.
        let are_blanks_a_kind = blanks <= 8 && 12 * blanks <= found.len();
        let cost_of_adding = |judgement: Judgement| match (self.game, judgement.class) {
            (Game::Lights, _) if judgement.is_outlined && judgement.twin_ratio > CLEAR_RATIO => {
                -0.15
            }
            (Game::Lights, _)
                if judgement.is_outlined || matches!(self.bounds, Bounds::Exactly(_)) =>
            {
                0.02
            }
            (Game::Lights, _) => 0.4 * judgement.confidence(),
            (Game::Pairs, Class::Blank) if are_blanks_a_kind && !judgement.is_background() => {
                -0.5 / blanks.max(1) as f32
            }
            (_, Class::Slot | Class::Blank) => 2.0,
            (_, Class::Tile) => 0.3 + 4.0 * (0.5 - judgement.evidence),
        };
        let added: f32 = judgements(places, found).into_iter().map(cost_of_adding).sum();
        let dropped: f32 = judgements(found, places)
            .iter()
            .map(|judgement| 0.1 + 4.0 * (judgement.evidence - 0.5))
            .sum();
        let [around, around_found] =
            [places, found].map(|places| CellRect::around(places.iter().copied()));
        match self.game {
            // An odd cell amid the tiles is more often a selected or special one than a hole.
            Game::Match3 if around == around_found => added + 3.0 * dropped,
            Game::Match3 | Game::Pairs => added + dropped,
            Game::Lights => {
                let holes = judgements(&self.filled(places), places);
                let unclear: f32 =
                    holes.iter().map(|hole| 2.0 * (hole.evidence - 0.3).max(0.0)).sum();
                added + dropped + unclear + if holes.is_empty() { 0.0 } else { 0.6 }
            }
        }
    }
}

/// The places without their first row, or their last, if an empty row cuts it off.
fn without_a_detached_row(places: &[Place]) -> impl Iterator<Item = Vec<Place>> {
    let rows = [places.first(), places.last()].into_iter().flatten().map(|place| place[1]);
    let detached = rows.filter(|row| places.iter().all(|place| (place[1] - row).abs() != 1));
    detached.map(|row| places.iter().copied().filter(|place| place[1] != row).collect())
}

/// The largest group of places that touch one another, with the sizeable groups near it.
fn largest_group(mut places: Vec<Place>) -> Vec<Place> {
    let apart = |a: Place, b: Place| (a[0] - b[0]).abs().max((a[1] - b[1]).abs());
    let mut groups = Vec::new();
    while let Some(first) = places.pop() {
        let (mut group, mut next) = (vec![first], 0);
        while let Some(&place) = group.get(next) {
            group.extend(places.extract_if(.., |other| apart(place, *other) <= 1));
            next += 1;
        }
        groups.push(group);
    }
    groups.sort_by_key(Vec::len);
    let mut kept = groups.pop().unwrap_or_default();
    for group in groups.into_iter().rev().filter(|group| group.len() >= 6) {
        // One line of cells is a row of buttons.
        let is_line =
            CellRect::around(group.iter().copied()).is_some_and(|block| block.size().contains(&1));
        if !is_line && group.iter().any(|&a| kept.iter().any(|&b| apart(a, b) <= 3)) {
            kept.extend(group);
        }
    }
    kept.sort_by_key(|&[column, row]| (row, column));
    kept
}
