//! A level as the editor holds it: all that a level file can say, whether or not it can be played.
//!
//! A draft is checked by writing its level file and reading that back, so the rules for a valid
//! level exist only in the file's reader. Browsers store drafts, so a new field here must have a
//! default.

use serde::{Deserialize, Serialize};

use super::file::fault::{Fault, Reason};
use super::file::phrases::{MAX_COUNT, MAX_WEIGHT};
use super::file::read::{self, MAX_PARCELS_AT_ONCE, MAX_TEXT_CHARACTERS};
use super::{Level, MIN_KINDS, stars};
use crate::error::{Error, ErrorCode, Result, check_range};
use crate::match3::board::{
    Board, Cells, Layers, MAX_KINDS, MAX_SIDE, Obstacle, Obstacles, Special, Swap, Tile,
};
use crate::match3::rules::{
    Drops, Family, Goal, Goals, MAX_GOALS, Position, Routes, Rules, Spawn, Spawner, Weights,
};
use crate::play::packs::Words;
use crate::play::protocol::Slide;

/// A level that is being drawn. Cells are numbered from 0 in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, rename = "Match3Draft"))]
#[serde(deny_unknown_fields)]
pub struct Draft {
    /// A language that is left empty takes the other's text.
    name: Words,
    tip: Words,
    width: u32,
    cells: Vec<DraftCell>,
    moves: u32,
    /// The moves to have left for two stars and for three. Null for the default, which depends on
    /// `moves`.
    stars: Option<[u32; 2]>,
    /// The count of an obstacle's goal is ignored, since all of it must go.
    goals: Vec<Goal>,
    kinds: u8,
    /// Each kind's chance to drop in. A kind that is not listed has 1.
    weights: Vec<u8>,
    seekers: bool,
    spawners: Vec<DraftSpawner>,
    parcels_at_once: u8,
    portals: Vec<Slide>,
    guide: Option<Slide>,
}

/// `{}` is a random tile. Each obstacle is given by its layers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Match3DraftCell", optional_fields))]
#[serde(deny_unknown_fields)]
struct DraftCell {
    #[serde(skip_serializing_if = "Option::is_none")]
    hole: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    special: Option<Special>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ice: Option<u8>,
    #[serde(rename = "crate", skip_serializing_if = "Option::is_none")]
    crate_layers: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chain: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    vine: Option<u8>,
    /// If no cell is an exit, parcels leave wherever a tile falls no further.
    #[serde(skip_serializing_if = "Option::is_none")]
    exit: Option<bool>,
}

/// What one column drops, each thing by its weight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Match3DraftSpawner"))]
#[serde(deny_unknown_fields)]
struct DraftSpawner {
    /// From 0.
    column: u32,
    parcels: bool,
    any: u8,
    kinds: [u8; MAX_KINDS as usize],
    stripe: u8,
    bomb: u8,
    prism: u8,
    seeker: u8,
}

/// The most that a draft may hold. A draft past these is refused as `bad_params`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, rename = "Match3DraftLimits"))]
pub struct DraftLimits {
    side: u32,
    least_kinds: u8,
    kinds: u8,
    moves: u32,
    goals: usize,
    goal_count: u32,
    weight: u32,
    parcels_at_once: u32,
    text_characters: u32,
    /// Not a limit of the draft: the percentage points by which tuning may miss the wanted rate.
    win_rate_tolerance: u8,
}

/// What the engine makes of a draft.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, rename = "Match3DraftCheck"))]
pub struct DraftCheck {
    /// Its level file, if it can be played.
    file: Option<String>,
    /// Otherwise its first fault.
    fault: Option<DraftFault>,
    /// The cells that collect its parcels: those that were drawn, or else the default ones.
    exits: Vec<u32>,
    /// Its stars: those that were given, or else the default ones.
    stars: [u32; 2],
}

/// A fault, with its place in the draft's cells and goals rather than in the lines of a file.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Match3DraftFault"))]
struct DraftFault {
    reason: Reason,
    /// The key of the level file whose value is at fault.
    key: Option<&'static str>,
    /// The cells at fault.
    cells: Vec<u32>,
    /// The index of the goal at fault.
    goal: Option<usize>,
}

