//! The levels that come with the game.

use std::collections::HashSet;

use crate::match3::Level;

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
