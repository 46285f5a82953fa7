//! Match-3: swap neighbours to line up three of a kind, against the clock.

mod bar;
mod board;
mod cells;
mod messages;
mod settle;
mod sink;
mod stored;
mod swaps;
mod table;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use self::bar::Bar;
pub use self::board::Board;
pub(crate) use self::messages::{Action, Params};
use self::messages::{Event, View};
pub use self::settle::settle;
use self::sink::Sink;
use self::stored::Stored;
use self::swaps::Swap;
use self::table::Table;
use crate::error::{ErrorCode, Result};
use crate::game::{Game, Turn};
use crate::protocol::Status;
use crate::random::Random;
use crate::record::{Better, Ranking, Unit};

const SIDE: u32 = 8;
const KINDS: u8 = 8;
/// The mode and the version of its rules. What a seed deals and drops never changes within one.
const CLASSIC: &str = "classic:v1:";

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub(crate) struct Match3 {
    table: Table,
    score: u32,
    bar: Bar,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Move {
    Swap(u32, u32),
}

impl Match3 {
    /// Plays a swap, and tells whether it cleared anything.
    fn swap(&mut self, from: u32, to: u32, sink: &mut impl Sink) -> Result<bool> {
        let board = &self.table.board;
        let cells = board.cell(from).zip(board.cell(to));
        let swap = cells.and_then(|(from, to)| Swap::new(from, to)).ok_or_else(|| {
            ErrorCode::IllegalMove
                .because(format!("cells {from} and {to} are not neighbours on the board"))
        })?;
        let cleared = self.table.swap(swap, sink);
        if cleared > 0 {
            self.score = self.score.saturating_add(cleared);
            self.bar.reward();
        }
        Ok(cleared > 0)
    }
}

impl Game for Match3 {
    const NAME: &str = "match3";

    type Params = Params;
    type Action = Action;
    type Move = Move;
    type View = View;
    type Event = Event;

    fn deal(Params {}: Params, random: &mut Random) -> Result<String> {
        Ok(format!("{CLASSIC}{:016x}", random.seed()))
    }

    fn start(setup: &str) -> Result<Self> {
        let seed = setup.strip_prefix(CLASSIC).and_then(|hex| u64::from_str_radix(hex, 16).ok());
        let seed = seed.ok_or_else(|| {
            ErrorCode::BadSetup
                .because(format!("setup: expected `{CLASSIC}` and 16 hexadecimal digits"))
        })?;
        let table = Table::deal(SIDE, SIDE, KINDS, Random::new(seed));
        Ok(Self { table, score: 0, bar: Bar::FULL })
    }

    fn wait(&mut self, ms: u32) {
        self.bar.drain(ms);
    }

    fn act(&mut self, action: Action, events: &mut Vec<Event>) -> Result<Turn<Move>> {
        Ok(match action {
            Action::Tick => Turn::IDLE,
            Action::Swap { from, to } => {
                if self.swap(from, to, events)? {
                    Turn::by_player(Move::Swap(from, to))
                } else {
                    Turn::IDLE
                }
            }
            Action::Hint => {
                let board = &self.table.board;
                events.extend(swaps::hint(board).map(|swap| Event::Hint {
                    from: board.index(swap.from),
                    to: board.index(swap.to),
                }));
                Turn::HINT
            }
        })
    }

    fn replay(&mut self, &Move::Swap(from, to): &Move) -> Result<()> {
        self.swap(from, to, &mut ()).map(drop)
    }

    fn status(&self) -> Status {
        if self.bar.is_empty() { Status::Over } else { Status::Playing }
    }

    fn allows_undo(&self) -> bool {
        false
    }

    fn has_result(&self) -> bool {
        self.bar.is_empty()
    }

    fn view(&self) -> View {
        let board = &self.table.board;
        View {
            width: board.width,
            height: board.height,
            tiles: board.tiles(),
            score: self.score,
            bar: self.bar.view(),
        }
    }

    fn ranking(&self, _played_ms: u32) -> Ranking {
        Ranking {
            category: "match3/classic".into(),
            unit: Unit::Points,
            better: Better::Higher,
            value: self.score,
        }
    }
}
