//! The bitboard rules against the obvious ones, and on drawn boards.

mod bots;
mod built_in;
mod drawn;
mod generated;
mod level_files;
mod obstacles;
mod oracle;
mod properties;
mod tuning;

use std::fs;
use std::path::{Path, PathBuf};

use super::board::Obstacle;
use super::level::file::drawing::{self, Version};
use super::rules::{Position, Rules};
use super::{Level, Swap, Table};
use crate::random::Random;

/// A board drawn as in a level file, with `/` between its rows. A dot is an empty cell.
fn position(rows: &str) -> Position {
    let marks = |text: &str| drawing::read_cells(text, Version::Two).unwrap();
    let width = marks(rows.split('/').next().unwrap()).len() as u32;
    drawing::board(width, &marks(&rows.replace('/', " "))).unwrap()
}

/// A game of eight kinds with specials on such a board.
fn drawn(rows: &str) -> Table {
    let rules = Rules { makes_specials: true, ..Rules::plain(8) };
    Table::new(&rules, position(rows), Random::new(0))
}

/// Checks that a level reads back the same from its code, which spells out default stars, and from
/// its file, which does not.
#[track_caller]
fn assert_comes_back_whole(level: &Level) {
    assert_eq!(Level::from_code(&level.code()), Ok(level.clone().with_stars(level.stars())));
    assert_eq!(Level::from_code(&level.to_file()).as_ref(), Ok(level), "{}", level.to_file());
}

fn swap_of(table: &Table, from: usize, to: usize) -> Swap {
    let cell = |index| table.position.board.cell(index as u32).unwrap();
    Swap::new(cell(from), cell(to)).unwrap()
}

fn files_in(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_in(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

#[test]
fn each_layer_uses_only_those_before_it() {
    const LAYERS: [&str; 6] = ["board", "rules", "bots", "level", "simulation", "game"];
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/match3");
    for (index, layer) in LAYERS.iter().enumerate() {
        for file in files_in(&folder.join(layer)) {
            let source = fs::read_to_string(&file).unwrap();
            for line in source.lines().filter(|line| !line.trim_start().starts_with("//")) {
                let names = |later| [format!("match3::{later}"), format!("super::{later}")];
                let mut later = LAYERS[index + 1..].iter().flat_map(names);
                let is_upward =
                    later.any(|name| line.contains(&name)) || line.contains("match3::{");
                assert!(!is_upward, "{}: {line}", file.display());
            }
        }
    }
}

#[test]
fn an_obstacle_has_the_same_name_in_json() {
    Obstacle::all().for_each(|obstacle| assert_eq!(serde_json::json!(obstacle), obstacle.name()));
}
