//! `gridlight fewest`: proofs of the fewest presses for the classic puzzle.

use std::{fs, path::PathBuf, time::Duration};

use anyhow::{Context, Result, ensure};
use clap::Args;
use gridlight_lights::Size;

use super::{
    Status, output,
    progress::{Progress, parse_seconds},
    sizes::Sizes,
    threads::Threads,
};
use crate::{
    prover::Prover,
    task::{Task, Toggles, label},
};

/// The search holds the board once for each quiet pattern.
const MAX_SIDE: usize = 10_000;

#[derive(Args)]
pub struct Fewest {
    /// N, WxH, or a range A..B of square sizes
    #[arg(value_name = "SIZE|A..B")]
    sizes: Sizes,
    /// Write each best press grid to DIR/N.txt
    #[arg(long, value_name = "DIR")]
    witness: Option<PathBuf>,
    /// Keep the work in this folder, and go on from what is there
    #[arg(long, value_name = "DIR")]
    checkpoint: Option<PathBuf>,
    /// Stop after this long, with exit status 3, and report the bounds found so far
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<Duration>,
    #[command(flatten)]
    threads: Threads,
}

impl Fewest {
    pub fn run(&self) -> Result<Status> {
        let last = self.sizes.iter().next_back().context("no size was given")?;
        ensure!(
            last.width().max(last.height()) <= MAX_SIDE,
            "the search takes sides of up to {MAX_SIDE} cells"
        );
        if let Some(folder) = &self.witness {
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot make the folder {}", folder.display()))?;
        }
        let progress = Progress::new(self.time_limit);
        self.threads.run(|| {
            for size in self.sizes.iter() {
                let prover = self.search(size, &progress)?;
                if !progress.suspend(|| self.report(&prover))? {
                    return Ok(Status::OutOfTime);
                }
                if size != last && progress.is_out_of_time() {
                    progress.suspend(|| {
                        output::note(format_args!("out of time after {}", label(size)))
                    });
                    return Ok(Status::OutOfTime);
                }
            }
            Ok(Status::Done)
        })
    }

    fn search(&self, size: Size, progress: &Progress) -> Result<Prover> {
        let mut prover = Prover::new(Task::Plain(Toggles::All(size)), progress)?;
        if let Some(folder) = &self.checkpoint {
            prover.resume(folder, |_| Ok(()))?;
        }
        prover.run(progress)?;
        prover.close().map(|()| prover)
    }

    /// Returns whether the count is proven.
    fn report(&self, prover: &Prover) -> Result<bool> {
        let (presses, count, lower_bound) =
            (prover.presses(), prover.count(), prover.lower_bound());
        let name = label(presses.size());
        if let Some(folder) = &self.witness {
            output::write(Some(&folder.join(format!("{name}.txt"))), |out| {
                writeln!(out, "{presses}")
            })?;
        }
        if count == lower_bound {
            output::print_lines([format!("{name} {count}")])?;
        } else {
            output::note(format_args!(
                "{name}: not proven; the fewest presses are from {lower_bound} to {count}"
            ));
        }
        Ok(count == lower_bound)
    }
}
