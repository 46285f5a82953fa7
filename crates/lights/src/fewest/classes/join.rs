//! The phase that builds solutions from pairs of light codewords of two parity classes. The [parent
//! module](super) defines classes, codewords, their excess and representatives.
//!
//! Let a <= b <= c be the least three of a solution's four excesses, and E the excess of the best
//! solution so far. A solution that is at least as good has a + 3 b <= E, so only such pairs of a
//! *first* and a *second* codeword are tried. Drawn over the two sorted lists, they lie under a
//! staircase. That area is cut into rectangular *tiles*, each of which is a unit of work.
//!
//! A tile is searched in one of two ways. *Weighing* counts the presses of every pair. *Sieving*
//! uses a + b + 2 c <= E: for most pairs the *third* codeword must be on a list too, and looking it
//! up there is quicker.
//!
//! The third codeword could be on either of two classes. A *cyclic* join needs to look at only one.
//! It puts the three classes other than a's in a cycle. By the cycle lemma, there is a class in it
//! whose excess b is at most the mean of the three, as is the mean of b and the next class's excess
//! c. Then a + 3 b <= E as before, and 2 a + 3 b + 3 c <= 2 E.

use std::ops::Range;

use super::{Classes, lift::Lift, tile_search::TileSearch};
use crate::fewest::coset::{
    Candidate, Coset,
    lists::{Codeword, List},
};

/// A sieved tile has sides of up to this many times those of a weighed one.
const GROWTH: usize = 8;

/// In a cyclic join, how many times more first codewords, second codewords and pairs a sieved tile
/// may have than a weighed one. Its lists are so long that filling the sieve would take most of a
/// smaller tile's time.
const FIRSTS_GROWTH: usize = 1 << 5;
const SECONDS_GROWTH: usize = 1 << 9;
const PAIRS_GROWTH: usize = 1 << 11;

/// A sieve holds at most this many codewords of a third class, or in a cyclic join this many.
const MOST_THIRDS: usize = 1 << 23;
const MOST_CYCLIC_THIRDS: usize = 1 << 25;

/// With AVX-512, sieving one first codeword takes the time of one probe for every so many second
/// codewords, or for every so many third ones if that is more. A cyclic join plans with these costs
/// on every processor, so that its tiles are the same everywhere.
const SECONDS_OF_A_PROBE: f64 = 8.0;
const THIRDS_OF_A_PROBE: f64 = 64.0;

/// The steps of a *probe*, which looks up one pair on the list of one third class.
const PROBE_COST: f64 = 8.0;

/// Putting a codeword into a sieve costs as much as this many probes.
const PROBES_OF_A_WORD: f64 = 16.0;

/// Following up a pair that passes the sieve costs as much as weighing this many.
const WEIGHINGS_OF_A_HIT: f64 = 64.0;

/// A planned join: the lists of codewords, and the tiles that cover the pairs to try.
pub(crate) struct Join {
    /// One for each family.
    pub lists: Vec<List>,
    /// Only about this many codewords of each class are paired.
    pub depth: usize,
    /// For each class, its list and the most codewords that a representative stands for.
    sources: [(usize, usize); 4],
    /// The excess of the best solution when the join was planned, E above.
    best: i64,
    shape: TileShape,
    pairs: Vec<Pair>,
    /// The most promising first.
    tiles: Vec<Tile>,
}

struct Pair {
    /// The classes of a and b, and the other two. In a cyclic join, the last three are the cycle.
    order: [usize; 4],
    lift: Lift,
}

