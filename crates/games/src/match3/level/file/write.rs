//! Writes a level as a level file, in the oldest version that can hold it. Reading the file gives
//! the same level.

use super::drawing::{self, Version};
use super::entries::{Entries, SEPARATORS};
use super::fault::Result;
use super::{phrases, read};
use crate::match3::board::{Cells, Layers, Obstacle};
use crate::match3::level::Level;
use crate::match3::rules::Rules;
use crate::play::packs::Words;

/// A key and its value.
type Line = (&'static str, String);

/// The shortest file, for setups and links.
pub fn code(level: &Level, with_words: bool) -> String {
    let mut lines = moves_and_goals(level, Some(level.stars()));
    lines.extend(words(level).filter(|_| with_words).map(|(key, text)| (key, quoted(text))));
    lines.extend(lines_of_version_2(&level.rules));
    lines.extend(has_ice(level).then(|| ("ice", drawing::of_ice(&level.opening, "/"))));
    lines.push(("board", drawing::of_board(&level.opening, "/")));
    // The version comes last, so that a link that is cut short is refused.
    lines.push(("version", level.version().to_string()));
    Vec::from_iter(lines.iter().map(|(key, value)| format!("{key}:{value}"))).join("\n")
}

/// The file as a person would type it.
pub fn file(level: &Level) -> String {
    let mut lines = vec![("version", level.version().to_string())];
    lines.extend(words(level).map(|(key, text)| (key, quoted_if_needed(text))));
    lines.extend(moves_and_goals(level, level.stars));
    lines.extend(lines_of_version_2(&level.rules));
    let mut text = String::from_iter(lines.iter().map(|(key, value)| format!("{key}: {value}\n")));
    text += &grid("board", &drawing::rows_of_board(&level.opening));
    text.extend(has_ice(level).then(|| grid("ice", &drawing::rows_of_ice(&level.opening))));
    text
}

/// Replaces the numbers of the `moves` and `stars` lines, and adds the second if it is missing.
pub fn moves_and_stars_into(level: &Level, text: &str) -> Result<String> {
    read::read(text)?;
    let entries = Entries::read(text, read::has_likely_value)?;
    let digits_of = |key| entries.all(key).find_map(|entry| entry.digits_in(text));
    let moves = digits_of("moves").expect("a file that reads has its moves");
    let [two, three] = level.stars();
    let stars = match digits_of("stars") {
        Some(digits) => {
            let between = text[digits.clone()].trim_matches(char::is_numeric);
            (digits, format!("{two}{between}{three}"))
        }
        None => {
            let end = text[moves.end..].find(['\r', '\n']).map_or(text.len(), |at| moves.end + at);
            let line_break =
                ["\r\n", "\r"].into_iter().find(|it| text.contains(it)).unwrap_or("\n");
            // In a spreadsheet each number gets a cell, as that of the moves has.
            let line = match text[..moves.start].chars().next_back() {
                Some(gap) if SEPARATORS.contains(&gap) => format!("stars{gap}{two}{gap}{three}"),
                _ => format!("stars: {two} {three}"),
            };
            (end..end, format!("{line_break}{line}"))
        }
    };
    let mut edits = [(moves, level.moves().unwrap_or(0).to_string()), stars];
    edits.sort_by_key(|(place, _)| place.start);
    let mut text = text.to_owned();
    edits.into_iter().rev().for_each(|(place, numbers)| text.replace_range(place, &numbers));
    Ok(text)
}

pub fn version(Level { rules, opening, .. }: &Level) -> Version {
    let ice = opening.obstacles[Obstacle::Ice];
    let needs_version_2 = rules.is_extended
        || ice.cells().any(|cell| ice.at(cell) == Layers::MAX)
        || opening.board.specials().intersects(opening.board.gaps);
    if needs_version_2 { Version::Two } else { Version::One }
}

fn has_ice(level: &Level) -> bool {
    level.opening.obstacles[Obstacle::Ice].total() > 0
}

fn moves_and_goals(level: &Level, stars: Option<[u32; 2]>) -> Vec<Line> {
    let moves = level.moves().unwrap_or(0);
    let mut lines = vec![("moves", moves.to_string()), ("kinds", level.kinds().to_string())];
    lines.extend(stars.map(|[two, three]| ("stars", format!("{two} {three}"))));
    lines.extend(level.goal_texts().map(|goal| ("goal", goal)));
    lines.extend(level.guide.map(|swap| ("guide", places([swap.from, swap.to]))));
    lines
}

/// The name and the tip. Chinese that is the same as the English is left out.
fn words(level: &Level) -> impl Iterator<Item = (&'static str, &str)> {
    let keys = [("name", "name-zh", &level.name), ("tip", "tip-zh", &level.tip)];
    keys.into_iter().flat_map(|(english, chinese, words)| {
        words.iter().flat_map(move |Words { en, zh }| {
            [(english, &en[..])].into_iter().chain((zh != en).then_some((chinese, &zh[..])))
        })
    })
}

fn lines_of_version_2(Rules { makes_seekers, drops, routes, .. }: &Rules) -> Vec<Line> {
    let mut lines = Vec::from_iter(makes_seekers.then(|| ("seekers", "yes".to_owned())));
    lines.extend(drops.weights.map(|weights| {
        let weights = (0..drops.kinds.into()).map(|kind| weights.of(kind).to_string());
        ("weights", Vec::from_iter(weights).join(" "))
    }));
    let spawners = drops.spawners().map(|(column, it)| phrases::write_spawner(column + 1, it));
    lines.extend(spawners.map(|spawner| ("spawner", spawner)));
    let at_once = drops.parcels_at_once;
    lines.extend((at_once > 1).then(|| ("parcels", at_once.to_string())));
    lines.extend((!routes.exits.is_empty()).then(|| ("exits", places(routes.exits))));
    lines.extend(routes.portals().map(|(from, to)| ("portal", places([from, to]))));
    lines
}

fn places(cells: impl IntoIterator<Item = Cells>) -> String {
    let places = cells.into_iter().map(Cells::place);
    Vec::from_iter(places.map(|(row, column)| format!("{},{}", row + 1, column + 1))).join(" ")
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}

fn quoted_if_needed(text: &str) -> String {
    let line = format!("name: {text}");
    let reads_back = Entries::read(&line, read::has_likely_value)
        .is_ok_and(|entries| entries.all("name").any(|entry| entry.text() == text));
    if reads_back { text.to_owned() } else { quoted(text) }
}

/// A key, and below it the rows with their columns aligned.
fn grid(key: &str, rows: &[Vec<String>]) -> String {
    let width_of = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let line = |row: &Vec<String>| {
        let cells = row.iter().enumerate().map(|(at, cell)| format!("{cell:0$}", width_of(at)));
        format!("{}\n", Vec::from_iter(cells).join(" ").trim_end())
    };
    format!("{key}:\n{}", String::from_iter(rows.iter().map(line)))
}
