//! Shaped boards with walls, all taller than wide and at most 7 cells across, for a phone.

use serde::{Deserialize, Serialize};

use super::board::{Board, Cell};

/// A shaped board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export, rename = "PairsLayout"))]
#[serde(rename_all = "kebab-case")]
pub enum Layout {
    Courtyard,
    Pillars,
    Lantern,
    Hourglass,
    Gate,
    Terraces,
    Pagoda,
    Pinwheel,
}

/// Each layout's name and rows, with `o` for a tile and `#` for a wall.
#[rustfmt::skip]
pub const DRAWINGS: [(Layout, &str, &[&str]); 8] = [
    (Layout::Courtyard, "courtyard", &[
        "ooooooo",
        "ooooooo",
        "o##o##o",
        "o#ooo#o",
        "ooo.ooo",
        "ooo.ooo",
        "o#ooo#o",
        "o##o##o",
        "ooooooo",
        "ooooooo",
    ]),
    (Layout::Pillars, "pillars", &[
        "oooooo",
        "oooooo",
        "o#oo#o",
        "o#oo#o",
        "oooooo",
        "oooooo",
        "o#oo#o",
        "o#oo#o",
        "oooooo",
        "oooooo",
    ]),
    (Layout::Lantern, "lantern", &[
        "..###..",
        ".ooooo.",
        "ooooooo",
        "ooooooo",
        "ooo#ooo",
        "ooo#ooo",
        "ooooooo",
        "ooooooo",
        ".ooooo.",
        "..###..",
    ]),
    (Layout::Hourglass, "hourglass", &[
        "ooooooo",
        "ooooooo",
        ".ooooo.",
        ".#ooo#.",
        "..#o#..",
        "..#o#..",
        ".#ooo#.",
        ".ooooo.",
        "ooooooo",
        "ooooooo",
    ]),
    (Layout::Gate, "gate", &[
        "ooooooo",
        "ooooooo",
        "o#####o",
        "ooooooo",
        "o#ooo#o",
        "o#ooo#o",
        "o#ooo#o",
        "o#o.o#o",
        "ooo.ooo",
        "ooo.ooo",
    ]),
    (Layout::Terraces, "terraces", &[
        "oooooo",
        "oooooo",
        "###ooo",
        "oooooo",
        "oooooo",
        "ooo###",
        "oooooo",
        "oooooo",
        "##oo##",
        "oooooo",
    ]),
    (Layout::Pagoda, "pagoda", &[
        "...#...",
        "..ooo..",
        ".#ooo#.",
        ".ooooo.",
        "#ooooo#",
        ".ooooo.",
        "#ooooo#",
        "ooooooo",
        "ooooooo",
        "ooo.ooo",
    ]),
    (Layout::Pinwheel, "pinwheel", &[
        "ooooooo",
        "oo#oooo",
        "oo#oooo",
        "oo#o##o",
        "ooo.ooo",
        "o##o#oo",
        "oooo#oo",
        "oooo#oo",
        "ooooooo",
    ]),
];

impl Layout {
    pub fn name(self) -> &'static str {
        DRAWINGS[self as usize].1
    }

    /// The layout that has the size and the walls of a board.
    pub fn of(board: &Board) -> Option<Self> {
        let walls = || board.cells().iter().map(|&cell| cell == Cell::Wall);
        let drawing = DRAWINGS.iter().find(|(.., rows)| {
            rows[0].len() as u32 == board.width()
                && rows.iter().flat_map(|row| row.bytes()).map(|cell| cell == b'#').eq(walls())
        });
        drawing.map(|&(layout, ..)| layout)
    }

    /// The template to fill: the layout's board, with placeholder tiles.
    pub fn template(self, inside_only: bool) -> Board {
        let rows = DRAWINGS[self as usize].2;
        let cell = |symbol| match symbol {
            b'o' => Cell::Tile(1),
            b'#' => Cell::Wall,
            _ => Cell::Empty,
        };
        let cells: Vec<_> = rows.concat().bytes().map(cell).collect();
        Board::new(rows[0].len() as u32, rows.len() as u32, &cells, inside_only)
            .expect("each drawing is a small rectangle")
    }
}
