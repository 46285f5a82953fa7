//! Match-3 as a [`Game`], in its three modes: Classic against the clock, Relaxed, and a level.

mod events;
pub mod messages;
mod race;
mod stored;
mod time_bar;
mod view;

use serde::{Deserialize, Serialize};

use self::messages::{Action, Event, Params};
use self::stored::Stored;
use self::time_bar::TimeBar;
use self::view::{View, slide};
use super::board::Swap;
use super::bots::Bot;
use super::level::{self, Level};
use super::rules::{Sink, Table};
use crate::error::{ErrorCode, Result};
use crate::play::daily::{self, Day};
use crate::play::game::{ActionResult, Game};
use crate::play::packs::Pack;
use crate::play::protocol::{Better, Progress, Ranking, Slide, Status, Unit};
use crate::play::setup::{Match3Mode, Match3Setup, bad_setup};
use crate::random::Random;

/// Until this year begins, the daily puzzle is a game of Classic.
const FIRST_YEAR_OF_DAILY_LEVELS: i32 = 2027;

#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Match3 {
    pub(super) table: Table,
    mode: Mode,
}

#[derive(Clone)]
pub enum Mode {
    Classic(TimeBar),
    Relaxed,
    Level(Box<Level>),
}

/// A mode, as views and stored games state it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Match3Mode"))]
#[serde(rename_all = "snake_case")]
pub enum ModeName {
    Classic,
    Relaxed,
    Level,
}

impl Mode {
    pub fn name(&self) -> ModeName {
        match self {
            Self::Classic(_) => ModeName::Classic,
            Self::Relaxed => ModeName::Relaxed,
            Self::Level(_) => ModeName::Level,
        }
    }

    pub fn level(&self) -> Option<&Level> {
        if let Self::Level(level) = self { Some(level) } else { None }
    }

