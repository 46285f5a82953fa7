//! The level editor's jobs: opening a draft, rating it and tuning it.

use gridlight_lights::{Stage, Watcher};
use serde::{Deserialize, Serialize};

use crate::error::{ErrorCode, Result};
use crate::match3::{Bot, Draft, Estimate, Level, Simulation, Tally};

/// The most games of a rating, with those played earlier, or of a tuning.
const MAX_GAMES: u32 = 2000;

/// Rating and tuning play the same games, so both find the same rate.
const SEED: u64 = 0;

/// Where a draft comes from.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum LevelSource {
    /// The text of a level file.
    File(String),
    /// The ID of a level that comes with the game.
    Id(String),
}

/// Asks for some more games of a bot.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct RateRequest {
    draft: Draft,
    bot: String,
    games: u32,
    /// The games that earlier requests played. The new ones follow them, and are added to them.
    earlier_games: u32,
    earlier_wins: u32,
}

/// Asks for the moves and stars with which a bot wins a share of its games.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct TuneRequest {
    draft: Draft,
    bot: String,
    games: u32,
    /// Above 0 and up to 1. Without it the draft's moves stay, which takes a sixth of the time.
    win_rate: Option<f64>,
}

/// A bot's wins.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct LevelRating {
    games: u32,
    wins: u32,
    /// The 95% confidence interval of its win rate.
    interval: [f64; 2],
}

/// Moves, the stars that suit them, and their win rate, which may be far from the wanted one.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct LevelTuning {
    moves: u32,
    stars: [u32; 2],
    rating: LevelRating,
}

pub fn open(source: &LevelSource) -> Result<Draft> {
    match source {
        LevelSource::File(text) => Draft::read(text),
        LevelSource::Id(id) => Level::built_in(id).map(Draft::from),
    }
}

pub fn rate(request: &RateRequest, watcher: &dyn Watcher) -> Result<LevelRating> {
    let &RateRequest { games, earlier_games, earlier_wins, .. } = request;
    check_games(games)?;
    let all_games = check_games(earlier_games.saturating_add(games))?;
    if earlier_wins > earlier_games {
        return Err(ErrorCode::BadParams.because("earlier_wins: more than the earlier games"));
    }
    let level = request.draft.level()?;
    let simulation = Simulation::new(&level, request.bot.parse::<Bot>()?, SEED)?;
    let mut tally = Tally::default();
    (tally.games, tally.stars[0]) = (earlier_games.into(), earlier_wins.into());
    for game in u64::from(earlier_games)..all_games.into() {
        tally = tally + simulation.play_while(game..game + 1, || goes_on(watcher));
        watcher.progress(Stage::Solving, 0.0)?;
    }
    Ok(LevelRating::new(all_games, tally.win_rate()))
}

pub fn tune(request: &TuneRequest, watcher: &dyn Watcher) -> Result<LevelTuning> {
    let games = check_games(request.games)?;
    let level = request.draft.level()?;
    let simulation = Simulation::new(&level, request.bot.parse::<Bot>()?, SEED)?;
    let (tuned, win_rate) = match request.win_rate {
        Some(wanted) => {
            let tuning = simulation.tune(wanted, games.into(), || goes_on(watcher))?;
            (tuning.level, tuning.win_rate)
        }
        None => {
            let analysis = simulation.analyse(0..games.into(), || goes_on(watcher));
            watcher.progress(Stage::Solving, 1.0)?;
            (level.with_stars(analysis.stars()), analysis.tally.win_rate())
        }
    };
    let moves = tuned.moves().expect("a level file has moves");
    Ok(LevelTuning { moves, stars: tuned.stars(), rating: LevelRating::new(games, win_rate) })
}

impl LevelRating {
    fn new(games: u32, Estimate { mean, interval }: Estimate) -> Self {
        Self { games, wins: (mean * f64::from(games)).round() as u32, interval }
    }
}

fn goes_on(watcher: &dyn Watcher) -> bool {
    watcher.progress(Stage::Solving, 0.0).is_ok()
}

fn check_games(games: u32) -> Result<u32> {
    super::from_one_to(MAX_GAMES, "games", games)
}
