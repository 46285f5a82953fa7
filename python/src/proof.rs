//! A search for the fewest presses that Python can checkpoint, or share out over a Dask cluster.
//! Its units of work and their results, the *findings*, cross to Python as bytes in the postcard
//! format.

use std::{
    iter,
    path::PathBuf,
    sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard},
    time::Instant,
};

use anyhow::Result;
use gridlight::prover::Prover;
use gridlight_lights::Foreign;
use numpy::IntoPyArray;
use pyo3::prelude::*;
use serde::de::DeserializeOwned;

use crate::{arrays::array_of, error::exception, job::Job, lights::Cells, puzzle::Description};

/// Many threads may work on it at once. None waits for the lock while it holds the GIL.
#[pyclass(frozen, module = "gridlight._native")]
pub struct Proof(RwLock<Prover>);

#[pymethods]
impl Proof {
    #[new]
    fn new(py: Python<'_>, puzzle: Description<'_>) -> PyResult<Self> {
        let parts = puzzle.parts();
        Job::default().run(py, |watch| {
            let (question, _) = parts.question(true)?;
            Ok(Self(Prover::new(question.task, watch)?.into()))
        })
    }

    /// Goes on from the checkpoint in a folder, and returns its findings if they are wanted.
    fn resume(&self, py: Python<'_>, folder: PathBuf, wanted: bool) -> PyResult<Vec<Vec<u8>>> {
        Job::default().run(py, |watch| {
            let mut findings = Vec::new();
            self.write().resume(&folder, |finding| {
                if wanted {
                    findings.push(postcard::to_stdvec(finding)?);
                }
                Ok(watch.check()?)
            })?;
            Ok(findings)
        })
    }

    /// Does the units on this machine.
    fn run(&self, py: Python<'_>, time_limit: Option<f64>, threads: Option<i64>) -> PyResult<()> {
        Job::on(threads)?.within(time_limit)?.run(py, |watch| self.write().run(watch))
    }

    /// The current phase with how many units it has merged and has in all, unless the search is over.
    fn progress(&self, py: Python<'_>) -> Option<(u32, u64, u64)> {
        py.detach(|| {
            let prover = self.read();
            prover.unfinished().map(|proof| (proof.phase(), proof.done_count(), proof.unit_count()))
        })
    }

    /// The units still to do, among those with these numbers.
    fn units(&self, py: Python<'_>, start: u64, stop: u64) -> PyResult<Vec<Vec<u8>>> {
        detached(py, || {
            let prover = self.read();
            let units =
                prover.unfinished().into_iter().flat_map(|proof| proof.units_in(start..stop));
            units.map(|unit| Ok(postcard::to_stdvec(&unit)?)).collect()
        })
    }

    /// Does units in order until the time is up, but at least one. Returns how many, and the findings.
    fn work(&self, py: Python<'_>, units: &[u8], seconds: f64) -> PyResult<(usize, Vec<u8>)> {
        detached(py, || {
            let (prover, start) = (self.read(), Instant::now());
            let proof = prover.unfinished().ok_or(Foreign)?;
            let (mut done, mut findings) = (0, Vec::new());
            for unit in decoded(units) {
                findings = postcard::to_extend(&proof.work(unit?)?, findings)?;
                done += 1;
                if start.elapsed().as_secs_f64() >= seconds {
                    break;
                }
            }
            Ok((done, findings))
        })
    }

    /// Takes in findings, and adds them to the checkpoint if there is one.
    fn merge(&self, py: Python<'_>, findings: &[u8]) -> PyResult<()> {
        detached(py, || {
            let mut prover = self.write();
            decoded(findings).try_for_each(|finding| prover.merge(finding?))
        })
    }

    /// The least and the most that the fewest presses can be.
    fn bounds(&self, py: Python<'_>) -> (u64, u64) {
        py.detach(|| {
            let prover = self.read();
            (prover.lower_bound(), prover.count())
        })
    }

    /// The best solution so far.
    fn presses<'py>(&self, py: Python<'py>) -> PyResult<Cells<'py>> {
        let presses = Job::on(Some(1))?.run(py, |watch| array_of(&self.read().presses(), watch))?;
        Ok(presses.into_pyarray(py))
    }

    /// Lets go of the checkpoint.
    fn close(&self, py: Python<'_>) -> PyResult<()> {
        detached(py, || self.write().close())
    }
}

impl Proof {
    fn read(&self) -> RwLockReadGuard<'_, Prover> {
        self.0.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&self) -> RwLockWriteGuard<'_, Prover> {
        self.0.write().unwrap_or_else(PoisonError::into_inner)
    }
}

fn detached<T: Send>(py: Python<'_>, work: impl FnOnce() -> Result<T> + Send) -> PyResult<T> {
    py.detach(work).map_err(exception)
}

/// The values that were encoded one after another.
fn decoded<T: DeserializeOwned>(mut bytes: &[u8]) -> impl Iterator<Item = postcard::Result<T>> {
    iter::from_fn(move || {
        let next = (!bytes.is_empty()).then(|| postcard::take_from_bytes(bytes))?;
        bytes = next.as_ref().map_or(&[][..], |(_, rest)| *rest);
        Some(next.map(|(value, _)| value))
    })
}
