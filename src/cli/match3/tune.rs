//! `gridlight match3 tune` and `generate`: levels with the moves and stars for a wanted win rate.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Result, ensure};
use clap::Args;
use gridlight_games::match3::{Bot, Level};

use super::games::{GameOptions, read_level};
use crate::{
    cli::{Status, output},
    rating::{CurvePoint, Moves, Tuned, default_games_to_tune, describe_win_rate},
};

#[derive(Args)]
pub struct Tune {
    /// A level file, or the ID of one of the game's own levels
    #[arg(value_name = "FILE")]
    file: PathBuf,
    /// The share of games that the bot should win, as 0.4 or 40%
    #[arg(long, value_name = "R", value_parser = parse_share)]
    win_rate: f64,
    /// Who plays: random, casual, greedy, search or expert
    #[arg(long, default_value_t = Bot::Greedy)]
    bot: Bot,
    /// Write the level with its new moves and stars, and all else as it was. It may be the same file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    options: GameOptions,
}

#[derive(Args)]
#[command(mut_arg("seed", |seed| seed.help("A whole number, which decides the level")))]
pub struct Generate {
    /// Tune it so that the bot wins this share of games, as 0.4 or 40% [default: about half, for greedy]
    #[arg(long, value_name = "R", value_parser = parse_share)]
    win_rate: Option<f64>,
    /// Who it is tuned for: random, casual, greedy, search or expert
    #[arg(long, default_value_t = Bot::Greedy, requires = "win_rate")]
    bot: Bot,
    /// Write the level to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    options: GameOptions,
}

impl Tune {
    pub fn run(self) -> Result<Status> {
        let file = read_level(&self.file, Moves::ToBeChanged, "")?;
        if let Some(path) = &self.output {
            output::check_writable(path)?;
            ensure!(
                !file.text.contains(char::REPLACEMENT_CHARACTER),
                "{} is not in UTF-8, so some of its text would be lost: save it as that",
                self.file.display()
            );
        }
        let tuned = tune(&file.level, self.win_rate, self.bot, &self.options)?;
        if self.output.as_deref() != Some(Path::new("-")) {
            output::write(None, |out| {
                if self.json { output::json_line(out, &tuned) } else { describe(out, &tuned) }
            })?;
        }
        if !is_reached(&tuned) {
            return Ok(Status::No);
        }
        if let Some(path) = &self.output {
            let text = tuned.level.write_moves_and_stars_into(&file.text)?;
            output::write(Some(path), |out| out.write_all(text.as_bytes()))?;
        }
        Ok(Status::Done)
    }
}

impl Generate {
    pub fn run(self) -> Result<Status> {
        self.output.as_deref().map(output::check_writable).transpose()?;
        let mut level = Level::generate(self.options.seed);
        if let Some(win_rate) = self.win_rate {
            let tuned = tune(&level, win_rate, self.bot, &self.options)?;
            if !is_reached(&tuned) {
                return Ok(Status::No);
            }
            level = tuned.level;
        }
        output::write(self.output.as_deref(), |out| out.write_all(level.to_file().as_bytes()))?;
        Ok(Status::Done)
    }
}

fn tune(level: &Level, win_rate: f64, bot: Bot, options: &GameOptions) -> Result<Tuned> {
    let games = options.games_or(bot, default_games_to_tune(bot));
    options.run(|observer| games.tune(level, win_rate, observer))
}

/// Whether some number of moves gives the wanted win rate. If none does, or the nearest is far off,
/// it says so on standard error.
fn is_reached(tuned: &Tuned) -> bool {
    let is_reached = tuned.check_reached().map_err(output::note).is_ok();
    if is_reached && !tuned.is_near() {
        let [rate, wanted] = [tuned.win_rate, tuned.wanted_win_rate].map(|share| 100.0 * share);
        output::note(format_args!(
            "note: no number of moves gives {wanted:.0}%; the nearest is {rate:.0}%"
        ));
    }
    is_reached
}

fn parse_share(text: &str) -> Result<f64, &'static str> {
    let share = match text.strip_suffix('%') {
        Some(percent) => percent.parse().map(|percent: f64| percent / 100.0),
        None => text.parse(),
    };
    share.map_err(|_| "expected a share such as 0.4 or 40%")
}

/// The part of the curve that rises, with a bar for each number of moves, and then the result.
fn describe(out: &mut dyn Write, tuned: &Tuned) -> io::Result<()> {
    let Tuned { moves, stars: [two, three], bot, games, curve, .. } = tuned;
    let most = tuned.highest_win_rate();
    let first = curve.iter().find(|point| point.win_rate >= 0.01).map_or(*moves, |it| it.moves);
    let last =
        curve.iter().find(|point| point.win_rate >= most - 0.02).map_or(*moves, |it| it.moves);
    let shown = first.min(*moves)..=last.max(*moves);
    writeln!(out, "moves  games won")?;
    for &CurvePoint { moves: limit, win_rate } in
        curve.iter().filter(|it| shown.contains(&it.moves))
    {
        let bar = "#".repeat((40.0 * win_rate).round() as usize);
        let mark = if limit == *moves { " <" } else { "" };
        let line = format!("{limit:5}  {:5.1}% {bar}{mark}", 100.0 * win_rate);
        writeln!(out, "{}", line.trim_end())?;
    }
    writeln!(out, "\nmoves: {moves}\nstars: {two} {three}")?;
    let rate = describe_win_rate(tuned.win_rate, tuned.win_rate_interval);
    writeln!(out, "win rate: {rate}, in {games} games by the {bot} bot")
}
