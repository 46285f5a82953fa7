//! A Match-3 position as a save holds it, and the checks that it must pass when it is read.

use serde::{Deserialize, Serialize};

use super::time_bar::TimeBar;
use super::{Match3, Mode, ModeName};
use crate::match3::board::{Cells, Obstacle, Special};
use crate::match3::level::file::drawing::{self, Version};
use crate::match3::level::{Fault, Level};
use crate::match3::rules::{MAX_GOALS, Position, Subject, Table};
use crate::random::Random;

const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
pub struct Stored {
    /// Version 1 has neither this nor the mode.
    version: Option<u32>,
    mode: Option<ModeName>,
    /// The cells in reading order, as a level file draws them. A dot is an empty cell.
    tiles: String,
    random: Random,
    score: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    bar: Option<TimeBar>,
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
    fn from(Match3 { table: Table { position, supply, .. }, mode }: Match3) -> Self {
        let level = mode.level().map(|level| StoredLevel {
            code: level.code(),
            ice: drawing::of_ice(&position, ""),
            moves_left: position.moves_left.unwrap_or(0),
            goals_left: position.goals.left,
        });
        Self {
            version: Some(VERSION),
            mode: Some(mode.name()),
            tiles: drawing::of_board(&position, ""),
            random: supply,
            score: position.score,
            bar: if let Mode::Classic(bar) = mode { Some(bar) } else { None },
            level,
        }
    }
}

impl TryFrom<Stored> for Match3 {
    type Error = String;

    fn try_from(stored: Stored) -> Result<Self, String> {
        let mode = stored.mode()?;
        let Level { rules, opening, .. } = &mode.rules();
        let position = stored.position(opening).map_err(|fault| fault.to_string())?;
        let Position { board, obstacles, .. } = &position;
        let blockers = obstacles.filled() | obstacles.held();
        let newer = blockers | board.gaps | board.parcels() | board.of_special(Special::Seeker);
        if (board.height, position.cells()) != (opening.board.height, opening.cells())
            || (!rules.is_extended && !newer.is_empty())
            || board.gaps.intersects(board.marked() | obstacles.held())
        {
            return Err("the tiles do not fill this game's board".into());
        }
        if !rules.makes_specials && !board.specials().is_empty() {
            return Err("Classic has no special tiles".into());
        }
        if !position.is_finished() && !rules.is_playable(board, obstacles.held()) {
            return Err("the board holds a line, or has no move".into());
        }
        check_progress(opening, &position)?;
        Ok(Self { table: Table::new(rules, position, stored.random), mode })
    }
}

impl Stored {
    fn mode(&self) -> Result<Mode, String> {
        let name = match (self.version, self.mode) {
            (Some(VERSION), Some(name)) => name,
            (None, None) if self.bar.is_some() => ModeName::Classic,
            (None, None) if self.level.is_some() => ModeName::Level,
            (None, None) => ModeName::Relaxed,
            _ => Err(format!("expected `version` {VERSION} and a `mode`"))?,
        };
        Ok(match (name, self.bar, &self.level) {
            (_, Some(bar), _) if bar.is_overfull() => Err("the time bar is more than full")?,
            (ModeName::Classic, Some(bar), None) => Mode::Classic(bar),
            (ModeName::Relaxed, None, None) => Mode::Relaxed,
            (ModeName::Level, None, Some(level)) => {
                Mode::Level(Box::new(Level::from_code(&level.code).map_err(|error| error.message)?))
            }
            _ => Err("only Classic has a `bar`, and only a level a `level`, and each needs it")?,
        })
    }

    fn position(&self, opening: &Position) -> Result<Position, Fault> {
        let marks = |text| drawing::read_cells(text, Version::Two);
        let drawn = drawing::board(opening.board.width, &marks(&self.tiles)?)?;
        let mut position = Position { score: self.score, goals: opening.goals, ..drawn };
        if let Some(level) = &self.level {
            position.obstacles[Obstacle::Ice] = drawing::ice(&drawn, &marks(&level.ice)?)?;
            position.moves_left = Some(level.moves_left);
            position.goals.left = level.goals_left;
        }
        Ok(position)
    }
}

/// Checks that play could have led from the opening to these obstacles, moves and goals.
fn check_progress(opening: &Position, position: &Position) -> Result<(), String> {
    let has_grown = |obstacle: Obstacle| {
        let [now, at_first] = [position, opening].map(|it| it.obstacles[obstacle]);
        let can_spread = obstacle.spreads() && at_first.cells() != Cells::NONE;
        !can_spread && now.cells().any(|cell| now.at(cell) > at_first.at(cell))
    };
    let mut subjects = opening.goals.iter().map(|(subject, _)| subject);
    let mut lefts = position.goals.left.into_iter().zip(opening.goals.left);
    let is_counted = |(now, at_first)| match subjects.next() {
        Some(Subject::Layers { obstacle }) => now == position.obstacles[obstacle].total(),
        _ => now <= at_first,
    };
    if Obstacle::all().any(has_grown) || position.moves_left > opening.moves_left {
        return Err("there are more obstacles, or more moves left, than at first".into());
    }
    if !lefts.all(is_counted) {
        return Err(
            "a goal wants more than at first, or does not count what is on the board".into()
        );
    }
    Ok(())
}
