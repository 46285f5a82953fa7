//! A Match-3 level: its board, its kinds of tile, its moves and its goals.

mod built_in;
mod daily;
mod draft;
mod features;
pub mod file;
mod generate;
mod reachability;
mod set_position;
pub mod stars;

pub use self::built_in::packs;
pub use self::daily::daily;
pub use self::draft::Draft;
pub use self::features::Features;
pub use self::file::fault::{Fault, Reason};
use self::file::{fault, phrases, read, write};
pub use self::set_position::{Setup, SetupError};
use super::board::{Board, Cells, MAX_KINDS, MAX_SIDE, Mask, Obstacles, Swap};
use super::rules::{Goal, Position, Rules, Table, deal};
use crate::error::{ErrorCode, Result};
use crate::play::packs::Words;

/// The fewest kinds of tile in a level.
pub const MIN_KINDS: u8 = 3;

/// A game that can be dealt.
///
/// ```
/// use gridlight_games::match3::Level;
///
/// let level = Level::read("version: 1\nmoves: 20\ngoal: 30 of kind 2")?;
/// assert_eq!(level.size(), (8, 8));
/// assert!(Level::read("version: 1\nmoves: 2\ngoal: score 5000").is_err());
/// # Ok::<(), gridlight_games::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    pub(super) rules: Rules,
    /// The position before the deal, which fills its gaps with random tiles.
    pub(super) opening: Position,
    /// The moves to have left for two stars and for three, unless they are the default.
    pub(super) stars: Option<[u32; 2]>,
    pub(super) guide: Option<Swap>,
    pub(super) name: Option<Words>,
    pub(super) tip: Option<Words>,
    id: Option<&'static str>,
}

impl Level {
    /// The longest level file, in bytes.
    pub const MAX_FILE_BYTES: usize = 64 << 10;

    /// The most moves that a level file can allow.
    pub const MAX_MOVES: u32 = 200;

    /// The most percentage points by which a tuned level may miss the wanted win rate, and still
    /// count as reaching it.
    #[doc(hidden)]
    pub const WIN_RATE_TOLERANCE: u8 = 5;

    /// A plain rectangle of up to 11 × 11 cells and 3 to 8 kinds, with no specials, goal or end.
    pub fn rectangle(width: u32, height: u32, kinds: u8) -> Result<Self> {
        let refuse = |why| ErrorCode::BadParams.because(why);
        if ![width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return Err(refuse(format!("each side is from 1 to {MAX_SIDE}, not {width}x{height}")));
        }
        if !(MIN_KINDS..=MAX_KINDS).contains(&kinds) {
            return Err(refuse(format!("there are {MIN_KINDS} to {MAX_KINDS} kinds, not {kinds}")));
        }
        let opening = Position::new(Board::empty(width, height), Obstacles::default());
        let rules = Rules::plain(kinds);
        check_moves(&opening, &rules).map_err(|fault| refuse(fault.to_string()))?;
        Ok(Self::new(rules, opening))
    }

    /// The same, but longer lines make special tiles.
    #[must_use]
    pub fn with_specials(mut self) -> Self {
        self.rules.makes_specials = true;
        self
    }

    /// The same, but with so many moves. Stars that were left to the default follow them.
    #[must_use]
    pub fn with_moves(mut self, moves: u32) -> Self {
        self.opening.moves_left = Some(moves);
        self.id = None;
        self
    }

    /// The same, but with these moves to have left for two stars and for three. A level file takes
    /// them only if they do not fall, and are below the moves.
    #[must_use]
    pub fn with_stars(self, stars: [u32; 2]) -> Self {
        Self { stars: Some(stars), id: None, ..self }
    }

    /// Makes up a level of up to 9 × 9 cells, which the greedy bot wins about half of the time.
    /// A seed gives the same level on every machine and in every release.
    pub fn generate(seed: u64) -> Self {
        generate::generate(seed)
    }

    /// Reads a level file. One that cannot work is refused, with a [`Fault`] in the error.
    pub fn read(text: &str) -> Result<Self> {
        Ok(Self::read_with_notes(text)?.0)
    }

    /// The same, with a note of each line that was skipped.
    pub fn read_with_notes(text: &str) -> Result<(Self, Vec<gridlight_lights::Note>)> {
        let read::ParsedLevel { level, notes, goal_lines } = read::read(text)?;
        reachability::check(&level, &goal_lines)?;
        Ok((level, notes))
    }

    /// The same, for a level whose moves are about to be changed. Its goals need only be within
    /// reach of [`Self::MAX_MOVES`].
    pub fn read_for_tuning(text: &str) -> Result<(Self, Vec<gridlight_lights::Note>)> {
        let read::ParsedLevel { level, notes, goal_lines } = read::read(text)?;
        let longest = level.clone().with_moves(Self::MAX_MOVES);
        reachability::check(&level, &goal_lines)
            .or_else(|_| reachability::check(&longest, &goal_lines))?;
        Ok((level, notes))
    }

