//! The phase that pairs up the lightest words of two classes.
//!
//! Let a and b be the least two of a solution's four excesses. Then a <= b and a + 3 b <= the total.
//! So every solution that can tie the best one has its two lightest words under that staircase.

use std::ops::Range;

use gridlight_gf2::Bits;

use super::{
    classes::{Classes, Lift},
    coset::{Candidate, Coset, set_bits},
    lists::{List, Word},
};

/// A pair of classes that leaves more bits than this undecided cannot be joined.
const MAX_LEFTOVER_BITS: usize = 10;

pub(super) struct Join {
    pub lists: Vec<List>,
    /// Only this many words of each list take part.
    pub depth: usize,
    pairs: Vec<Pair>,
    /// The most promising first.
    tiles: Vec<Tile>,
}

struct Pair {
    /// The lightest class, the next lightest, and the other two.
    order: [usize; 4],
    lift: Lift,
    /// One word of each set of mirror images.
    firsts: Vec<Word>,
}

struct Tile {
    /// No solution found here has less excess.
    corner: i64,
    pair: usize,
    firsts: Range<usize>,
    seconds: Range<usize>,
}

/// A unit meets this many first words for each key, which stay in the cache, with so many second words.
#[derive(Clone, Copy)]
pub(super) struct TileShape {
    pub firsts: usize,
    pub seconds: usize,
}

impl TileShape {
    /// Beyond 256 × 256 cells a tile takes fewer words, so that a unit stays short.
    pub fn of(classes: &Classes) -> Self {
        let scale = (classes.cell_count() as usize).div_ceil(1 << 16);
        Self { firsts: 1 << 8, seconds: (1_usize << 14).div_ceil(scale) }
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
        let mut join = Self { lists, depth, pairs: Vec::new(), tiles: Vec::new() };
        for (a, b) in (0..4).flat_map(|a| (1..4).map(move |other| (a, a ^ other))) {
            let c = (0..4).find(|&c| c != a && c != b).expect("a third class");
            let lift = Lift::new(solutions, &classes.classes[a], &classes.classes[b]);
            let light = join.words(a).iter().take_while(|word| 4 * i64::from(word.excess) <= best);
            let firsts = light
                .filter(|word| classes.is_first_image(a, lift.first(word.index).1))
                .copied()
                .collect();
            join.add_pair(Pair { order: [a, b, c, a ^ b ^ c], lift, firsts }, best, shape);
        }
        join.tiles.sort_by_key(|tile| tile.corner);
        join
    }

    fn add_pair(&mut self, pair: Pair, best: i64, shape: TileShape) {
        let tile_len =
            (shape.firsts << pair.lift.key_bits.min(6) >> pair.lift.leftover.0.len().min(8)).max(1);
        for start in (0..pair.firsts.len()).step_by(tile_len) {
            let (a, seconds) = (i64::from(pair.firsts[start].excess), self.words(pair.order[1]));
            let low = seconds.partition_point(|b| i64::from(b.excess) < a);
            let high = seconds.partition_point(|b| a + 3 * i64::from(b.excess) <= best);
            let tiles: Vec<Tile> = (low..high)
                .step_by(shape.seconds)
                .map(|low| Tile {
                    corner: a + 3 * i64::from(seconds[low].excess),
                    pair: self.pairs.len(),
                    firsts: start..pair.firsts.len().min(start + tile_len),
                    seconds: low..high.min(low + shape.seconds),
                })
                .collect();
            self.tiles.extend(tiles);
        }
        self.pairs.push(pair);
    }

    fn words(&self, class: usize) -> &[Word] {
        let words = &self.lists[class].words;
        &words[..words.len().min(self.depth)]
    }

    pub fn units(&self) -> u64 {
        self.tiles.len() as u64
    }

    pub fn cost(&self, classes: &Classes) -> f64 {
        let meetings = self.tiles.iter().map(|tile| match &self.pairs[tile.pair].lift {
            lift if lift.leftover.0.len() > MAX_LEFTOVER_BITS => f64::INFINITY,
            lift => {
                let solutions_per_pair =
                    (lift.leftover.0.len() as f64 - lift.key_bits as f64).exp2();
                tile.seconds.len() as f64 * (tile.firsts.len() as f64 * solutions_per_pair + 16.0)
            }
        });
        meetings.sum::<f64>() * classes.classes[0].words.row_cost()
    }