impl Draft {
    pub const LIMITS: DraftLimits = DraftLimits {
        side: MAX_SIDE,
        least_kinds: MIN_KINDS,
        kinds: MAX_KINDS,
        moves: Level::MAX_MOVES,
        goals: MAX_GOALS,
        goal_count: MAX_COUNT,
        weight: MAX_WEIGHT,
        parcels_at_once: MAX_PARCELS_AT_ONCE,
        text_characters: MAX_TEXT_CHARACTERS,
        win_rate_tolerance: Level::WIN_RATE_TOLERANCE,
    };

    /// The draft of a level file. Its goals may be out of reach.
    pub fn read(text: &str) -> Result<Self> {
        Ok(Self::from(&read::read(text)?.level))
    }

    /// Its level, whose goals may be out of reach.
    pub fn level(&self) -> Result<Level> {
        Ok(read::read(&self.unchecked()?.to_file())?.level)
    }

    /// Checks the draft by the rules of a level file. A fault in the level is part of the result,
    /// and only a malformed draft is an error.
    pub fn check(&self) -> Result<DraftCheck> {
        let (mut file, mut fault, mut exits) = (None, None, Vec::new());
        match self.unchecked() {
            Ok(unchecked) => {
                exits = exits_of(&unchecked);
                let text = unchecked.to_file();
                match Level::read(&text) {
                    Ok(level) => file = Some(level.to_file()),
                    Err(error) => fault = Some(self.place(fault_in(error)?, &unchecked, &text)),
                }
            }
            Err(error) => fault = Some(self.place_by_cell(fault_in(error)?)),
        }
        let stars = self.stars.unwrap_or_else(|| stars::by_default(self.moves));
        Ok(DraftCheck { file, fault, exits, stars })
    }

    fn place_by_cell(&self, Fault { key, cell, reason, .. }: Fault) -> DraftFault {
        let cells = Vec::from_iter(cell.map(|[row, column]| (row - 1) * self.width + column - 1));
        DraftFault { reason, key, cells, goal: None }
    }

    /// Places a fault that was found in `text`, the file of the `unchecked` level.
    fn place(&self, fault: Fault, unchecked: &Level, text: &str) -> DraftFault {
        let Level { opening, rules, guide, .. } = unchecked;
        let earlier_lines = text.lines().take(fault.line.unwrap_or(1) as usize - 1);
        let index = earlier_lines.filter(|line| line.split(':').next() == fault.key).count();
        let mut placed = self.place_by_cell(fault);
        let cells = match placed.key {
            Some("exits") => rules.routes.exits,
            Some("guide") => guide.map_or(Cells::NONE, |swap| swap.from | swap.to),
            Some("spawner") => {
                rules.drops.spawners().nth(index).map_or(Cells::NONE, |it| opening.top_of(it.0))
            }
            _ => Cells::NONE,
        };
        if placed.cells.is_empty() {
            placed.cells = opening.board.indices(cells);
        }
        placed.goal = (placed.key == Some("goal")).then_some(index);
        placed
    }

    /// The draft as a level that has not been checked. It may be written as a file, but must not be
    /// played.
    fn unchecked(&self) -> Result<Level> {
        check_range("draft.moves", self.moves, 1..=Level::MAX_MOVES)?;
        check_range("draft.goals", self.goals.len(), 0..=MAX_GOALS)?;
        let mut opening = self.position()?;
        opening.moves_left = Some(self.moves);
        opening.goals = Goals::new(&self.goals);
        let board = &opening.board;

        let ends = |name: &str, Slide { from, to }| {
            let ends = board.cell(from).zip(board.cell(to));
            ends.ok_or_else(|| malformed(format!("{name}: {from} or {to} is off the board")))
        };
        let portals = self.portals.iter().map(|&portal| ends("portals", portal));
        let portals = portals.collect::<Result<Vec<_>>>()?;
        let mut routes = Routes::with_portals(opening.cells(), &portals)
            .map_err(|(_, fault)| Fault { key: Some("portal"), ..fault.into() })?;
        let exits = board.cells().zip(&self.cells).filter(|it| it.1.exit == Some(true));
        routes.exits = exits.map(|it| it.0).collect();
        let guide = self.guide.map(|guide| {
            let (from, to) = ends("guide", guide)?;
            Swap::new(from, to).ok_or_else(|| malformed("guide: its cells are not neighbours"))
        });

        let (drops, makes_seekers) = (self.drops()?, self.seekers);
        let rules = Rules { makes_specials: true, makes_seekers, drops, routes, is_extended: true };
        Ok(Level {
            stars: self.stars,
            guide: guide.transpose()?,
            name: one_line(&self.name),
            tip: one_line(&self.tip),
            ..Level::new(rules, opening)
        })
    }

