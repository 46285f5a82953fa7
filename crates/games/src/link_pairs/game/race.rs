//! Link Pairs in a race. A link's number is its two cells, as digits to the base of the board's area.

use super::LinkPairs;
use super::moves::Move;
use crate::error::Result;
use crate::link_pairs::messages::Event;
use crate::play::race::{Pace, Race};
use crate::random::Random;

impl Race for LinkPairs {
    fn move_numbers(&self) -> u32 {
        self.area() * self.area()
    }

    fn number_of(&self, made: &Move) -> Option<u32> {
        if let Move::Link([from, to]) = *made { Some(from * self.area() + to) } else { None }
    }

    fn numbered_move(&self, number: u32) -> Move {
        Move::Link([number / self.area(), number % self.area()])
    }

    fn single_moves(made: Move) -> Vec<Move> {
        if let Move::All(moves) = made { moves } else { vec![made] }
    }

    fn show(&mut self, made: &Move, events: &mut Vec<Event>) -> Result<()> {
        self.redo(made, events)
    }

    fn bot_ms(pace: Pace) -> u32 {
        [3400, 2300, 1400][pace as usize]
    }

    fn make_bot_move(&mut self, _: Pace, _: &mut Random) -> Result<Move> {
        self.auto_step(&mut Vec::new())
    }
}
