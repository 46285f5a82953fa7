//! The jobs of the Match-3 level editor: opening a level as a draft, rating it by a bot's wins, and
//! tuning its moves and stars.

use gridlight_lights::{Stage, Watcher};
use serde::{Deserialize, Serialize};

use crate::error::{ErrorCode, Result, check_range};
use crate::match3::{Bot, Draft, Estimate, Level, Simulation, Tally};

/// The most games that a tuning may play, or a rating in all its requests together.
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

/// Asks a bot to play more games of a draft. The page sends several such requests, to show the
/// rating as it settles.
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
    /// The wanted share of wins: above 0 and up to 1. If it is left out, only the stars are tuned,
    /// which takes a sixth of the time.
    win_rate: Option<f64>,
}

/// How many of its games a bot won.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct LevelRating {
    games: u32,
    wins: u32,
    /// The 95% confidence interval of its win rate.
    interval: [f64; 2],
}

/// The tuned moves and stars, and the win rate with them. It may be far from the wanted rate, if no
/// number of moves gives that.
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
        tally = tally + simulation.play_while(game..game + 1, || should_continue(watcher));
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
            let tuning = simulation.tune(wanted, games.into(), || should_continue(watcher))?;
            (tuning.level, tuning.win_rate)
        }
        None => {
            let analysis = simulation.analyse(0..games.into(), || should_continue(watcher));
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

fn should_continue(watcher: &dyn Watcher) -> bool {
    watcher.progress(Stage::Solving, 0.0).is_ok()
}

fn check_games(games: u32) -> Result<u32> {
    check_range("games", games, 1..=MAX_GAMES)
}
