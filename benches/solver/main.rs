//! Times the solver beside its peers in one run, and prints the tables of `docs/benchmarks.md`.
//!
//! `cargo bench --bench solver -- NAME…` runs only the named parts.

mod atlas;
mod boards;
mod bounds;
mod brute_force;
#[path = "../harness/chart.rs"]
mod chart;
mod dense;
mod fewest;
mod general;
mod ntl;
#[path = "../harness/parts.rs"]
mod parts;
mod pbm;
mod phases;
mod stencils;
mod tables;
#[path = "../harness/timing.rs"]
mod timing;

use anyhow::Result;

fn main() -> Result<()> {
    parts::run(&[
        ("brute-force", brute_force::compare),
        ("ntl", ntl::compare),
        ("pbm", pbm::compare),
        ("stencils", stencils::compare),
        ("giant-stencils", stencils::measure_giants),
        ("atlas", atlas::measure),
        ("tables", tables::measure),
        ("fewest", fewest::compare),
        ("phases", phases::measure),
        ("general", general::compare),
        ("dense", dense::compare),
        ("bounds", bounds::measure),
    ])
}
