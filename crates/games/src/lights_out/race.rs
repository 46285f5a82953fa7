//! Lights Out in a race. In a link, a press is stored as the number of its cell.

use super::{Action, Event, LightsOut, Move};
use crate::error::Result;
use crate::play::game::Game;
use crate::play::race::{Pace, Race};
use crate::random::Random;

impl Race for LightsOut {
    fn move_number_count(&self) -> u32 {
        self.setup.puzzle.start().cells().len() as u32
    }

    fn number_of(&self, made: &Move) -> Option<u32> {
        if let Move::Press(cell) = *made { Some(cell) } else { None }
    }

    fn numbered_move(&self, number: u32) -> Move {
        Move::Press(number)
    }

    fn single_moves(made: Move) -> impl Iterator<Item = Move> {
        let cells = match made {
            Move::Press(cell) => vec![cell],
            Move::PressAll(cells) => cells,
        };
        cells.into_iter().map(Move::Press)
    }

    fn show(&mut self, made: &Move, events: &mut Vec<Event>) -> Result<()> {
        match *made {
            Move::Press(cell) => self.act(Action::Press { cell }, events).map(drop),
            Move::PressAll(_) => self.replay(made),
        }
    }

    fn bot_ms(pace: Pace) -> u32 {
        [4000, 2800, 1800][pace as usize]
    }

    /// The bot follows a best solution. Before that, the slow bot makes two wrong presses, and the
    /// steady bot makes one.
    fn make_bot_move(&mut self, pace: Pace, random: &mut Random) -> Result<Move> {
        if self.presses == 0 {
            self.improve_solution()?;
        }
        let mut cells = Vec::from_iter(self.presses_left());
        if self.presses < [2, 1, 0][pace as usize] {
            let is_wrong =
                |cell: &u32| cells.binary_search(cell).is_err() && self.changed_by(*cell).is_ok();
            let wrong = Vec::from_iter((0..self.move_number_count()).filter(is_wrong));
            if !wrong.is_empty() {
                cells = vec![wrong[random.below(wrong.len() as u32) as usize]];
            }
        }
        self.press(cells[0])?;
        Ok(Move::Press(cells[0]))
    }
}
