//! What a level asks for, and how much of it is still wanted.

use serde::{Deserialize, Serialize};

use crate::match3::board::{Board, Cells, Damage, Mask, Obstacle, Special};

pub const MAX_GOALS: usize = 4;

/// One thing to achieve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Match3Goal"))]
#[serde(try_from = "GoalFields")]
pub struct Goal {
    /// What is counted.
    #[serde(flatten)]
    pub subject: Subject,
    /// How many are wanted at first.
    pub count: u32,
}

/// A goal as it is read. Serde would read a flattened field by building a tree of its whole input.
#[derive(Deserialize)]
struct GoalFields {
    r#type: String,
    count: u32,
    kind: Option<u8>,
    special: Option<Family>,
}

impl TryFrom<GoalFields> for Goal {
    type Error = &'static str;

    fn try_from(fields: GoalFields) -> Result<Self, Self::Error> {
        let special = fields.special.ok_or("missing field `special`");
        let subject = match &fields.r#type[..] {
            "score" => Subject::Score,
            "collect" => Subject::Collect { kind: fields.kind.ok_or("missing field `kind`")? },
            "parcel" => Subject::Parcel,
            "made" => Subject::Made { special: special? },
            "fired" => Subject::Fired { special: special? },
            name => {
                let obstacle = Obstacle::named(name);
                Subject::Layers { obstacle: obstacle.ok_or("no goal has this `type`")? }
            }
        };
        Ok(Self { subject, count: fields.count })
    }
}

/// What a goal counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Match3Subject"))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Subject {
    /// Tiles cleared.
    Score,
    /// Tiles of one kind cleared.
    Collect { kind: u8 },
    /// Parcels brought to an exit.
    Parcel,
    /// Specials made by lines or squares.
    Made { special: Family },
    /// Specials that went off.
    Fired { special: Family },
    /// The layers of an obstacle, all of which must go.
    #[serde(untagged)]
    // Left to itself, ts-rs would give even an untagged variant the tag.
    #[cfg_attr(test, ts(type = "{ type: import('./Match3Obstacle').Match3Obstacle }"))]
    Layers {
        #[serde(rename = "type")]
        obstacle: Obstacle,
    },
}

/// The specials that a goal or a spawner names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Match3Family"))]
#[serde(rename_all = "snake_case")]
pub enum Family {
    Stripe,
    Bomb,
    Prism,
    Seeker,
    Any,
}

impl Family {
    pub fn members(self) -> &'static [Special] {
        use Special::{Bomb, Column, Prism, Row, Seeker};

        match self {
            Self::Stripe => &[Row, Column],
            Self::Bomb => &[Bomb],
            Self::Prism => &[Prism],
            Self::Seeker => &[Seeker],
            Self::Any => &[Row, Column, Bomb, Prism, Seeker],
        }
    }

    /// Where its members are on a board.
    pub fn on<M: Mask>(self, board: &Board<M>) -> Cells<M> {
        self.members().iter().fold(Cells::NONE, |all, &special| all | board.of_special(special))
    }
}

/// Up to four goals, held in place so that a position can be copied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Goals {
    subjects: [Option<Subject>; MAX_GOALS],
    /// What each still wants; 0 past the last goal.
    pub left: [u32; MAX_GOALS],
}

impl Goals {
    pub fn new(list: &[Goal]) -> Self {
        let goals: [_; MAX_GOALS] = std::array::from_fn(|index| list.get(index));
        Self {
            subjects: goals.map(|goal| Some(goal?.subject)),
            left: goals.map(|goal| goal.map_or(0, |goal| goal.count)),
        }
    }

    /// Each goal's subject, with what it still wants.
    pub fn iter(&self) -> impl Iterator<Item = (Subject, u32)> {
        self.subjects.iter().zip(&self.left).map_while(|(&subject, &left)| Some((subject?, left)))
    }

    /// How many of this subject are still wanted.
    pub fn wanted(&self, subject: Subject) -> u32 {
        self.iter().find(|goal| goal.0 == subject).map_or(0, |(_, left)| left)
    }

    pub fn is_empty(&self) -> bool {
        self.subjects[0].is_none()
    }

    pub fn are_met(&self) -> bool {
        !self.is_empty() && self.left == [0; MAX_GOALS]
    }

    /// Counts the `tiles` of a board as cleared, along with the damage.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub fn count_cleared<M: Mask>(
        &mut self,
        board: &Board<M>,
        tiles: Cells<M>,
        damage: &Damage<M>,
    ) {
        self.count(|subject| match subject {
            Subject::Score => tiles.size(),
            Subject::Collect { kind } => (tiles & board.of_kind(kind)).size(),
            Subject::Fired { special } => (tiles & special.on(board)).size(),
            Subject::Layers { obstacle } => damage[obstacle].size(),
            Subject::Parcel | Subject::Made { .. } => 0,
        });
    }

    pub fn counts_made(&self) -> bool {
        self.iter().any(|(subject, _)| matches!(subject, Subject::Made { .. }))
    }

    pub fn count_made(&mut self, made: Special) {
        self.count(|subject| {
            matches!(subject, Subject::Made { special } if special.members().contains(&made)).into()
        });
    }

    pub fn count_delivered(&mut self, parcels: Cells<impl Mask>) {
        self.count(|subject| parcels.only_if(subject == Subject::Parcel).size());
    }

    /// An obstacle that has grown by a layer has one more to be removed.
    pub fn count_grown(&mut self, obstacle: Obstacle) {
        for (subject, left) in self.subjects.iter().zip(&mut self.left) {
            *left += u32::from(*subject == Some(Subject::Layers { obstacle }));
        }
    }

    #[inline(always)]
    fn count(&mut self, done: impl Fn(Subject) -> u32) {
        for (subject, left) in self.subjects.iter().map_while(|&it| it).zip(&mut self.left) {
            *left = left.saturating_sub(done(subject));
        }
    }
}
