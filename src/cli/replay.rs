//! `gridlight replay`: checks a saved game or a race link, and prints its outcome.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use gridlight_games::{MAX_REQUEST_BYTES, Outcome, replay};

use super::{Status, input, output};

#[derive(Args)]
pub struct Replay {
    /// A saved game as the app downloads it, a race link, or a file with one; - reads standard input
    save: PathBuf,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl Replay {
    pub fn run(self) -> Result<Status> {
        let outcome = match self.save.to_str().filter(|text| text.contains("#/")) {
            Some(link) if !self.save.exists() => check(link)?,
            _ => input::read_short(&self.save, MAX_REQUEST_BYTES, check)?,
        };
        output::write(None, |out| {
            if self.json { output::json_line(out, &outcome) } else { writeln!(out, "{outcome}") }
        })?;
        Ok(if outcome.is_valid() { Status::Done } else { Status::No })
    }
}

fn check(text: &str) -> Result<Outcome> {
    match replay(text) {
        Err(_) if text.contains(r#""gridlight-data""#) => {
            bail!("this is an export of all the app's data, but replay takes the save of one game")
        }
        Err(_) if text.contains("&deal=") => {
            bail!("this link holds a deal but no moves. Share a finished game to get one with them")
        }
        outcome => Ok(outcome?),
    }
}
