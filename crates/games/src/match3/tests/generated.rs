//! Levels that are made up from a seed.

use std::collections::HashSet;

use crate::match3::{Bot, Level, Simulation};

#[test]
fn generated_levels_are_valid_varied_and_won_about_half_of_the_time() {
    let levels = Vec::from_iter((0..60).chain([u64::MAX]).map(Level::generate));
    let mut checksum = crc32fast::Hasher::new();
    for level in &levels {
        assert_eq!(Level::read(&level.to_file()).as_ref(), Ok(level));
        let rate = Simulation::new(level, Bot::Greedy, 1).unwrap().play(0..100).win_rate().mean;
        assert!((0.25..=0.8).contains(&rate), "{rate}\n{}", level.to_file());
        checksum.update(level.code().as_bytes());
    }
    let files = String::from_iter(levels.iter().map(Level::to_file));
    let things = [
        "ice", "crates", "chains", "vines", "parcels", "of kind", "make", "fire", "portal",
        "spawner",
    ];
    things.iter().for_each(|thing| assert!(files.contains(thing), "{thing}"));
    let boards =
        HashSet::<_>::from_iter(files.split("board:").map(|it| it.split("version").next()));
    assert!(boards.len() > 55);
    // Sets of levels are published by their seeds, so what a seed makes never changes.
    assert_eq!(checksum.finalize(), 2_356_856_555);
}
