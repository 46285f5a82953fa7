//! `gridlight pairs path`: the path that links two tiles.

use anyhow::Result;
use clap::Args;
use gridlight_games::link_pairs::Point;

use super::board::{BoardArgs, format_points, parse_point};
use crate::cli::{Status, output};

#[derive(Args)]
pub struct Path {
    #[command(flatten)]
    board: BoardArgs,
    /// One tile, from 1,1 at the top left
    #[arg(value_name = "ROW,COLUMN", value_parser = parse_point, allow_hyphen_values = true)]
    from: Point,
    /// The other tile
    #[arg(value_name = "ROW,COLUMN", value_parser = parse_point, allow_hyphen_values = true)]
    to: Point,
}

impl Path {
    pub fn run(self) -> Result<Status> {
        let (board, odd_kind_error, _) = self.board.read()?;
        let pair = [board.cell_at(self.from)?, board.cell_at(self.to)?];
        // A path can be found even if a kind has an odd number of tiles, but the board may have
        // been mistyped.
        if let Some(odd) = odd_kind_error {
            output::note(format_args!("note: {odd}"));
        }
        match board.path(pair) {
            Ok(path) => {
                output::print_lines([format_points(&path)])?;
                Ok(Status::Done)
            }
            Err(refusal) => {
                output::note(format_args!("no path: {refusal}"));
                Ok(Status::No)
            }
        }
    }
}
