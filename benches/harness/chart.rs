//! A line chart in the style of the docs.

use std::path::Path;

use anyhow::Result;
use plotters::{
    coord::ranged1d::{AsRangedCoord, ValueFormatter},
    prelude::*,
};

const COLOURS: [RGBColor; 3] =
    [RGBColor(70, 90, 160), RGBColor(225, 130, 10), RGBColor(140, 140, 140)];
const FONT: (&str, u32) = ("sans-serif", 15);

pub struct Axis<Range> {
    pub name: &'static str,
    pub range: Range,
    pub label: fn(&f64) -> String,
}

/// A name for the legend, and the points.
pub type Line<'a> = (&'a str, Vec<(f64, f64)>);

pub fn draw<Range>(
    path: &Path,
    [x, y]: [Axis<Range>; 2],
    lines: Vec<Line>,
    legend: SeriesLabelPosition,
) -> Result<()>
where
    Range: AsRangedCoord<Value = f64, CoordDescType: ValueFormatter<f64>>,
{
    let area = SVGBackend::new(path, (640, 400)).into_drawing_area();
    area.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&area)
        .margin(24)
        .x_label_area_size(40)
        .y_label_area_size(56)
        .build_cartesian_2d(x.range, y.range)?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .label_style(FONT)
        .x_desc(x.name)
        .y_desc(y.name)
        .x_label_formatter(&x.label)
        .y_label_formatter(&y.label)
        .draw()?;
    for ((name, points), colour) in lines.into_iter().zip(COLOURS) {
        let style = colour.filled().stroke_width(2);
        chart
            .draw_series(LineSeries::new(points, style).point_size(2))?
            .label(name)
            .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], style));
    }
    chart
        .configure_series_labels()
        .position(legend)
        .label_font(FONT)
        .background_style(WHITE)
        .draw()?;
    Ok(area.present()?)
}
