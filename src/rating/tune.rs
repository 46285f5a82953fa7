//! Tunes a Match-3 level on all threads: finds the number of moves with which a bot wins a wanted
//! share of its games, and the moves to have left for two and three stars.

use anyhow::{Result, ensure};
use gridlight_games::match3::{Analysis, Bot, Level, WinCurve};
use serde::Serialize;

use super::{Games, Observer};

const TOLERANCE: f64 = Level::WIN_RATE_TOLERANCE as f64 / 100.0;

/// For the quick bots, 2,000 games take about a second, and give a margin of error of two
/// percentage points.
pub fn default_games_to_tune(bot: Bot) -> u64 {
    if matches!(bot, Bot::Search | Bot::Expert) { 200 } else { 2000 }
}

#[derive(Serialize)]
pub struct Tuned {
    #[serde(skip)]
    pub level: Level,
    pub moves: u32,
    /// The moves to have left for two stars and for three.
    pub stars: [u32; 2],
    /// In games of the tuned level.
    pub win_rate: f64,
    pub win_rate_interval: [f64; 2],
    pub wanted_win_rate: f64,
    pub bot: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skill: Option<f64>,
    pub games: u64,
    /// The win rate for every number of moves that a level can have.
    pub curve: Vec<CurvePoint>,
}

#[derive(Serialize)]
pub struct CurvePoint {
    pub moves: u32,
    pub win_rate: f64,
}

impl Games {
    pub fn tune(&self, level: &Level, wanted_win_rate: f64, observer: Observer) -> Result<Tuned> {
        self.simulation(level)?.check_tunable(wanted_win_rate)?;
        // The curve is about five sixths of the work.
        let show = |share| (observer.show)(share * 5.0 / 6.0);
        let curve: WinCurve =
            self.play(level, Observer { show: &show, ..observer }, |games, numbers| {
                games.win_curve(numbers, Level::MAX_MOVES, || observer.should_continue())
            })?;
        let moves = curve.moves_for(wanted_win_rate);
        let level = level.clone().with_moves(moves);
        let show = |share| (observer.show)((5.0 + share) / 6.0);
        let analysis: Analysis =
            self.play(&level, Observer { show: &show, ..observer }, |games, numbers| {
                games.analyse(numbers, || observer.should_continue())
            })?;
        let point = |moves| CurvePoint { moves, win_rate: curve.win_rate(moves).mean };
        Ok(Tuned {
            level: level.with_stars(analysis.stars()),
            moves,
            stars: analysis.stars(),
            win_rate: analysis.tally.win_rate().mean,
            win_rate_interval: analysis.tally.win_rate().interval,
            wanted_win_rate,
            bot: self.bot.to_string(),
            skill: self.skill_in_play(),
            games: self.count,
            curve: (1..=curve.most_moves()).map(point).collect(),
        })
    }
}

impl Tuned {
    /// The highest win rate that any number of moves gives.
    pub fn highest_win_rate(&self) -> f64 {
        self.curve.iter().map(|point| point.win_rate).fold(0.0, f64::max)
    }

    /// Whether the tuned level has about the wanted win rate. On a short level, one more move may
    /// jump far past it.
    pub fn is_near(&self) -> bool {
        (self.win_rate - self.wanted_win_rate).abs() <= TOLERANCE
    }

    /// Fails if the level is too hard, or too easy, for the wanted rate with any number of moves.
    pub fn check_reached(&self) -> Result<()> {
        let Self { bot, curve, wanted_win_rate: wanted, .. } = self;
        let least = curve.iter().map(|point| point.win_rate).fold(1.0, f64::min);
        let most = self.highest_win_rate();
        let refusal = format!("no number of moves gives a win rate of {:.0}%", 100.0 * wanted);
        ensure!(
            most > 0.0 && most >= wanted - TOLERANCE,
            "{refusal}: the {bot} bot wins {:.0}% even with {} moves",
            100.0 * most,
            curve.len()
        );
        ensure!(
            least <= wanted + TOLERANCE,
            "{refusal}: the {bot} bot wins {:.0}% even with one move",
            100.0 * least
        );
        Ok(())
    }
}
