//! The totals of many games, and the estimates that follow from them.

use std::iter::Sum;
use std::ops::Add;

use crate::match3::board::Mask;
use crate::match3::level::Level;
use crate::match3::rules::Table;

/// The standard errors that hold 95% of a normal distribution.
const Z_95: f64 = 1.959_964;

/// The totals of some games. They are whole numbers, so their sum is the same in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Games played.
    pub games: u64,
    /// Moves made in all.
    pub moves: u64,
    /// The games that were won with one star, with two and with three.
    pub stars: [u64; 3],
    score: u128,
    score_squared: u128,
}

/// A mean over games, and its 95% confidence interval. The mean of no games is NaN.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The mean.
    pub mean: f64,
    /// The interval's lower and upper end.
    pub interval: [f64; 2],
}

impl Estimate {
    /// The share of games won, with Wilson's interval.
    pub(super) fn of_share(wins: u64, games: u64) -> Self {
        let (games, wins) = (games as f64, wins as f64);
        let mean = wins / games;
        let centre = wins + Z_95 * Z_95 / 2.0;
        let margin = Z_95 * (wins * (1.0 - mean) + Z_95 * Z_95 / 4.0).sqrt();
        let [low, high] = [centre - margin, centre + margin].map(|end| end / (games + Z_95 * Z_95));
        Self { mean, interval: [low.max(0.0).min(mean), high.min(1.0).max(mean)] }
    }
}

impl Tally {
    pub(super) fn of(level: &Level, table: &Table<impl Mask>) -> Self {
        let (score, stars) = (u128::from(table.score()), level.stars_for(table));
        Self {
            games: 1,
            moves: level.moves_made(table).into(),
            stars: [1, 2, 3].map(|count| u64::from(stars == Some(count))),
            score,
            score_squared: score * score,
        }
    }

    /// The score of a game, by the normal approximation. One game gives an interval of no width.
    pub fn score(&self) -> Estimate {
        let games = self.games as f64;
        let mean = self.score as f64 / games;
        let spread = (self.score_squared as f64 - mean * self.score as f64).max(0.0);
        let margin = Z_95 * (spread / (games - 1.0).max(1.0) / games).sqrt();
        Estimate { mean, interval: [mean - margin, mean + margin] }
    }

    /// The share of games won, with Wilson's interval.
    pub fn win_rate(&self) -> Estimate {
        Estimate::of_share(self.stars.iter().sum(), self.games)
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            moves: self.moves + other.moves,
            stars: [0, 1, 2].map(|index| self.stars[index] + other.stars[index]),
            score: self.score + other.score,
            score_squared: self.score_squared + other.score_squared,
        }
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), Add::add)
    }
}

/// Adds two lists of counts, the shorter of which is taken to end in zeros.
pub fn add_counts(mut total: Vec<u64>, more: &[u64]) -> Vec<u64> {
    total.resize(total.len().max(more.len()), 0);
    total.iter_mut().zip(more).for_each(|(total, more)| *total += more);
    total
}
