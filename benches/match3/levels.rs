//! The plot of each bot's win rate against the level's number.

use anyhow::Result;
use gridlight_games::match3::Level;
use plotters::chart::SeriesLabelPosition;

use crate::{
    chart::{self, Axis},
    number, reports,
};

const PLOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/images/levels.svg");

/// Each bot, and the games that it plays of a level.
const BOTS: [(&str, u32); 3] = [("search", 200), ("greedy", 4000), ("random", 4000)];

pub fn plot() -> Result<()> {
    let mut lines = Vec::new();
    for (bot, games) in BOTS {
        let reports = reports(&format!("rate --bot {bot} --games {games}"))?;
        let rates: Vec<_> =
            reports.iter().map(|report| 100.0 * number(&report["win_rate"])).collect();
        println!("{bot}: {rates:.0?}");
        lines.push((bot, (1..).map(f64::from).zip(rates).collect()));
    }
    let levels = Level::all_built_in().len() as f64;
    let axes = [
        Axis { name: "level", range: 0.0..levels + 1.0, label: |level| format!("{level:.0}") },
        Axis { name: "games won", range: 0.0..100.0, label: |percent| format!("{percent:.0}%") },
    ];
    chart::draw(PLOT.as_ref(), axes, lines, SeriesLabelPosition::Coordinate(150, 120))
}