/// A range of the list of first codewords, to be paired with a range of the list of second ones.
/// Each second representative is tried in all its mirror images.
struct Tile {
    pair: usize,
    firsts: Range<usize>,
    seconds: Range<usize>,
    method: Method,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Method {
    Weigh,
    /// Looks for the third lightest codeword on both of the other classes.
    SieveBoth,
    /// Looks for the codeword on the next class of the cycle.
    SieveNext,
}

/// The size of a weighed tile: `firsts` first codewords for each key of the [`Lift`], few enough to
/// stay in the cache, by `seconds` second ones.
#[derive(Clone, Copy)]
pub(crate) struct TileShape {
    pub firsts: usize,
    pub seconds: usize,
    /// A tile is sieved if that costs less than this many times what weighing does.
    pub sieve_bias: f64,
    /// Whether the join is cyclic, which also gives it larger sieved tiles.
    pub is_cyclic: bool,
}

impl TileShape {
    /// Beyond 256 × 256 cells a tile takes fewer codewords, so that a unit stays short.
    pub fn of(classes: &Classes) -> Self {
        let scale = (classes.cell_count() as usize).div_ceil(1 << 16);
        let seconds = (1_usize << 14).div_ceil(scale);
        Self { firsts: 1 << 8, seconds, sieve_bias: 1.0, is_cyclic: false }
    }
}

impl Join {
    /// Plans the tiles for all pairs that could give a solution with an excess of at most `best`.
    pub fn new(
        solutions: &Coset,
        classes: &Classes,
        lists: Vec<List>,
        depth: usize,
        best: i64,
        shape: TileShape,
    ) -> Self {
        // Every solution has a mirror image whose lightest codeword is a listed representative, so
        // only the first class of each family needs to come first in a pair.
        let first_classes = classes.families.iter().map(|family| family.first_class);
        let pair = |(a, b): (usize, usize)| {
            let next = a ^ ((a ^ b) % 3 + 1);
            let c = if shape.is_cyclic { next } else { next.min(a ^ b ^ next) };
            let lift = Lift::new(solutions, &classes.classes[a], &classes.classes[b]);
            Pair { order: [a, b, c, a ^ b ^ c], lift }
        };
        let pairs =
            first_classes.flat_map(|a| (1..4).map(move |other| (a, a ^ other))).map(pair).collect();
        let sources = classes.classes.each_ref().map(|class| (class.family, class.image_count()));
        let mut join = Self { lists, depth, sources, best, shape, pairs, tiles: Vec::new() };
        let tiles = (0..join.pairs.len()).flat_map(|pair| join.tiles_of(pair, classes));
        let mut tiles: Vec<Tile> = tiles.collect();
        tiles.sort_by_cached_key(|tile| join.least_possible_excess(tile));
        join.tiles = tiles;
        join
    }

    /// Covers a staircase with large tiles, and cuts up those that are quicker to weigh than to sieve.
    fn tiles_of(&self, pair: usize, classes: &Classes) -> Vec<Tile> {
        let shape = self.shape;
        let Pair { order: [a, b, ..], ref lift } = self.pairs[pair];
        let key_bits = lift.key_bits.min(6);
        let height = (shape.firsts << key_bits >> lift.leftover.0.len().min(8)).max(1);
        let width = shape.seconds.div_ceil(self.sources[b].1);
        let light =
            self.paired(a).partition_point(|codeword| 4 * i64::from(codeword.excess) <= self.best);
        let partners = |firsts: &Range<usize>| {
            let a = i64::from(self.paired(a)[firsts.start].excess);
            between(self.paired(b), a, (self.best - a).div_euclid(3))
        };

        let growth = if shape.is_cyclic { FIRSTS_GROWTH } else { GROWTH };
        let runs = |band: &Range<usize>| match shape.is_cyclic {
            true => {
                let growth = SECONDS_GROWTH.min(PAIRS_GROWTH * height / band.len());
                pieces_from_end(partners(band), width, growth)
            }
            false => pieces(partners(band), width, GROWTH).collect(),
        };
        let sieves = [Method::SieveBoth, Method::SieveNext];
        let sieves = &sieves[..1 + usize::from(shape.is_cyclic)];

        let mut tiles = Vec::new();
        for band in pieces(0..light, height, (growth >> key_bits).max(1)) {
            for run in runs(&band) {
                let sieved = |&method| {
                    let tile = Tile { pair, firsts: band.clone(), seconds: run.clone(), method };
                    (self.sieving_cost(&tile, classes), tile)
                };
                let (cost, tile) =
                    sieves.iter().map(sieved).min_by(|a, b| a.0.total_cmp(&b.0)).expect("a sieve");
                if cost < shape.sieve_bias * self.weighing_cost(&tile, classes) {
                    tiles.push(tile);
                    continue;
                }
                for firsts in pieces(band.clone(), height, 1) {
                    let Range { start, end } = partners(&firsts);
                    let cut = pieces(run.start.max(start)..run.end.min(end), width, 1);
                    let method = Method::Weigh;
                    tiles.extend(cut.map(|seconds| Tile {
                        pair,
                        firsts: firsts.clone(),
                        seconds,
                        method,
                    }));
                }
            }
        }
        tiles
    }

