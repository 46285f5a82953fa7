//! A Match-3 position as JSON, and the checks on one that comes back.

use serde::{Deserialize, Serialize};

use super::bar::Bar;
use super::game::{Match3, Mode};
use super::goals::{Goal, MAX_GOALS};
use super::level::{Level, drawing};
use super::position::Position;
use super::swaps::is_playable;
use super::table::Table;
use crate::random::Random;

#[derive(Serialize, Deserialize)]
pub struct Stored {
    /// The cells in reading order, as a level file draws them.
    tiles: String,
    random: Random,
    score: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    bar: Option<Bar>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<StoredLevel>,
}

#[derive(Serialize, Deserialize)]
struct StoredLevel {
    code: String,
    ice: String,
    moves_left: u32,
    goals_left: [u32; MAX_GOALS],
}

impl From<Match3> for Stored {
    fn from(Match3 { table, mode }: Match3) -> Self {
        let Position { board, ice, score, moves_left, goals, .. } = table.position;
        let level = mode.level().map(|level| StoredLevel {
            code: level.code(),
            ice: drawing::of_ice(ice, &board, ""),
            moves_left: moves_left.unwrap_or(0),
            goals_left: goals.left,
        });
        let bar = if let Mode::Classic(bar) = mode { Some(bar) } else { None };
        Self { tiles: drawing::of_board(&board, ""), random: table.supply, score, bar, level }
    }
}

impl TryFrom<Stored> for Match3 {
    type Error = String;

    fn try_from(Stored { tiles, random, score, bar, level }: Stored) -> Result<Self, String> {
        let mode = match (bar, &level) {
            (Some(bar), _) if bar.is_overfull() => Err("the time bar is more than full")?,
            (Some(_), Some(_)) => Err("a level has no time bar")?,
            (Some(bar), None) => Mode::Classic(bar),
            (None, None) => Mode::Relaxed,
            (None, Some(level)) => {
                Mode::Level(Box::new(Level::from_code(&level.code).map_err(|error| error.message)?))
            }
        };
        let opening = mode.rules().opening;
        let board = drawing::board(opening.board.width, &drawing::marks(&tiles)?)?;
        if board.emptied() != opening.board.emptied() || !board.gaps.is_empty() {
            return Err("the tiles do not fill this game's board".into());
        }
        if !opening.makes_specials && !board.specials().is_empty() {
            return Err("Classic has no special tiles".into());
        }
        if !is_playable(&board) {
            return Err("the board holds a line, or has no move".into());
        }
        let mut position = Position { board, score, ..opening };
        level.map_or(Ok(()), |level| level.advance(&mut position))?;
        Ok(Self { table: Table::new(position, random), mode })
    }
}

impl StoredLevel {
    /// Takes a position from the level's opening to where play had got.
    fn advance(self, position: &mut Position) -> Result<(), String> {
        let ice = drawing::ice(&position.board, &drawing::marks(&self.ice)?)?;
        if ice.cells.into_iter().any(|cell| ice.layers_at(cell) > position.ice.layers_at(cell))
            || Some(self.moves_left) > position.moves_left
            || self
                .goals_left
                .iter()
                .zip(position.goals.left)
                .any(|(&now, at_first)| now > at_first)
        {
            return Err("there is more ice, or more moves or goals left, than at first".into());
        }
        position.ice = ice;
        position.moves_left = Some(self.moves_left);
        position.goals.left = self.goals_left;
        let miscounted = |(goal, left)| matches!(goal, Goal::Ice { .. }) && left != ice.layers();
        if position.goals.iter().any(miscounted) {
            return Err("the goal does not count the ice on the board".into());
        }
        Ok(())
    }
}
