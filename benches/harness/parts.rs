//! A benchmark as named parts, which can be run alone.

use anyhow::Result;

type Part = (&'static str, fn() -> Result<()>);

/// Runs the parts that the command line names, or else all.
pub fn run(parts: &[Part]) -> Result<()> {
    let names: Vec<_> = std::env::args().skip(1).filter(|name| !name.starts_with('-')).collect();
    for (name, run) in parts {
        if names.is_empty() || names.iter().any(|wanted| wanted == name) {
            println!("\n## {name}\n");
            run()?;
        }
    }
    Ok(())
}
