//! The proof of a puzzle's fewest presses, tied to its checkpoint.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use gridlight_lights::{
    AnyBoard, Bits, Board, Finding, Grid, Proof, Puzzle, Task, Toggles, Watcher,
    presses_from_first_row,
};
use sha2::{Digest, Sha256};

use crate::{
    checkpoint::{Checkpoint, Opened},
    question::label,
};

pub struct Prover {
    task: Task,
    proof: Proof,
    checkpoint: Option<Checkpoint>,
    /// The answer of a checkpoint whose proof was already complete.
    proven: Option<Bits>,
}

impl Prover {
    pub fn new(task: Task, watcher: &dyn Watcher) -> Result<Self> {
        let colours = task.colours();
        ensure!(
            colours == 2,
            "a puzzle of {colours} colours has no work units to share or keep. \
             Search it on one machine, with no checkpoint"
        );
        ensure!(
            !matches!(&task, Task::General(puzzle) if puzzle.is_goal_same()),
            "a goal of all alike is two searches. Make one for all off, and one for all on"
        );
        let task = simplest(task);
        let proof = match &task {
            Task::Plain(Toggles::All(size)) => Some(Proof::all_lights(*size, watcher)?),
            Task::Plain(Toggles::Some(toggles)) => Proof::of_toggles(toggles.clone(), watcher)?,
            Task::General(puzzle) => Proof::of_puzzle(puzzle, watcher)?,
        };
        let proof = proof.context("the puzzle has no solution")?;
        Ok(Self { task, proof, checkpoint: None, proven: None })
    }

    /// Goes on from the puzzle's checkpoint in a folder, and keeps all further work there. `see` is
    /// shown each finding that it held.
    pub fn resume(
        &mut self,
        folder: &Path,
        mut see: impl FnMut(&Finding) -> Result<()>,
    ) -> Result<()> {
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot make the folder {}", folder.display()))?;
        let (name, job) = identity(&self.task);
        let version = self.proof.units_version();
        let merge = |finding| see(&finding).and_then(|()| Ok(self.proof.merge(finding)?));
        let path = folder.join(format!("{name}.checkpoint"));
        match Checkpoint::open(&path, version, &job, merge, |answer| {
            presses_of(&self.task, answer)
        })? {
            Opened::Unfinished(checkpoint) => self.checkpoint = Some(checkpoint),
            Opened::Proven(presses) => self.proven = Some(presses),
        }
        Ok(())
    }

    /// The proof, while it has units to do.
    pub fn unfinished(&self) -> Option<&Proof> {
        Some(&self.proof).filter(|proof| self.proven.is_none() && proof.unit_count() > 0)
    }

    /// Takes in a finding that was made elsewhere. One that does not fit is not kept.
    pub fn merge(&mut self, finding: Finding) -> Result<()> {
        let Some(checkpoint) = &mut self.checkpoint else {
            return Ok(self.proof.merge(finding)?);
        };
        self.proof.merge(finding.clone())?;
        checkpoint.append(&[finding])
    }

    /// Works on all threads until the search is over or the watcher stops it.
    pub fn run(&mut self, watcher: &dyn Watcher) -> Result<()> {
        if self.proven.is_some() {
            return Ok(());
        }
        self.proof.run(watcher, |findings| {
            self.checkpoint.as_mut().map_or(Ok(()), |checkpoint| checkpoint.append(findings))
        })
    }

    /// Lets go of the checkpoint. If the proof is complete, its answer replaces the findings.
    pub fn close(&mut self) -> Result<()> {
        let is_settled = self.unfinished().is_none() && self.lower_bound() == self.count();
        let Some(checkpoint) = self.checkpoint.take().filter(|_| is_settled) else {
            return Ok(());
        };
        checkpoint.finish(match &self.task {
            Task::Plain(toggles) => self.bits().slice(0, toggles.size().width()).into_words(),
            Task::General(_) => self.bits().words().into(),
        })
    }

    /// The best solution so far.
    pub fn presses(&self) -> AnyBoard {
        match &self.task {
            Task::Plain(toggles) => AnyBoard::Plain(Grid::from_bits(toggles.size(), self.bits())),
            Task::General(puzzle) => AnyBoard::General(board_of(puzzle, self.bits())),
        }
    }

    pub fn count(&self) -> u64 {
        self.bits().count_ones()
    }

    pub fn lower_bound(&self) -> u64 {
        self.proven.as_ref().map_or_else(|| self.proof.lower_bound(), Bits::count_ones)
    }

    fn bits(&self) -> &Bits {
        self.proven.as_ref().unwrap_or_else(|| self.proof.presses())
    }
}

/// One form for each puzzle, so that it finds its checkpoint however it was given.
fn simplest(task: Task) -> Task {
    match task {
        Task::General(puzzle) => match puzzle.plain_toggles() {
            Some(toggles) => simplest(Task::Plain(Toggles::Some(toggles))),
            None => Task::General(puzzle),
        },
        Task::Plain(Toggles::Some(toggles)) if toggles.count() == toggles.size().cells() => {
            Task::Plain(Toggles::All(toggles.size()))
        }
        plain => plain,
    }
}

/// The name of a puzzle's checkpoint, and the job in its header.
fn identity(task: &Task) -> (String, String) {
    let (size, mut hasher) = (task.presses_size(), Sha256::new());
    let kind = match task {
        Task::Plain(Toggles::All(_)) => return (label(size), format!("all lights {size}")),
        Task::Plain(Toggles::Some(toggles)) => {
            toggles.rows().flatten().for_each(|word| hasher.update(word.to_le_bytes()));
            "toggles"
        }
        Task::General(puzzle) => {
            let buttons = puzzle.buttons();
            hasher.update(format!("{}\n\n{}\n\n{buttons}\n\n", puzzle.start(), puzzle.goal()));
            for lights in (0..buttons.cells().len()).map(|button| puzzle.lights_of(button)) {
                for number in [lights.len()].into_iter().chain(lights) {
                    hasher.update((number as u64).to_le_bytes());
                }
            }
            "puzzle"
        }
    };
    let digest: String = hasher.finalize()[..16].iter().map(|byte| format!("{byte:02x}")).collect();
    (format!("{}-{}", label(size), &digest[..12]), format!("{kind} {size} {digest}"))
}

/// Reads a checkpoint's answer: the first row on a plain rectangle, and else a bit for each button.
fn presses_of(task: &Task, answer: Vec<u64>) -> Result<Bits> {
    let size = task.presses_size();
    let (presses, is_solution) = match task {
        Task::Plain(toggles) => {
            let mut lights = match toggles {
                Toggles::All(_) => Grid::lit(size),
                Toggles::Some(toggles) => toggles.clone(),
            };
            let first_row = Bits::from_words(answer, size.width());
            let presses = presses_from_first_row(lights.clone(), &first_row);
            lights.press_all(&presses);
            (presses.to_bits(), lights.count() == 0)
        }
        Task::General(puzzle) => {
            let presses = Bits::from_words(answer, size.cells() as usize);
            let is_solution = puzzle.after(&board_of(puzzle, &presses))? == *puzzle.goal();
            (presses, is_solution)
        }
    };
    ensure!(is_solution, "its answer is no solution");
    Ok(presses)
}

fn board_of(puzzle: &Puzzle, presses: &Bits) -> Board {
    puzzle.buttons().with_digits(|button| presses.get(button).into())
}
