//! `gridlight match3 simulate`: many games by a bot.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Result;
use clap::{Args, value_parser};
use gridlight_games::match3::{Bot, Level};
use gridlight_lights::Size;

use super::games::{Games, read_level};
use crate::{
    cli::{Status, output},
    rating::{Report, Wins},
};

const DEFAULT_MOVES: u32 = 30;

#[derive(Args)]
pub struct Simulate {
    /// N or WxH, up to 11 a side
    #[arg(long, default_value = "8")]
    size: Size,
    /// How many kinds of tile, from 3 to 8
    #[arg(long, value_name = "K", default_value_t = 8)]
    kinds: u8,
    /// Let longer lines make stripes, bombs and prisms
    #[arg(long)]
    specials: bool,
    /// The moves of a game [default: the level's, or 30]
    #[arg(long, value_name = "M", value_parser = value_parser!(u32).range(1..=1_000_000))]
    moves: Option<u32>,
    /// Play this level file, or the game's own level with this ID. A level always has specials
    #[arg(long, value_name = "FILE", conflicts_with_all = ["size", "kinds"])]
    level: Option<PathBuf>,
    /// Who plays: random, casual, greedy or search
    #[arg(long, default_value_t = Bot::Random)]
    bot: Bot,
    #[command(flatten)]
    games: Games,
}

impl Simulate {
    pub fn run(self) -> Result<Status> {
        let report = self.games.play(&self.level()?, self.bot)?;
        output::write(None, |out| {
            if self.games.json { output::json_line(out, &report) } else { describe(out, &report) }
        })?;
        Ok(Status::Done)
    }

    fn level(&self) -> Result<Level> {
        let level = match &self.level {
            Some(file) => read_level(file)?,
            None => {
                let (width, height) = (self.size.width(), self.size.height());
                Level::rectangle(width.try_into()?, height.try_into()?, self.kinds)?
            }
        };
        let moves = self.moves.or(level.moves()).unwrap_or(DEFAULT_MOVES);
        Ok(if self.specials { level.with_specials() } else { level }.with_moves(moves))
    }
}

fn describe(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    let Report { bot, games, moves, mean_score, mean_score_interval: [low, high], .. } = report;
    let skill = report.skill.map(|skill| format!("\nskill: {skill}")).unwrap_or_default();
    writeln!(out, "bot: {bot}{skill}\ngames: {games}\nmoves: {moves}")?;
    writeln!(out, "mean score: {mean_score:.2} (95% interval {low:.2} to {high:.2})")?;
    if let Some(Wins { win_rate, win_rate_interval, stars: [one, two, three] }) = report.wins {
        let (rate, [low, high]) = (100.0 * win_rate, win_rate_interval.map(|end| 100.0 * end));
        writeln!(out, "win rate: {rate:.1}% (95% interval {low:.1}% to {high:.1}%)")?;
        writeln!(out, "wins with one, two and three stars: {one}, {two}, {three}")?;
    }
    Ok(())
}
