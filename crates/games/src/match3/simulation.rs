//! Many games by a bot, and what they add up to.

use std::iter::Sum;
use std::ops::{Add, Range};

use super::bots::{Bot, Series};
use super::level::Level;
use super::rules::Table;
use crate::error::{ErrorCode, Result};

/// The standard errors that hold 95% of a normal distribution.
const Z_95: f64 = 1.959_964;

/// A numbered series of games. Each depends on its number alone, so threads or machines can share
/// them out in any way.
///
/// ```
/// use gridlight_games::match3::{Bot, Level, Simulation};
///
/// let level = Level::rectangle(8, 8, 6)?.with_moves(30);
/// let games = Simulation::new(&level, Bot::Greedy, 1)?;
/// assert_eq!(games.play(0..4) + games.play(4..10), games.play(0..10));
/// # Ok::<(), gridlight_games::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Simulation<'a> {
    level: &'a Level,
    series: Series<'a>,
}

impl<'a> Simulation<'a> {
    /// The level must have a move limit.
    pub fn new(level: &'a Level, bot: Bot, seed: u64) -> Result<Self> {
        if level.moves().is_none() {
            return Err(ErrorCode::BadParams.because("a game with no move limit would never end"));
        }
        Ok(Self { level, series: Series::new(&level.rules, &level.opening, bot, seed) })
    }

    /// The same, with this skill for [`Bot::Casual`], from 0 to 1. No other bot has one.
    pub fn with_skill(mut self, skill: f64) -> Result<Self> {
        let refuse = |why| Err(ErrorCode::BadParams.because(why));
        if self.series.bot != Bot::Casual {
            return refuse(format!("only the casual bot has a skill, not {}", self.series.bot));
        }
        if !(0.0..=1.0).contains(&skill) {
            return refuse(format!("a skill is from 0 to 1, not {skill}"));
        }
        self.series.skill = skill;
        Ok(self)
    }

    /// Plays the games with these numbers.
    pub fn play(&self, games: Range<u64>) -> Tally {
        self.play_while(games, || true)
    }

    /// The same, but asks before each move whether to go on. The games that are cut short count
    /// as they stand.
    pub fn play_while(&self, games: Range<u64>, goes_on: impl Fn() -> bool) -> Tally {
        games.map(|game| Tally::of(self.level, &self.series.play(game, &goes_on, &mut ()))).sum()
    }

    /// Deals the game with this number, for another player to try.
    pub fn deal(&self, game: u64) -> Table {
        self.series.deal(game)
    }
}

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

impl Tally {
    fn of(level: &Level, table: &Table) -> Self {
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
        let (games, wins) = (self.games as f64, self.stars.iter().sum::<u64>() as f64);
        let mean = wins / games;
        let centre = wins + Z_95 * Z_95 / 2.0;
        let margin = Z_95 * (wins * (1.0 - mean) + Z_95 * Z_95 / 4.0).sqrt();
        let [low, high] = [centre - margin, centre + margin].map(|end| end / (games + Z_95 * Z_95));
        Estimate { mean, interval: [low.max(0.0).min(mean), high.min(1.0).max(mean)] }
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
