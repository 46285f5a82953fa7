//! Checks a save or a race link by playing its moves again.

use std::collections::HashSet;

use serde::Deserialize;
use serde_json::Value;

use crate::MAX_REQUEST_BYTES;
use crate::error::{ErrorCode, Result};
use crate::game::Game;
use crate::log::Entry;
use crate::outcome::{Fault, Outcome, Summary};
use crate::protocol::{Opaque, Status};
use crate::race::{Link, Race, find_code};
use crate::save::Save;
use crate::session::Session;
use crate::{json, roster};

/// Replays the log of a save of any game from its setup, and checks that it leads to the stored
/// position. That it does not is an [`Outcome`]; a save that cannot be opened is an error.
///
/// A text that holds a race link is checked likewise, against the result that the link claims.
///
/// ```
/// let reply = gridlight_games::play(br#"{"lights": {"restart": {"setup": "classic:3x3"}}}"#)?;
/// let save = serde_json::from_str::<serde_json::Value>(&reply)?["save"].to_string();
/// assert!(gridlight_games::replay(&save)?.is_valid());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn replay(save: &str) -> Result<Outcome> {
    if save.len() > MAX_REQUEST_BYTES {
        let limit = MAX_REQUEST_BYTES >> 20;
        return Err(ErrorCode::TooLarge.because(format!("the save is longer than {limit} MiB")));
    }
    if let Some(code) = find_code(save).filter(|_| !save.trim_start().starts_with('{')) {
        return roster::check_link(Link::read(code)?);
    }
    let save: Value = serde_json::from_str(save)
        .map_err(|error| ErrorCode::BadSave.because(format!("the save is not JSON: {error}")))?;
    roster::check(&save)
}

pub fn check<G: Game>(save: &Value) -> Result<Outcome> {
    let save = Save::read(save, G::NAME)?;
    let session = Session::<G>::stored_in(&save)?;
    let (game, stored) = (session.game(), session.reply(Vec::new(), None));
    let mut rerun =
        Rerun { game: G::start(&save.setup)?, now: 0, helped: false, standing: Vec::new() };
    let verdict = rerun.follow(&save.log).and_then(|()| {
        let reason = if rerun.wait_until(stored.played_ms).is_err() {
            "the log runs past the stored time"
        } else if !rerun.game.stands_as(game) || rerun.game.stars() != game.stars() {
            "the log ends at another position than the stored one"
        } else if rerun.helped != session.helped {
            "the log and the stored position disagree on whether there was help"
        } else {
            return Ok(Summary::new(stored, rerun.standing.len()));
        };
        Err(Fault { entry: None, reason: reason.into() })
    });
    Ok(Outcome::new(save.game, save.setup, verdict))
}

pub fn check_link<G: Race>(link: Link) -> Result<Outcome> {
    let verdict = match link.replay::<G>() {
        Ok(rival) => Ok(Summary::of_rival(rival)),
        Err(error) if error.code == ErrorCode::WrongResult => {
            Err(Fault { entry: None, reason: error.message })
        }
        Err(error) => return Err(error),
    };
    Ok(Outcome::new(link.game, link.setup, verdict))
}

struct Rerun<G> {
    game: G,
    now: u32,
    helped: bool,
    /// For each move that stands, the game and the time before it, if an undo will want them.
    standing: Vec<Option<(Opaque, u32)>>,
}

impl<G: Game> Rerun<G> {
    fn follow(&mut self, log: &[Opaque]) -> std::result::Result<(), Fault> {
        let undone = undone_entries(log);
        log.iter().enumerate().try_for_each(|(index, entry)| {
            self.enter(&entry.0, undone.contains(&index))
                .map_err(|error| Fault { entry: Some(index + 1), reason: error.message })
        })
    }

    fn enter(&mut self, entry: &Value, will_be_undone: bool) -> Result<()> {
        let entry: Entry<G::Move> = json::read(entry, "entry", ErrorCode::BadSave)?;
        let ended = || ErrorCode::IllegalMove.because("the game had ended");
        if self.game.status() != Status::Playing {
            return Err(ended());
        }
        if entry.undo {
            let before = self.standing.pop().flatten().filter(|_| self.game.allows_undo());
            let (game, then) = before.ok_or_else(|| {
                ErrorCode::NoUndo.because("there is no move that can be taken back")
            })?;
            self.game = json::read(&game.0, "position", ErrorCode::Internal)?;
            self.game.wait(self.now - then);
        }
        self.wait_until(entry.ms)?;
        self.helped |= entry.help || (entry.undo && G::UNDO_IS_HELP);
        let Some(made) = entry.made else { return Ok(()) };
        if self.game.status() != Status::Playing {
            return Err(ended());
        }
        self.standing.push(will_be_undone.then(|| (Opaque::new(&self.game), self.now)));
        self.game.replay(&made)
    }

    fn wait_until(&mut self, ms: u32) -> Result<()> {
        let back = || format!("the time goes back from {} to {ms} ms", self.now);
        self.game.wait(ms.checked_sub(self.now).ok_or_else(|| ErrorCode::BadSave.because(back()))?);
        self.now = ms;
        Ok(())
    }
}

/// The places in the log of the moves that are later taken back.
fn undone_entries(log: &[Opaque]) -> HashSet<usize> {
    let (mut standing, mut undone) = (Vec::new(), HashSet::new());
    for (index, entry) in
        log.iter().map_while(|it| Entry::<Value>::deserialize(&it.0).ok()).enumerate()
    {
        if entry.undo {
            undone.extend(standing.pop());
        }
        standing.extend(entry.made.map(|_| index));
    }
    undone
}
