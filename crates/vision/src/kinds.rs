//! Sorts cells into kinds.
//!
//! Each measure of distance gives a dendrogram, and each cut of it a grouping. The best grouping is
//! the one whose kinds lie furthest apart, for their own spread, and fit the game's rules best.

use crate::Game;
use crate::clustering::Dendrogram;
use crate::distances::{Distances, Looks, Measure};
use crate::lattice::Place;
use crate::numeric::{average, best_by, median, quantile, ramp};
use crate::rules::Sorted;

/// The most kinds that are tried.
const MAX_KINDS: usize = 120;

/// Cells closer than this, in levels of brightness, cannot be told apart by eye.
const NOISE: f32 = 2.0;

/// What the distance to a second look would be, on a board that has only one.
const ANOTHER_LOOK: f32 = 25.0;

/// How much the gap between kinds counts beside the rules.
const GAP_WEIGHT: f32 = 3.0;

const CLEAR_GAP: f32 = 1.0;

/// A different grouping that scores within this of the best one casts doubt on it.
const CLOSE: f32 = 1.0;

pub struct Kinds {
    /// The cells of each kind, as indices into the places.
    pub members: Vec<Vec<usize>>,
    /// For each cell, from 0 to 1.
    pub confidence: Vec<f32>,
    /// How far apart the kinds lie, and how well they fit the rules.
    pub score: f32,
}

/// The ways to group some cells, whatever the game.
pub struct Sorter<'a> {
    places: &'a [Place],
    looks: &'a Looks,
    /// Each place's index among the looks.
    indices: Vec<usize>,
    trees: Vec<Tree>,
}

struct Tree {
    measure: Measure,
    distances: Distances,
    dendrogram: Dendrogram,
    /// A distance too small to matter on this board.
    noise: f32,
    /// The median distance to the nearest other cell.
    to_twin: f32,
}

struct Grouping<'a> {
    tree: &'a Tree,
    members: Vec<Vec<usize>>,
    /// The cells that had no twin, and were given to the kind most like them.
    adopted: Vec<usize>,
    /// The logarithm of the distance between kinds over that within them.
    gap: f32,
    score: f32,
}

impl<'s> Sorter<'s> {
    /// There must be at least one place.
    pub fn new(looks: &'s Looks, places: &'s [Place]) -> Self {
        let indices: Vec<usize> = places
            .iter()
            .filter_map(|place| looks.places.iter().position(|at| at == place))
            .collect();
        let tree = |&(measure, ref distances): &(Measure, Distances)| {
            let distances = distances.among(&indices);
            let noise = NOISE + 0.025 * distances.typical();
            let to_twin = median((0..distances.len()).map(|cell| {
                quantile(distances.row(cell).iter().copied(), 1.0 / distances.len() as f32)
            }));
            Tree { to_twin, measure, dendrogram: Dendrogram::new(&distances), distances, noise }
        };
        let trees = looks.distances.iter().map(tree).collect();
        Self { places, looks, indices, trees }
    }

    pub fn sort(&self, game: Game) -> Kinds {
        let mut groupings: Vec<_> =
            self.trees.iter().flat_map(|tree| self.groupings(tree, game)).collect();
        groupings.sort_by(|a, b| b.score.total_cmp(&a.score));
        let best = &groupings[0];
        let mut confidence = best.confidence();
        let mut doubt = |cell: usize, level: f32| confidence[cell] = confidence[cell].min(level);
        for rival in groupings[1..].iter().take_while(|rival| rival.score > best.score - CLOSE) {
            let level = 0.5 * (best.score - rival.score) / CLOSE;
            disagreements(&best.members, &rival.members).for_each(|cell| doubt(cell, level));
        }
        best.adopted.iter().for_each(|&cell| doubt(cell, 0.45));
        let sorted = Sorted { places: self.places, kinds: &best.members };
        sorted.suspects(game).into_iter().for_each(|cell| doubt(cell, 0.4));
        if game == Game::Match3 {
            best.members.iter().filter(|kind| kind.len() == 1).for_each(|kind| doubt(kind[0], 0.4));
        }
        // Beyond a clear gap, a wider one is little reason to prefer other cells or another lattice.
        let score = best.score - 0.8 * GAP_WEIGHT * (best.gap - CLEAR_GAP).max(0.0);
        Kinds { members: best.members.clone(), confidence, score }
    }

