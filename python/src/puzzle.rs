//! A Lights Out puzzle as Python describes it.

use anyhow::{Context, Result, anyhow, bail, ensure};
use gridlight::task::{Goal, Task};
use gridlight_lights::{
    AnyBoard, Entry, Pattern, ReadError, ReadFault, ReadOptions, Rules, read_any_board,
    read_entries,
};
use numpy::{PyReadonlyArray2, ndarray::ArrayView2};
use pyo3::prelude::*;

use crate::arrays::{Shape, board_of, size_of};

/// A board as it was passed.
#[derive(FromPyObject)]
pub enum Given<'py> {
    Array(PyReadonlyArray2<'py, i8>),
    Text(String),
    Dark(Shape),
}

/// The same, in a form that needs no GIL.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Array(ArrayView2<'a, i8>),
    Text(&'a str),
    Dark(Shape),
}

impl Given<'_> {
    pub fn source(&self) -> Source<'_> {
        match self {
            Self::Array(cells) => Source::Array(cells.as_array()),
            Self::Text(text) => Source::Text(text),
            Self::Dark(shape) => Source::Dark(*shape),
        }
    }
}

impl Source<'_> {
    /// Whether solving it takes less time than starting a thread for each core.
    pub fn is_small(self) -> bool {
        let cells = match self {
            Self::Array(cells) => cells.len(),
            Self::Text(text) => text.len(),
            Self::Dark((rows, columns)) => rows.saturating_mul(columns),
        };
        cells <= 1 << 10
    }

    pub fn board(self, rules: &Rules) -> Result<AnyBoard> {
        match self {
            Self::Array(cells) => board_of(cells),
            Self::Text(text) => read_any_board(text, &options(rules)).map_err(advised),
            Self::Dark(_) => bail!("a shape is not a board"),
        }
    }
}

/// Colours, whether the edges are joined, and the press pattern.
pub type GivenRules = (u8, bool, String);

pub fn rules_of((colours, wrap, pattern): GivenRules) -> Result<Rules> {
    Ok(Rules::new(colours, wrap, pattern.parse()?))
}

/// The puzzle, if its solver fits in memory.
pub fn task_of(board: Source<'_>, goal: Option<Source<'_>>, rules: &Rules) -> Result<Task> {
    let goal = goal.map(|goal| goal_of(goal, rules)).transpose().context("goal")?;
    let task = match board {
        Source::Dark(shape) => Task::dark(size_of(shape)?, rules.clone(), goal.as_ref()),
        Source::Array(cells) => Task::of(Entry::Board(board_of(cells)?), rules, goal.as_ref()),
        Source::Text(text) => Task::of(only_entry(text, rules)?, rules, goal.as_ref()),
    }?;
    task.check_memory().map(|()| task)
}

fn goal_of(goal: Source<'_>, rules: &Rules) -> Result<Goal> {
    match goal {
        Source::Text("off") => Ok(Goal::Off),
        Source::Text("on") => Ok(Goal::On),
        board => board.board(rules).map(Goal::Board),
    }
}

fn only_entry(text: &str, rules: &Rules) -> Result<Entry> {
    let entries = read_entries(text, &options(rules)).map_err(advised)?;
    let [entry] = <[Entry; 1]>::try_from(entries)
        .map_err(|entries| anyhow!("the text holds {} puzzles, not one", entries.len()))?;
    ensure!(
        matches!(entry, Entry::Board(_)) || (!rules.wrap && rules.pattern == Pattern::default()),
        "wrap and pattern do not apply: a Flip game ID or button list has its own buttons"
    );
    Ok(entry)
}

fn options(rules: &Rules) -> ReadOptions {
    ReadOptions::new(rules.clone(), None)
}

fn advised(error: ReadError) -> anyhow::Error {
    match error.fault {
        ReadFault::WhichIsLit(_) => anyhow!("{error}. Write the lit one as 1 and the other as 0"),
        ReadFault::NeedsColours(needed) => {
            anyhow!("{error}. This board needs colours={needed} or more")
        }
        _ => error.into(),
    }
}
