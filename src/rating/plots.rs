//! The plots of an HTML report. `report.css` gives them their colours.

use maud::{Markup, html};

/// A bot's shares of games won, at 1, 2, 3 and so on along the horizontal axis.
pub struct Line<'a> {
    pub bot: &'a str,
    pub shares: Vec<f64>,
}

/// A line for each bot, from 0% to 100%. All have the same number of points.
pub fn line_chart(title: &str, axis: &str, lines: &[Line]) -> Markup {
    const LEFT: f64 = 44.0;
    const RIGHT: f64 = 544.0;
    let count = lines.first().map_or(0, |line| line.shares.len());
    let x = |at: usize| LEFT + (RIGHT - LEFT) * (at as f64 - 0.5) / count as f64;
    let y = |share: f64| 190.0 - 180.0 * share;
    let step = [1, 2, 5, 10, 20].into_iter().find(|step| count <= 14 * step).unwrap_or(count / 10);
    let points = |line: &Line| {
        let points = (1..).zip(&line.shares).map(|(at, &it)| format!("{:.1},{:.1} ", x(at), y(it)));
        String::from_iter(points)
    };
    html! {
        figure {
            figcaption {
                b { (title) }
                @for line in lines { span.key.(line.bot) { (line.bot) } }
            }
            svg.lines viewBox="0 0 560 230" role="img" aria-label=(title) {
                @for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
                    line.grid x1=(LEFT) x2=(RIGHT) y1=(y(share)) y2=(y(share)) {}
                    text x=(LEFT - 6.0) y=(y(share) + 4.0) text-anchor="end" { (100.0 * share) "%" }
                }
                @for at in (step..=count).step_by(step) {
                    text x=(format!("{:.1}", x(at))) y="206" text-anchor="middle" { (at) }
                }
                text x=((LEFT + RIGHT) / 2.0) y="226" text-anchor="middle" { (axis) }
                @for line in lines {
                    polyline.(line.bot) points=(points(line)) { title { (line.bot) } }
                }
            }
        }
    }
}

/// The wins by their moves left, on an axis of so many `bars`.
pub fn histogram(wins_by_moves_left: &[u64], bars: usize) -> Markup {
    const WIDTH: f64 = 180.0;
    let tallest = wins_by_moves_left.iter().max().map_or(1.0, |&wins| wins as f64);
    let width = WIDTH / bars as f64;
    html! {
        svg.bars viewBox="0 0 180 72" role="img" aria-label="Wins by their moves left" {
            @for (left, &wins) in wins_by_moves_left.iter().enumerate() {
                @let height = 54.0 * wins as f64 / tallest;
                rect x=(format!("{:.1}", left as f64 * width)) y=(format!("{:.1}", 56.0 - height))
                    width=(format!("{:.1}", 0.85 * width)) height=(format!("{height:.1}")) {
                    title { (left) " left: " (wins) }
                }
            }
            line.grid x1="0" x2=(WIDTH) y1="56" y2="56" {}
            text x="0" y="70" { "0" }
            text x=(WIDTH) y="70" text-anchor="end" { (bars - 1) }
        }
    }
}

/// The board, with the mean number of tiles that a game cleared on each cell. Cells with more are
/// brighter.
pub fn heat_map(cleared: &[Vec<Option<u64>>], games: u64) -> Markup {
    let counts = cleared.iter().flatten().flatten().copied();
    let (least, most) = (counts.clone().min().unwrap_or(0), counts.max().unwrap_or(0));
    html! {
        div.heat style={ "--columns:" (cleared[0].len()) } {
            @for cell in cleared.iter().flatten() {
                @if let Some(tiles) = cell {
                    @let heat = 100 * (tiles - least) / (most - least).max(1);
                    @let mean = *tiles as f64 / games as f64;
                    i.bright[heat > 50] style={ "--heat:" (heat) "%" } {
                        (format!("{mean:.0$}", usize::from(mean < 9.95)))
                    }
                } @else {
                    span {}
                }
            }
        }
    }
}
