//! `gridlight nullity`: how many solutions boards of a size have.

use std::ops::RangeInclusive;

use anyhow::Result;
use clap::Args;
use gridlight_lights::{Size, Stopped, Unwatched, Watcher, nullity, torus_nullity};
use rayon::prelude::*;

use super::{Status, output, progress::Progress, sizes::Sizes, threads::Threads};
use crate::{memory, task::label};

/// A range is printed in batches whose sides add up to about this, or of a size for each thread.
const BATCH_CELLS: usize = 1 << 24;

#[derive(Args)]
pub struct Nullity {
    /// N, WxH, or a range A..B of square sizes
    #[arg(value_name = "SIZE|A..B")]
    sizes: Sizes,
    /// Join the opposite edges, making a torus
    #[arg(long)]
    wrap: bool,
    #[command(flatten)]
    threads: Threads,
}

impl Nullity {
    pub fn run(&self) -> Result<Status> {
        let nullity = if self.wrap { torus_nullity } else { nullity };
        self.threads.run(|| match &self.sizes {
            Sizes::One(size) => {
                memory::check_solver(*size)?;
                let nullity = nullity(*size, &Progress::new(None))?;
                print(&[(*size, nullity)])
            }
            Sizes::Squares(sides) => print_range(sides, nullity),
        })?;
        Ok(Status::Done)
    }
}

fn print_range(
    sides: &RangeInclusive<usize>,
    nullity: fn(Size, &dyn Watcher) -> Result<usize, Stopped>,
) -> Result<()> {
    let (first, last) = (*sides.start(), *sides.end());
    let at_once = rayon::current_num_threads().min(last + 1 - first);
    memory::check_solvers(Size::square(last)?, at_once)?;
    let progress = Progress::new(None);
    let batch = (BATCH_CELLS / last).max(rayon::current_num_threads());
    for start in sides.clone().step_by(batch) {
        progress.show("counting", (start - first) as f64 / (last + 1 - first) as f64);
        let lines = (start..=last.min(start + batch - 1)).into_par_iter().map(|side| {
            let size = Size::square(side)?;
            Ok((size, nullity(size, &Unwatched)?))
        });
        let lines = lines.collect::<Result<Vec<_>>>()?;
        progress.suspend(|| print(&lines))?;
    }
    Ok(())
}

fn print(lines: &[(Size, usize)]) -> Result<()> {
    output::print_lines(lines.iter().map(|&(size, nullity)| format!("{} {nullity}", label(size))))
}
