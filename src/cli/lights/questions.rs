//! The puzzles of a command, one at a time. If there are many, they are read again from their text
//! whenever they are needed, so that only one is in memory.

use std::ops::ControlFlow;

use anyhow::{Context, Result, anyhow};
use gridlight_lights::{Entry, Graph, ReadError, ReadOptions, Reader};

use crate::{
    cli::advice::advised,
    memory::{self, SPLIT_IT},
    question::{Ends, Extent, Question, Subject},
};

/// Up to this many boards are kept once they are read, since a board takes about as much memory as its text.
const MOST_KEPT_BOARDS: usize = 1000;

/// About what an edge and a vertex take, from their text to the solver's order of elimination.
const BYTES_PER_EDGE: u64 = 256;

type Visit<'a, T> = &'a mut dyn FnMut(T) -> ControlFlow<()>;

/// What a text holds, or else a copy of the text.
pub enum Contents<T> {
    Kept(Vec<T>),
    Text(PuzzleText),
}

/// A text of several puzzles, which has been read once without a fault.
pub struct PuzzleText {
    text: String,
    count: usize,
    has_graphs: bool,
}

impl Contents<Entry> {
    pub fn of_entries(text: &str, reader: &mut Reader) -> Result<Self> {
        let is_board = |entry: &Entry| matches!(entry, Entry::Board(_));
        Self::read(text, false, is_board, |visit| reader.visit_entries(text, visit))
    }
}

impl Contents<Graph> {
    pub fn of_graphs(text: &str, reader: &mut Reader) -> Result<Self> {
        // graph6 has no digits and no gaps. In any other form a line may be an edge, and all are kept.
        if text.contains(|it: char| it.is_ascii_digit() || " \t,;".contains(it)) {
            let (need, way_out) =
                (BYTES_PER_EDGE * text.lines().count() as u64, "Take a smaller graph");
            memory::check(need, "this graph", way_out)?;
        }
        Self::read(text, true, |_| false, |visit| reader.visit_graphs(text, visit))
    }
}

impl<T> Contents<T> {
    fn read(
        text: &str,
        has_graphs: bool,
        is_board: impl Fn(&T) -> bool,
        visit_all: impl FnOnce(Visit<T>) -> Result<(), ReadError>,
    ) -> Result<Self> {
        let (mut kept, mut count, mut are_boards) = (Vec::new(), 0, true);
        visit_all(&mut |item| {
            (count, are_boards) = (count + 1, are_boards && is_board(&item));
            if count == 1 || (are_boards && count <= MOST_KEPT_BOARDS) {
                kept.push(item);
            }
            ControlFlow::Continue(())
        })
        .map_err(advised)?;
        if kept.len() == count {
            return Ok(Self::Kept(kept));
        }
        memory::check(text.len() as u64, "a copy of this text", SPLIT_IT)?;
        Ok(Self::Text(PuzzleText { text: text.into(), count, has_graphs }))
    }

    /// Replaces the items, if they are kept.
    pub fn convert<U>(self, convert: impl FnOnce(Vec<T>) -> Result<Vec<U>>) -> Result<Contents<U>> {
        match self {
            Self::Kept(items) => convert(items).map(Contents::Kept),
            Self::Text(text) => Ok(Contents::Text(text)),
        }
    }

    fn count(&self) -> usize {
        match self {
            Self::Kept(items) => items.len(),
            Self::Text(text) => text.count,
        }
    }
}

/// What the command line says of every puzzle.
pub struct Settings {
    pub extent: Option<Extent>,
    pub ends: Ends,
    pub options: ReadOptions,
    /// An option that was given, and that a puzzle with its own buttons cannot take.
    pub wiring_option: Option<&'static str>,
}

impl Settings {
    /// The question of the subject at `index`, of `count` in all.
    fn question(&self, subject: Subject, index: usize, count: usize) -> Result<Question> {
        let question = match self.wiring_option.filter(|_| subject.has_own_buttons()) {
            Some(option) => {
                Err(anyhow!("{option} does not apply: this puzzle has its own buttons"))
            }
            None => Question::new(subject, &self.ends, &self.options),
        };
        naming_puzzle(question, index, count)
    }
}

/// At least one question.
pub struct Questions {
    contents: Contents<Question>,
    settings: Settings,
}

impl Questions {
    pub fn new(subjects: Contents<Subject>, settings: Settings) -> Result<Self> {
        let count = subjects.count();
        let question = |(index, subject)| settings.question(subject, index, count);
        let contents =
            subjects.convert(|all| all.into_iter().enumerate().map(question).collect())?;
        Ok(Self { contents, settings })
    }

    pub fn count(&self) -> usize {
        self.contents.count()
    }

    /// Shows each question to `check`, so that any fault is found before the first answer is given.
    pub fn check(&self, mut check: impl FnMut(&Question) -> Result<()>) -> Result<()> {
        match &self.contents {
            Contents::Kept(questions) => questions.iter().try_for_each(check),
            Contents::Text(text) => {
                text.read_again(&self.settings, |_, it| check(&it).map(ControlFlow::Continue))
            }
        }
    }

    /// Hands each question to `answer` with its index, until that fails.
    pub fn answer(self, mut answer: impl FnMut(usize, Question) -> Result<()>) -> Result<()> {
        self.answer_until(|index, question| answer(index, question).map(ControlFlow::Continue))
    }

    /// Like [`answer`](Self::answer), but `answer` may also break off without an error.
    pub fn answer_until(
        self,
        mut answer: impl FnMut(usize, Question) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        match self.contents {
            Contents::Kept(all) => {
                for (index, question) in all.into_iter().enumerate() {
                    if answer(index, question)?.is_break() {
                        break;
                    }
                }
                Ok(())
            }
            Contents::Text(text) => text.read_again(&self.settings, answer),
        }
    }
}

impl PuzzleText {
    fn read_again(
        &self,
        settings: &Settings,
        mut take: impl FnMut(usize, Question) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        let (mut reader, mut index) = (Reader::new(&settings.options), 0);
        let mut outcome = Ok(ControlFlow::Continue(()));
        let mut visit = |subject: Result<Subject>| {
            let question = subject.and_then(|it| settings.question(it, index, self.count));
            outcome = question.and_then(|question| take(index, question));
            index += 1;
            *outcome.as_ref().unwrap_or(&ControlFlow::Break(()))
        };
        if self.has_graphs {
            reader.visit_graphs(&self.text, &mut |graph| visit(Ok(Subject::Graph(graph))))?;
        } else {
            reader.visit_entries(&self.text, &mut |it| {
                visit(Subject::of_entry(settings.extent, it))
            })?;
        }
        outcome.map(drop)
    }
}

/// Adds the puzzle's number to an error, unless there is only one.
pub fn naming_puzzle<T>(result: Result<T>, index: usize, count: usize) -> Result<T> {
    if count == 1 { result } else { result.with_context(|| format!("puzzle {}", index + 1)) }
}
