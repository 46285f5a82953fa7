//! The argument that says how many threads a job takes.

use anyhow::{Context, Result};
use clap::{Args, value_parser};

use crate::memory;

#[derive(Args)]
pub struct Threads {
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub fn run<R: Send>(&self, work: impl FnOnce() -> Result<R> + Send) -> Result<R> {
        let threads = self.threads.map_or(0, usize::from);
        memory::check_threads(threads, "Use fewer --threads")?;
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.context("the system does not allow so many threads. Use fewer --threads")?
            .install(work)
    }
}
