//! The plot of time against N.

use std::{path::Path, time::Duration};

use anyhow::Result;
use plotters::prelude::*;

const COLOURS: [RGBColor; 2] = [RGBColor(70, 90, 160), RGBColor(225, 130, 10)];

type Series<'a> = (&'a str, &'a [(usize, Duration)]);

pub fn time_against_side(path: &Path, series: [Series; 2]) -> Result<()> {
    let area = SVGBackend::new(path, (640, 400)).into_drawing_area();
    area.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&area)
        .margin(24)
        .x_label_area_size(40)
        .y_label_area_size(56)
        .build_cartesian_2d((1e4..1.01e9).log_scale(), (1e-4..1.01e2).log_scale())?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .label_style(("sans-serif", 15))
        .x_desc("N")
        .y_desc("seconds")
        .x_label_formatter(&|side| format!("{side:.0e}"))
        .y_label_formatter(&|seconds: &f64| {
            format!("{seconds:.*}", (-seconds.log10()).round() as usize)
        })
        .draw()?;
    for ((name, times), colour) in series.into_iter().zip(COLOURS) {
        let points = times.iter().map(|(side, time)| (*side as f64, time.as_secs_f64()));
        let style = colour.filled().stroke_width(2);
        chart
            .draw_series(LineSeries::new(points, style).point_size(3))?
            .label(name)
            .legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], style));
    }
    let mut legend = chart.configure_series_labels();
    legend
        .position(SeriesLabelPosition::UpperLeft)
        .label_font(("sans-serif", 15))
        .background_style(WHITE)
        .draw()?;
    Ok(area.present()?)
}