    pub fn units(&self) -> u64 {
        self.tiles.len() as u64
    }

    #[cfg(test)]
    pub fn sieved_units(&self) -> usize {
        self.tiles.iter().filter(|tile| tile.method != Method::Weigh).count()
    }

    pub fn cost(&self, classes: &Classes) -> f64 {
        let cost = |tile: &Tile| match &self.pairs[tile.pair].lift {
            lift if !lift.is_narrow() => f64::INFINITY,
            _ if tile.method == Method::Weigh => self.weighing_cost(tile, classes),
            _ => self.sieving_cost(tile, classes),
        };
        self.tiles.iter().map(cost).sum()
    }

    fn weighing_cost(&self, tile: &Tile, classes: &Classes) -> f64 {
        let (firsts, seconds) = self.sides(tile);
        let matches = firsts / (self.pairs[tile.pair].lift.key_bits as f64).exp2();
        seconds * (matches + 16.0) * classes.classes[0].codewords.row_cost()
    }

    /// Infinite if a third codeword could be off its list, or if there are too many.
    fn sieving_cost(&self, tile: &Tile, classes: &Classes) -> f64 {
        let (firsts, seconds) = self.sides(tile);
        let most_thirds = if self.shape.is_cyclic { MOST_CYCLIC_THIRDS } else { MOST_THIRDS };
        let cost = |&class: &usize| {
            let thirds = self.thirds(tile, class, self.best)?.len() * self.sources[class].1;
            let thirds = (thirds <= most_thirds).then_some(thirds as f64)?;
            let hit_rate = thirds / (classes.classes[class].codewords.dimension() as f64).exp2();
            let in_vectors = (seconds / SECONDS_OF_A_PROBE).max(thirds / THIRDS_OF_A_PROBE);
            let of_a_first = if self.shape.is_cyclic { in_vectors.min(seconds) } else { seconds };
            let probes = firsts * of_a_first + PROBES_OF_A_WORD * (firsts + seconds + thirds);
            let hits = hit_rate * WEIGHINGS_OF_A_HIT * self.weighing_cost(tile, classes);
            Some(PROBE_COST * probes + hits)
        };
        self.sieved_classes(tile).iter().map(|class| cost(class).unwrap_or(f64::INFINITY)).sum()
    }

    fn sieved_classes(&self, tile: &Tile) -> &[usize] {
        let others = &self.pairs[tile.pair].order[2..];
        match tile.method {
            Method::Weigh => &[],
            Method::SieveBoth => others,
            Method::SieveNext => &others[..1],
        }
    }

    /// The most first codewords and the most second codewords that a tile pairs.
    fn sides(&self, tile: &Tile) -> (f64, f64) {
        let Pair { order, lift } = &self.pairs[tile.pair];
        let firsts = tile.firsts.len() as f64 * (lift.leftover.0.len() as f64).exp2();
        (firsts, (tile.seconds.len() * self.sources[order[1]].1) as f64)
    }

    /// The least excess of any solution that the units before this one have neither tried nor ruled
    /// out.
    pub fn unseen_excess(&self, unit: u64) -> i64 {
        let unpaired = (0..4)
            .map(|b| self.least_of_others(b) + 3 * self.list(b).excess_at(self.paired(b).len()));
        let unseen = unpaired
            .chain(self.tiles.get(unit as usize).map(|tile| self.least_possible_excess(tile)))
            .min();
        unseen
            .max(Some((0..4).map(|class| self.list(class).excess_at(0)).sum()))
            .expect("four classes")
    }

    /// A join of these whole lists tries every solution up to this excess.
    pub fn provable_excess(&self) -> i64 {
        (0..4)
            .map(|b| self.least_of_others(b) + 3 * self.list(b).unlisted_excess - 1)
            .fold(i64::MAX, i64::min)
    }

    /// The excess up to which a class must be listed, for a join to try every solution up to
    /// `best`.
    pub fn needed_excess(&self, class: usize, best: i64) -> i32 {
        (best - self.least_of_others(class)).div_euclid(3) as i32
    }