    /// A level file for people to read and edit. It reads back the same, if the level has goals.
    pub fn to_file(&self) -> String {
        write::file(self)
    }

    /// The text of a level file with this level's moves and stars. All else stays as it was typed.
    pub fn write_moves_and_stars_into(&self, text: &str) -> Result<String> {
        Ok(write::moves_and_stars_into(self, text)?)
    }

    /// The levels that come with the game, in the order of play.
    pub fn all_built_in() -> &'static [Self] {
        &built_in::LEVELS
    }

    /// The level with this ID among them.
    pub fn built_in(id: &str) -> Result<&'static Self> {
        let found = Self::all_built_in().iter().find(|level| level.id == Some(id));
        found.ok_or_else(|| ErrorCode::BadParams.because(format!("level: there is no {id:?}")))
    }

    /// Its ID, if it comes with the game.
    pub fn id(&self) -> Option<&'static str> {
        self.id
    }

    /// Its name, in English if it has one in both languages.
    pub fn name(&self) -> Option<&str> {
        self.name.as_ref().map(|name| &name.en[..])
    }

    /// Its width and height.
    pub fn size(&self) -> (u32, u32) {
        (self.opening.board.width, self.opening.board.height)
    }

    /// How many kinds drop in.
    pub fn kinds(&self) -> u8 {
        self.rules.drops.kinds
    }

    /// The moves that it allows, if they are limited.
    pub fn moves(&self) -> Option<u32> {
        self.opening.moves_left
    }

    /// The moves to have left for two stars and for three. By default they are a fifth and two
    /// fifths of all.
    pub fn stars(&self) -> [u32; 2] {
        self.stars.unwrap_or_else(|| stars::by_default(self.moves().unwrap_or(0)))
    }

    /// Each goal as a level file words it, such as `12 of kind 3`.
    pub fn goal_texts(&self) -> impl Iterator<Item = String> {
        self.goals().map(phrases::write_goal)
    }

    /// For each cell in reading order, whether it is a hole.
    pub fn holes(&self) -> impl Iterator<Item = bool> {
        self.opening.board.cells().map(|cell| !self.opening.cells().intersects(cell))
    }

    /// Whether it can be won, rather than only played for a score.
    pub fn has_goals(&self) -> bool {
        !self.opening.goals.is_empty()
    }

    /// The oldest version of the level file that can hold it. Version 1 has no obstacle but two
    /// layers of ice, and no seekers, parcels, portals, spawners or weights.
    pub fn version(&self) -> u32 {
        write::version(self) as u32
    }

    /// The level's code: the shortest level file for it, which setups and saves hold. A built-in
    /// level's code leaves out its name and tip, which can be looked up.
    pub(super) fn code(&self) -> String {
        write::code(self, self.id.is_none())
    }

    /// Reads a level's code. The level was accepted before, so bots do not play it again to check
    /// its goals.
    pub(super) fn from_code(code: &str) -> Result<Self> {
        let level = read::read(code)?.level;
        let is_same = |known: &&Self| {
            (&level.name, &level.tip) == (&None, &None)
                && (&level.opening, level.stars(), level.guide)
                    == (&known.opening, known.stars(), known.guide)
                && level.rules == known.rules
        };
        Ok(Self::all_built_in().iter().find(is_same).cloned().unwrap_or(level))
    }

    pub(super) fn moves_made(&self, table: &Table<impl Mask>) -> u32 {
        self.moves().zip(table.moves_left()).map_or(0, |(all, left)| all - left)
    }

    pub(super) fn stars_for(&self, table: &Table<impl Mask>) -> Option<u8> {
        let left = table.moves_left().filter(|_| table.is_won())?;
        Some(1 + self.stars().iter().filter(|&&wanted| left >= wanted).count() as u8)
    }

    pub(super) fn goals(&self) -> impl Iterator<Item = Goal> {
        self.opening.goals.iter().map(|(subject, count)| Goal { subject, count })
    }

    fn new(rules: Rules, opening: Position) -> Self {
        Self { rules, opening, stars: None, guide: None, name: None, tip: None, id: None }
    }
}

impl Table {
    /// Deals a level. The seed decides the board and every tile that will drop.
    pub fn deal(level: &Level, seed: u64) -> Self {
        Self::dealt(&level.rules, level.opening, seed)
    }
}

/// Makes sure that the opening can be dealt, and that a board free of obstacles can be reshuffled.
fn check_moves(opening: &Position, rules: &Rules) -> fault::Result<()> {
    let mut bare = Board::empty(opening.board.width, opening.board.height);
    bare.close(bare.area & !opening.cells());
    deal::fixed_deal(&bare, Cells::NONE, rules).ok_or(Reason::NoMovePossible)?;
    deal::fixed_deal(&opening.board, opening.obstacles.held(), rules).ok_or(Reason::NoFirstMove)?;
    Ok(())
}
