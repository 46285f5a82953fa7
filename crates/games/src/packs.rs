//! The levels that come with a game, as its map lists them.

use serde::Serialize;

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

/// A short text in each of the app's languages.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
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
