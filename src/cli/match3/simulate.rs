//! `gridlight match3 simulate`: lets a bot play many games of one level, and prints its score and
//! win rate.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Result;
use clap::{Args, value_parser};
use gridlight_games::match3::{Bot, Level};
use gridlight_lights::Size;

use super::games::{GameOptions, read_level};
use crate::{
    cli::{Status, output},
    rating::{Moves, Rating, Wins, describe_win_rate},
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
    /// Who plays: random, casual, greedy, search or expert
    #[arg(long, default_value_t = Bot::Random)]
    bot: Bot,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: GameOptions,
}

impl Simulate {
    pub fn run(self) -> Result<Status> {
        let (level, games) = (self.level()?, self.options.games(self.bot));
        let rating = self.options.run(|observer| games.rate(&level, observer))?;
        output::write(None, |out| {
            if self.json { output::json_line(out, &rating) } else { describe(out, &rating) }
        })?;
        Ok(Status::Done)
    }

    fn level(&self) -> Result<Level> {
        let level = match &self.level {
            Some(file) => read_level(file, Moves::given(self.moves), "")?.level,
            None => {
                let (width, height) = (self.size.width(), self.size.height());
                Level::rectangle(width.try_into()?, height.try_into()?, self.kinds)?
            }
        };
        let moves = self.moves.or(level.moves()).unwrap_or(DEFAULT_MOVES);
        Ok(if self.specials { level.with_specials() } else { level }.with_moves(moves))
    }
}

fn describe(out: &mut dyn Write, rating: &Rating) -> io::Result<()> {
    let Rating { bot, games, moves, mean_score, mean_score_interval: [low, high], .. } = rating;
    let skill = rating.skill.map(|skill| format!("\nskill: {skill}")).unwrap_or_default();
    writeln!(out, "bot: {bot}{skill}\ngames: {games}\nmoves: {moves}")?;
    writeln!(out, "mean score: {mean_score:.2} (95% interval {low:.2} to {high:.2})")?;
    if let Some(Wins { win_rate, win_rate_interval, stars: [one, two, three] }) = rating.wins {
        writeln!(out, "win rate: {}", describe_win_rate(win_rate, win_rate_interval))?;
        writeln!(out, "wins with one, two and three stars: {one}, {two}, {three}")?;
    }
    Ok(())
}
