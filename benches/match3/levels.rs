//! Plots two bots' win rates on each built-in Match-3 level, and checks the shape of that
//! difficulty curve.

use anyhow::{Result, ensure};
use gridlight_games::match3::Level;
use plotters::chart::SeriesLabelPosition;

use crate::{
    chart::{self, Axis},
    number, reports,
};

const PLOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/images/levels.svg");

/// Each bot, and the games that it plays of a level.
const BOTS: [(&str, u32); 2] = [("search", 200), ("casual", 2000)];

/// A *breather* is an easy level after a hard one: the casual bot wins it at least this many
/// percentage points more often than the level before.
const BREATHER_POINTS: f64 = 15.0;

pub fn plot() -> Result<()> {
    let [search, casual] = BOTS.map(|(bot, games)| win_rates(bot, games));
    let (search, casual) = (search?, casual?);
    let hardest = search.iter().copied().fold(100.0, f64::min);
    let breathers = casual.windows(2).filter(|two| two[1] - two[0] >= BREATHER_POINTS).count();
    println!(
        "{breathers} breathers. The search bot wins each level at least {hardest:.0}% of the time."
    );
    ensure!(breathers >= 10 && hardest >= 25.0, "the curve needs 10 breathers and a floor of 25%");

    let levels = Level::all_built_in().len() as f64;
    let axes = [
        Axis { name: "level", range: 0.0..levels + 1.0, label: |level| format!("{level:.0}") },
        Axis { name: "games won", range: 0.0..100.0, label: |percent| format!("{percent:.0}%") },
    ];
    let line = |rates: Vec<f64>| (1..).map(f64::from).zip(rates).collect();
    let lines = vec![("search", line(search)), ("casual", line(casual))];
    chart::draw(PLOT.as_ref(), axes, lines, SeriesLabelPosition::LowerLeft)
}

/// In percent, in the order of play.
fn win_rates(bot: &str, games: u32) -> Result<Vec<f64>> {
    let reports = reports(&format!("rate --bot {bot} --games {games}"))?;
    let rates: Vec<_> = reports.iter().map(|report| 100.0 * number(&report["win_rate"])).collect();
    println!("{bot}: {rates:.0?}");
    Ok(rates)
}
