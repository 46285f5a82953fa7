//! A numbered series of games by one bot on one level. A game's deal and moves depend only on the
//! seed and its number.

use super::{Bot, DEFAULT_SKILL, Player};
use crate::match3::board::Mask;
use crate::match3::rules::{Position, Rules, Sink, Table};

#[derive(Clone, Copy, Debug)]
pub struct GameSeries<'a, M = u128> {
    rules: &'a Rules<M>,
    opening: &'a Position<M>,
    pub bot: Bot,
    pub skill: f64,
    seed: u64,
}

impl GameSeries<'_> {
    /// The same games on 64-bit masks, if the board fits them. The converted rules and opening are
    /// put in `storage`. WebAssembly never does this, since it would add a second copy of the rules
    /// to the download.
    pub fn on_u64_masks<'b>(
        &self,
        storage: &'b mut Option<(Rules<u64>, Position<u64>)>,
    ) -> Option<GameSeries<'b, u64>> {
        if cfg!(target_family = "wasm") {
            return None;
        }
        let opening = self.opening.on_u64_masks()?;
        let (rules, opening) = storage.insert((self.rules.on_u64_masks(), opening));
        Some(GameSeries { rules, opening, bot: self.bot, skill: self.skill, seed: self.seed })
    }
}

impl<'a, M: Mask> GameSeries<'a, M> {
    pub fn new(rules: &'a Rules<M>, opening: &'a Position<M>, bot: Bot, seed: u64) -> Self {
        Self { rules, opening, bot, skill: DEFAULT_SKILL, seed: splitmix64(seed) }
    }

    pub fn deal(&self, game: u64) -> Table<M> {
        Table::dealt(self.rules, *self.opening, self.seed_of(game))
    }

    /// The same bot and seed on another opening.
    pub fn with_opening<'b>(&self, opening: &'b Position<M>) -> GameSeries<'b, M>
    where
        'a: 'b,
    {
        GameSeries { opening, ..*self }
    }

    pub fn start(&self, game: u64) -> BotGame<M> {
        let player = Player::new(self.bot, self.skill, splitmix64(self.seed_of(game)));
        BotGame { table: self.deal(game), player }
    }

    /// Plays a game to its end, asking before each move whether to go on.
    pub fn play(
        &self,
        game: u64,
        should_continue: impl Fn() -> bool,
        sink: &mut impl Sink<M>,
    ) -> Table<M> {
        let mut game = self.start(game);
        game.finish(should_continue, sink);
        game.table
    }

    fn seed_of(&self, game: u64) -> u64 {
        splitmix64(self.seed.wrapping_add(game))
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
        swap.map(|swap| self.table.play_with_sink(swap, sink)).is_some()
    }

    /// Plays to the end, asking before each move whether to go on.
    pub fn finish(&mut self, should_continue: impl Fn() -> bool, sink: &mut impl Sink<M>) {
        while should_continue() && self.step(sink) {}
    }

    /// Whether the bot wins from here if it is given so many moves.
    pub fn wins_within(&self, moves: u32, should_continue: impl Fn() -> bool) -> bool {
        let mut game = self.clone();
        game.table.position.moves_left = Some(moves);
        game.finish(should_continue, &mut ());
        game.table.is_won()
    }
}

/// One step of SplitMix64. Seeds pass through it, since consecutive seeds would give PCG related
/// sequences.
pub fn splitmix64(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}
