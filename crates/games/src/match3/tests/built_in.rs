//! The levels that come with the game.

use std::collections::HashSet;
use std::fs;

use crate::match3::{Bot, Level, Obstacle, Simulation};

#[test]
fn every_built_in_level_is_named_in_both_languages_and_found_by_its_code() {
    let mut names = HashSet::new();
    for level in Level::all_built_in() {
        let name = level.name.clone().unwrap();
        assert!(name.en != name.zh && names.insert(name.en) && names.insert(name.zh));
        assert!(level.tip.iter().all(|tip| tip.en != tip.zh));
        assert_eq!(&Level::from_code(&level.code()).unwrap(), level);
        assert!(Level::read(&level.code()).is_ok());
    }
}

/// Saves and records name these levels, so their IDs and order never change, and of their files
/// only the Chinese wording may.
#[test]
fn the_levels_of_version_1_are_those_that_were_released() {
    let mut checksum = crc32fast::Hasher::new();
    for id in Level::all_built_in().iter().filter(|it| it.version() == 1).filter_map(Level::id) {
        checksum.update(id.as_bytes());
        let path = format!("{}/levels/{id}.level", env!("CARGO_MANIFEST_DIR"));
        let file = fs::read_to_string(path).unwrap();
        for line in file.split_inclusive('\n').filter(|line| !line.contains("-zh:")) {
            checksum.update(line.as_bytes());
        }
    }
    assert_eq!(checksum.finalize(), 3_153_487_027);
}

#[test]
fn each_new_thing_arrives_in_an_easy_level_with_a_tip_and_a_guide() {
    let has = |level: &Level, obstacle| level.opening.obstacles[obstacle].total() > 0;
    type IsIn<'a> = &'a dyn Fn(&Level) -> bool;
    let things: [(&str, IsIn); 7] = [
        ("crate", &|level| has(level, Obstacle::Crate)),
        ("chain", &|level| has(level, Obstacle::Chain)),
        ("vine", &|level| has(level, Obstacle::Vine)),
        ("parcel", &|level| !level.rules.routes.exits.is_empty()),
        ("portal", &|level| !level.rules.routes.entrances.is_empty()),
        ("seeker", &|level| level.rules.makes_seekers),
        ("spawner", &|level| level.rules.drops.spawners().any(|it| !it.1.drops_parcels)),
    ];
    for (thing, is_in) in things {
        let lesson = Level::all_built_in().iter().find(|level| is_in(level)).expect(thing);
        assert!(lesson.tip.is_some() && lesson.guide.is_some(), "{thing}");
        let tally = Simulation::new(lesson, Bot::Casual, 0).unwrap().play(0..100);
        assert!(tally.win_rate().mean >= 0.9, "{thing}: {tally:?}");
    }
}
