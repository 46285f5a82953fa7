//! The packs of levels that come with a game, and the rule for which levels a player may play.

use serde::{Deserialize, Serialize};

/// A player may skip this many levels of a pack and still go on.
const MAX_SKIPPED_LEVELS: usize = 2;

/// Levels that belong together, in the order of play.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Pack {
    /// Its name on the map.
    pub name: Words,
    /// Its levels.
    pub levels: Vec<Listing>,
}

/// A level on the map.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Listing {
    /// The params `{"level": ID}` start the level. Its records are in the category `GAME/level/ID`.
    pub id: String,
    /// Its name, if it has more than a number.
    pub name: Option<Words>,
}

/// The IDs of the levels that can be played: the first three of each pack, one more for each win in
/// it, and any that is won or follows a win.
pub fn open_levels<'a>(packs: &'a [Pack], won: &[String]) -> Vec<&'a str> {
    let mut open = Vec::new();
    for pack in packs {
        let (mut unwon, mut follows_win) = (0, true);
        for Listing { id, .. } in &pack.levels {
            let is_won = won.contains(id);
            if is_won || follows_win || unwon <= MAX_SKIPPED_LEVELS {
                open.push(&id[..]);
            }
            follows_win = is_won;
            unwon += usize::from(!is_won);
        }
    }
    open
}

/// A short text in each of the app's languages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Words {
    /// In English.
    pub en: String,
    /// In Chinese.
    pub zh: String,
}

impl From<[&str; 2]> for Words {
    fn from([en, zh]: [&str; 2]) -> Self {
        Self { en: en.to_owned(), zh: zh.to_owned() }
    }
}