    fn position(&self) -> Result<Position> {
        check_range("draft.width", self.width, 1..=MAX_SIDE)?;
        let count = u32::try_from(self.cells.len()).unwrap_or(u32::MAX);
        if !count.is_multiple_of(self.width) {
            return Err(malformed(format!("cells: {count} do not fill rows of {}", self.width)));
        }
        check_range("draft.rows", count / self.width, 1..=MAX_SIDE)?;
        let mut board = Board::empty(self.width, count / self.width);
        let mut obstacles = Obstacles::default();
        for (index, (cell, drawn)) in board.cells().zip(&self.cells).enumerate() {
            if !drawn.is_possible() {
                return Err(malformed(format!("cells[{index}]: no cell can hold that")));
            }
            match (drawn.kind, drawn.special) {
                (None, None) => board.close(cell.only_if(drawn.hole == Some(true))),
                (None, Some(special)) if has_kind(special) => board.make_special(cell, special),
                (kind, special) => board.put(cell, Tile { kind: kind.unwrap_or(0), special }),
            }
            for (obstacle, layers) in drawn.obstacles() {
                obstacles[obstacle].lay(cell, layers.unwrap_or(0));
            }
        }
        board.close(obstacles.filled());
        Ok(Position::new(board, obstacles))
    }

    fn drops(&self) -> Result<Drops> {
        check_range("draft.kinds", self.kinds, MIN_KINDS..=MAX_KINDS)?;
        check_range("draft.parcels_at_once", self.parcels_at_once.into(), 1..=MAX_PARCELS_AT_ONCE)?;
        let mut drops = Drops::uniform(self.kinds);
        drops.weights = Some(Weights::new(|kind| self.weights.get(kind).copied().unwrap_or(1)));
        for spawner in &self.spawners {
            check_range("draft.spawners.column", spawner.column, 0..=self.width - 1)?;
            let weight_of = |spawn| spawner.weight_of(spawn);
            drops.set_spawner(spawner.column, Spawner::new(weight_of, spawner.parcels));
        }
        if drops.has_parcels() {
            drops.parcels_at_once = self.parcels_at_once;
        }
        Ok(drops)
    }
}

impl From<&Level> for Draft {
    fn from(level: &Level) -> Self {
        let Level { opening, rules: Rules { drops, routes, makes_seekers, .. }, .. } = level;
        let board = &opening.board;
        let has_own_exits = routes.exits != routes.ends(opening.cells());
        let draft_cell = |cell| {
            let layers = |obstacle| Some(opening.obstacles[obstacle].at(cell)).filter(|&it| it > 0);
            DraftCell {
                hole: (!opening.cells().intersects(cell)).then_some(true),
                kind: Some(board.kind_at(cell)).filter(|&kind| kind > 0),
                special: board.special_at(cell),
                ice: layers(Obstacle::Ice),
                crate_layers: layers(Obstacle::Crate),
                chain: layers(Obstacle::Chain),
                vine: layers(Obstacle::Vine),
                exit: (has_own_exits && routes.exits.intersects(cell)).then_some(true),
            }
        };
        let slide = |(from, to)| Slide { from: board.index(from), to: board.index(to) };
        let words = |words: &Option<Words>| words.clone().unwrap_or_else(|| ["", ""].into());
        let weights = |all: Weights<_>| (0..drops.kinds.into()).map(|it| all.of(it)).collect();
        Self {
            name: words(&level.name),
            tip: words(&level.tip),
            width: board.width,
            cells: board.cells().map(draft_cell).collect(),
            moves: level.moves().unwrap_or(1),
            stars: level.stars,
            goals: level.goals().collect(),
            kinds: drops.kinds,
            weights: drops.weights.map(weights).unwrap_or_default(),
            seekers: *makes_seekers,
            spawners: drops.spawners().map(DraftSpawner::of).collect(),
            parcels_at_once: drops.parcels_at_once,
            portals: routes.portals().map(slide).collect(),
            guide: level.guide.map(|swap| slide((swap.from, swap.to))),
        }
    }
}

