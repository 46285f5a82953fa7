//! `gridlight replay`: checks a saved game and prints its outcome.

use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;
use gridlight_games::{MAX_REQUEST_BYTES, replay};

use super::{Status, input, output};

#[derive(Args)]
pub struct Replay {
    /// A saved game, as the app downloads it; - reads standard input
    save: PathBuf,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

impl Replay {
    pub fn run(self) -> Result<Status> {
        let outcome = input::read_short(&self.save, MAX_REQUEST_BYTES, |text| {
            match replay(text) {
                Err(_) if text.contains(r#""gridlight-data""#) => {
                    bail!(
                        "this is an export of all the app's data, but replay takes the save of one game"
                    )
                }
                outcome => Ok(outcome?),
            }
        })?;
        output::write(None, |out| {
            if self.json { output::json_line(out, &outcome) } else { writeln!(out, "{outcome}") }
        })?;
        Ok(if outcome.is_valid() { Status::Done } else { Status::No })
    }
}
