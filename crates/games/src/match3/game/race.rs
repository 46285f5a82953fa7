//! Match-3 in a race. In a link, a swap is stored as the number `4 * from + direction`.

use super::messages::{Action, Event};
use super::view::slide;
use super::{Match3, Mode, Move};
use crate::error::Result;
use crate::match3::bots::Bot;
use crate::play::game::Game;
use crate::play::protocol::Slide;
use crate::play::race::{Pace, Race};
use crate::random::Random;

impl Match3 {
    /// The cells to the right of a cell, below it, to its left and above it, if the board has them.
    fn neighbours(&self, cell: u32) -> [u32; 4] {
        let width = self.table.position.board.width;
        [cell + 1, cell + width, cell.wrapping_sub(1), cell.wrapping_sub(width)]
    }
}

impl Race for Match3 {
    fn move_number_count(&self) -> u32 {
        4 * self.table.position.board.width * self.table.position.board.height
    }

    fn number_of(&self, &Move::Swap(from, to): &Move) -> Option<u32> {
        let direction = self.neighbours(from).iter().position(|&cell| cell == to)?;
        Some(4 * from + direction as u32)
    }

    fn numbered_move(&self, number: u32) -> Move {
        Move::Swap(number / 4, self.neighbours(number / 4)[number as usize % 4])
    }

    fn show(&mut self, &Move::Swap(from, to): &Move, events: &mut Vec<Event>) -> Result<()> {
        self.act(Action::Swap { from, to }, events).map(drop)
    }

    /// Each is more than the 2 seconds that a swap adds to Classic's time bar, so a bot's game
    /// always ends.
    fn bot_ms(pace: Pace) -> u32 {
        [5500, 3800, 2600][pace as usize]
    }

    fn make_bot_move(&mut self, pace: Pace, random: &mut Random) -> Result<Move> {
        let bot = match (pace, &self.mode) {
            (Pace::Slow, _) => Bot::Casual,
            // A game of Classic has a hundred moves or more, for which the search bot would be too
            // slow.
            (Pace::Fast, Mode::Level(_)) => Bot::Search,
            _ => Bot::Greedy,
        };
        let swap = bot.suggest(&self.table, random.seed()).expect("an unfinished game has a swap");
        let Slide { from, to } = slide(&self.table.position.board, swap.from, swap.to);
        self.swap(from, to, &mut ())?;
        Ok(Move::Swap(from, to))
    }
}
