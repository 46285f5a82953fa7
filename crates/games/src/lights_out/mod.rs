//! Lights Out: press cells until every lamp is lit.

mod messages;
mod position;

use gridlight_lights::{Grid, Size};
use serde::{Deserialize, Serialize};

pub use self::messages::{Action, Params};
use self::messages::{Event, View};
pub use self::position::LightsOut;
use self::position::{MAX_SIDE, Standing};
use crate::error::{ErrorCode, Result};
use crate::game::{Game, Turn};
use crate::protocol::Status;
use crate::random::Random;
use crate::record::{Better, Ranking, Unit};

/// A setup is the mode and then the board, which in Classic is all dark: its size says it all.
const CLASSIC: &str = "classic:";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Press(u32),
    PressAll(Vec<u32>),
}

impl LightsOut {
    fn press_cell(&mut self, cell: u32) -> Result<()> {
        let size = self.lights.size();
        if u64::from(cell) >= size.cells() {
            return Err(
                ErrorCode::IllegalMove.because(format!("cell {cell} is off the {size} board"))
            );
        }
        self.press(cell as usize / size.width(), cell as usize % size.width());
        Ok(())
    }

    fn press_in_view(&mut self, cell: u32) -> Result<Event> {
        let mut flipped = self.lights.clone();
        self.press_cell(cell)?;
        flipped ^= &self.lights;
        Ok(Event::Pressed { cell, flipped: cells(&flipped) })
    }

    /// The presses of the best solution that can be had, of which an unfinished game has some.
    fn best_presses(&mut self) -> Vec<u32> {
        self.improve();
        cells(&self.solution)
    }
}

impl Game for LightsOut {
    const NAME: &str = "lights";
    const UNDO: bool = true;

    type Params = Params;
    type Action = Action;
    type Move = Move;
    type View = View;
    type Event = Event;

    fn deal(params: Params, _: &mut Random) -> Result<String> {
        let side = params.size.unwrap_or(5);
        if !(1..=MAX_SIDE).contains(&(side as usize)) {
            return Err(
                ErrorCode::BadParams.because(format!("size: {side} is not from 1 to {MAX_SIDE}"))
            );
        }
        Ok(format!("{CLASSIC}{side}x{side}"))
    }

    fn start(setup: &str) -> Result<Self> {
        let size = setup.strip_prefix(CLASSIC).and_then(|size| size.parse::<Size>().ok());
        size.filter(|size| size.is_square() && size.width() <= MAX_SIDE).map(Self::dark).ok_or_else(
            || {
                ErrorCode::BadSetup
                    .because(format!("setup: expected `{CLASSIC}NxN` with N from 1 to {MAX_SIDE}"))
            },
        )
    }

    fn act(&mut self, action: Action, events: &mut Vec<Event>) -> Result<Turn<Move>> {
        let turn = match action {
            Action::Tick => Turn::IDLE,
            Action::Press { cell } => {
                events.push(self.press_in_view(cell)?);
                Turn::by_player(Move::Press(cell))
            }
            Action::Hint => {
                events.push(Event::Hint { cell: self.best_presses()[0] });
                Turn::HINT
            }
            Action::AutoStep => {
                let cell = self.best_presses()[0];
                events.push(self.press_in_view(cell)?);
                Turn::by_engine(Move::Press(cell))
            }
            Action::AutoFinish => {
                let cells = self.best_presses();
                let made = Move::PressAll(cells.clone());
                self.replay(&made)?;
                events.push(Event::PressedAll { cells });
                Turn::by_engine(made)
            }
        };
        if turn.help {
            events.push(Event::Solution {
                presses_left: self.solution.count() as u32,
                proven_fewest: self.standing == Standing::Fewest,
            });
        }
        Ok(turn)
    }

    fn replay(&mut self, logged: &Move) -> Result<()> {
        match logged {
            Move::Press(cell) => self.press_cell(*cell),
            Move::PressAll(cells) => cells.iter().try_for_each(|&cell| self.press_cell(cell)),
        }
    }

    fn status(&self) -> Status {
        if self.lights.count() == self.lights.size().cells() {
            Status::Won
        } else {
            Status::Playing
        }
    }

    fn view(&self) -> View {
        View {
            width: self.lights.size().width() as u32,
            height: self.lights.size().height() as u32,
            rows: position::rows(&self.lights),
            lit: self.lights.count() as u32,
            presses: self.presses,
        }
    }

    fn ranking(&self, _played_ms: u32) -> Ranking {
        Ranking {
            category: format!("lights/classic/{}", self.lights.size()),
            unit: Unit::Presses,
            better: Better::Lower,
            value: self.presses,
        }
    }
}

/// The numbers of a grid's set cells, in reading order.
fn cells(grid: &Grid) -> Vec<u32> {
    let width = grid.size().width();
    grid.cells().map(|(row, column)| (row * width + column) as u32).collect()
}