    /// The least solution of a tile, or of its mirror images, with an excess of at most `cutoff`.
    pub fn work(
        &self,
        solutions: &Coset,
        classes: &Classes,
        unit: u64,
        cutoff: i64,
    ) -> Option<Candidate> {
        let cutoff = cutoff.min(self.best);
        let tile = Some(&self.tiles[unit as usize])
            .filter(|tile| self.least_possible_excess(tile) <= cutoff)?;
        let Pair { order, lift } = &self.pairs[tile.pair];
        let [first, second, third, fourth] = order.map(|class| &classes.classes[class]);

        let firsts = &self.paired(order[0])[tile.firsts.clone()];
        let seconds = &self.paired(order[1])[tile.seconds.clone()];
        let (a, b) = self.least_excesses(tile);
        let firsts = &firsts[between(firsts, a, cutoff - 3 * b)];
        let seconds = &seconds[between(seconds, b, (cutoff - a).div_euclid(3))];
        let mut search = TileSearch {
            solutions,
            classes,
            lift,
            firsts: &Vec::from_iter(
                firsts.iter().map(|&representative| first.one_image(representative)),
            ),
            seconds: &second.images(seconds, |codeword| codeword),
            others: [third, fourth],
            is_cyclic: self.shape.is_cyclic,
            cutoff,
            best: None,
        };
        if tile.method == Method::Weigh {
            search.weigh();
        }
        for &class in self.sieved_classes(tile) {
            let representatives =
                self.thirds(tile, class, cutoff).expect("a list that was long enough");
            search.sieve(&classes.classes[class], representatives);
        }
        search.best
    }

    /// The representatives of the codewords that a tile's sieve looks for on a class, if all of
    /// them are listed.
    fn thirds(&self, tile: &Tile, class: usize, cutoff: i64) -> Option<&[Codeword]> {
        let ((a, b), List { codewords, unlisted_excess }) =
            (self.least_excesses(tile), self.list(class));
        let lightest = if self.shape.is_cyclic { a } else { b };
        let heaviest = match tile.method {
            Method::SieveNext => (2 * (cutoff - a)).div_euclid(3) - b,
            _ => (cutoff - a - b).div_euclid(2),
        };
        (heaviest < *unlisted_excess).then(|| &codewords[between(codewords, lightest, heaviest)])
    }

    /// No solution found in the tile has less excess.
    fn least_possible_excess(&self, tile: &Tile) -> i64 {
        let (a, b) = self.least_excesses(tile);
        a + 3 * b
    }

    fn least_excesses(&self, tile: &Tile) -> (i64, i64) {
        let [a, b, ..] = self.pairs[tile.pair].order;
        (self.list(a).excess_at(tile.firsts.start), self.list(b).excess_at(tile.seconds.start))
    }

    /// The least excess of any codeword on the other three classes.
    fn least_of_others(&self, class: usize) -> i64 {
        (1..4).map(|other| self.list(class ^ other).excess_at(0)).fold(i64::MAX, i64::min)
    }

    fn list(&self, class: usize) -> &List {
        &self.lists[self.sources[class].0]
    }

    /// The representatives that take part in pairs.
    fn paired(&self, class: usize) -> &[Codeword] {
        let codewords = &self.list(class).codewords;
        &codewords[..codewords.len().min(self.depth.div_ceil(self.sources[class].1))]
    }
}

/// Where the codewords from one excess up to another lie in a list.
fn between(codewords: &[Codeword], least: i64, most: i64) -> Range<usize> {
    let count_below =
        |excess| codewords.partition_point(|codeword| i64::from(codeword.excess) < excess);
    count_below(least)..count_below(least.max(most + 1))
}

/// Cuts a part of a list into multiples of `len`, up to `growth` times it. Excesses change ever more
/// slowly along a list, so a piece may be half as long as all that comes before it.
fn pieces(range: Range<usize>, len: usize, growth: usize) -> impl Iterator<Item = Range<usize>> {
    let piece = move |start: usize| {
        let len = len * (start / (2 * len)).clamp(1, growth);
        (start < range.end).then(|| start..range.end.min(start + len))
    };
    std::iter::successors(piece(range.start), move |last| piece(last.end))
}

/// Cuts a part of a list into pieces of `len` up to `growth` times that. The last is three times as
/// long as all that comes before it, since a sieve in vectors takes many second codewords for free.
fn pieces_from_end(mut range: Range<usize>, len: usize, growth: usize) -> Vec<Range<usize>> {
    let mut pieces = Vec::new();
    while !range.is_empty() {
        let len = (range.end - range.end / 4).clamp(len, len * growth).min(range.len());
        pieces.push(range.end - len..range.end);
        range.end -= len;
    }
    pieces
}