    pub fn rules(&self) -> Level {
        let square = |kinds| Level::rectangle(8, 8, kinds).expect("8 × 8 has room for a move");
        match self {
            Self::Classic(_) => square(8),
            Self::Relaxed => square(6).with_specials(),
            Self::Level(level) => Level::clone(level),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Swap(u32, u32),
}

impl Match3 {
    /// Plays a swap, and tells whether it cleared anything.
    fn swap(&mut self, from: u32, to: u32, sink: &mut impl Sink) -> Result<bool> {
        let position = &self.table.position;
        let tile =
            |index| position.board.cell(index).filter(|&cell| position.cells().intersects(cell));
        let swap = tile(from).zip(tile(to)).and_then(|(from, to)| Swap::new(from, to));
        let swap = swap.ok_or_else(|| {
            ErrorCode::IllegalMove
                .because(format!("cells {from} and {to} are not neighbours on the board"))
        })?;
        let clears = self.table.play_with_sink(swap, sink) > 0;
        if let (true, Mode::Classic(bar)) = (clears, &mut self.mode) {
            bar.reward();
        }
        Ok(clears)
    }
}

impl Game for Match3 {
    const NAME: &str = "match3";
    const UNDO_IS_HELP: bool = true;

    type Params = Params;
    type Action = Action;
    type Move = Move;
    type View = View;
    type Event = Event;

    fn packs() -> Vec<Pack> {
        level::packs()
    }

    /// A level's setup holds all its rules, so that tuning the level breaks no link and no save.
    fn deal(mut params: Params, random: &mut Random) -> Result<String> {
        if let Some(date) = params.daily.take() {
            return daily::deal::<Self>(&date, params);
        }
        let level_file;
        let mode = match (params.relaxed.unwrap_or(false), params.level, params.file) {
            (false, None, None) => Match3Mode::Classic,
            (true, None, None) => Match3Mode::Relaxed,
            (false, Some(id), None) => {
                level_file = Level::built_in(&id)?.code();
                Match3Mode::Level(&level_file)
            }
            (false, None, Some(text)) => {
                level_file = Level::read(&text)?.code();
                Match3Mode::Level(&level_file)
            }
            _ => Err(ErrorCode::BadParams.because("give one of `relaxed`, `level` and `file`"))?,
        };
        Ok(Match3Setup { mode, seed: random.seed() }.to_string())
    }

    fn deal_daily(day: Day, random: &mut Random) -> Result<String> {
        if day.year() < FIRST_YEAR_OF_DAILY_LEVELS {
            return Self::deal(Params::default(), random);
        }
        let (level, seed) = level::daily(day.weekday(), random);
        Ok(Match3Setup { mode: Match3Mode::Level(&level.code()), seed }.to_string())
    }

    fn start(setup: &str) -> Result<Self> {
        let Match3Setup { mode, seed } = Match3Setup::parse(setup)?;
        let mode = match mode {
            Match3Mode::Classic => Mode::Classic(TimeBar::FULL),
            Match3Mode::Relaxed => Mode::Relaxed,
            Match3Mode::Level(file) => {
                Mode::Level(Box::new(Level::from_code(file).map_err(bad_setup)?))
            }
        };
        Ok(Self { table: Table::deal(&mode.rules(), seed), mode })
    }

    fn wait(&mut self, ms: u32) {
        if let Mode::Classic(bar) = &mut self.mode {
            bar.drain(ms);
        }
    }

    fn act(&mut self, action: Action, events: &mut Vec<Event>) -> Result<ActionResult<Move>> {
        Ok(match action {
            Action::Swap { from, to } if self.swap(from, to, events)? => {
                events.extend(self.table.is_won().then(|| events::finale(&self.table)).flatten());
                ActionResult::by_player(Move::Swap(from, to))
            }
            Action::Swap { .. } | Action::Tick {} => ActionResult::IDLE,
            Action::Hint {} => {
                // Against the clock, a quick hint is better than the best one.
                let bot = if let Mode::Classic(_) = self.mode { Bot::Search } else { Bot::Expert };
                events.extend(bot.suggest(&self.table, 0).map(|swap| {
                    let Slide { from, to } = slide(&self.table.position.board, swap.from, swap.to);
                    Event::Hint { from, to }
                }));
                ActionResult::HINT
            }
        })
    }

    fn replay(&mut self, &Move::Swap(from, to): &Move) -> Result<()> {
        self.swap(from, to, &mut ())?.then_some(()).ok_or_else(|| {
            ErrorCode::IllegalMove.because(format!("swapping {from} and {to} clears nothing"))
        })
    }

    /// Compares the tables too, since the view does not show the random generator.
    fn same_position(&self, other: &Self) -> bool {
        self.table == other.table && self.view() == other.view()
    }

    fn status(&self) -> Status {
        match self.mode {
            Mode::Classic(bar) if bar.is_empty() => Status::Over,
            _ if self.table.is_won() => Status::Won,
            _ if self.table.is_finished() => Status::Over,
            _ => Status::Playing,
        }
    }

    fn allows_undo(&self) -> bool {
        !matches!(self.mode, Mode::Classic(_))
    }

    fn has_result(&self) -> bool {
        match self.mode {
            Mode::Classic(bar) => bar.is_empty(),
            Mode::Relaxed => true,
            Mode::Level(_) => self.table.is_won(),
        }
    }

    fn stars(&self) -> Option<u8> {
        self.mode.level()?.stars_for(&self.table)
    }

    fn view(&self) -> View {
        view::of(self)
    }

    /// The score or, in a level, the thousandths of each goal that are met.
    fn progress(&self) -> Progress {
        let Some(level) = self.mode.level() else {
            return Progress { done: self.table.score(), total: None };
        };
        let met = level.goals().zip(self.table.goals_left()).map(|(goal, left)| {
            let share = 1000 * u64::from(goal.count.saturating_sub(left));
            share.checked_div(goal.count.into()).unwrap_or(1000) as u32
        });
        Progress { done: met.sum(), total: Some(1000 * level.goals().count() as u32) }
    }

    fn ranking(&self, _played_ms: u32) -> Ranking {
        let points = (Unit::Points, Better::Higher, self.table.score());
        let (category, (unit, better, value)) = match &self.mode {
            Mode::Classic(_) => ("classic".into(), points),
            Mode::Relaxed => ("relaxed".into(), points),
            Mode::Level(level) => {
                let own = || format!("file/{:016x}", Random::from_text(&level.code()).seed());
                let category = level.id().map_or_else(own, |id| format!("level/{id}"));
                (category, (Unit::Moves, Better::Lower, level.moves_made(&self.table)))
            }
        };
        Ranking { category: format!("match3/{category}"), unit, better, value }
    }
}
