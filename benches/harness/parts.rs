//! Runs a benchmark that is made of named parts, any of which can be run alone.

use anyhow::{Context, Result};
use gridlight_lights::InstructionSet;

type Part = (&'static str, fn() -> Result<()>);

/// Runs the parts that the command line names, or else all.
pub fn run(parts: &[Part]) -> Result<()> {
    // The command reads this variable too, so work in this process and in others keeps to the same instructions.
    let name = std::env::var("GRIDLIGHT_INSTRUCTIONS").unwrap_or_default();
    InstructionSet::allowed_by(&name).context("GRIDLIGHT_INSTRUCTIONS is unknown")?.use_at_most();
    println!("The instructions in use are {}.", InstructionSet::in_use());
    let names: Vec<_> = std::env::args().skip(1).filter(|name| !name.starts_with('-')).collect();
    for (name, run) in parts {
        if names.is_empty() || names.iter().any(|wanted| wanted == name) {
            println!("\n## {name}\n");
            run()?;
        }
    }
    Ok(())
}
