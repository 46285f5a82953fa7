//! The plot of each bot's win rate against the level's number.

use anyhow::Result;
use plotters::prelude::*;

use crate::{number, reports};

const PLOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/images/levels.svg");

/// Each bot, the games that it plays of a level, and its colour.
const BOTS: [(&str, u32, RGBColor); 3] = [
    ("search", 200, RGBColor(70, 90, 160)),
    ("greedy", 4000, RGBColor(225, 130, 10)),
    ("random", 4000, RGBColor(140, 140, 140)),
];

pub fn plot() -> Result<()> {
    let area = SVGBackend::new(PLOT, (640, 400)).into_drawing_area();
    area.fill(&WHITE)?;
    let levels = gridlight_games::match3::Level::all_built_in().len();
    let mut chart = ChartBuilder::on(&area)
        .margin(24)
        .x_label_area_size(40)
        .y_label_area_size(56)
        .build_cartesian_2d(0.0..levels as f64 + 1.0, 0.0..100.0)?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .label_style(("sans-serif", 15))
        .x_desc("level")
        .y_desc("games won")
        .x_label_formatter(&|level| format!("{level:.0}"))
        .y_label_formatter(&|percent| format!("{percent:.0}%"))
        .draw()?;
    for (bot, games, colour) in BOTS {
        let reports = reports(&format!("rate --bot {bot} --games {games}"))?;
        let rates: Vec<_> =
            reports.iter().map(|report| 100.0 * number(&report["win_rate"])).collect();
        println!("{bot}: {rates:.0?}");
        let style = colour.filled().stroke_width(2);
        chart
            .draw_series(LineSeries::new((1..).map(f64::from).zip(rates), style).point_size(2))?
            .label(bot)
            .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], style));
    }
    let mut legend = chart.configure_series_labels();
    legend
        .position(SeriesLabelPosition::Coordinate(150, 120))
        .label_font(("sans-serif", 15))
        .draw()?;
    Ok(area.present()?)
}
