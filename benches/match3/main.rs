//! Times `match3 simulate` beside `tile-match-gym`, compares the bots, times `tune`, and plots the levels.
//!
//! `cargo bench --bench match3 -- NAME…` runs only the named parts.

mod bots;
#[path = "../harness/chart.rs"]
mod chart;
mod levels;
#[path = "../harness/parts.rs"]
mod parts;
mod speed;
#[expect(dead_code, reason = "the rest is for the solver")]
#[path = "../harness/timing.rs"]
mod timing;

use anyhow::Result;
use serde_json::Value;

fn main() -> Result<()> {
    parts::run(&[
        ("peer", speed::beside_the_peer),
        ("scale", speed::at_scale),
        ("obstacles", speed::with_obstacles),
        ("threads", speed::on_two_threads),
        ("bots", bots::scores),
        ("expert", bots::expert_on_hard_levels),
        ("thinking", bots::expert_time),
        ("tune", bots::tuning),
        ("levels", levels::plot),
    ])
}

/// What a `match3` command prints as JSON.
fn reports(arguments: &str) -> Result<Vec<Value>> {
    let printed = timing::printed(&mut timing::gridlight(&format!("match3 {arguments} --json")))?;
    Ok(serde_json::Deserializer::from_str(&printed).into_iter().collect::<Result<_, _>>()?)
}

fn number(value: &Value) -> f64 {
    value.as_f64().expect("a report's figure")
}
