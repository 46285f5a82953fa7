//! The layer between the protocol and the games: all that works the same in every game.
//!
//! A game implements [`Game`] and [`Race`]. This layer then gives it a clock, undo,
//! saves, a daily puzzle and races. It uses no game's code: `dispatch.rs` picks the game.

pub mod daily;
pub mod game;
pub mod log;
pub mod outcome;
pub mod packs;
pub mod protocol;
pub mod race;
pub mod replay;
pub mod save;
pub mod session;
pub mod setup;

use self::game::Game;
use self::log::Log;
use self::protocol::{Reply, Request};
use self::race::Race;
use self::save::Save;
use self::session::Session;
use crate::error::{ErrorCode, Result};
use crate::json::{self, Opaque};
use crate::random::Random;

/// Answers a request for the game `G`, in JSON.
pub fn answer<G: Race>(request: Request<G::Params, G::Action>) -> Result<String> {
    let reply = match request {
        Request::Packs {} => return Ok(json::write(&G::packs())),
        Request::OpenLevels { won } => {
            return Ok(json::write(&packs::open_levels(&G::packs(), &won)));
        }
        Request::Share { save, name, daily } => {
            let (save, name) = (read_save::<G>(save)?, name.unwrap_or_default());
            return Ok(json::write(&race::share::<G>(&save, &name, daily)?));
        }
        Request::Bot { setup, pace } => {
            return Ok(json::write(&race::bot_link::<G>(&setup, pace)?));
        }
        Request::Rival { code } => return Ok(json::write(&race::rival::<G>(&code)?)),
        Request::Start { params, seed } => {
            let setup = G::deal(params, &mut Random::from_text(&seed))?;
            reply_with_save(Session::<G>::start(&setup, false)?, setup, Log::empty())
        }
        Request::Restart { setup, helped } => reply_with_save(
            Session::<G>::start(&setup, helped.unwrap_or(false))?,
            setup,
            Log::empty(),
        ),
        Request::Act { position, action, elapsed_ms } => {
            let place = format!("request.{}.act.action", G::NAME);
            let action = action.read(&place, ErrorCode::BadRequest)?;
            let (mut session, mut events) = (session_at::<G>(&position)?, Vec::new());
            let entry = session.act(action, elapsed_ms, &mut events)?;
            session.reply(events, entry)
        }
        Request::Watch { position, made, elapsed_ms } => {
            let (mut session, mut events) = (session_at::<G>(&position)?, Vec::new());
            let made = json::read(made.as_bytes(), "move", ErrorCode::IllegalMove)?;
            session.make_move(elapsed_ms, |game| game.show(&made, &mut events))?;
            session.reply(events, None)
        }
        Request::Undo { save, elapsed_ms } => {
            let save = read_save::<G>(save)?;
            let mut session = Session::<G>::stored_in(&save)?;
            let entry = session.undo(&save, elapsed_ms)?;
            session.reply(Vec::new(), Some(entry))
        }
        Request::Resume { save } => {
            let save = read_save::<G>(save)?;
            reply_with_save(Session::<G>::resume(&save)?, save.setup, save.log.normalized())
        }
    };
    Ok(json::write(&reply))
}

/// Takes the text by value, so that it is freed before the log is replayed.
fn read_save<G: Game>(save: Opaque) -> Result<Save> {
    Save::read(save.as_bytes(), G::NAME)
}

fn session_at<G: Game>(position: &Opaque) -> Result<Session<G>> {
    json::read(position.as_bytes(), "position", ErrorCode::BadPosition)
}

/// A reply that hands the page a whole save.
fn reply_with_save<G: Game>(
    session: Session<G>,
    setup: String,
    log: Log,
) -> Reply<G::View, G::Event> {
    Reply {
        save: Some(Save::new(G::NAME, setup, log, Opaque::new(&session))),
        ..session.reply(Vec::new(), None)
    }
}
