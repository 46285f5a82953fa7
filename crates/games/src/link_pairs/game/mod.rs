//! Link Pairs as the protocol plays it: modes, the clock, hints and the way back.

mod clock;
mod combo;
mod course;
mod moves;
mod race;
mod setup;
mod stored;
pub(super) mod text;

use serde::{Deserialize, Serialize};

pub use self::clock::Clock;
pub use self::combo::Combo;
use self::course::Course;
use self::moves::Move;
use self::stored::Stored;
use super::layouts::Layout;
use super::messages::{Action, Event, Params};
use super::stages::{self, Guide, Stage};
use super::view::{self, View};
use super::{Cell, Gravity, Refusal};
use crate::error::{ErrorCode, Result};
use crate::play::daily::{self, Day};
use crate::play::game::{Game, Turn};
use crate::play::packs::Pack;
use crate::play::protocol::{Better, Progress, Ranking, Status, Unit};
use crate::play::setup::{PairsSetup, bad_setup};
use crate::random::Random;

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct LinkPairs {
    course: Course,
    clock: Option<Clock>,
    stage: Option<&'static Stage>,
    /// The time played, which only a stage keeps, for its stars.
    stage_ms: u32,
    combo: Combo,
}

impl LinkPairs {
    fn area(&self) -> u32 {
        self.course.board.cells().len() as u32
    }

    fn can_go_back(&self) -> bool {
        self.clock.is_none() && self.course.has_way_back() && self.course.is_lost()
    }

    fn guide(&self) -> Option<Guide> {
        self.stage.filter(|stage| stage.is_first() && !self.course.is_lost())?;
        Guide::after(&self.course.start, &self.course.links)
    }

    fn category(&self) -> String {
        if let Some(stage) = self.stage {
            return format!("pairs/level/{}", stage.id);
        }
        let board = &self.course.board;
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
        stages::packs()
    }

    fn deal(mut params: Params, random: &mut Random) -> Result<String> {
        match params.daily.take() {
            Some(date) => daily::deal::<Self>(&date, params),
            None => setup::draw(params, random).map_err(|why| ErrorCode::BadParams.because(why)),
        }
    }

    fn deal_daily(day: Day, random: &mut Random) -> Result<String> {
        Self::deal(setup::of_weekday(day.weekday()), random)
    }

    fn start(setup: &str) -> Result<Self> {
        setup::open(PairsSetup::parse(setup)?).map_err(bad_setup)
    }

    fn wait(&mut self, ms: u32) {
        self.stage_ms = self.stage_ms.saturating_add(ms);
        self.combo.drain(ms);
        if let Some(clock) = &mut self.clock {
            clock.drain(ms);
        }
    }

    fn act(&mut self, action: Action, events: &mut Vec<Event>) -> Result<Turn<Move>> {
        Ok(match action {
            Action::Tick {} => Turn::IDLE,
            Action::Link { from, to } if from.max(to) >= self.area() => {
                return Err(ErrorCode::IllegalMove
                    .because(format!("cell {} is off the board", from.max(to))));
            }
            Action::Link { from, to } => match self.link([from, to], events) {
                Ok(made) => {
                    self.course.glance();
                    Turn::by_player(made)
                }
                Err(reason) => {
                    let near_miss = match reason {
                        Refusal::NoPath => self.course.board.near_miss([from, to]),
                        _ => None,
                    };
                    events.push(Event::Refused { from, to, reason, near_miss });
                    Turn::IDLE
                }
            },
            Action::Hint {} => {
                events.extend(self.hint());
                if events.is_empty() { Turn::IDLE } else { Turn::HINT }
            }
            Action::Shuffle {} => {
                let help = !self.course.is_lost();
                Turn { made: Some(self.shuffle(events)?), help }
            }
            Action::GoBack {} => {
                let made = self.can_go_back().then(|| self.go_back(events)).flatten();
                Turn::by_player(made.ok_or_else(|| {
                    ErrorCode::NoUndo.because("there is no position to go back to")
                })?)
            }
            Action::AutoStep {} => {
                let step = self.without_combo(|game| game.auto_step(events))?;
                Turn::by_engine(Move::All(vec![step]))
            }
            Action::AutoFinish {} => {
                let mut steps = Vec::new();
                while self.status() == Status::Playing {
                    steps.push(self.without_combo(|game| game.auto_step(events))?);
                }
                Turn::by_engine(Move::All(steps))
            }
        })
    }

    fn replay(&mut self, logged: &Move) -> Result<()> {
        self.redo(logged, &mut Vec::new())
    }

    /// The combo is left out, since a save from before there were combos has none.
    fn stands_as(&self, other: &Self) -> bool {
        (&self.course.board, self.clock, self.stage)
            == (&other.course.board, other.clock, other.stage)
    }

    fn after_undo(&mut self) {
        self.course.recall();
    }

    fn status(&self) -> Status {
        match self.clock {
            _ if self.course.board.pairs_left() == 0 => Status::Won,
            Some(Clock { left_ms: 0, .. }) => Status::Over,
            _ => Status::Playing,
        }
    }

    fn allows_undo(&self) -> bool {
        self.clock.is_none()
    }

    fn stars(&self) -> Option<u8> {
        let times = self.stage.filter(|_| self.status() == Status::Won)?.star_times();
        // A clock shows whole seconds, so 30.9 s is within a limit of 0:30.
        let shown_ms = self.stage_ms - self.stage_ms % 1000;
        Some(1 + times.iter().filter(|&&ms| shown_ms <= ms).count() as u8)
    }

    fn view(&self) -> View {
        let board = &self.course.board;
        View {
            width: board.width(),
            height: board.height(),
            inside_only: board.inside_only(),
            gravity: board.gravity(),
            layout: Layout::of(board),
            tiles: view::tiles(board),
            walls: view::walls(board),
            pairs_left: board.pairs_left(),
            stuck: self.course.is_stuck(),
            lost: self.course.is_lost(),
            can_go_back: self.can_go_back(),
            clock: self.clock,
            stage: self.stage.map(Stage::view),
            combo: self.combo,
            guide: self.guide(),
        }
    }

    /// The cells that hold no tile.
    fn progress(&self) -> Progress {
        Progress {
            done: self.area() - 2 * self.course.board.pairs_left(),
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
