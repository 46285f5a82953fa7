//! A bot's games of Match-3 on all threads, and the report on them.

use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::Result;
use gridlight_games::match3::{Bot, DEFAULT_SKILL, Level, Simulation, Tally};
use gridlight_lights::Stopped;
use rayon::prelude::*;
use serde::Serialize;

pub const MAX_GAMES: u64 = 1_000_000_000_000;

/// Batches of some milliseconds keep the threads even and off each other's counter.
const RANDOM_MOVES_A_BATCH: u32 = 8192;

/// `show` hears the share of the games that is played, and `check` may stop them at any move.
pub fn rate(
    level: &Level,
    bot: Bot,
    skill: Option<f64>,
    games: u64,
    seed: u64,
    show: impl Fn(f64) + Sync,
    check: impl Fn() -> Result<(), Stopped> + Sync,
) -> Result<Report> {
    let simulation = Simulation::new(level, bot, seed)?;
    let simulation = skill.map_or(Ok(simulation), |skill| simulation.with_skill(skill))?;
    let batch = match (bot, level.moves()) {
        (Bot::Random, Some(moves @ 1..)) => RANDOM_MOVES_A_BATCH.div_ceil(moves).into(),
        _ => 1,
    };
    let played = AtomicU64::new(0);
    let play_batch = |index: u64| {
        let numbers = index * batch..games.min((index + 1) * batch);
        let tally = simulation.play_while(numbers, || check().is_ok());
        let before = played.fetch_add(tally.games, Ordering::Relaxed);
        show(before as f64 / games as f64);
        check().map(|()| tally)
    };
    let tallies = (0..games.div_ceil(batch)).into_par_iter().map(play_batch);
    let skill = (bot == Bot::Casual).then_some(skill.unwrap_or(DEFAULT_SKILL));
    Ok(Report { skill, ..Report::new(level, bot, tallies.sum::<Result<_, _>>()?) })
}

/// Its intervals hold 95%.
#[derive(Serialize)]
pub struct Report {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    pub bot: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skill: Option<f64>,
    pub games: u64,
    pub moves: u64,
    pub mean_score: f64,
    pub mean_score_interval: [f64; 2],
    #[serde(flatten)]
    pub wins: Option<Wins>,
}

#[derive(Serialize)]
pub struct Wins {
    pub win_rate: f64,
    pub win_rate_interval: [f64; 2],
    pub stars: [u64; 3],
}

impl Report {
    fn new(level: &Level, bot: Bot, tally: Tally) -> Self {
        let (score, wins) = (tally.score(), tally.win_rate());
        Self {
            level: None,
            bot: bot.to_string(),
            skill: None,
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