    /// The least excess of a solution that the units before this one neither met nor ruled out.
    pub fn unseen_excess(&self, unit: u64) -> i64 {
        let unlisted = (0..4).map(|b| {
            let beyond = self.lists[b]
                .words
                .get(self.depth)
                .map_or(self.lists[b].beyond, |word| word.excess.into());
            self.least_of_others(b) + 3 * beyond
        });
        let unseen = unlisted.chain(self.tiles.get(unit as usize).map(|tile| tile.corner)).min();
        unseen.max(Some((0..4).map(|class| self.least(class)).sum())).expect("four classes")
    }

    /// How far the list of a class must reach, for a join to meet everything up to `best`.
    pub fn needed_excess(&self, class: usize, best: i64) -> i32 {
        (best - self.least_of_others(class)).div_euclid(3) as i32
    }

    fn least(&self, class: usize) -> i64 {
        self.lists[class].words.first().map_or(self.lists[class].beyond, |word| word.excess.into())
    }

    fn least_of_others(&self, class: usize) -> i64 {
        (1..4).map(|other| self.least(class ^ other)).fold(i64::MAX, i64::min)
    }

    /// The least solution of a tile, or of its mirror images, with an excess of at most `cutoff`.
    pub fn work(
        &self,
        solutions: &Coset,
        classes: &Classes,
        unit: u64,
        mut cutoff: i64,
    ) -> Option<Candidate> {
        let tile = Some(&self.tiles[unit as usize]).filter(|tile| tile.corner <= cutoff)?;
        let Pair { order, lift, firsts } = &self.pairs[tile.pair];
        let [third, fourth] = [&classes.classes[order[2]], &classes.classes[order[3]]];
        let third_len = third.words.base.len() as i64;

        let firsts = firsts[tile.firsts.clone()].iter().flat_map(|word| {
            let (key, part) = lift.first(word.index);
            (0..1 << lift.leftover.0.len())
                .map(move |choice| (key, i64::from(word.excess), part ^ lift.leftover.at(choice)))
        });
        let firsts = sorted(firsts);
        let spelled = firsts.iter().map(|&(.., part)| third.words.solution(third.index.at(part)));
        let spelled: Vec<u64> = spelled.flat_map(Bits::into_words).collect();
        let seconds = sorted(self.words(order[1])[tile.seconds.clone()].iter().map(|word| {
            let (key, part) = lift.second(word.index);
            (key, i64::from(word.excess), part)
        }));

        let (mut best, mut distances) = (None::<Candidate>, Vec::new());
        for (key, b, second_part) in seconds {
            let start = firsts.partition_point(|first| first.0 < key);
            let end =
                firsts.partition_point(|first| (first.0, first.1) <= (key, b.min(cutoff - 3 * b)));
            if start == end {
                continue;
            }
            let mut change = Bits::zeros(third_len as usize);
            set_bits(third.index.slope.at(second_part))
                .for_each(|row| change ^= &third.words.basis[row]);
            distances.resize(end - start, 0);
            change.distances_to(&spelled[start * change.words().len()..], &mut distances);
            for (&(_, a, first_part), &count) in firsts[start..].iter().zip(&distances) {
                let c = 2 * i64::from(count) - third_len;
                if a + 2 * b + c > cutoff || c < b {
                    continue;
                }
                let index = first_part ^ second_part;
                let word = fourth.words.solution(fourth.index.at(index));
                let d = 2 * word.count_ones() as i64 - word.len() as i64;
                // Insisting on the order makes the outcome the same however much `cutoff` prunes.
                if a + b + c + d <= cutoff && d >= b {
                    cutoff = a + b + c + d;
                    best = best
                        .into_iter()
                        .chain([classes.least_image(solutions.solution(index))])
                        .min();
                }
            }
        }
        best
    }
}

/// Keys, excesses and parts of indices, in that order.
fn sorted(entries: impl Iterator<Item = (u128, i64, u128)>) -> Vec<(u128, i64, u128)> {
    let mut entries = Vec::from_iter(entries);
    entries.sort_unstable();
    entries
}
