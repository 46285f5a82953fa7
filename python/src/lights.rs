//! Solving and checking Lights Out puzzles. Each function's result comes with warnings about its texts.

use anyhow::{Context, Result, bail, ensure};
use gridlight::{
    memory,
    question::{Question, check_holdable},
};
use gridlight_lights::{
    AnyBoard, Outcome, Puzzle, ReadOptions, Reader, Search, Size, Task, Verdict,
    all_lights_first_row, torus_nullity,
};
use numpy::{IntoPyArray, PyArray2, PyReadonlyArray2};
use pyo3::prelude::*;

use crate::{
    arrays::{Shape, array_of, board_of, check_array, size_of, stacked},
    error::exception,
    job::Job,
    puzzle::{Description, Given, GivenRules, rules_of},
};

pub type Cells<'py> = Bound<'py, PyArray2<i8>>;

/// The count of presses, its lower bound, and the number of solutions as primes with their exponents.
type Counts = (u64, u64, Vec<(u64, u64)>);

/// Presses with their counts, or a certificate with none.
type Answer<'py> = (Cells<'py>, Option<Counts>);

/// The puzzle's shape, and the names of its buttons.
type Layout = (Option<String>, Option<Vec<String>>);

/// Quiet patterns, the size of one, and the puzzle's shape.
type Basis<'py> = (Vec<Cells<'py>>, Shape, Option<String>);

/// Work on a board with no longer side ends before a thread for each core has started.
const MAX_QUICK_SIDE: usize = 1 << 12;

/// A job on the rows of a board, if that fits in memory.
pub fn job_for(size: Size, threads: Option<i64>) -> PyResult<Job> {
    memory::check_solver(size).map_err(exception)?;
    let is_quick = size.width().max(size.height()) <= MAX_QUICK_SIDE;
    Job::on(threads.or(is_quick.then_some(1)))
}

/// The result of a search, or with a `limit` so many of the lightest solutions.
#[pyfunction]
pub fn solve<'py>(
    py: Python<'py>,
    puzzle: Description<'py>,
    search: &str,
    limit: Option<usize>,
    time_limit: Option<f64>,
    threads: Option<i64>,
) -> PyResult<(Vec<Answer<'py>>, Layout, Vec<String>)> {
    let parts = puzzle.parts();
    let threads = threads.or((parts.is_small() && search != "fewest").then_some(1));
    let (answers, layout, warnings) = Job::on(threads)?.within(time_limit)?.run(py, |watch| {
        let (search, (Question { task, wording }, warnings)) =
            (search_named(search)?, parts.question(true)?);
        let advice = "The classic puzzle needs none with first_row() or picture()";
        check_array(task.presses_size(), advice)?;
        let verdicts = match limit {
            Some(limit) => task
                .all_solutions(limit, watch)?
                .into_iter()
                .map(|it| it.map(AnyBoard::General))
                .collect(),
            None => vec![task.solve(search, watch)?],
        };
        let answer = |verdict| match verdict {
            Verdict::Solved(found) => {
                let counts = (found.count, found.lower_bound, found.solutions.factors().collect());
                Ok((array_of(&found.presses, watch)?, Some(counts)))
            }
            Verdict::Unsolvable { certificate } => Ok((array_of(&certificate, watch)?, None)),
        };
        let answers = verdicts.into_iter().map(answer).collect::<Result<Vec<_>>>()?;
        Ok((answers, (wording.shape.map(|shape| shape.to_string()), wording.buttons), warnings))
    })?;
    let answers = answers.into_iter().map(|(cells, counts)| (cells.into_pyarray(py), counts));
    Ok((answers.collect(), layout, warnings))
}

fn search_named(name: &str) -> Result<Search> {
    Ok(match name {
        "any" => Search::Any,
        "short" => Search::Short,
        "fewest" => Search::Fewest,
        _ => bail!("search must be 'any', 'short' or 'fewest', not '{name}'"),
    })
}

