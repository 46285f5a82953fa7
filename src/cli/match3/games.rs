//! What `simulate` and `rate` share: a series of games on all cores, and its report.

use std::{
    path::Path,
    sync::atomic::{AtomicU64, Ordering},
};

use anyhow::Result;
use clap::{Args, value_parser};
use gridlight_games::match3::{Bot, Level, Simulation, Tally};
use rayon::prelude::*;
use serde::Serialize;

use crate::cli::{
    input,
    job::{Progress, Threads},
};

const MAX_GAMES: u64 = 1_000_000_000_000;

#[derive(Args)]
pub struct Games {
    /// How many games to play
    #[arg(long, value_name = "G", default_value_t = 1000)]
    #[arg(value_parser = value_parser!(u64).range(1..=MAX_GAMES))]
    games: u64,
    /// Decides every deal and every choice
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Print JSON, an object a line
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Games {
    pub fn play(&self, level: &Level, bot: Bot) -> Result<Report> {
        let simulation = Simulation::new(level, bot, self.seed)?;
        // Batches of some milliseconds keep the threads even and off each other's counter.
        let batch = if bot == Bot::Random { 256 } else { 1 };
        let (progress, played) = (Progress::new(None), AtomicU64::new(0));
        let play_batch = |index: u64| {
            let tally = simulation.play(index * batch..self.games.min((index + 1) * batch));
            let before = played.fetch_add(tally.games, Ordering::Relaxed);
            progress.show("playing", before as f64 / self.games as f64);
            tally
        };
        let batches = (0..self.games.div_ceil(batch)).into_par_iter();
        let tally = self.threads.run(|| Ok(batches.map(play_batch).sum()))?;
        Ok(Report::new(level, bot, tally))
    }
}

pub fn read_level(path: &Path) -> Result<Level> {
    input::read_short(path, 1 << 20, |text| Ok(Level::read(text)?))
}

/// Its intervals hold 95%.
#[derive(Serialize)]
pub struct Report {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<String>,
    pub bot: String,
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
