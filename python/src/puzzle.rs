//! Turns the arguments that describe a Lights Out puzzle in Python into the engine's [`Question`].

use anyhow::{Context, Result, anyhow, bail, ensure};
use gridlight::question::{Ends, Extent, Question, Subject};
use gridlight_lights::{
    AnyBoard, Entry, Goal, Graph, NoteKind, ReadError, ReadFault, ReadOptions, Reader, Reason,
    Rules,
};
use numpy::{PyReadonlyArray2, ndarray::ArrayView2};
use pyo3::prelude::*;

use crate::arrays::{Shape, board_of, size_of};

/// A board as it was passed.
#[derive(FromPyObject)]
pub enum Given<'py> {
    Array(PyReadonlyArray2<'py, i8>),
    Text(String),
}

/// A [`Given`] board, borrowed in a form that can be read without the GIL.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    Array(ArrayView2<'a, i8>),
    Text(&'a str),
}

/// Colours, the surface and the press pattern.
pub type GivenRules = (u8, String, String);

/// `Description` of `_puzzle.py`.
#[derive(FromPyObject)]
pub struct Description<'py> {
    boards: [Option<Given<'py>>; 3],
    settings: Settings,
}

#[derive(FromPyObject)]
struct Settings {
    size: Option<Shape>,
    shape: Option<String>,
    graph: Option<String>,
    /// The number of vertices, and the edges.
    edges: Option<(usize, Vec<[usize; 2]>)>,
    matrix: Option<String>,
    by_columns: bool,
    base: Option<usize>,
    lit: Option<char>,
    first_state: u8,
    rules: GivenRules,
}

/// A description that needs no GIL.
#[derive(Clone, Copy)]
pub struct Parts<'a> {
    /// The board, the start and the goal.
    boards: [Option<Source<'a>>; 3],
    settings: &'a Settings,
}

impl Given<'_> {
    pub fn source(&self) -> Source<'_> {
        match self {
            Self::Array(cells) => Source::Array(cells.as_array()),
            Self::Text(text) => Source::Text(text),
        }
    }
}

impl Source<'_> {
    pub fn board(self, reader: &mut Reader) -> Result<AnyBoard> {
        match self {
            Self::Array(cells) => board_of(cells),
            Self::Text(text) => reader.board(text).map_err(advised),
        }
    }

    fn lights(self, reader: &mut Reader) -> Result<Goal> {
        match self {
            Self::Text(word) => Ends::of_word(word, &reader.options),
            Self::Array(_) => None,
        }
        .map_or_else(|| self.board(reader).map(Goal::Board), Ok)
    }
}

impl Description<'_> {
    pub fn parts(&self) -> Parts<'_> {
        let boards = self.boards.each_ref().map(|board| board.as_ref().map(Given::source));
        Parts { boards, settings: &self.settings }
    }
}

pub fn rules_of((colours, surface, pattern): &GivenRules) -> Result<Rules> {
    Ok(Rules::new(*colours, false, pattern.parse()?).on(surface.parse()?))
}

impl Parts<'_> {
    /// Whether solving it takes less time than starting a thread for each core.
    pub fn is_small(self) -> bool {
        let cells = match (self.boards[0], self.settings.size) {
            (Some(Source::Array(cells)), _) => cells.len(),
            (Some(Source::Text(text)), _) => text.len(),
            (None, Some((rows, columns))) => rows.saturating_mul(columns),
            (None, None) => usize::MAX,
        };
        cells <= 1 << 10
    }

    /// The puzzle, if its solver fits in memory, and the warnings about its texts.
    pub fn question(self, needs_ends: bool) -> Result<(Question, Vec<String>)> {
        let ([board, start, goal], settings) = (self.boards, self.settings);
        let mut options = ReadOptions::new(rules_of(&settings.rules)?, settings.lit);
        (options.first_state, options.base) = (settings.first_state, settings.base);
        options.by_columns = settings.by_columns;
        options.shape = settings.shape.as_deref().map(str::parse).transpose()?;
        let mut reader = Reader::new(&options);

        let start = start.map(|start| start.lights(&mut reader)).transpose().context("start")?;
        let goal = goal.map(|goal| goal.lights(&mut reader)).transpose().context("goal")?;
        let mut ends = Ends { start, goal };
        reader.options.lights = ends.lights();
        reader.options.size = settings.size.map(size_of).transpose()?;
        let subject = self.subject(board, &mut reader, &mut ends)?;
        ensure!(
            !subject.has_own_buttons()
                || options.rules == Rules::new(options.rules.colours, false, Default::default()),
            "wrap, surface and pattern do not apply: this puzzle has its own buttons"
        );

        let mut warnings = Vec::new();
        for note in &reader.notes {
            let lacks_start = needs_ends && ends.start.is_none();
            match (note.kind, ends.goal.is_some()) {
                (NoteKind::NoPattern, false) if lacks_start => {
                    bail!("these buttons have no lights yet: give a start or a goal")
                }
                (NoteKind::BracketIsGoal, true) if lacks_start => warnings.push(
                    "goal replaces the pattern in brackets, and the lights start all off. If that \
                     pattern is what you have now, give it as start"
                        .into(),
                ),
                (NoteKind::NoPattern | NoteKind::BracketIsGoal, _) => {}
                _ => warnings.push(note.to_string()),
            }
        }
        Ok((Question::new(subject, &ends, &options)?, warnings))
    }

    fn subject(
        self,
        board: Option<Source>,
        reader: &mut Reader,
        ends: &mut Ends,
    ) -> Result<Subject> {
        let subjects = if let Some((vertices, edges)) = &self.settings.edges {
            let labels = (0..*vertices).map(|vertex| vertex.to_string()).collect();
            vec![Subject::Graph(Graph::new(labels, edges.iter().copied())?)]
        } else if let Some(text) = &self.settings.graph {
            reader.graphs(text).map_err(advised)?.into_iter().map(Subject::Graph).collect()
        } else if let Some(text) = &self.settings.matrix {
            vec![Subject::Matrix(reader.matrix(text).map_err(advised)?)]
        } else {
            let entries = match board {
                Some(Source::Text(text)) => reader.entries(text).map_err(advised)?,
                Some(Source::Array(cells)) => vec![Entry::Board(board_of(cells)?)],
                None => Vec::new(),
            };
            let ReadOptions { shape, size, .. } = reader.options;
            Subject::all(shape.map(Extent::Shape).or(size.map(Extent::Rectangle)), entries, ends)?
        };
        let [subject] =
            <[Subject; 1]>::try_from(subjects).map_err(|subjects| match subjects.len() {
                0 => anyhow!("no puzzle was given: pass a board, a shape, a graph or a matrix"),
                count => anyhow!("the text holds {count} puzzles, not one"),
            })?;
        Ok(subject)
    }
}

pub fn advised(error: ReadError) -> anyhow::Error {
    match error.fault {
        ReadFault::WhichIsLit([a, b]) => anyhow!("{error}. Say which with lit='{a}' or lit='{b}'"),
        ReadFault::NeedsColours(needed) => anyhow!(
            "{error}. This board needs colours={needed} or more, or states=(1, {}) if its states count \
             from 1. If the digit is the number of a row or column, remove those numbers",
            (needed - 1).max(2)
        ),
        _ if error.reason == Reason::NotSymmetric => anyhow!("{error}, with matrix="),
        _ => error.into(),
    }
}
