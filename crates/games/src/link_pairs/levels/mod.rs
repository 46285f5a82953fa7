//! The levels of Link Pairs, which bring in the rules one by one. A level fixes the board's shape
//! and rules, and its tiles are dealt at random. The protocol and the app call a level a "stage".

mod guide;
mod list;

pub use self::guide::Guide;
use self::list::PACKS;
use super::gravity::Gravity;
use super::layouts::Layout;
use super::messages::Params;
use super::view::LevelView;
use crate::play::packs::{Listing, Pack};

/// In English and in Chinese.
type Text = [&'static str; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Outline {
    Rectangle(u32, u32),
    Shaped(Layout),
}

#[derive(Debug, PartialEq, Eq)]
pub struct PairsLevel {
    pub id: &'static str,
    name: Text,
    tip: Text,
    outline: Outline,
    inside_only: bool,
    gravity: Gravity,
    pub is_timed: bool,
}

impl PairsLevel {
    const fn new(id: &'static str, outline: Outline, name: Text, tip: Text) -> Self {
        Self { id, name, tip, outline, inside_only: false, gravity: Gravity::None, is_timed: false }
    }

    const fn inside_only(self) -> Self {
        Self { inside_only: true, ..self }
    }

    const fn under(self, gravity: Gravity) -> Self {
        Self { gravity, ..self }
    }

    const fn timed(self) -> Self {
        Self { is_timed: true, ..self }
    }

    pub fn named(id: &str) -> Option<&'static Self> {
        all().find(|level| level.id == id)
    }

    pub fn is_first(&self) -> bool {
        all().next() == Some(self)
    }

    /// The params of a free game with this level's board and rules.
    pub fn params(&self) -> Params {
        let (width, height, layout) = match self.outline {
            Outline::Rectangle(width, height) => (Some(width), Some(height), None),
            Outline::Shaped(layout) => (None, None, Some(layout)),
        };
        Params {
            width,
            height,
            layout,
            inside_only: Some(self.inside_only),
            gravity: Some(self.gravity),
            timed: Some(self.is_timed),
            ..Params::default()
        }
    }

    /// The longest times that earn three stars and two. The time for each pair grows with the
    /// board, since a pair takes longer to find among many.
    pub fn star_times(&self) -> [u32; 2] {
        let pairs = match self.outline {
            Outline::Rectangle(width, height) => width * height / 2,
            Outline::Shaped(layout) => layout.template(false).pairs_left(),
        };
        let three = (pairs * (2000 + 30 * pairs)).next_multiple_of(5000);
        [three, (three * 3 / 2).next_multiple_of(5000)]
    }

    pub fn view(&self) -> LevelView {
        let before = all().take_while(|level| level.id != self.id).count();
        let [three_stars_ms, two_stars_ms] = self.star_times();
        LevelView {
            id: self.id.to_owned(),
            number: before as u32 + 1,
            name: self.name.into(),
            tip: self.tip.into(),
            next: all().nth(before + 1).map(|level| level.id.to_owned()),
            three_stars_ms,
            two_stars_ms,
        }
    }
}

pub fn packs() -> Vec<Pack> {
    let listing =
        |level: &PairsLevel| Listing { id: level.id.to_owned(), name: Some(level.name.into()) };
    let pack = |(name, levels): (Text, &[PairsLevel])| Pack {
        name: name.into(),
        levels: levels.iter().map(listing).collect(),
    };
    PACKS.map(pack).into()
}

fn all() -> impl Iterator<Item = &'static PairsLevel> {
    PACKS.into_iter().flat_map(|(_, levels)| levels)
}
