//! Replaces the position of a game with one that the caller describes, and checks that play can go
//! on from it.

use super::Level;
use super::file::drawing::{self, DrawnCell, Version};
use super::file::fault::{Fault, Reason};
use crate::match3::board::{Cells, Layers, Lines, MAX_KINDS, Obstacle, Special};
use crate::match3::rules::{Position, Rules, Subject, Table};

/// A position that has not been checked.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct Setup<'a> {
    /// The rows, as a level file draws them. A cell with nothing in it is `_`, as a hole is.
    pub board: &'a str,
    /// The rows of ice, if there is any.
    pub ice: Option<&'a str>,
    /// The moves that are left.
    pub moves_left: u32,
    /// What each goal wants, if not the same as now. That of an obstacle counts the board's layers.
    pub goals_left: Option<&'a [u32]>,
}

/// Why a [`Setup`] is refused.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SetupError {
    /// The row and the column of the cell at fault, from 0.
    pub cell: Option<(u32, u32)>,
    /// What is wrong.
    pub reason: String,
}

type Result<T> = std::result::Result<T, SetupError>;

impl Table {
    /// Replaces the position of a game of this level, but for its score. The tiles that are to drop
    /// in stay the same. After an error, nothing has changed.
    #[doc(hidden)]
    pub fn set_position(&mut self, level: &Level, setup: Setup) -> Result<()> {
        let mut position = read(&level.opening, setup)?;
        position.score = self.position.score;
        position.goals = self.position.goals;
        set_counters(&level.opening, setup, &mut position)?;
        check_tiles(&level.rules, &position)?;
        *self = Self::new(&level.rules, position, self.supply.clone());
        Ok(())
    }
}

fn refusal(reason: impl Into<String>) -> SetupError {
    SetupError { cell: None, reason: reason.into() }
}

/// Refuses the first of these cells, if there are any.
fn forbid(mut cells: Cells, reason: &str) -> Result<()> {
    cells
        .next()
        .map_or(Ok(()), |cell| Err(SetupError { cell: Some(cell.place()), ..refusal(reason) }))
}

impl From<Fault> for SetupError {
    fn from(fault: Fault) -> Self {
        let reason = match fault.reason {
            Reason::NoSuchKind { .. } => format!("a kind is from 1 to {MAX_KINDS}"),
            Reason::NotLayers { .. } => format!("ice has 0 to {} layers", Layers::MAX),
            Reason::Hole => "a hole can have no ice".into(),
            _ => fault.to_string(),
        };
        Self { cell: fault.cell.map(|[row, column]| (row - 1, column - 1)), reason }
    }
}

fn read(opening: &Position, setup: Setup) -> Result<Position> {
    let marks = marks_of("board", setup.board, opening)?;
    let mut position = drawing::board(opening.board.width, &marks)?;
    forbid(position.board.gaps, "a position has no random tiles")?;
    forbid(position.cells() & !opening.cells(), "the level has a hole here")?;
    position.board.open(opening.cells() & !position.cells());
    if let Some(ice) = setup.ice {
        position.obstacles[Obstacle::Ice] =
            drawing::ice(&position, &marks_of("ice", ice, opening)?)?;
    }
    Ok(position)
}

fn marks_of(what: &str, text: &str, opening: &Position) -> Result<Vec<DrawnCell>> {
    let (width, height) = (opening.board.width as usize, opening.board.height as usize);
    let rows = text.split(['\n', '/']).filter(|row| !row.trim().is_empty());
    if rows.clone().count() != height {
        return Err(refusal(format!("the {what} must have {height} rows, not {}", rows.count())));
    }
    let mut marks = Vec::new();
    for (index, row) in rows.enumerate() {
        let in_row = |why: String| refusal(format!("row {index} of the {what}: {why}"));
        let cells = drawing::read_cells(row, Version::Two).map_err(|it| in_row(it.to_string()))?;
        if cells.len() != width {
            return Err(in_row(format!("expected {width} cells, not {}", cells.len())));
        }
        marks.extend(cells);
    }
    Ok(marks)
}

fn set_counters(opening: &Position, setup: Setup, position: &mut Position) -> Result<()> {
    let (moves, goals) = (opening.moves_left.unwrap_or(u32::MAX), opening.goals.iter().count());
    if setup.moves_left > moves {
        return Err(refusal(format!("the level has only {moves} moves")));
    }
    position.moves_left = Some(setup.moves_left);
    if let Some(given) = setup.goals_left.filter(|given| given.len() != goals) {
        return Err(refusal(format!("the level has {goals} goals, not {}", given.len())));
    }
    for (index, (subject, at_first)) in opening.goals.iter().enumerate() {
        let given = setup.goals_left.map(|given| given[index]);
        let left = &mut position.goals.left[index];
        if let Subject::Layers { obstacle } = subject {
            *left = position.obstacles[obstacle].total();
            if given.is_some_and(|given| given != *left) {
                let name = obstacle.name();
                return Err(refusal(format!(
                    "goal {index} wants the board's {left} layers of {name}"
                )));
            }
        } else {
            *left = given.unwrap_or(*left);
            if *left > at_first {
                return Err(refusal(format!("goal {index} wants at most {at_first}")));
            }
        }
    }
    Ok(())
}

fn check_tiles(rules: &Rules, position: &Position) -> Result<()> {
    let Position { board, obstacles, .. } = position;
    let seekers = board.of_special(Special::Seeker);
    let of_version_2 = obstacles.filled() | obstacles.held() | seekers;
    forbid(
        of_version_2.only_if(!rules.is_extended),
        "a level with no rule of version 2 can have no crate, chain, vine or seeker",
    )?;
    forbid(board.parcels().only_if(rules.routes.exits.is_empty()), "the level has no parcels")?;
    forbid(board.parcels() & rules.routes.exits, "a parcel cannot rest on an exit")?;
    forbid(Table::gaps_that_fill(rules, position), "it is empty, but a tile would fall into it")?;
    if !position.is_finished() {
        forbid(Lines::on(board, rules.makes_seekers).cells(), "a line starts here")?;
        if position.swaps(rules).is_empty() {
            return Err(refusal("no swap clears anything"));
        }
    }
    Ok(())
}
