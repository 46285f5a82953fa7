//! Writes a report on Match-3 levels as one HTML file, with no script and nothing to fetch. Maud
//! escapes all users' text.

use gridlight_games::match3::Analysis;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{
    Rating,
    plots::{Line, heat_map, histogram, line_chart},
    report::{Details, RatedLevel, Report},
};

pub fn page(report: &Report) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "Match-3 level report" }
                style { (PreEscaped(include_str!("report.css"))) }
            }
            body {
                h1 { "Match-3 level report" }
                @if let Some((rating, _)) = report.levels.first().and_then(|level| level.bots.first()) {
                    p.quiet {
                        "Each bot played " (rating.games) " games of each level, on the same deals. "
                        "Ranges are 95% intervals. Bots compare levels; they do not predict how often people win."
                    }
                }
                @if !report.refused.is_empty() {
                    h2 { "Not rated" }
                    ul { @for (_, error) in &report.refused { li { (error) } } }
                }
                @if report.levels.len() > 1 { (overview(&report.levels)) }
                @for (number, level) in (1..).zip(&report.levels) { (section(number, level)) }
            }
        }
    }
}

fn overview(levels: &[RatedLevel]) -> Markup {
    let win_rate = |rating: &Rating| rating.wins.unwrap_or_default().win_rate;
    let lines = levels[0].bots.iter().enumerate().map(|(index, (rating, _))| Line {
        bot: &rating.bot,
        shares: levels.iter().map(|level| win_rate(&level.bots[index].0)).collect(),
    });
    html! {
        (line_chart("Games won", "level", &Vec::from_iter(lines)))
        div.scrolls { table.overview {
            tr { th scope="col" { "level" } (bot_headings(&levels[0])) }
            @for (number, level) in (1..).zip(levels) {
                tr {
                    th scope="row" { (number) ". " a href={ "#level-" (number) } { bdi { (level.title()) } } }
                    @for (rating, _) in &level.bots {
                        @let rate = percent(win_rate(rating));
                        td.(rating.bot) { (rate) div.meter style={ "width:" (rate) } {} }
                    }
                }
            }
        } }
    }
}

fn section(number: usize, rated: &RatedLevel) -> Markup {
    let RatedLevel { source, level, bots } = rated;
    let ((width, height), moves, [two, three]) =
        (level.size(), level.moves().unwrap_or(0), level.stars());
    let bars = bots.iter().map(|(_, it)| it.wins_by_moves_left.len()).fold(2, usize::max);
    let row = |heading: &str, cell: &dyn Fn(&Rating, &Details) -> Markup| {
        html! { tr {
            th scope="row" { (heading) }
            @for (rating, details) in bots { td.(rating.bot) data-bot=(rating.bot) { (cell(rating, details)) } }
        } }
    };
    let near_misses = format!("near misses: won with {} more moves", Analysis::NEAR_MISS_MOVES);
    let lines = bots.iter().map(|(rating, details)| won_by_move(rating, details, moves));
    html! { section id={ "level-" (number) } {
        h2 { bdi { (rated.title()) } }
        p.quiet {
            bdi { (source) } " · " (width) " × " (height) ", " (level.kinds()) " kinds · " (moves) " moves · "
            "two stars with " (two) " left, three with " (three)
        }
        div.scrolls { table.details {
            tr { td {} (bot_headings(rated)) }
            (row("games won", &|rating, _| win_rate(rating)))
            (row("wins with 1, 2 and 3 stars", &|rating, _| {
                let [one, two, three] = rating.wins.unwrap_or_default().stars;
                html! { (one) " · " (two) " · " (three) }
            }))
            (row("moves left at wins", &|_, details| html! {
                @if let Some(mean) = details.mean_moves_left() {
                    (format!("{mean:.1}")) " on average" (histogram(&details.wins_by_moves_left, bars))
                } @else { "no wins" }
            }))
            (row(&near_misses, &|rating, details| of_losses(details.near_misses, rating, details)))
            @for (index, goal) in level.goal_texts().enumerate() {
                (row(&format!("goal failed: {goal}"), &|rating, details| {
                    of_losses(details.failed_goals[index].games, rating, details)
                }))
            }
            @if bots.iter().any(|(_, details)| details.stuck > 0) {
                (row("no room for a move", &|rating, details| of_losses(details.stuck, rating, details)))
            }
            (row("reshuffles in a game", &|rating, details| {
                html! { (format!("{:.3}", details.reshuffles as f64 / rating.games as f64)) }
            }))
            (row("heat map: tiles cleared in a game", &|rating, details| heat_map(&details.cleared, rating.games)))
        } }
        (line_chart("Games won by each move", "move", &Vec::from_iter(lines)))
    } }
}

fn bot_headings(level: &RatedLevel) -> Markup {
    html! { @for (rating, _) in &level.bots {
        th scope="col" {
            span.key.(rating.bot) { (rating.bot) }
            @if let Some(skill) = rating.skill { small { " skill " (skill) } }
        }
    } }
}

fn win_rate(rating: &Rating) -> Markup {
    let wins = rating.wins.unwrap_or_default();
    let [low, high] = wins.win_rate_interval.map(percent);
    html! { b { (percent(wins.win_rate)) } small { " " (low) " to " (high) } }
}

fn of_losses(count: u64, rating: &Rating, details: &Details) -> Markup {
    match rating.games - details.wins() {
        0 => html! { "no losses" },
        losses => {
            html! { (percent(count as f64 / losses as f64)) small { " of " (losses) " losses" } }
        }
    }
}

fn won_by_move<'a>(rating: &'a Rating, details: &Details, moves: u32) -> Line<'a> {
    let won_after =
        |made: u32| details.wins_by_moves_left.iter().skip((moves - made) as usize).sum::<u64>();
    let shares = (1..=moves).map(|made| won_after(made) as f64 / rating.games as f64);
    Line { bot: &rating.bot, shares: shares.collect() }
}

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}
