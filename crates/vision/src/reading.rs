//! The reader's input and output: the [`Hints`] that it may be given, and the [`Reading`] that it
//! returns.

use crate::Corners;

/// The most cells along a side of a board.
pub const MAX_SIDE: u32 = 32;

/// The confidence of a cell that something speaks against.
pub(crate) const DOUBTFUL: f32 = 0.4;

/// The puzzle in a picture. Its rules are evidence of how the cells fall into kinds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Game {
    /// Lights Out: lamps of two or three looks.
    Lights,
    /// Link Pairs: an even number of tiles of each kind.
    Pairs,
    /// Match-3: a few kinds of tile, and seldom three in a line.
    Match3,
}

/// What is already known. The default is nothing.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Hints {
    /// The game. Without it, the reader picks the one whose rules fit best.
    pub game: Option<Game>,
    /// The board's place. It may be off by about a quarter of a cell.
    pub corners: Option<Corners>,
    /// The board's columns and rows.
    pub size: Option<[u32; 2]>,
}

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Content {
    /// No tile.
    Empty,
    /// No part of the board: a missing lamp, or in Match-3 an empty cell with a tile above it.
    Hole,
    /// A tile or a lamp. Tiles count their kinds from 1, in reading order. Lamps count their looks
    /// from 0, which is the look most like the background around the board, and so probably off.
    Kind(u32),
}

impl Content {
    /// Its number in the rows of a board: the kind, 0 for an empty cell, and none for a hole.
    #[doc(hidden)]
    pub fn number(self) -> Option<u32> {
        match self {
            Self::Empty => Some(0),
            Self::Hole => None,
            Self::Kind(kind) => Some(kind),
        }
    }
}

/// One cell of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cell {
    /// What it holds.
    pub content: Content,
    /// How sure the reader is, from 0 to 1. It is a score, not a probability.
    pub confidence: f32,
    /// Its mean red, green and blue.
    pub colour: [u8; 3],
}

impl Cell {
    /// Whether a person should check it: its confidence is below one half.
    pub fn is_doubtful(&self) -> bool {
        self.confidence < 0.5
    }

    pub(crate) fn limit_confidence(&mut self, most: f32) {
        self.confidence = self.confidence.min(most);
    }
}

/// A board as it was read.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// The game that was given, or else the one whose rules fit best.
    pub game: Game,
    /// The number of columns.
    pub columns: u32,
    /// The number of rows.
    pub rows: u32,
    /// The cells, in reading order. Unless both corners and a size were given, they are the
    /// smallest rectangle that holds every tile.
    pub cells: Vec<Cell>,
    /// The place of those cells in the picture.
    pub corners: Corners,
}
