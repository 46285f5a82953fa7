//! The Match-3 bots. A bot sees the position but not the game's random generator, so it cannot know
//! which tiles will drop.

mod casual;
mod evaluation;
mod expert;
mod search;
mod series;

use std::fmt;
use std::str::FromStr;

pub use self::casual::DEFAULT_SKILL;
use self::evaluation::{ENDGAME_MOVES, evaluate_after};
pub use self::series::{BotGame, GameSeries, splitmix64};
use super::board::{Cells, Mask, Swap};
use super::rules::Table;
use crate::error::{Error, ErrorCode};
use crate::random::Random;

/// A way to choose swaps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Bot {
    /// Any swap that clears, with equal chances.
    Random,
    /// The swap that does most with the tiles on the board, as though none dropped in.
    Greedy,
    /// Tries each swap with random refills, and looks one move further.
    Search,
    /// A model of a person, who overlooks swaps, above all those far from the last one. Its skill
    /// is set by [`Simulation::with_skill`](crate::match3::Simulation::with_skill).
    Casual,
    /// Plays each swap and a few moves after it, many times over, with random refills.
    Expert,
}

impl Bot {
    /// Every bot, weakest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Random, Self::Casual, Self::Greedy, Self::Search, Self::Expert].into_iter()
    }

    /// The bot's swap, unless the game is finished. The seed is for the bot's own random choices.
    pub fn suggest(self, table: &Table, seed: u64) -> Option<Swap> {
        Player::new(self, DEFAULT_SKILL, seed).choose(table)
    }

    /// For how many moves at the end of a game the bot plays differently, by using up its specials.
    pub(super) fn endgame_moves(self) -> u32 {
        match self {
            Self::Random => 0,
            Self::Greedy => ENDGAME_MOVES,
            _ => ENDGAME_MOVES + 1,
        }
    }
}

/// A bot during one game.
#[derive(Clone)]
struct Player<M> {
    bot: Bot,
    skill: f64,
    random: Random,
    last_swap: Cells<M>,
}

impl<M: Mask> Player<M> {
    fn new(bot: Bot, skill: f64, seed: u64) -> Self {
        Self { bot, skill, random: Random::new(seed), last_swap: Cells::NONE }
    }

    #[inline]
    fn choose(&mut self, table: &Table<M>) -> Option<Swap<M>> {
        let (Table { position, rules, .. }, mut swaps) = (table, table.swaps());
        match self.bot {
            Bot::Random => swaps.nth(self.random.below(swaps.len() as u32) as usize),
            Bot::Greedy => swaps.max_by_key(|&swap| evaluate_after(position, rules, swap)),
            Bot::Search => search::choose(position, rules, swaps, &mut self.random),
            Bot::Expert => expert::choose(position, rules, swaps, &mut self.random),
            Bot::Casual => self.choose_casually(position, rules, swaps),
        }
    }
}

/// A swap to show a player who is idle: the middle one by the greedy bot's ranking, or the worse of
/// the two in the middle.
pub fn middling_swap(table: &Table) -> Option<Swap> {
    let (Table { position, rules, .. }, mut swaps) = (table, Vec::from_iter(table.swaps()));
    swaps.sort_by_cached_key(|&swap| evaluate_after(position, rules, swap));
    swaps.get(swaps.len().checked_sub(1)? / 2).copied()
}

impl fmt::Display for Bot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Search => "search",
            Self::Casual => "casual",
            Self::Expert => "expert",
        })
    }
}

impl FromStr for Bot {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::all().find(|bot| bot.to_string().eq_ignore_ascii_case(name));
        let known = "the bots are random, casual, greedy, search and expert";
        found.ok_or_else(|| ErrorCode::BadParams.because(known))
    }
}
