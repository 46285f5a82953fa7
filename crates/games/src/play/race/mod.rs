//! Races: a finished game becomes a link, and a link becomes a rival to play against.

mod link;

use serde::{Deserialize, Serialize};

pub use self::link::{Link, find_code};
use crate::error::{ErrorCode, Result};
use crate::json::Opaque;
use crate::play::daily;
use crate::play::game::Game;
use crate::play::log::TimedMove;
use crate::play::protocol::{Progress, Record, Status};
use crate::play::save::Save;
use crate::play::session::Session;
use crate::random::Random;

/// The most characters in a sender's name.
const MAX_NAME_CHARACTERS: usize = 24;

/// What a game must provide to be put in a link, watched, and played by a bot.
pub trait Race: Game {
    /// How many move numbers there are. A link stores each common move as one number below this,
    /// which never changes within a game.
    fn move_number_count(&self) -> u32;

    /// The number of a common move. A link stores any other move, such as a shuffle, as JSON.
    fn number_of(&self, made: &Self::Move) -> Option<u32>;

    /// The move with this number, which may be illegal.
    fn numbered_move(&self, number: u32) -> Self::Move;

    /// Splits a move of auto-complete into the single moves that it is made of.
    fn single_moves(made: Self::Move) -> impl Iterator<Item = Self::Move> {
        std::iter::once(made)
    }

    /// Makes a move from a link, with the events that show it.
    fn show(&mut self, made: &Self::Move, events: &mut Vec<Self::Event>) -> Result<()>;

    /// How long a bot takes over a move, on average.
    fn bot_ms(pace: Pace) -> u32;

    /// Makes a bot's move in a game that is still being played.
    fn make_bot_move(&mut self, pace: Pace, random: &mut Random) -> Result<Self::Move>;
}

/// How quickly and how well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Slow,
    Steady,
    Fast,
}

/// Who played the game in a link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Sender {
    /// A person, by a name of their own choosing, which may be empty.
    Name(String),
    /// A bot.
    Bot(Pace),
}

impl Sender {
    /// A person's name, shortened, and without the control and text-direction characters that could
    /// garble the text around it.
    fn named(name: &str) -> Self {
        let sets_direction = |it| matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let plain = name.trim().chars().filter(|&it| !it.is_control() && !sets_direction(it));
        Self::Name(plain.take(MAX_NAME_CHARACTERS).collect())
    }
}

/// The answer to `share` and `bot`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Shared {
    /// What follows `#/GAME/race?c=` in a link.
    pub code: String,
}

/// The answer to `rival`: the game in a link, which the engine has replayed.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Rival {
    /// Who played it.
    pub sender: Sender,
    /// The deal, for `restart`.
    pub setup: String,
    /// The date whose daily puzzle it is, if any.
    pub daily: Option<String>,
    /// How it ended.
    pub status: Status,
    /// When it ended.
    pub played_ms: u32,
    /// Whether the sender had help.
    pub helped: bool,
    /// Its result.
    pub record: Record,
    /// The progress before the first move.
    pub start: Progress,
    /// The moves that were not taken back.
    pub moves: Vec<RivalMove>,
}

/// A rival's move.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RivalMove {
    /// Milliseconds played since the start.
    pub ms: u32,
    /// The move, for `watch`.
    #[serde(rename = "move")]
    pub made: Opaque,
    /// The `done` of the progress after it.
    pub done: u32,
}

/// A finished game that is about to be written as a link.
struct FinishedGame<'a, G: Game> {
    sender: Sender,
    setup: &'a str,
    daily: Option<String>,
    ended: &'a Session<G>,
    /// The moves that were not taken back, with their times.
    moves: Vec<TimedMove<G::Move>>,
}

/// The link to a finished game.
pub fn share<G: Race>(save: &Save, name: &str, daily: Option<String>) -> Result<Shared> {
    let refuse = |why| ErrorCode::BadSave.because(why);
    let ended = &Session::<G>::stored_in(save)?;
    if ended.game().status() == Status::Playing {
        return Err(refuse("save: only a finished game can be shared"));
    }
    let moves = ended.history(save).ok_or_else(|| refuse("save.log: it leads elsewhere"))?;
    let single = |(ms, made)| G::single_moves(made).map(move |made| (ms, made));
    // Each move takes a character or more, so this many already make the link too long to write.
    let moves = moves.into_iter().flat_map(single).take(link::MAX_CHARACTERS).collect();
    FinishedGame { sender: Sender::named(name), setup: &save.setup, daily, ended, moves }.share()
}

/// The link to a bot's game. The same deal and pace give the same game.
pub fn bot_link<G: Race>(setup: &str, pace: Pace) -> Result<Shared> {
    let mut session = Session::<G>::start(setup, false)?;
    if session.game().has_result() {
        return Err(ErrorCode::BadSetup.because("setup: a game without an end cannot be raced"));
    }
    let (mut random, mut moves) = (Random::from_text(setup), Vec::new());
    while session.game().status() == Status::Playing {
        let usual_ms = G::bot_ms(pace);
        session.wait(usual_ms / 2 + random.below(usual_ms));
        if session.game().status() == Status::Playing {
            let made = session.make_move(0, |game| game.make_bot_move(pace, &mut random))?;
            moves.push((session.played_ms(), made));
        }
    }
    FinishedGame { sender: Sender::Bot(pace), setup, daily: None, ended: &session, moves }.share()
}

impl<G: Race> FinishedGame<'_, G> {
    /// Rounds the times to tenths of a second, to keep the link short. If that would change the
    /// result, as it can with a countdown, it keeps the exact milliseconds.
    fn share(&self) -> Result<Shared> {
        let rounded = Link::of(self, 100);
        let link = if rounded.replay::<G>().is_ok() { rounded } else { Link::of(self, 1) };
        Ok(Shared { code: link.write()? })
    }
}

/// Opens a link. It is refused unless its moves reach the result that it claims.
pub fn rival<G: Race>(code: &str) -> Result<Rival> {
    let link = Link::read(code)?;
    if link.game != G::NAME {
        return Err(ErrorCode::BadLink.because(format!("this is not a link to `{}`", G::NAME)));
    }
    let mut rival = link.replay::<G>()?;
    let is_that_day = |date: &String| {
        daily::deal::<G>(date, G::Params::default()).is_ok_and(|setup| setup == rival.setup)
    };
    rival.daily = link.daily.filter(is_that_day);
    Ok(rival)
}
