//! Times `match3 simulate` beside `tile-match-gym`, compares the bots, and plots the levels.
//!
//! `cargo bench --bench match3 -- NAME…` runs only the named parts.

mod levels;
mod speed;
#[expect(dead_code, reason = "the rest is for the solver")]
#[path = "../solver/timing.rs"]
mod timing;

use anyhow::{Result, ensure};
use serde_json::Value;

fn main() -> Result<()> {
    timing::run_parts(&[
        ("peer", speed::beside_the_peer),
        ("threads", speed::on_two_threads),
        ("bots", compare_bots),
        ("levels", levels::plot),
    ])
}

fn compare_bots() -> Result<()> {
    println!("| bot | mean score | 95% interval |\n| --- | ---: | ---: |");
    for bot in ["random", "greedy", "search"] {
        let report = &reports(&format!("simulate --kinds 6 --specials --bot {bot}"))?[0];
        let (mean, ends) = (number(&report["mean_score"]), &report["mean_score_interval"]);
        println!("| {bot} | {mean:.1} | {:.1} to {:.1} |", number(&ends[0]), number(&ends[1]));
    }
    Ok(())
}

/// What a `match3` command prints as JSON.
fn reports(arguments: &str) -> Result<Vec<Value>> {
    let output = timing::gridlight(&format!("match3 {arguments} --json")).output()?;
    ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(serde_json::Deserializer::from_slice(&output.stdout)
        .into_iter()
        .collect::<Result<_, _>>()?)
}

fn number(value: &Value) -> f64 {
    value.as_f64().expect("a report's figure")
}
