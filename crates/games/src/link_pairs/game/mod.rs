//! Link Pairs as a [`Game`]: its modes, clock, hints, and going back from a lost board.

pub(super) mod board_text;
mod history;
mod moves;
mod race;
mod setup;
mod stored;
mod timers;

use serde::{Deserialize, Serialize};

use self::history::History;
use self::moves::Move;
use self::stored::Stored;
pub use self::timers::{Clock, Combo};
use super::layouts::Layout;
use super::levels::{self, Guide, PairsLevel};
use super::messages::{Action, Event, Params};
use super::view::{self, View};
use super::{Cell, Gravity, Refusal};
use crate::error::{ErrorCode, Result};
use crate::play::daily::{self, Day};
use crate::play::game::{ActionResult, Game};
use crate::play::packs::Pack;
use crate::play::protocol::{Better, Progress, Ranking, Status, Unit};
use crate::play::setup::{PairsSetup, bad_setup};
use crate::random::Random;

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct LinkPairs {
    history: History,
    clock: Option<Clock>,
    level: Option<&'static PairsLevel>,
    /// The time played. It is stored only in a level, whose stars depend on it.
    level_ms: u32,
    combo: Combo,
}

impl LinkPairs {
    fn area(&self) -> u32 {
        self.history.board.cells().len() as u32
    }

    fn can_go_back(&self) -> bool {
        self.clock.is_none() && self.history.has_earlier_solution() && self.history.is_lost()
    }

    /// The next step of the tutorial, which only the first level has.
    fn guide(&self) -> Option<Guide> {
        self.level.filter(|level| level.is_first() && !self.history.is_lost())?;
        Guide::after(&self.history.start, &self.history.links)
    }

    /// The key under which records are compared.
    fn category(&self) -> String {
        if let Some(level) = self.level {
            return format!("pairs/level/{}", level.id);
        }
        let board = &self.history.board;
        let size = format!("{}x{}", board.width(), board.height());
        let layout = Layout::of(board);
        let parts = [
            Some(if self.clock.is_some() { "pairs/timed" } else { "pairs/classic" }),
            Some(layout.map_or(&size[..], |layout| layout.name())),
            (layout.is_none() && board.cells().contains(&Cell::Wall)).then_some("walls"),
            board.inside_only().then_some("inside"),
            (board.gravity() != Gravity::None).then(|| board.gravity().name()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("/")
    }
}

impl Game for LinkPairs {
    const NAME: &str = "pairs";

    type Params = Params;
    type Action = Action;
    type Move = Move;
    type View = View;
    type Event = Event;

    fn packs() -> Vec<Pack> {
        levels::packs()
    }

    fn deal(mut params: Params, random: &mut Random) -> Result<String> {
        match params.daily.take() {
            Some(date) => daily::deal::<Self>(&date, params),
            None => setup::deal(params, random).map_err(|why| ErrorCode::BadParams.because(why)),
        }
    }

    fn deal_daily(day: Day, random: &mut Random) -> Result<String> {
        Self::deal(setup::of_weekday(day.weekday()), random)
    }

    fn start(setup: &str) -> Result<Self> {
        setup::open(PairsSetup::parse(setup)?).map_err(bad_setup)
    }

    fn wait(&mut self, ms: u32) {
        self.level_ms = self.level_ms.saturating_add(ms);
        self.combo.drain(ms);
        if let Some(clock) = &mut self.clock {
            clock.drain(ms);
        }
    }

    fn act(&mut self, action: Action, events: &mut Vec<Event>) -> Result<ActionResult<Move>> {
        Ok(match action {
            Action::Tick {} => ActionResult::IDLE,
            Action::Link { from, to } if from.max(to) >= self.area() => {
                return Err(ErrorCode::IllegalMove
                    .because(format!("cell {} is off the board", from.max(to))));
            }
            Action::Link { from, to } => match self.link([from, to], events) {
                Ok(made) => {
                    self.history.quick_search();
                    ActionResult::by_player(made)
                }
                Err(reason) => {
                    let near_miss = match reason {
                        Refusal::NoPath => self.history.board.near_miss([from, to]),
                        _ => None,
                    };
                    events.push(Event::Refused { from, to, reason, near_miss });
                    ActionResult::IDLE
                }
            },
            Action::Hint {} => {
                events.extend(self.hint());
                if events.is_empty() { ActionResult::IDLE } else { ActionResult::HINT }
            }
            Action::Shuffle {} => {
                let help = !self.history.is_lost();
                ActionResult { made: Some(self.shuffle(events)?), help }
            }
            Action::GoBack {} => {
                let made = self.can_go_back().then(|| self.go_back(events)).flatten();
                ActionResult::by_player(made.ok_or_else(|| {
                    ErrorCode::NoUndo.because("there is no position to go back to")
                })?)
            }
            Action::AutoStep {} => {
                let step = self.without_combo(|game| game.auto_step(events))?;
                ActionResult::by_engine(Move::All(vec![step]))
            }
            Action::AutoFinish {} => {
                let mut steps = Vec::new();
                while self.status() == Status::Playing {
                    steps.push(self.without_combo(|game| game.auto_step(events))?);
                }
                ActionResult::by_engine(Move::All(steps))
            }
        })
    }

    fn replay(&mut self, logged: &Move) -> Result<()> {
        self.replay_move(logged, &mut Vec::new())
    }

    /// The combo is not compared, since saves of the first release have none.
    fn same_position(&self, other: &Self) -> bool {
        (&self.history.board, self.clock, self.level)
            == (&other.history.board, other.clock, other.level)
    }

    fn after_undo(&mut self) {
        self.history.search_after_undo();
    }

    fn status(&self) -> Status {
        match self.clock {
            _ if self.history.board.pairs_left() == 0 => Status::Won,
            Some(Clock { left_ms: 0, .. }) => Status::Over,
            _ => Status::Playing,
        }
    }

    fn allows_undo(&self) -> bool {
        self.clock.is_none()
    }

    fn stars(&self) -> Option<u8> {
        let times = self.level.filter(|_| self.status() == Status::Won)?.star_times();
        // A clock shows whole seconds, so 30.9 s is within a limit of 0:30.
        let shown_ms = self.level_ms - self.level_ms % 1000;
        Some(1 + times.iter().filter(|&&ms| shown_ms <= ms).count() as u8)
    }

    fn view(&self) -> View {
        let board = &self.history.board;
        View {
            width: board.width(),
            height: board.height(),
            inside_only: board.inside_only(),
            gravity: board.gravity(),
            layout: Layout::of(board),
            tiles: view::tiles(board),
            walls: view::walls(board),
            pairs_left: board.pairs_left(),
            stuck: self.history.is_stuck(),
            lost: self.history.is_lost(),
            can_go_back: self.can_go_back(),
            clock: self.clock,
            stage: self.level.map(PairsLevel::view),
            combo: self.combo,
            guide: self.guide(),
        }
    }

    /// Counts the cells that hold no tile.
    fn progress(&self) -> Progress {
        Progress {
            done: self.area() - 2 * self.history.board.pairs_left(),
            total: Some(self.area()),
        }
    }

    fn ranking(&self, played_ms: u32) -> Ranking {
        Ranking {
            category: self.category(),
            unit: Unit::Milliseconds,
            better: Better::Lower,
            value: played_ms,
        }
    }
}
