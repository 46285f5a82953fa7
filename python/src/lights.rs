//! Solving and checking Lights Out puzzles.

use anyhow::{Context, Result, bail, ensure};
use gridlight::{
    check::{Outcome, check},
    memory,
    task::Task,
};
use gridlight_lights::{
    AnyBoard, Puzzle, Search, Size, Verdict, all_lights_first_row, torus_nullity,
};
use numpy::{IntoPyArray, PyArray2};
use pyo3::prelude::*;

use crate::{
    arrays::{Shape, array_of, check_array, size_of, stacked},
    error::exception,
    job::Job,
    puzzle::{Given, GivenRules, rules_of, task_of},
};

pub type Cells<'py> = Bound<'py, PyArray2<i8>>;

/// The count of presses, its lower bound, and the number of solutions as primes with their exponents.
type Counts = (u64, u64, Vec<(u64, u64)>);

/// Work on a board with no longer side ends before a thread for each core has started.
const MAX_QUICK_SIDE: usize = 1 << 12;

/// A job on the rows of a board, if that fits in memory.
pub fn job_for(shape: Shape, threads: Option<i64>) -> PyResult<(Job, Size)> {
    let size = size_of(shape).map_err(exception)?;
    memory::check_solver(size).map_err(exception)?;
    let is_quick = size.width().max(size.height()) <= MAX_QUICK_SIDE;
    Ok((Job::on(threads.or(is_quick.then_some(1)))?, size))
}

/// Presses with their counts, or a certificate with none.
#[pyfunction]
pub fn solve<'py>(
    py: Python<'py>,
    board: Given<'py>,
    goal: Option<Given<'py>>,
    rules: GivenRules,
    search: &str,
    time_limit: Option<f64>,
    threads: Option<i64>,
) -> PyResult<(Cells<'py>, Option<Counts>)> {
    let (board, goal) = (board.source(), goal.as_ref().map(Given::source));
    let threads = threads.or((board.is_small() && search != "fewest").then_some(1));
    let (cells, counts) = Job::on(threads)?.within(time_limit)?.run(py, |watch| {
        let (search, task) = (search_named(search)?, task_of(board, goal, &rules_of(rules)?)?);
        let way_out = "The classic puzzle needs none with first_row() or picture()";
        check_array(task.presses_size(false), way_out)?;
        Ok(match task.solve(search, watch)? {
            Verdict::Solved(found) => {
                let counts = (found.count, found.lower_bound, found.solutions.factors().collect());
                (array_of(&found.presses, watch)?, Some(counts))
            }
            Verdict::Unsolvable { certificate } => (array_of(&certificate, watch)?, None),
        })
    })?;
    Ok((cells.into_pyarray(py), counts))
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
    board: Given<'_>,
    goal: Option<Given<'_>>,
    rules: GivenRules,
    answer: Given<'_>,
    is_certificate: bool,
) -> PyResult<bool> {
    let (board, goal, answer) = (board.source(), goal.as_ref().map(Given::source), answer.source());
    Job::on(board.is_small().then_some(1))?.run(py, |watch| {
        let rules = rules_of(rules)?;
        let task = task_of(board, goal, &rules)?;
        let name = if is_certificate { "certificate" } else { "presses" };
        let answer = answer.board(&rules).context(name)?;
        let found = answer.size();
        let expected = match &task {
            Task::General(puzzle) if is_certificate => puzzle.start().size(),
            _ => task.presses_size(false),
        };
        let is_first_row = matches!(task, Task::Plain(_))
            && !is_certificate
            && found != expected
            && found == task.presses_size(true);
        let shape = |size: Size| (size.height(), size.width());
        ensure!(
            found == expected || is_first_row,
            "the {name} must have shape {:?}, not {:?}",
            shape(expected),
            shape(found)
        );
        ensure!(
            matches!(task, Task::General(_)) || matches!(answer, AnyBoard::Plain(_)),
            "the {name} of a plain rectangle can hold only 0 and 1"
        );
        // A false certificate is then tried as presses, for which it may have the wrong shape.
        Ok(match check(task, answer, is_first_row, watch) {
            outcome if is_certificate => matches!(outcome, Ok(Outcome::Certificate)),
            outcome => matches!(outcome?, Outcome::Correct),
        })
    })
}

/// The base-2 logarithm of the number of solutions.
#[pyfunction]
pub fn nullity(py: Python<'_>, shape: Shape, wrap: bool, threads: Option<i64>) -> PyResult<usize> {
    let (job, size) = job_for(shape, threads)?;
    let nullity = if wrap { torus_nullity } else { gridlight_lights::nullity };
    job.run(py, |watch| Ok(nullity(size, watch)?))
}

/// The top row of a solution of the classic puzzle, as an array of one row.
#[pyfunction]
pub fn first_row(py: Python<'_>, shape: Shape, threads: Option<i64>) -> PyResult<Cells<'_>> {
    let (job, size) = job_for(shape, threads)?;
    let row = job.run(py, |watch| {
        let row = all_lights_first_row(size, watch)?.presses;
        stacked(Size::new(size.width(), 1)?, [Ok(row)])
    })?;
    Ok(row.into_pyarray(py))
}

/// For each cell in reading order, the lights that pressing it changes.
#[pyfunction]
pub fn reach(board: Given<'_>, rules: GivenRules) -> PyResult<Vec<Vec<usize>>> {
    let list = || -> Result<_> {
        let rules = rules_of(rules)?;
        let puzzle = Puzzle::new(board.source().board(&rules)?.into_board()?, rules)?;
        Ok((0..puzzle.start().cells().len()).map(|cell| puzzle.lights_of(cell)).collect())
    };
    list().map_err(exception)
}
