//! Link Pairs in a race. In a race link, a pair is stored as the number `from * cells + to`.

use super::LinkPairs;
use super::moves::Move;
use crate::error::Result;
use crate::link_pairs::messages::Event;
use crate::play::race::{Pace, Race};
use crate::random::Random;

impl Race for LinkPairs {
    fn move_number_count(&self) -> u32 {
        self.area() * self.area()
    }

    fn number_of(&self, made: &Move) -> Option<u32> {
        if let Move::Link([from, to]) = *made { Some(from * self.area() + to) } else { None }
    }

    fn numbered_move(&self, number: u32) -> Move {
        Move::Link([number / self.area(), number % self.area()])
    }

    fn single_moves(made: Move) -> impl Iterator<Item = Move> {
        let moves = if let Move::All(moves) = made { moves } else { vec![made] };
        moves.into_iter()
    }

    fn show(&mut self, made: &Move, events: &mut Vec<Event>) -> Result<()> {
        self.replay_move(made, events)
    }

    fn bot_ms(pace: Pace) -> u32 {
        [3400, 2300, 1400][pace as usize]
    }

    fn make_bot_move(&mut self, _: Pace, _: &mut Random) -> Result<Move> {
        self.auto_step(&mut Vec::new())
    }
}
