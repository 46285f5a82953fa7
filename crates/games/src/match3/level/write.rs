//! A level as the shortest file that reads back the same, in the oldest version that can hold it.

use super::drawing::{self, Version};
use super::{Level, phrases};
use crate::match3::board::{Cells, Layers, Obstacle};
use crate::match3::rules::Rules;
use crate::packs::Words;

pub fn write(level: &Level, with_words: bool) -> String {
    let Level { rules, opening, stars: [two, three], .. } = level;
    let (moves, kinds) = (level.moves().unwrap_or(0), level.kinds());
    let mut lines = vec![format!("moves:{moves}\nkinds:{kinds}\nstars:{two} {three}")];
    lines.extend(level.goals().map(|goal| format!("goal:{}", phrases::write_goal(goal))));
    lines.extend(level.guide.map(|swap| format!("guide:{}", places([swap.from, swap.to]))));
    for (key, words) in [("name", &level.name), ("tip", &level.tip)] {
        if let (Some(Words { en, zh }), true) = (words, with_words) {
            let line = |key, text: &str| format!("{key}:\"{}\"", text.replace('"', "\"\""));
            lines.push(line(key.to_owned(), en));
            lines.extend((zh != en).then(|| line(format!("{key}-zh"), zh)));
        }
    }
    lines.extend(lines_of_version_2(rules));
    let ice = opening.obstacles[Obstacle::Ice];
    lines.extend((ice.total() > 0).then(|| format!("ice:{}", drawing::of_ice(opening, "/"))));
    lines.push(format!("board:{}", drawing::of_board(opening, "/")));
    // The version comes last, so that a link that is cut short is refused.
    lines.push(format!("version:{}", level.version()));
    lines.join("\n")
}

pub fn version(Level { rules, opening, .. }: &Level) -> Version {
    let ice = opening.obstacles[Obstacle::Ice];
    let needs_version_2 = rules.is_extended
        || ice.cells().any(|cell| ice.at(cell) == Layers::MAX)
        || opening.board.specials().meets(opening.board.gaps);
    if needs_version_2 { Version::Two } else { Version::One }
}

fn lines_of_version_2(Rules { makes_seekers, drops, routes, .. }: &Rules) -> Vec<String> {
    let mut lines = Vec::from_iter(makes_seekers.then(|| "seekers:yes".to_owned()));
    lines.extend(drops.weights.map(|weights| {
        let weights = (0..drops.kinds.into()).map(|kind| weights.of(kind).to_string());
        format!("weights:{}", Vec::from_iter(weights).join(" "))
    }));
    let spawners = drops.spawners().map(|(column, it)| phrases::write_spawner(column + 1, it));
    lines.extend(spawners.map(|spawner| format!("spawner:{spawner}")));
    lines.extend((drops.parcels_at_once > 1).then(|| format!("parcels:{}", drops.parcels_at_once)));
    lines.extend((!routes.exits.is_empty()).then(|| format!("exits:{}", places(routes.exits))));
    lines.extend(routes.portals().map(|(from, to)| format!("portal:{}", places([from, to]))));
    lines
}

fn places(cells: impl IntoIterator<Item = Cells>) -> String {
    let places = cells.into_iter().map(Cells::place);
    Vec::from_iter(places.map(|(row, column)| format!("{},{}", row + 1, column + 1))).join(" ")
}
