//! The phase that pairs up the lightest words of two classes.
//!
//! Let a <= b <= c be the least three of a solution's four excesses. Then a + 3 b <= the total. So
//! every solution that can tie the best one has its two lightest words under that staircase.
//! Also a + b + 2 c <= the total, so for most pairs the third word would have to be on a list too.
//!
//! That third word could be on either of two classes. A *cyclic* join need look at only one. It
//! puts the three classes other than a's in a cycle. Going round it from the right start, b is at
//! most the mean of the three excesses, and so is the mean of b and the next one, c: this is the
//! cycle lemma. Then a + 3 b <= the total as before, and 2 a + 3 b + 3 c <= twice the total.

use std::ops::Range;

use super::{
    classes::Classes,
    coset::{Candidate, Coset},
    lift::Lift,
    lists::{List, Word},
    meeting::Meeting,
};

/// A sieved tile has sides of up to this many times those of a weighed one.
const GROWTH: usize = 8;

/// The same for a cyclic join's first words, second words and pairs. Its lists are so long that
/// filling the sieve would take most of a smaller tile's time.
const FIRSTS_GROWTH: usize = 1 << 5;
const SECONDS_GROWTH: usize = 1 << 9;
const PAIRS_GROWTH: usize = 1 << 11;

/// A sieve holds at most this many words of a third class, or in a cyclic join this many.
const MOST_THIRDS: usize = 1 << 23;
const MOST_CYCLIC_THIRDS: usize = 1 << 25;

/// With AVX-512, a first word is sieved in the time of a probe for every so many second words, or
/// for every so many third words. A cyclic join plans for that, whatever the processor.
const SECONDS_OF_A_PROBE: f64 = 8.0;
const THIRDS_OF_A_PROBE: f64 = 64.0;

/// The steps that it takes to sieve a pair for one third class.
const PROBE_COST: f64 = 8.0;

/// Putting a word into a sieve costs as much as this many probes.
const PROBES_OF_A_WORD: f64 = 16.0;

/// Following up a pair that passes the sieve costs as much as weighing this many.
const WEIGHINGS_OF_A_HIT: f64 = 64.0;

pub(super) struct Join {
    /// One for each family.
    pub lists: Vec<List>,
    /// Only about this many words of each class are paired.
    pub depth: usize,
    /// For each class, its list and the most words that a leader stands for.
    sources: [(usize, usize); 4],
    /// The excess that the staircase lies under.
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

/// Some leaders of the lightest class, and the words that some leaders stand for on the next.
struct Tile {
    pair: usize,
    firsts: Range<usize>,
    seconds: Range<usize>,
    method: Method,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Method {
    Weigh,
    /// Looks for the third lightest word on both of the other classes.
    SieveBoth,
    /// Looks for the word on the next class of the cycle.
    SieveNext,
}

/// A weighed tile meets this many first words for each key, which stay in the cache, with so many
/// second words.
#[derive(Clone, Copy)]
pub(super) struct TileShape {
    pub firsts: usize,
    pub seconds: usize,
    /// A tile is sieved if that costs less than this many times what weighing does.
    pub sieve_bias: f64,
    /// Whether the join is cyclic, which also gives it larger sieved tiles.
    pub is_cyclic: bool,
}

impl TileShape {
    /// Beyond 256 × 256 cells a tile takes fewer words, so that a unit stays short.
    pub fn of(classes: &Classes) -> Self {
        let scale = (classes.cell_count() as usize).div_ceil(1 << 16);
        let seconds = (1_usize << 14).div_ceil(scale);
        Self { firsts: 1 << 8, seconds, sieve_bias: 1.0, is_cyclic: false }
    }
}

impl Join {
    /// Plans the staircase under `best`, an excess.
    pub fn new(
        solutions: &Coset,
        classes: &Classes,
        lists: Vec<List>,
        depth: usize,
        best: i64,
        shape: TileShape,
    ) -> Self {
        // Some image of any solution has a leader as its lightest word.
        let heads = classes.families.iter().map(|family| family.head);
        let pair = |(a, b): (usize, usize)| {
            let next = a ^ ((a ^ b) % 3 + 1);
            let c = if shape.is_cyclic { next } else { next.min(a ^ b ^ next) };
            let lift = Lift::new(solutions, &classes.classes[a], &classes.classes[b]);
            Pair { order: [a, b, c, a ^ b ^ c], lift }
        };
        let pairs = heads.flat_map(|a| (1..4).map(move |other| (a, a ^ other))).map(pair).collect();
        let sources = classes.classes.each_ref().map(|class| (class.family, class.image_count()));
        let mut join = Self { lists, depth, sources, best, shape, pairs, tiles: Vec::new() };
        let tiles = (0..join.pairs.len()).flat_map(|pair| join.tiles_of(pair, classes));
        let mut tiles: Vec<Tile> = tiles.collect();
        tiles.sort_by_cached_key(|tile| join.corner(tile));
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
        let light = self.paired(a).partition_point(|word| 4 * i64::from(word.excess) <= self.best);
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
        seconds * (matches + 16.0) * classes.classes[0].words.row_cost()
    }

