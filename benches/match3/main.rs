//! Times `match3 simulate` beside `tile-match-gym`, compares the bots, and plots the levels.
//!
//! `cargo bench --bench match3 -- NAME…` runs only the named parts.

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
        ("obstacles", speed::with_obstacles),
        ("threads", speed::on_two_threads),
        ("bots", compare_bots),
        ("levels", levels::plot),
    ])
}

fn compare_bots() -> Result<()> {
    println!("| bot | mean score | 95% interval |\n| --- | ---: | ---: |");
    for bot in ["random", "casual", "greedy", "search"] {
        let report = &reports(&format!("simulate --kinds 6 --specials --bot {bot}"))?[0];
        let (mean, ends) = (number(&report["mean_score"]), &report["mean_score_interval"]);
        println!("| {bot} | {mean:.1} | {:.1} to {:.1} |", number(&ends[0]), number(&ends[1]));
    }
    Ok(())
}

/// What a `match3` command prints as JSON.
fn reports(arguments: &str) -> Result<Vec<Value>> {
    let printed = timing::printed(&mut timing::gridlight(&format!("match3 {arguments} --json")))?;
    Ok(serde_json::Deserializer::from_str(&printed).into_iter().collect::<Result<_, _>>()?)
}

fn number(value: &Value) -> f64 {
    value.as_f64().expect("a report's figure")
}
