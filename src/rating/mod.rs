//! Lets a bot play many games of a Match-3 level on all threads, to rate the level, tune it or
//! report on it. The command and the Python package both use this.

mod csv;
mod files;
mod html;
mod plots;
mod report;
mod tune;

use std::{
    iter::Sum,
    ops::Range,
    sync::atomic::{AtomicU64, Ordering},
};

use anyhow::{Result, ensure};
use gridlight_games::match3::{Bot, DEFAULT_SKILL, Level, Simulation, Tally};
use gridlight_lights::Stopped;
use rayon::prelude::*;
use serde::Serialize;

pub use self::{
    files::{Files, LevelFile, Moves},
    report::{Details, Format, JsonLine, RatedLevel, Report, bots_or_default},
    tune::{CurvePoint, Tuned, default_games_to_tune},
};

pub const MAX_GAMES: u64 = 1_000_000_000_000;

/// The moves in one batch of the random bot's games. That takes some milliseconds: short enough to
/// share the work evenly, and long enough that threads seldom contend for the progress counter.
const RANDOM_MOVES_A_BATCH: u32 = 8192;

/// Which games to play. The results do not depend on the threads.
#[derive(Clone, Copy)]
pub struct Games {
    pub bot: Bot,
    pub skill: Option<f64>,
    pub count: u64,
    pub seed: u64,
}

/// The caller's callbacks for showing progress and for stopping the games.
#[derive(Clone, Copy)]
pub struct Observer<'a> {
    /// Hears the share of the games that is played.
    pub show: &'a (dyn Fn(f64) + Sync),
    /// Is asked before each move, if the games can be stopped at all.
    pub check: Option<&'a (dyn Fn() -> Result<(), Stopped> + Sync)>,
}

impl Observer<'_> {
    fn should_continue(&self) -> bool {
        self.check.is_none_or(|check| check().is_ok())
    }
}

impl Games {
    pub const DEFAULT_COUNT: u64 = 1000;

    /// The same games for each bot. The skill is the casual bot's, which must then be among them.
    pub fn for_each_bot(self, bots: &[Bot]) -> Vec<Self> {
        let keeps_skill = |bot| bot == Bot::Casual || !bots.contains(&Bot::Casual);
        let of = |&bot| Self { bot, skill: self.skill.filter(|_| keeps_skill(bot)), ..self };
        bots.iter().map(of).collect()
    }

    pub fn rate(&self, level: &Level, observer: Observer) -> Result<Rating> {
        let tally = self.play(level, observer, |games, numbers| {
            games.play_while(numbers, || observer.should_continue())
        })?;
        Ok(self.rating(level, tally))
    }

    /// Like [`rate`](Self::rate), but also with the details of how the games went.
    pub fn analyse(&self, level: &Level, observer: Observer) -> Result<(Rating, Details)> {
        ensure!(level.has_goals(), "a level with no goal has no wins to rate");
        let analysis = self.play(level, observer, |games, numbers| {
            games.analyse(numbers, || observer.should_continue())
        })?;
        Ok((self.rating(level, analysis.tally), Details::new(level, analysis)))
    }

    fn simulation<'a>(&self, level: &'a Level) -> Result<Simulation<'a>> {
        let simulation = Simulation::new(level, self.bot, self.seed)?;
        Ok(self.skill.map_or(Ok(simulation), |skill| simulation.with_skill(skill))?)
    }

    /// Shares the games' numbers out among the threads, and adds up what `play` makes of them.
    fn play<T: Sum + Send>(
        &self,
        level: &Level,
        observer: Observer,
        play: impl Fn(&Simulation, Range<u64>) -> T + Sync,
    ) -> Result<T> {
        let simulation = self.simulation(level)?;
        let batch = match (self.bot, level.moves()) {
            (Bot::Random, Some(moves @ 1..)) => RANDOM_MOVES_A_BATCH.div_ceil(moves).into(),
            _ => 1,
        };
        let played = AtomicU64::new(0);
        let play_batch = |index: u64| {
            let counts = play(&simulation, index * batch..self.count.min((index + 1) * batch));
            let before = played.fetch_add(batch, Ordering::Relaxed);
            (observer.show)(before as f64 / self.count as f64);
            observer.should_continue().then_some(counts).ok_or(Stopped)
        };
        let batches = (0..self.count.div_ceil(batch)).into_par_iter();
        Ok(batches.map(play_batch).sum::<Result<T, Stopped>>()?)
    }

    fn skill_in_play(&self) -> Option<f64> {
        (self.bot == Bot::Casual).then_some(self.skill.unwrap_or(DEFAULT_SKILL))
    }

    fn rating(&self, level: &Level, tally: Tally) -> Rating {
        let (score, wins) = (tally.score(), tally.win_rate());
        Rating {
            bot: self.bot.to_string(),
            skill: self.skill_in_play(),
            games: tally.games,
            moves: tally.moves,
            mean_score: score.mean,
            mean_score_interval: score.interval,
            wins: level.has_goals().then_some(Wins {
                win_rate: wins.mean,
                win_rate_interval: wins.interval,
                stars: tally.stars,
            }),
        }
    }
}

/// The statistics of a bot's games. The intervals are 95% confidence intervals.
#[derive(Serialize)]
pub struct Rating {
    pub bot: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skill: Option<f64>,
    pub games: u64,
    /// The moves made in all games together.
    pub moves: u64,
    pub mean_score: f64,
    pub mean_score_interval: [f64; 2],
    #[serde(flatten)]
    pub wins: Option<Wins>,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Wins {
    pub win_rate: f64,
    pub win_rate_interval: [f64; 2],
    /// The wins with one star, with two and with three.
    pub stars: [u64; 3],
}

/// A win rate and its interval, in percent.
pub fn describe_win_rate(rate: f64, interval: [f64; 2]) -> String {
    let (rate, [low, high]) = (100.0 * rate, interval.map(|end| 100.0 * end));
    format!("{rate:.1}% (95% interval {low:.1}% to {high:.1}%)")
}
