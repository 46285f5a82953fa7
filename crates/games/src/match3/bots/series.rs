//! A bot's games of one opening, each of which depends on its number alone.

use super::{Bot, DEFAULT_SKILL, Player};
use crate::match3::board::Mask;
use crate::match3::rules::{Position, Rules, Sink, Table};

#[derive(Clone, Copy, Debug)]
pub struct Series<'a, M = u128> {
    rules: &'a Rules<M>,
    opening: &'a Position<M>,
    pub bot: Bot,
    pub skill: f64,
    seed: u64,
}

impl Series<'_> {
    /// The same games on 64-bit masks, if the board fits them. Their rules and opening are put in
    /// `storage`. WebAssembly goes without, since it would be a second copy of the rules to download.
    pub fn narrowed<'b>(
        &self,
        storage: &'b mut Option<(Rules<u64>, Position<u64>)>,
    ) -> Option<Series<'b, u64>> {
        if cfg!(target_family = "wasm") {
            return None;
        }
        let opening = self.opening.narrowed()?;
        let (rules, opening) = storage.insert((self.rules.narrowed(), opening));
        Some(Series { rules, opening, bot: self.bot, skill: self.skill, seed: self.seed })
    }
}

impl<'a, M: Mask> Series<'a, M> {
    pub fn new(rules: &'a Rules<M>, opening: &'a Position<M>, bot: Bot, seed: u64) -> Self {
        Self { rules, opening, bot, skill: DEFAULT_SKILL, seed: scramble(seed) }
    }

    pub fn deal(&self, game: u64) -> Table<M> {
        Table::dealt(self.rules, *self.opening, self.seed_of(game))
    }

    /// The same bot and seed on another opening.
    pub fn with_opening<'b>(&self, opening: &'b Position<M>) -> Series<'b, M>
    where
        'a: 'b,
    {
        Series { opening, ..*self }
    }

    pub fn start(&self, game: u64) -> BotGame<M> {
        let player = Player::new(self.bot, self.skill, scramble(self.seed_of(game)));
        BotGame { table: self.deal(game), player }
    }

    /// Plays a game to its end, asking before each move whether to go on.
    pub fn play(&self, game: u64, goes_on: impl Fn() -> bool, sink: &mut impl Sink<M>) -> Table<M> {
        let mut game = self.start(game);
        game.finish(goes_on, sink);
        game.table
    }

    fn seed_of(&self, game: u64) -> u64 {
        scramble(self.seed.wrapping_add(game))
    }
}

/// A game in play, with the bot that plays it.
#[derive(Clone)]
pub struct BotGame<M: Mask> {
    pub table: Table<M>,
    player: Player<M>,
}

impl<M: Mask> BotGame<M> {
    /// Makes a move, unless the game is finished.
    #[inline]
    pub fn step(&mut self, sink: &mut impl Sink<M>) -> bool {
        let swap = if self.table.is_finished() { None } else { self.player.choose(&self.table) };
        swap.map(|swap| self.table.play_to(swap, sink)).is_some()
    }

    /// Plays to the end, asking before each move whether to go on.
    pub fn finish(&mut self, goes_on: impl Fn() -> bool, sink: &mut impl Sink<M>) {
        while goes_on() && self.step(sink) {}
    }

    /// Whether the bot wins from here if it is given so many moves.
    pub fn wins_within(&self, moves: u32, goes_on: impl Fn() -> bool) -> bool {
        let mut game = self.clone();
        game.table.position.moves_left = Some(moves);
        game.finish(goes_on, &mut ());
        game.table.is_won()
    }
}

/// SplitMix64's step, since neighbouring seeds would give PCG related sequences.
pub fn scramble(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
