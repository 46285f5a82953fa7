//! Many games by a bot, and what they add up to.

mod analysis;
mod tally;
mod tuning;

use std::ops::Range;

pub use self::analysis::Analysis;
pub use self::tally::{Estimate, Tally};
pub use self::tuning::{Tuning, WinCurve};
use super::bots::{Bot, GameSeries};
use super::level::Level;
use super::rules::Table;
use crate::error::{ErrorCode, Result};

/// Is called before each move, and returns whether to continue. It is a trait object, so that the
/// game loop is compiled only once.
type ShouldContinue<'a> = &'a dyn Fn() -> bool;

/// Evaluates an expression with a series of games, on 64-bit masks if its board fits them.
macro_rules! on_narrowest_masks {
    ($wide:expr, |$series:ident| $work:expr) => {
        match ($wide.on_u64_masks(&mut None), $wide) {
            (Some($series), _) => $work,
            (None, $series) => $work,
        }
    };
}
use on_narrowest_masks;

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
    series: GameSeries<'a>,
}

impl<'a> Simulation<'a> {
    /// The level must have a move limit.
    pub fn new(level: &'a Level, bot: Bot, seed: u64) -> Result<Self> {
        if level.moves().is_none() {
            return Err(ErrorCode::BadParams.because("a game with no move limit would never end"));
        }
        Ok(Self { level, series: GameSeries::new(&level.rules, &level.opening, bot, seed) })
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
    pub fn play_while(&self, games: Range<u64>, should_continue: impl Fn() -> bool) -> Tally {
        self.tally(games, &should_continue)
    }

    fn tally(&self, games: Range<u64>, should_continue: ShouldContinue) -> Tally {
        on_narrowest_masks!(self.series, |series| {
            games
                .map(|game| Tally::of(self.level, &series.play(game, should_continue, &mut ())))
                .sum()
        })
    }

    /// Deals the game with this number, for another player to try.
    pub fn deal(&self, game: u64) -> Table {
        self.series.deal(game)
    }
}
