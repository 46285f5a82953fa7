//! Times the solver beside its peers in one run, and prints the tables of `docs/benchmarks.md`.
//!
//! `cargo bench --bench solver -- NAME…` runs only the named parts.

mod atlas;
mod brute_force;
mod general;
mod ntl;
mod pbm;
mod plot;
mod tables;
mod timing;

use anyhow::Result;

type Part = (&'static str, fn() -> Result<()>);

const PARTS: [Part; 6] = [
    ("brute-force", brute_force::compare),
    ("ntl", ntl::compare),
    ("pbm", pbm::compare),
    ("atlas", atlas::measure),
    ("tables", tables::measure),
    ("general", general::measure),
];

fn main() -> Result<()> {
    let names: Vec<String> =
        std::env::args().skip(1).filter(|name| !name.starts_with('-')).collect();
    println!("Multiplying with {}.", gridlight_lights::InstructionSet::in_use());
    for (name, run) in PARTS {
        if names.is_empty() || names.iter().any(|wanted| wanted == name) {
            println!("\n## {name}\n");
            run()?;
        }
    }
    Ok(())
}
