//! `gridlight pairs solve`: moves that clear a board, or the proof that there are none.

use std::time::Duration;

use anyhow::{Result, bail};
use clap::Args;
use gridlight_games::link_pairs::Verdict;
use gridlight_lights::Stopped;

use super::board::{BoardArgs, GravityArg, spell};
use crate::cli::{
    Status,
    output::{self, counted},
    progress::{Progress, parse_seconds},
    threads::Threads,
};

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    board: BoardArgs,
    #[command(flatten)]
    gravity: GravityArg,
    /// Give up after this long, with exit status 3 [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    threads: Threads,
}

impl Solve {
    pub fn run(self) -> Result<Status> {
        let board = match self.board.read()? {
            (board, None) => board.with_gravity(self.gravity.gravity),
            (_, Some(odd)) => bail!(odd),
        };
        let progress = Progress::new(self.time_limit);
        let watcher = |_, _| if progress.is_out_of_time() { Err(Stopped) } else { Ok(()) };
        let (status, summary) = match self.threads.run(|| Ok(board.solve_watched(&watcher)?))? {
            Verdict::Cleared(moves) => {
                let line = |pair: &[_; 2]| spell(&pair.map(|cell| board.point_of(cell)));
                output::print_lines(moves.iter().map(line))?;
                (
                    Status::Done,
                    format!("cleared in {}", counted(moves.len() as u64, "move", "moves")),
                )
            }
            Verdict::Lost => (Status::No, "no solution: no order of moves clears the board".into()),
            Verdict::Unknown => (Status::OutOfTime, "unknown: the time limit came first".into()),
        };
        output::note(format_args!("{}x{}: {summary}", board.width(), board.height()));
        Ok(status)
    }
}
