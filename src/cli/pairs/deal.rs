//! `gridlight pairs deal`: a random board that can be cleared.

use std::hash::{BuildHasher, RandomState};

use anyhow::Result;
use clap::Args;
use gridlight_games::link_pairs::Deal;
use gridlight_lights::Size;

use super::board::{self, GravityArg};
use crate::cli::{Status, output};

#[derive(Args)]
pub struct DealArgs {
    /// N or WxH, with an even number of cells
    #[arg(long)]
    size: Size,
    /// How many kinds of tile [default: four tiles of each, up to 36 kinds]
    #[arg(long, value_name = "K")]
    kinds: Option<u32>,
    /// Any text; the same seed and options give the same board [default: a fresh one]
    #[arg(long, value_name = "S", allow_negative_numbers = true)]
    seed: Option<String>,
    /// Keep paths inside the board
    #[arg(long)]
    inside: bool,
    #[command(flatten)]
    gravity: GravityArg,
}

impl DealArgs {
    pub fn run(self) -> Result<Status> {
        let mut deal = Deal::new(self.size.width().try_into()?, self.size.height().try_into()?);
        (deal.kinds, deal.inside_only, deal.gravity) =
            (self.kinds, self.inside, self.gravity.gravity);
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()).to_string());
        board::print(&deal.draw(&seed)?.0)?;
        output::note(format_args!("{}: dealt with --seed {seed}", self.size));
        Ok(Status::Done)
    }
}
