//! `gridlight replay`: checks a saved game and prints its outcome.

use std::path::PathBuf;

use anyhow::Result;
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
        let outcome = input::read_short(&self.save, MAX_REQUEST_BYTES, |text| Ok(replay(text)?))?;
        let text = if self.json { serde_json::to_string(&outcome)? } else { outcome.to_string() };
        output::write(None, |out| writeln!(out, "{text}"))?;
        Ok(if outcome.is_valid() { Status::Done } else { Status::No })
    }
}
