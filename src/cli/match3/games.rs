//! What `simulate` and `rate` share: the arguments of a series of games.

use std::path::Path;

use anyhow::Result;
use clap::{Args, value_parser};
use gridlight_games::match3::{Bot, Level};

use crate::{
    cli::{input, output, progress::Progress, threads::Threads},
    rating::{MAX_GAMES, Report, rate},
};

/// Well above a level's own limit in any encoding, so that the level is the one to name it.
const MAX_LEVEL_BYTES: usize = 1 << 20;

#[derive(Args)]
pub struct Games {
    /// The casual bot's skill, from 0 to 1 [default: 0.5]
    #[arg(long, value_name = "X")]
    skill: Option<f64>,
    /// How many games to play
    #[arg(long, value_name = "G", default_value_t = 1000)]
    #[arg(value_parser = value_parser!(u64).range(1..=MAX_GAMES))]
    games: u64,
    /// A whole number, which decides every deal and every choice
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
        let progress = Progress::new(None);
        let show = |share| progress.show("playing", share);
        self.threads.run(|| rate(level, bot, self.skill, self.games, self.seed, show, || Ok(())))
    }
}

/// A file, or if there is none of that name, the game's own level with that ID.
pub fn read_level(path: &Path) -> Result<Level> {
    match path.to_str().and_then(|id| Level::built_in(id).ok()) {
        Some(level) if !path.exists() => Ok(level.clone()),
        _ => input::read_short(path, MAX_LEVEL_BYTES, |text| {
            let (level, notes) = Level::read_with_notes(text)?;
            output::notes("", notes);
            Ok(level)
        }),
    }
}
