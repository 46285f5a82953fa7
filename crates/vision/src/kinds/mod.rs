//! Sorts the tiles of a board into kinds, by hierarchical clustering.
//!
//! Each measure of distance between cells gives a dendrogram, and each cut of a dendrogram gives a
//! *grouping*. The best grouping is the one whose kinds lie furthest apart, relative to their own
//! spread, and fit the game's rules best. A cell's *twin* is another cell that looks like it.

mod appearances;
mod clustering;
mod distances;
mod rules;

pub use self::appearances::Appearances;
use self::appearances::Measure;
use self::clustering::Dendrogram;
use self::distances::Distances;
use self::rules::Arrangement;
use crate::Game;
use crate::lattice::Place;
use crate::numeric::{average, best_by, ramp};
use crate::reading::DOUBTFUL;

/// Cells closer than this, in levels of brightness, cannot be told apart by eye.
const NOISE: f32 = 2.0;

/// The distance between kinds that is assumed for a grouping that has only one.
const ONE_KIND_GAP: f32 = 25.0;

/// How much the gap between kinds counts beside the rules.
const GAP_WEIGHT: f32 = 3.0;

/// A gap wider than this is little reason to prefer one set of cells, or one lattice, to another.
const CLEAR_GAP: f32 = 1.0;

/// Another grouping that scores within this of the best one casts doubt on the cells where they differ.
const CLOSE: f32 = 1.0;

/// If more cells than this are alone in their kind, the cut is too fine, and they are not merged
/// into other kinds.
const MAX_SINGLES: usize = 8;

pub struct Kinds {
    /// The cells of each kind, as indices into the places.
    pub members: Vec<Vec<usize>>,
    /// For each cell, from 0 to 1.
    pub confidence: Vec<f32>,
    /// How far apart the kinds lie, and how well they fit the rules.
    pub score: f32,
}

/// The dendrogram of the cells under one measure of distance.
struct Clustering<'a> {
    game: Game,
    places: &'a [Place],
    appearances: &'a Appearances,
    measure: Measure,
    distances: Distances,
    dendrogram: Dendrogram,
    /// The distance between cells that have nothing to do with each other.
    unrelated: f32,
    /// The usual distance to the nearest other cell.
    to_twin: f32,
    /// A distance too small to matter on this board.
    noise: f32,
}

/// One cut of a dendrogram.
struct Grouping<'a> {
    clustering: &'a Clustering<'a>,
    members: Vec<Vec<usize>>,
    /// The cells that had no twin, and were given to the kind most like them.
    merged_singles: Vec<usize>,
    /// The logarithm of the distance between kinds over that within them.
    gap: f32,
    score: f32,
}

impl Kinds {
    /// There must be at least one place, and each must be among the appearances.
    pub fn sort(appearances: &Appearances, places: &[Place], game: Game) -> Self {
        let clusterings =
            Measure::ALL.map(|measure| Clustering::new(appearances, places, game, measure));
        let most = if game == Game::Pairs { 120 } else { 24 }.min(places.len() * 2 / 3 + 1);
        let cuts =
            clusterings.iter().flat_map(|clustering| (1..=most).map(|count| clustering.cut(count)));
        let mut groupings: Vec<_> = cuts.collect();
        groupings.sort_by(|a, b| b.score.total_cmp(&a.score));
        let best = groupings.remove(0);

        let mut confidence = best.confidence();
        let rivals = groupings.iter().take_while(|rival| rival.score > best.score - CLOSE);
        let disputed = rivals.flat_map(|rival| disagreements(&best.members, &rival.members));
        let rule_breakers = Arrangement { places, kinds: &best.members }.rule_breakers(game);
        for cell in disputed.chain(rule_breakers).chain(best.merged_singles.iter().copied()) {
            confidence[cell] = confidence[cell].min(DOUBTFUL);
        }
        let score = best.score - 0.8 * GAP_WEIGHT * (best.gap - CLEAR_GAP).max(0.0);
        Self { members: best.members, confidence, score }
    }
}

impl<'a> Clustering<'a> {
    fn new(
        appearances: &'a Appearances,
        places: &'a [Place],
        game: Game,
        measure: Measure,
    ) -> Self {
        let distances = appearances.distances(places, measure);
        let (unrelated, to_twin) = (distances.unrelated(), distances.to_nearest());
        let (dendrogram, noise) = (Dendrogram::new(&distances), NOISE + 0.025 * unrelated);
        Self {
            game,
            places,
            appearances,
            measure,
            distances,
            dendrogram,
            unrelated,
            to_twin,
            noise,
        }
    }

