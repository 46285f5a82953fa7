//! What the commands that let a bot play share: their arguments, and reading a level.

use std::path::Path;

use anyhow::Result;
use clap::{Args, value_parser};
use gridlight_games::match3::Bot;

use crate::{
    cli::{output, progress::Progress, threads::Threads},
    rating::{Games, LevelFile, MAX_GAMES, Moves, Observer},
};

#[derive(Args)]
pub struct GameOptions {
    /// The casual bot's skill, from 0 to 1 [default: 0.5]
    #[arg(long, value_name = "X")]
    skill: Option<f64>,
    /// How many games to play [default: 1000; in tuning 2000, or 200 for search and expert]
    #[arg(long, value_name = "G", value_parser = value_parser!(u64).range(1..=MAX_GAMES))]
    games: Option<u64>,
    /// A whole number, which decides every deal and every choice
    #[arg(long, value_name = "S", default_value_t = 0)]
    pub seed: u64,
    #[command(flatten)]
    threads: Threads,
}

impl GameOptions {
    pub fn games(&self, bot: Bot) -> Games {
        self.games_or(bot, Games::DEFAULT_COUNT)
    }

    pub fn games_or(&self, bot: Bot, default_count: u64) -> Games {
        Games {
            bot,
            skill: self.skill,
            count: self.games.unwrap_or(default_count),
            seed: self.seed,
        }
    }

    /// Plays on the chosen threads, under a progress bar.
    pub fn run<T: Send>(&self, play: impl FnOnce(Observer) -> Result<T> + Send) -> Result<T> {
        let progress = Progress::new(None);
        let show = |share| progress.show("playing", share);
        self.threads.run(|| play(Observer { show: &show, check: None }))
    }
}

/// Prints the notes on the file, each after `source`.
pub fn read_level(path: &Path, moves: Moves, source: &str) -> Result<LevelFile> {
    let mut file = LevelFile::open(path, moves)?;
    output::notes(source, file.notes.drain(..));
    Ok(file)
}
