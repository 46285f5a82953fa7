//! Measures the deals and the solver of Link Pairs, and prints their tables of `docs/benchmarks.md`.
//!
//! `cargo bench --bench pairs -- NAME…` runs only the named parts. A number among the names sets how
//! many boards each gravity gets.

mod deals;
mod play;
mod random_boards;
mod times;

use std::num::NonZero;
use std::time::Instant;

use anyhow::Result;
use gridlight_games::link_pairs::Gravity;

/// A name, the usual number of boards, and what to do with that many.
type Part = (&'static str, u32, fn(u32) -> Result<()>);

const PARTS: [Part; 4] = [
    ("deals", 1000, |count| deals::measure(18, 8, count)),
    ("large-deals", 100, |count| deals::measure(30, 16, count)),
    ("random", 1000, |count| random_boards::measure(&[Gravity::None], count)),
    // Fewer, since under three of the modes most boards take their whole second.
    ("random-gravity", 100, |count| {
        random_boards::measure(&Vec::from_iter(Gravity::all().skip(1)), count)
    }),
];

fn main() -> Result<()> {
    let (mut names, mut count) = (Vec::new(), None);
    for word in std::env::args().skip(1).filter(|word| !word.starts_with('-')) {
        match word.parse::<NonZero<u32>>() {
            Ok(number) => count = Some(number.get()),
            Err(_) => names.push(word),
        }
    }
    for (name, usual_count, run) in PARTS {
        if names.is_empty() || names.iter().any(|wanted| wanted == name) {
            println!("\n## {name}\n");
            let start = Instant::now();
            run(count.unwrap_or(usual_count))?;
            println!("\nThis part took {:.1?}.", start.elapsed());
        }
    }
    Ok(())
}
