//! Writes a report on Match-3 levels as CSV: a row for each level and bot, and one for each file
//! that was refused.

use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
};

use ::csv::{QuoteStyle, WriterBuilder};

use super::{
    Rating,
    report::{Details, RatedLevel, Report},
};

/// The columns that every report has. Those for goals, moves left and cells follow.
const COLUMNS: [&str; 19] = [
    "level",
    "name",
    "error",
    "bot",
    "skill",
    "games",
    "moves",
    "win_rate",
    "win_rate_low",
    "win_rate_high",
    "mean_score",
    "one_star",
    "two_stars",
    "three_stars",
    "mean_moves_left",
    "near_misses",
    "reshuffles_per_game",
    "stuck",
    "most_failed_goal",
];

/// How many of the other columns the report's levels need.
struct ExtraColumns {
    goals: usize,
    moves_left: usize,
    /// The row and column of each cell, from 0.
    cells: Vec<(usize, usize)>,
}

/// Whether a file begins as a report does.
pub fn is_report(path: &Path) -> bool {
    let mut head = Vec::new();
    let is_read = File::open(path).and_then(|file| file.take(64).read_to_end(&mut head)).is_ok();
    is_read && String::from_utf8_lossy(&head).contains(&COLUMNS[..4].join(","))
}

pub fn write(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    // Without a byte order mark, Excel does not take the file for UTF-8.
    out.write_all("\u{feff}".as_bytes())?;
    let extra = ExtraColumns::of(report);
    let header = extra.header();
    writeln!(out, "{}", header.join(","))?;
    // Where a spreadsheet splits at semicolons, the quotes keep a name that has one together.
    let mut writer = WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(out);
    for level in &report.levels {
        for (rating, details) in &level.bots {
            writer.write_record(row(level, rating, details, &extra))?;
        }
    }
    for (source, error) in &report.refused {
        let mut row = vec![as_text(source), String::new(), as_text(error)];
        row.resize(header.len(), String::new());
        writer.write_record(row)?;
    }
    writer.flush()
}

impl ExtraColumns {
    fn of(report: &Report) -> Self {
        let most = |count: fn(&Details) -> usize| {
            let bots = report.levels.iter().flat_map(|level| &level.bots);
            bots.map(|(_, details)| count(details)).max().unwrap_or(0)
        };
        let (rows, columns) = (most(|it| it.cleared.len()), most(|it| it.cleared[0].len()));
        Self {
            goals: most(|it| it.failed_goals.len()),
            moves_left: most(|it| it.wins_by_moves_left.len()),
            cells: (0..rows * columns).map(|cell| (cell / columns, cell % columns)).collect(),
        }
    }

    fn header(&self) -> Vec<String> {
        let mut names = Vec::from(COLUMNS.map(String::from));
        names.extend(
            (1..=self.goals).flat_map(|n| [format!("goal_{n}"), format!("goal_{n}_failed")]),
        );
        names.extend((0..self.moves_left).map(|left| format!("wins_with_{left}_left")));
        names.extend(
            self.cells.iter().map(|(row, column)| format!("cleared_r{}_c{}", row + 1, column + 1)),
        );
        names
    }
}

fn row(
    level: &RatedLevel,
    rating: &Rating,
    details: &Details,
    extra: &ExtraColumns,
) -> Vec<String> {
    let wins = rating.wins.unwrap_or_default();
    let per_game = |count: u64| format!("{:.3}", count as f64 / rating.games as f64);
    let failed = details.failed_goals.iter().filter(|goal| goal.games > 0);
    let fixed: [String; COLUMNS.len()] = [
        as_text(&level.source),
        as_text(level.level.name().unwrap_or_default()),
        String::new(),
        rating.bot.clone(),
        or_empty(rating.skill),
        rating.games.to_string(),
        or_empty(level.level.moves()),
        format!("{:.4}", wins.win_rate),
        format!("{:.4}", wins.win_rate_interval[0]),
        format!("{:.4}", wins.win_rate_interval[1]),
        format!("{:.1}", rating.mean_score),
        wins.stars[0].to_string(),
        wins.stars[1].to_string(),
        wins.stars[2].to_string(),
        or_empty(details.mean_moves_left().map(|mean| format!("{mean:.2}"))),
        details.near_misses.to_string(),
        per_game(details.reshuffles),
        details.stuck.to_string(),
        or_empty(failed.max_by_key(|goal| goal.games).map(|goal| &goal.goal)),
    ];
    let goals = (0..extra.goals).map(|index| details.failed_goals.get(index));
    let goals =
        goals.flat_map(|it| [or_empty(it.map(|it| &it.goal)), or_empty(it.map(|it| it.games))]);
    let wins_with = |left: usize| details.wins_by_moves_left.get(left).unwrap_or(&0).to_string();
    let cleared = |&(row, column): &(usize, usize)| *details.cleared.get(row)?.get(column)?;
    let cells = extra.cells.iter().map(|cell| or_empty(cleared(cell).map(per_game)));
    fixed
        .into_iter()
        .chain(goals)
        .chain((0..extra.moves_left).map(wins_with))
        .chain(cells)
        .collect()
}

fn or_empty(value: Option<impl ToString>) -> String {
    value.map_or_else(String::new, |value| value.to_string())
}

/// Puts an apostrophe before what a spreadsheet would run as a formula, or take for a number, a
/// date, a time or a truth value.
fn as_text(text: &str) -> String {
    const MONTHS: &str =
        "january february march april may june july august september october november december";
    let lower = text.trim().to_lowercase();
    let is_formula = text.starts_with(['\t', '\r', '\n'])
        || lower.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    let fits_a_value = |word: &str| {
        ["", "e", "t", "a", "p", "am", "pm", "年", "月", "日", "时", "分", "秒"].contains(&word)
            || (word.len() >= 3 && MONTHS.split(' ').any(|month| month.starts_with(word)))
    };
    let mut words = lower.split(|symbol: char| !symbol.is_alphabetic());
    let is_value = ["true", "false"].contains(&&lower[..])
        || (lower.contains(char::is_numeric) && words.all(fits_a_value));
    if is_formula || is_value { format!("'{text}") } else { text.to_owned() }
}
