//! The one function behind the app: a JSON request in, a JSON reply out.

use crate::error::{ErrorCode, Result};
use crate::game::Game;
use crate::protocol::{Opaque, Reply, Request};
use crate::race::{self, Race};
use crate::random::Random;
use crate::save::Save;
use crate::session::Session;
use crate::{json, packs, roster};

/// The longest request that [`play`] reads: a save of some 100,000 moves.
pub const MAX_REQUEST_BYTES: usize = 4 << 20;

/// Answers a request of the play protocol. The same request always gets the same reply.
///
/// ```
/// let request = br#"{"match3": {"start": {"params": {}, "seed": "monday"}}}"#;
/// let reply = gridlight_games::play(request)?;
/// assert!(reply.contains(r#""status":"playing""#));
/// # Ok::<(), gridlight_games::Error>(())
/// ```
pub fn play(request: &[u8]) -> Result<String> {
    roster::answer(json::read_request(request)?)
}

pub fn answer<G: Race>(request: Request<G::Params, G::Action>) -> Result<String> {
    let reply = match request {
        Request::Packs {} => return Ok(json::write(&G::packs())),
        Request::OpenLevels { won } => {
            return Ok(json::write(&packs::open_levels(&G::packs(), &won)));
        }
        Request::Share { save, name, daily } => {
            let (save, name) = (Save::read(&save, G::NAME)?, name.unwrap_or_default());
            return Ok(json::write(&race::share::<G>(&save, &name, daily)?));
        }
        Request::Bot { setup, pace } => {
            return Ok(json::write(&race::bot_link::<G>(&setup, pace)?));
        }
        Request::Rival { code } => return Ok(json::write(&race::rival::<G>(&code)?)),
        Request::Start { params, seed } => {
            let setup = G::deal(params, &mut Random::from_text(&seed))?;
            opening(Session::<G>::start(&setup, false)?, setup, Vec::new())
        }
        Request::Restart { setup, helped } => {
            opening(Session::<G>::start(&setup, helped.unwrap_or(false))?, setup, Vec::new())
        }
        Request::Act { position, action, elapsed_ms } => {
            let (mut session, mut events) = (session_at::<G>(&position)?, Vec::new());
            let entry = session.act(action, elapsed_ms, &mut events)?;
            session.reply(events, entry)
        }
        Request::Watch { position, made, elapsed_ms } => {
            let (mut session, mut events) = (session_at::<G>(&position)?, Vec::new());
            let made = json::read(&made.0, "move", ErrorCode::IllegalMove)?;
            session.make(elapsed_ms, |game| game.show(&made, &mut events))?;
            session.reply(events, None)
        }
        Request::Undo { save, elapsed_ms } => {
            let save = Save::read(&save, G::NAME)?;
            let mut session = Session::<G>::stored_in(&save)?;
            let entry = session.undo(&save, elapsed_ms)?;
            session.reply(Vec::new(), Some(entry))
        }
        Request::Resume { save } => {
            let save = Save::read(&save, G::NAME)?;
            opening(Session::<G>::resume(&save)?, save.setup, save.log)
        }
    };
    Ok(json::write(&reply))
}

fn session_at<G: Game>(position: &Opaque) -> Result<Session<G>> {
    json::read(&position.0, "position", ErrorCode::BadPosition)
}

/// A reply that hands the page a whole save.
fn opening<G: Game>(
    session: Session<G>,
    setup: String,
    log: Vec<Opaque>,
) -> Reply<G::View, G::Event> {
    Reply {
        save: Some(Save::new(G::NAME, setup, log, Opaque::new(&session))),
        ..session.reply(Vec::new(), None)
    }
}
