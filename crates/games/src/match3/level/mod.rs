//! The rules of one game: its board, its kinds, its moves and its goals.

mod built_in;
pub mod drawing;
mod entries;
mod file;
mod trial;

pub use self::built_in::packs;
use super::board::Board;
use super::cells::{Cells, MAX_SIDE};
use super::deal;
use super::goals::Goals;
use super::ice::Ice;
use super::position::Position;
use super::swaps::Swap;
use super::table::Table;
use super::tile::MAX_KINDS;
use crate::error::{ErrorCode, Result};
use crate::packs::Words;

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
    /// The deal fills its gaps.
    pub(super) opening: Position,
    /// The moves to have left for two stars and for three.
    pub(super) stars: [u32; 2],
    pub(super) guide: Option<Swap>,
    pub(super) name: Option<Words>,
    pub(super) tip: Option<Words>,
    id: Option<&'static str>,
}

impl Level {
    /// The longest level file, in bytes.
    pub const MAX_FILE_BYTES: usize = 64 << 10;

    /// A plain rectangle of up to 11 × 11 cells and 3 to 8 kinds, with no specials, goal or end.
    pub fn rectangle(width: u32, height: u32, kinds: u8) -> Result<Self> {
        let refuse = |why| ErrorCode::BadParams.because(why);
        if ![width, height].iter().all(|side| (1..=MAX_SIDE).contains(side)) {
            return Err(refuse(format!("each side is from 1 to {MAX_SIDE}, not {width}x{height}")));
        }
        if !(MIN_KINDS..=MAX_KINDS).contains(&kinds) {
            return Err(refuse(format!("there are {MIN_KINDS} to {MAX_KINDS} kinds, not {kinds}")));
        }
        Self::on(Board::empty(width, height, Cells::NONE), kinds).map_err(refuse)
    }

    /// The same, but longer lines make special tiles.
    #[must_use]
    pub fn with_specials(mut self) -> Self {
        self.opening.makes_specials = true;
        self
    }

    /// The same, but with so many moves.
    #[must_use]
    pub fn with_moves(mut self, moves: u32) -> Self {
        self.opening.moves_left = Some(moves);
        self.id = None;
        self
    }

    /// Reads a level file. One that cannot work is refused with the reason.
    pub fn read(text: &str) -> Result<Self> {
        Ok(Self::read_with_notes(text)?.0)
    }

    /// The same, with a note of each line that was skipped.
    pub fn read_with_notes(text: &str) -> Result<(Self, Vec<gridlight_lights::Note>)> {
        let (level, notes) = file::read(text)?;
        trial::check(&level)?;
        Ok((level, notes))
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

    /// Its width and height.
    pub fn size(&self) -> (u32, u32) {
        (self.opening.board.width, self.opening.board.height)
    }

    /// How many kinds drop in.
    pub fn kinds(&self) -> u8 {
        self.opening.kinds
    }

    /// The moves that it allows, if they are limited.
    pub fn moves(&self) -> Option<u32> {
        self.opening.moves_left
    }

    /// Whether it can be won, rather than only played for a score.
    pub fn has_goals(&self) -> bool {
        !self.opening.goals.is_empty()
    }

    /// A short level file. That of a built-in level leaves out the words, which can be looked up.
    pub(super) fn code(&self) -> String {
        file::write(self, self.id.is_none())
    }

    /// Reads a level that was accepted before, without putting it on trial again.
    pub(super) fn from_code(code: &str) -> Result<Self> {
        let (level, _) = file::read(code)?;
        let is_same = |known: &&Self| {
            level == Self { name: None, tip: None, id: None, opening: known.opening, ..**known }
        };
        Ok(Self::all_built_in().iter().find(is_same).cloned().unwrap_or(level))
    }

    pub(super) fn moves_made(&self, table: &Table) -> u32 {
        self.moves().zip(table.moves_left()).map_or(0, |(all, left)| all - left)
    }

    pub(super) fn stars_for(&self, table: &Table) -> Option<u8> {
        let left = table.moves_left().filter(|_| table.is_won())?;
        Some(1 + self.stars.iter().filter(|&&wanted| left >= wanted).count() as u8)
    }

    /// Makes sure that neither a deal nor a reshuffle can fail.
    fn on(board: Board, kinds: u8) -> std::result::Result<Self, String> {
        if deal::sample(&board.emptied(), kinds).is_none() {
            return Err("no move is possible: nowhere can a tile be swapped into a line".into());
        }
        if deal::sample(&board, kinds).is_none() {
            return Err("the given tiles leave no first move, or force a line".into());
        }
        let opening = Position {
            board,
            ice: Ice::default(),
            kinds,
            makes_specials: false,
            score: 0,
            moves_left: None,
            goals: Goals::default(),
        };
        Ok(Self { opening, stars: [0; 2], guide: None, name: None, tip: None, id: None })
    }
}
