//! How a bot's games were won and lost, for a level's designer.

use std::iter::Sum;
use std::ops::{Add, Range};

use super::tally::{Tally, add_counts};
use super::{ShouldContinue, Simulation, on_narrowest_masks};
use crate::match3::board::{Board, Cells, Damage, Mask};
use crate::match3::bots::BotGame;
use crate::match3::level::stars;
use crate::match3::rules::{Position, Sink};

/// Counts over some games, whose sum is the same in any order. A list may leave out the zeros at
/// its end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// What [`Simulation::play`] gives for the same games.
    pub tally: Tally,
    /// The wins that left no move, those that left one, and so on.
    pub wins_by_moves_left: Vec<u64>,
    /// The losses that the bot went on to win with [`Self::NEAR_MISS_MOVES`] more moves.
    pub near_misses: u64,
    /// For each goal, the games that ended with it unmet.
    pub failed_goals: Vec<u64>,
    /// How often a board was reshuffled.
    pub reshuffles: u64,
    /// The games that were lost because obstacles left no room for a move.
    pub stuck: u64,
    /// For each cell in reading order, the tiles that cleared on it.
    pub cleared: Vec<u64>,
}

impl Simulation<'_> {
    /// Plays the games with these numbers as [`Self::play_while`] does, and keeps more counts.
    pub fn analyse(&self, games: Range<u64>, should_continue: impl Fn() -> bool) -> Analysis {
        self.analyse_games(games, &should_continue)
    }

    fn analyse_games(&self, games: Range<u64>, should_continue: ShouldContinue) -> Analysis {
        on_narrowest_masks!(self.series, |series| {
            games.map(|number| self.analyse_game(series.start(number), should_continue)).sum()
        })
    }

    fn analyse_game(
        &self,
        mut game: BotGame<impl Mask>,
        should_continue: ShouldContinue,
    ) -> Analysis {
        let (width, height) = self.level.size();
        let cleared = vec![0; (width * height) as usize];
        let mut counts = Analysis { cleared, ..Analysis::default() };
        game.finish(should_continue, &mut counts);
        let table = &game.table;
        counts.tally = Tally::of(self.level, table);
        counts.failed_goals = table.goals_left().map(|left| u64::from(left > 0)).collect();
        if let Some(left) = table.moves_left().filter(|_| table.is_won()) {
            counts.wins_by_moves_left = (0..=left).map(|it| u64::from(it == left)).collect();
        } else if self.level.has_goals() && counts.stuck == 0 {
            counts.near_misses =
                game.wins_within(Analysis::NEAR_MISS_MOVES, should_continue).into();
        }
        counts
    }
}

impl Analysis {
    /// A loss is a near miss if so many more moves would have won it.
    pub const NEAR_MISS_MOVES: u32 = 2;

    /// The moves to have left for two stars and for three, such that about two thirds of these wins
    /// earn two stars or more, and a quarter earn three.
    pub fn stars(&self) -> [u32; 2] {
        stars::from_wins(&self.wins_by_moves_left)
    }
}

impl<M: Mask> Sink<M> for Analysis {
    fn cleared(
        &mut self,
        position: &Position<M>,
        tiles: Cells<M>,
        _damage: &Damage<M>,
        _cascade: u32,
    ) {
        tiles.for_each(|cell| self.cleared[position.board.index(cell) as usize] += 1);
    }

    fn reshuffled(&mut self, _board: &Board<M>, _cells: Cells<M>, _sources: &[Cells<M>]) {
        self.reshuffles += 1;
    }

    fn stuck(&mut self) {
        self.stuck += 1;
    }
}

impl Add for Analysis {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            tally: self.tally + other.tally,
            wins_by_moves_left: add_counts(self.wins_by_moves_left, &other.wins_by_moves_left),
            near_misses: self.near_misses + other.near_misses,
            failed_goals: add_counts(self.failed_goals, &other.failed_goals),
            reshuffles: self.reshuffles + other.reshuffles,
            stuck: self.stuck + other.stuck,
            cleared: add_counts(self.cleared, &other.cleared),
        }
    }
}

impl Sum for Analysis {
    fn sum<I: Iterator<Item = Self>>(analyses: I) -> Self {
        analyses.fold(Self::default(), Add::add)
    }
}
