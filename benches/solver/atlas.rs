//! The time of an Atlas tile at every zoom, from its request to its bytes.

use anyhow::Result;
use gridlight_games::Jobs;
use gridlight_lights::Unwatched;
use serde_json::{Value, json};

use crate::timing::{medians, time};

const SIDES: [usize; 2] = [1_000_000, 10_000_000];

/// The samples along a tile's side, as the page asks for them: 512 and a border.
const TILE: usize = 518;

pub fn measure() -> Result<()> {
    let run = |jobs: &Jobs, request: Value| {
        time(|| Ok(jobs.run(request.to_string().as_bytes(), &Unwatched).map(drop)?))
    };
    let row = |name: &str, job: &dyn Fn(usize) -> _| -> Result<()> {
        let [small, large] = medians([&mut || job(SIDES[0]), &mut || job(SIDES[1])])?;
        println!("| {name} | {small:.1?} | {large:.1?} |");
        Ok(())
    };
    let facts = |side| json!({"facts": {"size": side}});

    println!("| job | N = 10^6 | N = 10^7 |\n| --- | ---: | ---: |");
    row("solving, once a size", &|side| run(&Jobs::default(), facts(side)))?;
    let jobs = Jobs::default();
    for side in SIDES {
        run(&jobs, facts(side))?;
    }
    // At the last step, one tile holds the whole of the larger board.
    let last = SIDES[1].div_ceil(TILE).next_power_of_two();
    for step in (0..=last.ilog2()).map(|power| 1 << power) {
        row(&format!("tile, step {step}"), &|side| run(&jobs, last_tile(side, step)))?;
    }
    Ok(())
}

/// The bottom right corner takes the longest jumps.
fn last_tile(side: usize, step: usize) -> Value {
    let across = TILE.min(side / step);
    let skipped = side / step - across;
    json!({"tile": {
        "size": side, "step": step, "top": skipped, "left": skipped, "width": across, "height": across
    }})
}
