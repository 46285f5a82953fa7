//! `gridlight fewest`: proofs of the fewest presses for the classic puzzle.

use std::{fs, path::PathBuf, time::Duration};

use anyhow::{Context, Result, ensure};
use clap::Args;
use gridlight_lights::{Grid, Proof, Size};

use super::{
    Status,
    checkpoint::{Checkpoint, Opened},
    job::{Progress, Threads, parse_seconds},
    output,
    sizes::{Sizes, label},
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
    /// Stop after this long, and report the bounds for the size in hand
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
        for folder in self.witness.iter().chain(&self.checkpoint) {
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot make the folder {}", folder.display()))?;
        }
        let progress = Progress::new(self.time_limit);
        self.threads.run(|| {
            for size in self.sizes.iter() {
                let (presses, lower_bound) = self.search(size, &progress)?;
                if !progress.suspend(|| self.report(&presses, lower_bound))? {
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

    /// The best presses found, and a number that no solution is below.
    fn search(&self, size: Size, progress: &Progress) -> Result<(Grid, u64)> {
        let mut proof = Proof::all_lights(size, progress)?;
        let mut checkpoint = match &self.checkpoint {
            Some(folder) => match Checkpoint::open(folder, size, &mut proof)? {
                Opened::Proven(presses) => return Ok((presses.clone(), presses.count())),
                Opened::Unfinished(checkpoint) => Some(checkpoint),
            },
            None => None,
        };
        proof.run(progress, |findings| {
            checkpoint.as_mut().map_or(Ok(()), |checkpoint| checkpoint.append(findings))
        })?;

        let presses = Grid::from_bits(size, proof.presses());
        let is_settled = proof.units().next().is_none() && proof.lower_bound() == proof.count();
        if let Some(checkpoint) = checkpoint.filter(|_| is_settled) {
            checkpoint.finish(&presses)?;
        }
        Ok((presses, proof.lower_bound()))
    }

    /// Returns whether the count is proven.
    fn report(&self, presses: &Grid, lower_bound: u64) -> Result<bool> {
        let (name, count) = (label(presses.size()), presses.count());
        if let Some(folder) = &self.witness {
            output::write(Some(&folder.join(format!("{name}.txt"))), |out| {
                writeln!(out, "{presses}")
            })?;
        }
        if count == lower_bound {
            output::write(None, |out| writeln!(out, "{name} {count}"))?;
        } else {
            output::note(format_args!(
                "{name}: not proven; the fewest presses are from {lower_bound} to {count}"
            ));
        }
        Ok(count == lower_bound)
    }
}
