//! The win rate at every number of moves, and the moves and stars for a wanted one.

use std::iter::Sum;
use std::ops::{Add, Range};

use gridlight_lights::Stopped;

use super::tally::{Estimate, add_counts};
use super::{ShouldContinue, Simulation, on_narrowest_masks};
use crate::error::{ErrorCode, Result};
use crate::match3::level::Level;
use crate::match3::rules::Position;

/// The games with which [`Simulation::tune`] finds out how many moves are worth trying.
const PILOT_GAMES: u64 = 40;

/// A bot's wins at each move limit from 1 up. The curves of different games can be added.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct WinCurve {
    games: u64,
    wins: Vec<u64>,
}

/// A level with the moves and stars for a wanted win rate.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tuning {
    /// The level as tuned.
    pub level: Level,
    /// The share of its games that the bot won. Whole moves seldom give just the wanted rate, and
    /// on some levels no number of moves comes near it.
    pub win_rate: Estimate,
}

impl Simulation<'_> {
    /// Plays the games with these numbers for every move limit up to `most_moves`, whatever the
    /// level's own. That costs about five times as much as playing them once.
    ///
    /// A bot plays its last few moves differently. So each game is played once with plenty of
    /// moves, and then again from each of its positions with only those last few moves left. For
    /// the random, casual and greedy bots, the wins are exactly those that [`Self::play`] counts
    /// under each limit. The other bots take the limit into account a little on every move, so for
    /// them the curve is an estimate.
    ///
    /// ```
    /// use gridlight_games::match3::{Bot, Level, Simulation};
    ///
    /// let level = Level::built_in("corners")?;
    /// let games = Simulation::new(level, Bot::Greedy, 1)?;
    /// let curve = games.win_curve(0..50, 30, || true);
    /// assert_eq!(curve.win_rate(12), games.play(0..50).win_rate());
    /// assert!(curve.moves_for(0.8) > 12);
    /// # Ok::<(), gridlight_games::Error>(())
    /// ```
    pub fn win_curve(
        &self,
        games: Range<u64>,
        most_moves: u32,
        should_continue: impl Fn() -> bool,
    ) -> WinCurve {
        self.count_wins(games, most_moves, &should_continue)
    }

    fn count_wins(
        &self,
        games: Range<u64>,
        most_moves: u32,
        should_continue: ShouldContinue,
    ) -> WinCurve {
        let opening =
            Position { moves_left: Some(Level::MAX_MOVES.max(most_moves)), ..self.level.opening };
        let endgame = self.series.bot.endgame_moves();
        on_narrowest_masks!(self.series.with_opening(&opening), |series| {
            let curve_of = |number| {
                let mut game = series.start(number);
                let wins_with = |limit: u32| {
                    if limit > endgame && should_continue() {
                        game.step(&mut ());
                    }
                    u64::from(match game.table.is_finished() {
                        true => game.table.is_won(),
                        false => game.wins_within(limit.min(endgame), should_continue),
                    })
                };
                WinCurve { games: 1, wins: (1..=most_moves).map(wins_with).collect() }
            };
            games.map(curve_of).sum()
        })
    }

    /// Finds the moves with which the bot's share of wins in so many games is nearest to
    /// `win_rate`, and sets the stars from those wins. It plays on this thread, and asks before
    /// each move whether to go on.
    pub fn tune(
        &self,
        win_rate: f64,
        games: u64,
        should_continue: impl Fn() -> bool,
    ) -> Result<Tuning> {
        self.check_tunable(win_rate)?;
        let pilot = self.win_curve(0..games.min(PILOT_GAMES), Level::MAX_MOVES, &should_continue);
        let is_ample = |&moves: &u32| pilot.win_rate(moves).interval[0] > win_rate;
        let most_moves = (1..Level::MAX_MOVES).find(is_ample).unwrap_or(Level::MAX_MOVES);
        let moves = self.win_curve(0..games, most_moves, &should_continue).moves_for(win_rate);
        let level = self.level.clone().with_moves(moves);
        let series = self.series.with_opening(&level.opening);
        let analysis = Simulation { level: &level, series }.analyse(0..games, &should_continue);
        if !should_continue() {
            return Err(Stopped.into());
        }
        Ok(Tuning {
            level: level.with_stars(analysis.stars()),
            win_rate: analysis.tally.win_rate(),
        })
    }

    /// Refuses a level that cannot be won, or a rate that is no share of games.
    #[doc(hidden)]
    pub fn check_tunable(&self, win_rate: f64) -> Result<()> {
        let refuse = |why| Err(ErrorCode::BadParams.because(why));
        if !self.level.has_goals() {
            return refuse("a level with no goal has no win rate".to_owned());
        }
        if !(win_rate > 0.0 && win_rate <= 1.0) {
            return refuse(format!("a win rate is above 0 and up to 1, as in 0.4, not {win_rate}"));
        }
        Ok(())
    }
}

impl WinCurve {
    /// The highest limit that was tried.
    pub fn most_moves(&self) -> u32 {
        self.wins.len() as u32
    }

    /// The share of games won under a limit. It is 0 for a limit that was not tried.
    pub fn win_rate(&self, moves: u32) -> Estimate {
        let wins = moves.checked_sub(1).and_then(|index| self.wins.get(index as usize));
        Estimate::of_share(wins.copied().unwrap_or(0), self.games)
    }

    /// The lowest of the limits whose rate is nearest to this one, among those with a win. With no
    /// win at all, it is the highest limit.
    pub fn moves_for(&self, win_rate: f64) -> u32 {
        let rates = (1..=self.most_moves()).map(|moves| (moves, self.win_rate(moves).mean));
        let misses =
            rates.filter(|it| it.1 > 0.0).map(|(moves, rate)| (moves, (rate - win_rate).abs()));
        misses.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(self.most_moves().max(1), |it| it.0)
    }
}

impl Add for WinCurve {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { games: self.games + other.games, wins: add_counts(self.wins, &other.wins) }
    }
}

impl Sum for WinCurve {
    fn sum<I: Iterator<Item = Self>>(curves: I) -> Self {
        curves.fold(Self::default(), Add::add)
    }
}
