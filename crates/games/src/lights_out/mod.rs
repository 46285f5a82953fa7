//! Lights Out: press cells until the lamps reach their goal, which in Classic is all lit.

mod messages;
mod position;
mod setup;
mod stored;
mod view;

use gridlight_lights::Size;
use serde::{Deserialize, Serialize};

use self::messages::Event;
pub use self::messages::{Action, Params};
pub use self::position::LightsOut;
use self::position::Standing;
use self::setup::Setup;
use self::view::View;
use crate::error::{ErrorCode, Result};
use crate::game::{Game, Turn};
use crate::protocol::Status;
use crate::puzzle_id::MAX_SIDE;
use crate::random::Random;
use crate::record::{Better, Ranking, Unit};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Press(u32),
    PressAll(Vec<u32>),
}

impl LightsOut {
    /// The presses of the best solution that can be had, of which an unfinished game has some.
    fn best_presses(&mut self) -> Result<Vec<u32>> {
        self.improve()?;
        Ok(self.presses_left().collect())
    }
}

impl Game for LightsOut {
    const NAME: &str = "lights";

    type Params = Params;
    type Action = Action;
    type Move = Move;
    type View = View;
    type Event = Event;

    fn deal(params: Params, _: &mut Random) -> Result<String> {
        let setup = match (params.puzzle, params.size) {
            (Some(_), Some(_)) => {
                return Err(ErrorCode::BadParams.because("size: a puzzle has a size of its own"));
            }
            (Some(id), None) => Setup::of_id(id)?,
            (None, side) => {
                let side = side.unwrap_or(5) as usize;
                let size = Size::square(side).ok().filter(|_| side <= MAX_SIDE);
                Setup::classic(size.ok_or_else(|| {
                    ErrorCode::BadParams
                        .because(format!("size: {side} is not from 1 to {MAX_SIDE}"))
                })?)
            }
        };
        Ok(setup.to_string())
    }

    fn start(setup: &str) -> Result<Self> {
        Self::opening(Setup::read(setup)?)
    }

    fn act(&mut self, action: Action, events: &mut Vec<Event>) -> Result<Turn<Move>> {
        let turn = match action {
            Action::Tick => Turn::IDLE,
            Action::Preview { cell } => {
                events.push(Event::Preview { cells: self.reach(cell)? });
                Turn::IDLE
            }
            Action::Press { cell } => {
                events.push(Event::Pressed { cell, flipped: self.press(cell)? });
                Turn::by_player(Move::Press(cell))
            }
            Action::Hint => {
                events.push(Event::Hint { cell: self.best_presses()?[0] });
                Turn::HINT
            }
            Action::AutoStep => {
                let cell = self.best_presses()?[0];
                events.push(Event::Pressed { cell, flipped: self.press(cell)? });
                Turn::by_engine(Move::Press(cell))
            }
            Action::AutoFinish => {
                let cells = self.best_presses()?;
                let made = Move::PressAll(cells.clone());
                self.replay(&made)?;
                events.push(Event::PressedAll { cells });
                Turn::by_engine(made)
            }
        };
        if turn.help {
            events.push(Event::Solution {
                presses_left: if self.unmet == 0 { 0 } else { self.presses_left().count() as u32 },
                proven_fewest: matches!(self.standing, Standing::Fewest | Standing::Only),
            });
        }
        Ok(turn)
    }

    fn replay(&mut self, logged: &Move) -> Result<()> {
        match logged {
            Move::Press(cell) => self.press(*cell).map(drop),
            Move::PressAll(cells) => cells.iter().try_for_each(|&cell| self.press(cell).map(drop)),
        }
    }

    fn status(&self) -> Status {
        if self.unmet == 0 { Status::Won } else { Status::Playing }
    }

    fn view(&self) -> View {
        View::of(self)
    }

    fn ranking(&self, _played_ms: u32) -> Ranking {
        Ranking {
            category: match &self.setup.id {
                Some(id) => format!("lights-puzzle/{id}"),
                None => format!("lights/classic/{}", self.setup.puzzle.start().size()),
            },
            unit: Unit::Presses,
            better: Better::Lower,
            value: self.presses,
        }
    }
}
