//! Link Pairs: clear equal tiles that a path of at most two turns joins.

mod board;
mod deal;
mod messages;
mod plan;
mod position;
mod space;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use self::board::Board;
pub(crate) use self::messages::{Action, Params};
use self::messages::{Event, View};
pub(crate) use self::position::LinkPairs;
pub use self::space::Point;
use self::space::{MAX_SIDE, Pair, Shape};
use crate::error::{ErrorCode, Result};
use crate::game::{Game, Turn};
use crate::protocol::Status;
use crate::random::Random;
use crate::record::{Better, Ranking, Unit};

/// A setup is the mode and then the board.
const CLASSIC: &str = "classic:";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Move {
    Link(Pair),
    /// The board afterwards.
    Shuffle(String),
}

impl Game for LinkPairs {
    const NAME: &str = "pairs";

    type Params = Params;
    type Action = Action;
    type Move = Move;
    type View = View;
    type Event = Event;

    fn deal(params: Params, random: &mut Random) -> Result<String> {
        let (width, height) = (params.width.unwrap_or(6), params.height.unwrap_or(10));
        let refuse = |why: String| Err(ErrorCode::BadParams.because(why));
        for (name, side) in [("width", width), ("height", height)] {
            if !(2..=MAX_SIDE).contains(&side) {
                return refuse(format!("{name}: {side} is not from 2 to {MAX_SIDE}"));
            }
        }
        if width * height % 2 == 1 {
            return refuse(format!("{width} × {height} is an odd number of cells"));
        }
        let shape = Shape { width, height, inside_only: params.inside_only.unwrap_or(false) };
        Ok(format!("{CLASSIC}{}", deal::deal(shape, random).to_text()))
    }

    fn start(setup: &str) -> Result<Self> {
        let refuse = |why: &str| ErrorCode::BadSetup.because(format!("setup: {why}"));
        let text =
            setup.strip_prefix(CLASSIC).ok_or_else(|| refuse("expected `classic:` and a board"))?;
        let board = Board::from_text(text).map_err(|why| refuse(&why))?;
        if board.tiles.contains(&0) {
            return Err(refuse("a Classic board starts full"));
        }
        Ok(Self::new(board))
    }

    fn act(&mut self, action: Action, events: &mut Vec<Event>) -> Result<Turn<Move>> {
        Ok(match action {
            Action::Tick => Turn::IDLE,
            Action::Link { from, to } if from.max(to) as usize >= self.board.tiles.len() => {
                return Err(ErrorCode::IllegalMove
                    .because(format!("cell {} is off the board", from.max(to))));
            }
            Action::Link { from, to } => match self.link([from, to]) {
                Ok(path) => {
                    events.push(Event::Linked { from, to, path });
                    Turn::by_player(Move::Link([from, to]))
                }
                Err(reason) => {
                    events.push(Event::Refused { from, to, reason });
                    Turn::IDLE
                }
            },
            Action::Hint => {
                events.extend(self.hint());
                if events.is_empty() { Turn::IDLE } else { Turn::HINT }
            }
            Action::Shuffle => {
                let help = self.board.any_move().is_some();
                events.push(Event::Shuffled { moves: self.shuffle() });
                Turn { made: Some(Move::Shuffle(self.board.to_text())), help }
            }
        })
    }

    fn replay(&mut self, logged: &Move) -> Result<()> {
        let is_legal = match logged {
            Move::Link(pair) => self.link(*pair).is_ok(),
            Move::Shuffle(text) => Board::from_text(text).is_ok_and(|board| self.rearrange(board)),
        };
        is_legal
            .then_some(())
            .ok_or_else(|| ErrorCode::IllegalMove.because("the move does not fit the board"))
    }

    fn status(&self) -> Status {
        if self.board.pairs_left() == 0 { Status::Won } else { Status::Playing }
    }

    fn view(&self) -> View {
        let Shape { width, height, inside_only } = self.board.shape;
        let pairs_left = self.board.pairs_left();
        View {
            width,
            height,
            inside_only,
            tiles: self.board.tiles.clone(),
            pairs_left,
            stuck: pairs_left > 0 && self.board.any_move().is_none(),
        }
    }

    fn ranking(&self, played_ms: u32) -> Ranking {
        let Shape { width, height, inside_only } = self.board.shape;
        let paths = if inside_only { "/inside" } else { "" };
        Ranking {
            category: format!("pairs/classic/{width}x{height}{paths}"),
            unit: Unit::Milliseconds,
            better: Better::Lower,
            value: played_ms,
        }
    }
}
