//! `gridlight match3 solve`: the fewest swaps that clear a board, or the proof that there are none.

use std::time::Duration;

use anyhow::Result;
use clap::Args;
use gridlight_games::match3::no_refill::Verdict;
use gridlight_lights::Stopped;

use super::board::BoardArgs;
use crate::cli::{
    Status,
    output::{self, counted, note, spell_cells},
    progress::{Progress, parse_seconds},
};

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    board: BoardArgs,
    /// Allow at most this many swaps [default: any number]
    #[arg(long, value_name = "N")]
    moves: Option<usize>,
    /// Stop after this long, with the best answer so far and exit status 3 [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
}

impl Solve {
    pub fn run(self) -> Result<Status> {
        let (board, overlay) = self.board.read()?;
        let progress = Progress::new(self.time_limit);
        let watcher = |_, _| if progress.is_out_of_time() { Err(Stopped) } else { Ok(()) };
        let swaps = |count: usize| counted(count as u64, "swap", "swaps");
        let (status, summary, moves) = match board.solve(self.moves, &watcher) {
            Verdict::Cleared(moves) => {
                (Status::Done, format!("cleared in {}, proven fewest", swaps(moves.len())), moves)
            }
            Verdict::Impossible => {
                let limit = self.moves.map(|most| format!(" in {} or fewer", swaps(most)));
                let limit = limit.unwrap_or_default();
                (Status::No, format!("no solution: the board cannot be cleared{limit}"), Vec::new())
            }
            Verdict::Stopped { best: Some(moves), at_least } => {
                let count = swaps(moves.len());
                (
                    Status::OutOfTime,
                    format!("cleared in {count}, not proven fewest (at least {at_least})"),
                    moves,
                )
            }
            Verdict::Stopped { best: None, at_least } => {
                let bound = format!("any solution has at least {}", swaps(at_least));
                (
                    Status::OutOfTime,
                    format!("unknown: the time limit came first; {bound}"),
                    Vec::new(),
                )
            }
        };
        match overlay {
            Some(overlay) if moves.is_empty() => overlay.reading()?,
            Some(overlay) => overlay.swaps(moves.iter().map(|swap| swap.cells))?,
            None => {}
        }
        output::print_lines(moves.iter().map(|swap| spell_cells(swap.cells)))?;
        note(format_args!("{}x{}: {summary}", board.width(), board.height()));
        Ok(status)
    }
}
