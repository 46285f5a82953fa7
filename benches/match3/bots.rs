//! Measures how well the Match-3 bots play, how long the expert thinks, and how long tuning a level
//! takes.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use gridlight_games::match3::{Bot, Level, Table};

use crate::{number, reports, timing};

/// A level is hard if the search bot wins a smaller share of 1,000 games.
const HARD: f64 = 0.75;

/// Only the levels of which it wins less than this in 100 games get those 1,000.
const MAYBE_HARD: f64 = 0.88;

pub fn scores() -> Result<()> {
    println!("| bot | mean score | 95% interval |\n| --- | ---: | ---: |");
    for bot in Bot::all() {
        let report = &reports(&format!("simulate --kinds 6 --specials --bot {bot}"))?[0];
        let (mean, ends) = (number(&report["mean_score"]), &report["mean_score_interval"]);
        println!("| {bot} | {mean:.1} | {:.1} to {:.1} |", number(&ends[0]), number(&ends[1]));
    }
    Ok(())
}

pub fn expert_on_hard_levels() -> Result<()> {
    println!("| level | `search` | `expert` |\n| --- | ---: | ---: |");
    let mut gains = Vec::new();
    for id in Level::all_built_in().iter().filter_map(Level::id) {
        if win_rate(&format!("{id} --bot search --games 100"))? >= MAYBE_HARD {
            continue;
        }
        let search = win_rate(&format!("{id} --bot search"))?;
        if search < HARD {
            let expert = win_rate(&format!("{id} --bot expert"))?;
            println!("| `{id}` | {:.1}% | {:.1}% |", 100.0 * search, 100.0 * expert);
            gains.push(100.0 * (expert - search));
        }
    }
    let gain = gains.iter().sum::<f64>() / gains.len() as f64;
    println!("The expert is {gain:.1} points ahead on average.");
    ensure!(gain >= 10.0, "the expert should be ten points ahead");
    Ok(())
}

/// One game of each level, on one thread.
pub fn expert_time() -> Result<()> {
    let mut times = Vec::new();
    for level in Level::all_built_in() {
        let mut table = Table::deal(level, 0);
        while !table.is_finished() {
            let start = Instant::now();
            let swap = Bot::Expert.suggest(&table, 0);
            times.push(start.elapsed());
            table.play(swap.expect("an unfinished game has a swap"));
        }
    }
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    let slowest = times.iter().max().copied().unwrap_or_default();
    println!("{} moves of the expert: mean {mean:.1?}, slowest {slowest:.1?}.", times.len());
    Ok(())
}

/// Tunes each level to 40%, and rates it again on other games.
pub fn tuning() -> Result<()> {
    let (mut times, mut misses) = (Vec::new(), Vec::new());
    for id in Level::all_built_in().iter().filter_map(Level::id) {
        let mut command = timing::gridlight(&format!("match3 tune {id} --win-rate 0.4 --json"));
        let start = Instant::now();
        let printed = command.output()?.stdout;
        times.push(start.elapsed());
        let tuned: serde_json::Value = serde_json::from_slice(&printed)?;
        let again = win_rate(&format!("{id} --moves {} --games 4000 --seed 1", tuned["moves"]))?;
        misses.push(100.0 * (again - number(&tuned["win_rate"])).abs());
    }
    times.sort();
    misses.sort_by(f64::total_cmp);
    let (middle, last) = (times.len() / 2, times.len() - 1);
    println!("Tuning: median {:.2?}, slowest {:.2?}.", times[middle], times[last]);
    println!(
        "Other games differ by {:.1} points in the median, {:.1} at most.",
        misses[middle], misses[last]
    );
    Ok(())
}

fn win_rate(arguments: &str) -> Result<f64> {
    Ok(number(&reports(&format!("rate {arguments}"))?[0]["win_rate"]))
}
