//! Lights Out: press cells until the lamps reach their goal, which in Classic is all lit.

mod chase;
mod hint_reason;
mod messages;
mod position;
mod puzzles;
mod race;
mod review;
mod setup;
mod stored;
mod view;

use serde::{Deserialize, Serialize};

use self::chase::Chase;
use self::hint_reason::HintReason;
use self::messages::{Action, Event, Params};
pub use self::position::LightsOut;
use self::position::SolutionQuality;
use self::review::Review;
use self::setup::Setup;
use self::view::View;
use crate::error::Result;
use crate::play::daily::{self, Day};
use crate::play::game::{ActionResult, Game};
use crate::play::log::{Log, Replayer};
use crate::play::packs::Pack;
use crate::play::protocol::{Better, Progress, Ranking, Status, Unit};
use crate::random::Random;

/// A move as the log keeps it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Press(u32),
    PressAll(Vec<u32>),
}

impl LightsOut {
    /// The presses of the best solution that a short search finds. An unfinished game has at least
    /// one.
    fn best_presses(&mut self) -> Result<Vec<u32>> {
        self.improve_solution()?;
        Ok(self.presses_left().collect())
    }

    /// The game that a log of this deal leads to.
    fn replayed(&self, log: &Log) -> Option<Self> {
        Some(Replayer::after(&self.setup.to_string(), &log.moves()?).ok()?.game)
    }
}

impl Game for LightsOut {
    const NAME: &str = "lights";

    type Params = Params;
    type Action = Action;
    type Move = Move;
    type View = View;
    type Event = Event;

    fn packs() -> Vec<Pack> {
        puzzles::packs()
    }

    fn deal(mut params: Params, random: &mut Random) -> Result<String> {
        match params.daily.take() {
            Some(date) => daily::deal::<Self>(&date, params),
            None => Ok(Setup::deal(params, random)?.to_string()),
        }
    }

    fn deal_daily(day: Day, random: &mut Random) -> Result<String> {
        let difficulty = Some(setup::DAILY_DIFFICULTIES[day.weekday()]);
        Self::deal(Params { difficulty, ..Params::default() }, random)
    }

    fn start(setup: &str) -> Result<Self> {
        Self::opening(Setup::read(setup)?)
    }

    fn act(&mut self, action: Action, events: &mut Vec<Event>) -> Result<ActionResult<Move>> {
        let result = match action {
            Action::Tick {} => ActionResult::IDLE,
            Action::Preview { cell } => {
                events.push(Event::Preview { cells: self.changed_by(cell)? });
                ActionResult::IDLE
            }
            Action::Press { cell } => {
                events.push(Event::Pressed { cell, flipped: self.press(cell)? });
                events.extend(Review::of(self).map(Event::Review));
                ActionResult::by_player(Move::Press(cell))
            }
            Action::Hint {} => {
                let presses = self.best_presses()?;
                events
                    .push(Event::Hint { cell: presses[0], reason: HintReason::of(self, &presses) });
                ActionResult::HINT
            }
            Action::AutoStep {} => {
                let cell = self.best_presses()?[0];
                events.push(Event::Pressed { cell, flipped: self.press(cell)? });
                ActionResult::by_engine(Move::Press(cell))
            }
            Action::AutoFinish {} => {
                let cells = self.best_presses()?;
                let made = Move::PressAll(cells.clone());
                self.replay(&made)?;
                events.push(Event::PressedAll { cells });
                ActionResult::by_engine(made)
            }
            Action::ChaseTable {} => {
                events.push(Event::ChaseTable(Chase::with_table(&self.setup.puzzle)?.table()));
                ActionResult::IDLE
            }
            Action::ChaseHint {} => {
                let cells = Chase::with_table(&self.setup.puzzle)?.next_presses(&self.lights);
                events.push(Event::ChaseHint { cells });
                ActionResult::HINT
            }
            Action::Recount { log } => {
                if let Some(replayed) = self.replayed(&log).filter(|game| game.same_position(self))
                {
                    self.press_counts = replayed.press_counts;
                }
                ActionResult::IDLE
            }
        };
        if result.help {
            events.push(Event::Solution {
                presses_left: if self.wrong_lamps == 0 {
                    0
                } else {
                    self.presses_left().count() as u32
                },
                proven_fewest: matches!(
                    self.quality,
                    SolutionQuality::Fewest | SolutionQuality::Only
                ),
            });
        }
        Ok(result)
    }

    fn replay(&mut self, logged: &Move) -> Result<()> {
        match logged {
            Move::Press(cell) => self.press(*cell).map(drop),
            Move::PressAll(cells) => cells.iter().try_for_each(|&cell| self.press(cell).map(drop)),
        }
    }

    /// An old save has no press counts, so they are compared only if both positions have them.
    fn same_position(&self, other: &Self) -> bool {
        let (mut ours, mut theirs) = (self.view(), other.view());
        let pressed = ours.pressed.take().zip(theirs.pressed.take());
        ours == theirs && pressed.is_none_or(|(ours, theirs)| ours == theirs)
    }

    fn status(&self) -> Status {
        if self.wrong_lamps == 0 { Status::Won } else { Status::Playing }
    }

    fn stars(&self) -> Option<u8> {
        let challenge = self.setup.challenge.filter(|_| self.wrong_lamps == 0)?;
        Some(challenge.stars(self.presses))
    }

    fn view(&self) -> View {
        View::of(self)
    }

    /// Counts the lamps that match the goal. Counting the presses still needed would give the
    /// answer away.
    fn progress(&self) -> Progress {
        let lamps = self.setup.puzzle.start().cells().iter().flatten().count() as u32;
        Progress { done: lamps - self.wrong_lamps, total: Some(lamps) }
    }

    fn ranking(&self, _played_ms: u32) -> Ranking {
        Ranking {
            category: match (self.setup.challenge, &self.setup.id) {
                (Some(challenge), _) => challenge.category(),
                (None, Some(id)) => format!("lights-puzzle/{id}"),
                (None, None) => format!("lights/classic/{}", self.setup.puzzle.start().size()),
            },
            unit: Unit::Presses,
            better: Better::Lower,
            value: self.presses,
        }
    }
}