    /// Infinite if a third word could be off its list, or if there are too many.
    fn sieving_cost(&self, tile: &Tile, classes: &Classes) -> f64 {
        let (firsts, seconds) = self.sides(tile);
        let most_thirds = if self.shape.is_cyclic { MOST_CYCLIC_THIRDS } else { MOST_THIRDS };
        let cost = |&class: &usize| {
            let thirds = self.thirds(tile, class, self.best)?.len() * self.sources[class].1;
            let thirds = (thirds <= most_thirds).then_some(thirds as f64)?;
            let hit_rate = thirds / (classes.classes[class].words.dimension() as f64).exp2();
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

    /// How many first and second words meet in a tile, at most.
    fn sides(&self, tile: &Tile) -> (f64, f64) {
        let Pair { order, lift } = &self.pairs[tile.pair];
        let firsts = tile.firsts.len() as f64 * (lift.leftover.0.len() as f64).exp2();
        (firsts, (tile.seconds.len() * self.sources[order[1]].1) as f64)
    }

    /// The least excess of a solution that the units before this one neither met nor ruled out.
    pub fn unseen_excess(&self, unit: u64) -> i64 {
        let unpaired = (0..4)
            .map(|b| self.least_of_others(b) + 3 * self.list(b).excess_at(self.paired(b).len()));
        let unseen =
            unpaired.chain(self.tiles.get(unit as usize).map(|tile| self.corner(tile))).min();
        unseen
            .max(Some((0..4).map(|class| self.list(class).excess_at(0)).sum()))
            .expect("four classes")
    }

    /// The most excess up to which a join of these whole lists meets every solution.
    pub fn reach(&self) -> i64 {
        (0..4)
            .map(|b| self.least_of_others(b) + 3 * self.list(b).beyond - 1)
            .fold(i64::MAX, i64::min)
    }

    /// How far the list of a class must reach, for a join to meet everything up to `best`.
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
        let tile = Some(&self.tiles[unit as usize]).filter(|tile| self.corner(tile) <= cutoff)?;
        let Pair { order, lift } = &self.pairs[tile.pair];
        let [first, second, third, fourth] = order.map(|class| &classes.classes[class]);

        let firsts = &self.paired(order[0])[tile.firsts.clone()];
        let seconds = &self.paired(order[1])[tile.seconds.clone()];
        let (a, b) = self.least_excesses(tile);
        let firsts = &firsts[between(firsts, a, cutoff - 3 * b)];
        let seconds = &seconds[between(seconds, b, (cutoff - a).div_euclid(3))];
        let mut meeting = Meeting {
            solutions,
            classes,
            lift,
            firsts: &Vec::from_iter(firsts.iter().map(|&leader| first.one_image(leader))),
            seconds: &second.images(seconds, |word| word),
            others: [third, fourth],
            is_cyclic: self.shape.is_cyclic,
            cutoff,
            best: None,
        };
        if tile.method == Method::Weigh {
            meeting.weigh();
        }
        for &class in self.sieved_classes(tile) {
            let leaders = self.thirds(tile, class, cutoff).expect("a list that was long enough");
            meeting.sieve(&classes.classes[class], leaders);
        }
        meeting.best
    }

    /// The leaders of the words that a tile's sieve looks for on a class, if all of them are listed.
    fn thirds(&self, tile: &Tile, class: usize, cutoff: i64) -> Option<&[Word]> {
        let ((a, b), List { words, beyond }) = (self.least_excesses(tile), self.list(class));
        let lightest = if self.shape.is_cyclic { a } else { b };
        let heaviest = match tile.method {
            Method::SieveNext => (2 * (cutoff - a)).div_euclid(3) - b,
            _ => (cutoff - a - b).div_euclid(2),
        };
        (heaviest < *beyond).then(|| &words[between(words, lightest, heaviest)])
    }

    /// No solution found in the tile has less excess.
    fn corner(&self, tile: &Tile) -> i64 {
        let (a, b) = self.least_excesses(tile);
        a + 3 * b
    }

    fn least_excesses(&self, tile: &Tile) -> (i64, i64) {
        let [a, b, ..] = self.pairs[tile.pair].order;
        (self.list(a).excess_at(tile.firsts.start), self.list(b).excess_at(tile.seconds.start))
    }

    fn least_of_others(&self, class: usize) -> i64 {
        (1..4).map(|other| self.list(class ^ other).excess_at(0)).fold(i64::MAX, i64::min)
    }

    fn list(&self, class: usize) -> &List {
        &self.lists[self.sources[class].0]
    }

    /// The leaders that take part in pairs.
    fn paired(&self, class: usize) -> &[Word] {
        let words = &self.list(class).words;
        &words[..words.len().min(self.depth.div_ceil(self.sources[class].1))]
    }
}

/// Where the words from one excess up to another lie in a list.
fn between(words: &[Word], least: i64, most: i64) -> Range<usize> {
    let count_below = |excess| words.partition_point(|word| i64::from(word.excess) < excess);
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
/// long as all that comes before it, since a sieve in vectors takes many second words for free.
fn pieces_from_end(mut range: Range<usize>, len: usize, growth: usize) -> Vec<Range<usize>> {
    let mut pieces = Vec::new();
    while !range.is_empty() {
        let len = (range.end - range.end / 4).clamp(len, len * growth).min(range.len());
        pieces.push(range.end - len..range.end);
        range.end -= len;
    }
    pieces
}