    /// The cuts of one tree that have the widest gaps, and those with few kinds.
    fn groupings<'a>(&self, tree: &'a Tree, game: Game) -> Vec<Grouping<'a>> {
        let gap = |count: usize| {
            let (within, between) = tree.dendrogram.heights_around(count);
            ((between.unwrap_or(ANOTHER_LOOK) + tree.noise) / (within + tree.noise)).ln()
        };
        let most = (self.places.len() * 2 / 3 + 1).min(self.places.len()).min(MAX_KINDS);
        let most = if game == Game::Pairs { most } else { most.min(24) };
        let prior = match tree.measure {
            Measure::Plain => 0.0,
            Measure::AnyGround | Measure::AnyLight => -0.5,
            Measure::Silhouette => -1.0,
        };
        let grouping = |count: usize| {
            let mut members = tree.dendrogram.cut(count);
            let adopted = self.adopt_singles(tree, game, &mut members);
            let fit = Sorted { places: self.places, kinds: &members }.fit(game);
            // Link Pairs' rules allow any merger of two kinds, so a kind must be about as tight as a pair of twins.
            let spread = (tree.dendrogram.heights_around(count).0 + tree.noise)
                / (tree.to_twin + tree.noise);
            let looseness =
                if game == Game::Pairs { 3.0 * (spread / 2.5).ln().max(0.0) } else { 0.0 };
            let score =
                prior - looseness + GAP_WEIGHT * gap(count) + fit - 0.7 * adopted.len() as f32;
            Grouping { tree, members, adopted, gap: gap(count), score }
        };
        (1..=most).map(grouping).collect()
    }

    /// A cell with no twin is mostly one that is selected, glows, or lies under the pointer. It joins
    /// the kind most like it, if that is clear and the rules allow it. Returns those that joined one.
    fn adopt_singles(&self, tree: &Tree, game: Game, kinds: &mut Vec<Vec<usize>>) -> Vec<usize> {
        let singles: Vec<usize> =
            kinds.iter().filter(|kind| kind.len() == 1).map(|kind| kind[0]).collect();
        let mut adopted = Vec::new();
        if singles.len() > 8 {
            return adopted;
        }
        for cell in singles {
            let Some(own) = kinds.iter().position(|kind| kind == &[cell]) else { continue };
            let distance = |kind: usize| {
                average(kinds[kind].iter().map(|&other| tree.distances.row(cell)[other]))
            };
            let resemblance =
                |kind: usize| {
                    average(kinds[kind].iter().map(|&other| {
                        self.looks.resemblance(self.indices[cell], self.indices[other])
                    }))
                };
            let is_open = |&kind: &usize| {
                kind != own
                    && match game {
                        Game::Lights => kinds.len() > 2 && kinds[kind].len() > 1,
                        Game::Match3 => kinds[kind].len() > 1,
                        Game::Pairs => kinds[kind].len() % 2 == 1,
                    }
            };
            let likeness =
                |&kind: &usize| 2.0 * resemblance(kind) - (distance(kind) + tree.noise).ln();
            let Some((kind, _)) = best_by((0..kinds.len()).filter(is_open), likeness) else {
                continue;
            };
            if game == Game::Lights
                || resemblance(kind) > 0.5
                || distance(kind) < 0.6 * tree.distances.typical()
            {
                kinds[kind].push(cell);
                kinds.remove(own);
                adopted.push(cell);
            }
        }
        adopted
    }
}

impl Grouping<'_> {
    /// For each cell, how much nearer it is to its own kind than to the next: its silhouette.
    fn confidence(&self) -> Vec<f32> {
        let Tree { distances, noise, .. } = self.tree;
        let mut confidence = vec![1.0; distances.len()];
        for (own, kind) in self.members.iter().enumerate() {
            for &cell in kind {
                let distance = |kind: &Vec<usize>| {
                    let others = kind
                        .iter()
                        .filter(|&other| *other != cell && !self.adopted.contains(other));
                    average(others.map(|&other| distances.row(cell)[other])) + 0.5 * noise
                };
                let others = self.members.iter().enumerate().filter(|&(index, _)| index != own);
                let nearest = others.map(|(_, kind)| distance(kind)).fold(f32::MAX, f32::min);
                confidence[cell] = ramp(nearest / distance(kind), 1.0, 1.7);
            }
        }
        confidence
    }
}

/// The fewest cells that would have to change their kind to turn one grouping into the other.
fn disagreements<'a>(a: &'a [Vec<usize>], b: &'a [Vec<usize>]) -> impl Iterator<Item = usize> {
    let minorities = |kinds: &'a [Vec<usize>], others: &'a [Vec<usize>]| {
        kinds.iter().flat_map(move |kind| {
            let shared = |other: &&Vec<usize>| {
                kind.iter().filter(|cell| other.contains(cell)).count() as f32
            };
            let most = best_by(others, shared).map(|best| best.0);
            kind.iter().copied().filter(move |cell| most.is_some_and(|most| !most.contains(cell)))
        })
    };
    minorities(a, b).chain(minorities(b, a))
}
