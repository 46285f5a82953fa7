//! `gridlight match3 rate`: how often a bot wins each level.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use gridlight_games::match3::{Bot, Level};

use super::games::{Games, read_level};
use crate::{
    cli::{Status, output},
    rating::Report,
};

#[derive(Args)]
pub struct Rate {
    /// Level files, or IDs of the game's own levels [default: all of those, in the order of play]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Who plays: random, casual, greedy or search
    #[arg(long, default_value_t = Bot::Greedy)]
    bot: Bot,
    #[command(flatten)]
    games: Games,
}

impl Rate {
    pub fn run(self) -> Result<Status> {
        for (name, level) in self.levels()? {
            let report = Report { level: Some(name.clone()), ..self.games.play(&level, self.bot)? };
            output::write(None, |out| match &report.wins {
                Some(wins) if !self.games.json => {
                    let [low, high] = wins.win_rate_interval;
                    writeln!(out, "{:.3} {low:.3} {high:.3} {name}", wins.win_rate)
                }
                _ => output::json_line(out, &report),
            })?;
        }
        Ok(Status::Done)
    }

    /// Every file is read before any is played, so that a bad one is refused at once.
    fn levels(&self) -> Result<Vec<(String, Level)>> {
        if self.files.is_empty() {
            let named = |level: &Level| Some((level.id()?.to_owned(), level.clone()));
            return Ok(Level::all_built_in().iter().filter_map(named).collect());
        }
        self.files.iter().map(|file| Ok((file.display().to_string(), read_level(file)?))).collect()
    }
}