/// Whether the answer solves the puzzle or, as a certificate, proves that nothing does.
#[pyfunction]
pub fn verify(
    py: Python<'_>,
    puzzle: Description<'_>,
    answer: Given<'_>,
    is_certificate: bool,
) -> PyResult<(bool, Vec<String>)> {
    let (parts, answer) = (puzzle.parts(), answer.source());
    Job::on(parts.is_small().then_some(1))?.run(py, |watch| {
        let (Question { task, wording }, mut warnings) = parts.question(true)?;
        let name = if is_certificate { "certificate" } else { "presses" };
        let mut reader = Reader::new(&ReadOptions::default());
        (reader.options.rules.colours, reader.options.shape) = (task.colours(), wording.shape);
        let answer = answer.board(&mut reader).context(name)?;
        warnings.extend(reader.notes.iter().map(ToString::to_string));
        let found = answer.size();
        let expected = match &task {
            Task::General(puzzle) if is_certificate => puzzle.start().size(),
            _ => task.presses_size(),
        };
        let is_plain = matches!(task, Task::Plain(_));
        let shape = |size: Size| (size.height(), size.width());
        ensure!(
            found == expected || (is_plain && !is_certificate && found == expected.first_row()),
            "the {name} must have shape {:?}, not {:?}",
            shape(expected),
            shape(found)
        );
        ensure!(
            !is_plain || matches!(answer, AnyBoard::Plain(_)),
            "the {name} of a plain rectangle can hold only 0 and 1"
        );
        if found == expected {
            check_holdable(&task)?;
        }
        // A false certificate is then tried as presses, for which it may have the wrong shape.
        let is_right = match task.check(answer, watch) {
            outcome if is_certificate => outcome == Ok(Outcome::Certificate),
            outcome => outcome? == Outcome::Correct,
        };
        Ok((is_right, warnings))
    })
}

/// The nullity of a plain rectangle or torus, which is never held.
#[pyfunction]
pub fn rectangle_nullity(
    py: Python<'_>,
    shape: Shape,
    wrap: bool,
    threads: Option<i64>,
) -> PyResult<usize> {
    // The work goes by the width, and turning a board does not change its nullity.
    let size = size_of(shape).map_err(exception)?.portrait();
    let job = job_for(size, threads)?;
    let nullity = if wrap { torus_nullity } else { gridlight_lights::nullity };
    job.run(py, |watch| Ok(nullity(size, watch)?))
}

/// The size of the smallest basis of any puzzle's quiet patterns.
#[pyfunction]
pub fn nullity(py: Python<'_>, puzzle: Description<'_>) -> PyResult<(usize, Vec<String>)> {
    let parts = puzzle.parts();
    Job::on(Some(1))?.run(py, |watch| {
        let (question, warnings) = parts.question(false)?;
        Ok((question.task.nullity(watch)?.dimension, warnings))
    })
}

/// A smallest basis of a puzzle's quiet patterns, the presses that change no light.
#[pyfunction]
pub fn quiet<'py>(
    py: Python<'py>,
    puzzle: Description<'py>,
) -> PyResult<(Basis<'py>, Vec<String>)> {
    let parts = puzzle.parts();
    let (basis, size, shape, warnings) = Job::on(Some(1))?.run(py, |watch| {
        let (Question { task, wording }, warnings) = parts.question(false)?;
        let basis =
            task.quiet_patterns(watch)?.into_iter().map(|pattern| array_of(&pattern, watch));
        Ok((basis.collect::<Result<Vec<_>>>()?, task.presses_size(), wording.shape, warnings))
    })?;
    let basis = basis.into_iter().map(|pattern| pattern.into_pyarray(py)).collect();
    Ok(((basis, (size.height(), size.width()), shape.map(|it| it.to_string())), warnings))
}

/// Lights or presses as text, drawn in a shape.
#[pyfunction]
pub fn draw(cells: PyReadonlyArray2<'_, i8>, shape: &str) -> PyResult<String> {
    let draw = || -> Result<_> {
        Ok(shape
            .parse::<gridlight_lights::Shape>()?
            .draw(&board_of(cells.as_array())?.into_board()?))
    };
    draw().map_err(exception)
}

/// The top row of a solution of the classic puzzle, as an array of one row.
#[pyfunction]
pub fn first_row(py: Python<'_>, shape: Shape, threads: Option<i64>) -> PyResult<Cells<'_>> {
    let size = size_of(shape).map_err(exception)?;
    let job = job_for(size, threads)?;
    let row = job.run(py, |watch| {
        let row = all_lights_first_row(size, watch)?.presses;
        stacked(Size::new(size.width(), 1)?, [Ok(row)])
    })?;
    Ok(row.into_pyarray(py))
}

/// For each cell in reading order, the lights that pressing it changes.
#[pyfunction]
pub fn reach(board: PyReadonlyArray2<'_, i8>, rules: GivenRules) -> PyResult<Vec<Vec<usize>>> {
    let list = || -> Result<_> {
        let rules = rules_of(&rules)?;
        let board = board_of(board.as_array())?;
        Puzzle::check_size(board.size())?;
        let puzzle = Puzzle::new(board.into_board()?, rules)?;
        Ok((0..puzzle.start().cells().len()).map(|cell| puzzle.lights_of(cell)).collect())
    };
    list().map_err(exception)
}