impl DraftCell {
    fn obstacles(&self) -> [(Obstacle, Option<u8>); 4] {
        use Obstacle::{Chain, Crate, Ice, Vine};

        [(Ice, self.ice), (Crate, self.crate_layers), (Chain, self.chain), (Vine, self.vine)]
    }

    /// Whether a level file has a symbol for it.
    fn is_possible(&self) -> bool {
        let Self { kind, special, ice, crate_layers, chain, vine, .. } = *self;
        let is_hole = self.hole == Some(true);
        let has_tile = kind.is_some() || special.is_some() || chain.is_some();
        let contents = [is_hole, crate_layers.is_some(), vine.is_some(), has_tile];
        let numbers = [
            (kind, MAX_KINDS),
            (ice, Layers::MAX),
            (crate_layers, Layers::MAX),
            (chain, 1),
            (vine, 1),
        ];
        contents.iter().filter(|&&is_there| is_there).count() <= 1
            && numbers.iter().all(|&(it, most)| it.is_none_or(|it| (1..=most).contains(&it)))
            && (kind.is_none() || special.is_none_or(has_kind))
            && (chain.is_none() || special != Some(Special::Parcel))
            && (ice.is_none() || !is_hole)
    }
}

impl DraftSpawner {
    fn of((column, spawner): (u32, &Spawner)) -> Self {
        let weight = |spawn| spawner.drops().find(|it| it.0 == spawn).map_or(0, |it| it.1);
        Self {
            column,
            parcels: spawner.drops_parcels,
            any: weight(Spawn::Any),
            kinds: std::array::from_fn(|index| weight(Spawn::Kind(index as u8 + 1))),
            stripe: weight(Spawn::Special(Family::Stripe)),
            bomb: weight(Spawn::Special(Family::Bomb)),
            prism: weight(Spawn::Special(Family::Prism)),
            seeker: weight(Spawn::Special(Family::Seeker)),
        }
    }

    fn weight_of(&self, spawn: Spawn) -> u8 {
        match spawn {
            Spawn::Any => self.any,
            Spawn::Kind(kind) => self.kinds[usize::from(kind) - 1],
            Spawn::Special(Family::Stripe) => self.stripe,
            Spawn::Special(Family::Bomb) => self.bomb,
            Spawn::Special(Family::Prism) => self.prism,
            Spawn::Special(Family::Seeker) => self.seeker,
            Spawn::Special(Family::Any) => 0,
        }
    }
}

fn has_kind(special: Special) -> bool {
    !matches!(special, Special::Prism | Special::Parcel)
}

fn exits_of(Level { opening, rules: Rules { routes, drops, .. }, .. }: &Level) -> Vec<u32> {
    let has_parcels = drops.has_parcels() || !opening.board.parcels().is_empty();
    let by_default = routes.ends(opening.cells()).only_if(has_parcels);
    opening.board.indices(if routes.exits.is_empty() { by_default } else { routes.exits })
}

/// A level file holds a text on one line, so a line break or any other control becomes a space.
fn one_line(Words { en, zh }: &Words) -> Option<Words> {
    let [en, zh] = [en, zh].map(|text| text.replace(char::is_control, " "));
    let mut given = [&en, &zh].into_iter().filter(|text| !text.trim().is_empty());
    let first = given.next()?;
    Some(Words { en: first.clone(), zh: given.next().unwrap_or(first).clone() })
}

/// The fault that an error carries, or else the error.
fn fault_in(error: Error) -> Result<Fault> {
    error.fault.as_deref().cloned().ok_or(error)
}

fn malformed(why: impl AsRef<str>) -> Error {
    ErrorCode::BadParams.because(format!("draft.{}", why.as_ref()))
}
