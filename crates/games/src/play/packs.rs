//! The levels that come with a game, as its map lists them, and the rule that opens them.

use serde::{Deserialize, Serialize};

/// A player who is stuck may leave this many levels of a pack unwon behind them.
const SKIPS: usize = 2;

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
    /// Starts it, as the params `{"level": ID}`. Its record's category is `GAME/level/ID`.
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
            if is_won || follows_win || unwon <= SKIPS {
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
