//! `gridlight pairs solve`: moves that clear a board, or the proof that there are none.

use std::time::Duration;

use anyhow::{Result, bail};
use clap::Args;
use gridlight_games::link_pairs::{
    Board,
    Gravity::{InHorizontal, InVertical, OutHorizontal, OutVertical},
    Pair, Verdict,
};
use gridlight_lights::Stopped;

use super::board::{BoardArgs, GravityArg, format_points};
use crate::cli::{
    Status,
    output::{self, counted},
    overlay::{Overlay, OverlayArg},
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
    #[command(flatten)]
    overlay: OverlayArg,
}

impl Solve {
    pub fn run(self) -> Result<Status> {
        let (board, odd_kind_error, scan) = self.board.read()?;
        let has_middle =
            matches!(self.gravity.gravity, InVertical | InHorizontal | OutVertical | OutHorizontal);
        if scan.as_ref().is_some_and(|scan| !scan.is_sized) && (self.board.inside || has_middle) {
            output::note(
                "warning: these rules depend on where the board ends. If whole rows or columns at its rim are already cleared, include them with --crop and --size",
            );
        }
        let (board, overlay) =
            (board.with_gravity(self.gravity.gravity), self.overlay.prepare(scan)?);
        if let Some(odd) = odd_kind_error {
            overlay.map_or(Ok(()), Overlay::reading)?;
            bail!(odd);
        }
        let progress = Progress::new(self.time_limit);
        let watcher = |_, _| if progress.is_out_of_time() { Err(Stopped) } else { Ok(()) };
        let verdict = self.threads.run(|| Ok(board.solve_watched(&watcher)?))?;
        match (overlay, &verdict) {
            (Some(overlay), Verdict::Cleared(moves)) => {
                overlay.pairs(&starting_places(&board, moves)?)?
            }
            (Some(overlay), _) => overlay.reading()?,
            (None, _) => {}
        }
        let (status, summary) = match verdict {
            Verdict::Cleared(moves) => {
                let line = |pair: &[_; 2]| format_points(&pair.map(|cell| board.point_of(cell)));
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

/// The row and column at which each move's tiles stood before gravity moved any.
fn starting_places(board: &Board, moves: &[Pair]) -> Result<Vec<[(usize, usize); 2]>> {
    let (mut board, width) = (board.clone(), board.width() as usize);
    let mut origins: Vec<_> =
        (0..board.cells().len()).map(|cell| (cell / width, cell % width)).collect();
    let play = |&pair: &Pair| {
        let before = origins.clone();
        for slide in board.link(pair)?.slides {
            origins[slide.to as usize] = before[slide.from as usize];
        }
        Ok(pair.map(|cell| before[cell as usize]))
    };
    moves.iter().map(play).collect()
}