    fn cut(&self, clusters: usize) -> Grouping<'_> {
        let (within, between) = self.dendrogram.heights_around(clusters);
        let gap = ((between.unwrap_or(ONE_KIND_GAP) + self.noise) / (within + self.noise)).ln();
        let mut members = self.dendrogram.cut(clusters);
        let merged_singles = self.merge_singles(&mut members);
        let fit = Arrangement { places: self.places, kinds: &members }.fit(self.game);
        // Two kinds of Link Pairs taken for one break no rule, so a kind must be nearly as tight as twins.
        let spread = (within + self.noise) / (self.to_twin + self.noise);
        let looseness =
            if self.game == Game::Pairs { 3.0 * (spread / 2.5).ln().max(0.0) } else { 0.0 };
        let costs = self.measure.cost() + looseness + 0.7 * merged_singles.len() as f32;
        Grouping {
            clustering: self,
            members,
            merged_singles,
            gap,
            score: GAP_WEIGHT * gap + fit - costs,
        }
    }

    /// A cell with no twin is mostly one that is selected, glows, or lies under the pointer. It joins
    /// the kind most like it, if that is clear and the rules allow it. Returns those that joined one.
    fn merge_singles(&self, kinds: &mut Vec<Vec<usize>>) -> Vec<usize> {
        let mut singles: Vec<usize> =
            kinds.iter().filter(|kind| kind.len() == 1).map(|kind| kind[0]).collect();
        if singles.len() > MAX_SINGLES {
            return Vec::new();
        }
        singles.retain(|&cell| {
            let Some(own) = kinds.iter().position(|kind| kind == &[cell]) else { return false };
            let Some(kind) = self.kind_for(cell, kinds) else { return false };
            kinds[kind].push(cell);
            kinds.remove(own);
            true
        });
        singles
    }

    fn kind_for(&self, cell: usize, kinds: &[Vec<usize>]) -> Option<usize> {
        let has_room = |kind: &[usize]| match self.game {
            Game::Lights => kinds.len() > 2 && kind.len() > 1,
            Game::Match3 => kind.len() > 1,
            Game::Pairs => kind.len() % 2 == 1 && kind != [cell],
        };
        let compare = |index: usize| {
            let others = || kinds[index].iter().copied();
            let resemblance =
                |other: usize| self.appearances.resemblance(self.places[cell], self.places[other]);
            (index, average(others().map(resemblance)), self.distances.mean_to(cell, others()))
        };
        let open = (0..kinds.len()).filter(|&index| has_room(&kinds[index])).map(compare);
        let ((index, resemblance, distance), _) = best_by(open, |(_, resemblance, distance)| {
            2.0 * resemblance - (distance + self.noise).ln()
        })?;
        (self.game == Game::Lights || resemblance > 0.5 || distance < 0.6 * self.unrelated)
            .then_some(index)
    }
}

impl Grouping<'_> {
    /// For each cell, how much nearer it is to its own kind than to the next.
    fn confidence(&self) -> Vec<f32> {
        let Clustering { distances, noise, .. } = self.clustering;
        let mut confidence = vec![1.0; distances.len()];
        for own in &self.members {
            for &cell in own {
                let distance = |kind: &Vec<usize>| {
                    let counts =
                        |other: &usize| *other != cell && !self.merged_singles.contains(other);
                    distances.mean_to(cell, kind.iter().copied().filter(counts)) + 0.5 * noise
                };
                let others = self.members.iter().filter(|kind| kind[0] != own[0]);
                confidence[cell] =
                    ramp(others.map(distance).fold(f32::MAX, f32::min) / distance(own), 1.0, 1.7);
            }
        }
        confidence
    }
}

/// The cells that either grouping separates from most of their kind in the other.
fn disagreements<'a>(a: &'a [Vec<usize>], b: &'a [Vec<usize>]) -> impl Iterator<Item = usize> {
    let minorities = |kinds: &'a [Vec<usize>], others: &'a [Vec<usize>]| {
        kinds.iter().flat_map(move |kind| {
            let shared =
                |other: &&Vec<usize>| kind.iter().filter(|cell| other.contains(cell)).count();
            let majority = others.iter().max_by_key(shared);
            kind.iter()
                .copied()
                .filter(move |cell| majority.is_some_and(|most| !most.contains(cell)))
        })
    };
    minorities(a, b).chain(minorities(b, a))
}
