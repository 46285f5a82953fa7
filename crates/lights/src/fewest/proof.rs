//! [`Proof`]: a two-colour search for the fewest presses that threads or machines can share, and
//! that a checkpoint can resume.
//!
//! The search is a series of phases, which [`Plan`] chooses. Each phase is cut into units of work
//! that depend on nothing but the search and the unit's number.

use std::{collections::BTreeSet, fmt, ops::Range};

use gridlight_gf2::{Bits, HAS_THREADS};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    coset::{Candidate, lists::Codeword},
    information_sets::{BrouwerZimmermann, WALK_UNITS, random_walk},
    phase::{Phase, Plan},
};
use crate::{Stage, Stopped, Watcher};

/// A long search numbers its phases from here in its units and findings. Version 1 of the checkpoint
/// cut that search into other units, whose phases are numbered from 0.
const FIRST_LONG_PHASE: u32 = 1 << 16;

/// A search for the fewest presses, part of the way through.
///
/// Take [`units`](Self::units), [`work`](Self::work) on them anywhere and in any order, and
/// [`merge`](Self::merge) the findings, until there are none left. The answer is always the same.
/// Merging the same findings into a fresh copy of the search brings it to the same point.
pub struct Proof {
    plan: Plan,
    /// Every solution with fewer presses than this has been weighed or beaten.
    unseen_count: u64,
    pub(super) phase: Phase,
    first_phase_number: u32,
    phase_number: u32,
    /// All units before this one are done, and so are those in the set.
    first_undone: u64,
    done: BTreeSet<u64>,
    /// While a long search has no finding yet, this is the same search cut into the units of
    /// checkpoint version 1. If the first finding is from those units, it replaces this search, so
    /// that stored work is not lost.
    pub(super) version_1: Option<Box<Proof>>,
}

/// A piece of a search that takes a fraction of a second, or some seconds on a million buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unit {
    phase: u32,
    number: u64,
    /// Whatever has more excess (pressed cells minus other cells) than this is already beaten. It
    /// saves time and changes no answer.
    cutoff: i64,
}

/// The outcome of a [`Unit`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finding {
    phase: u32,
    /// How many units the phase has, which tells apart searches that are cut up differently.
    of: u64,
    number: u64,
    words: Vec<Codeword>,
    presses: Option<Vec<u64>>,
}

/// A [`Unit`] or a [`Finding`] is not from this search, or is from a phase that it has yet to reach.
///
/// Not all such work is noticed. A finding that fits is trusted, so it is for the caller to keep
/// those of different puzzles apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the work belongs to another search")]
pub struct Foreign;

impl Proof {
    pub(super) fn start(mut plan: Plan, first_phase: impl FnOnce(&mut Plan) -> Phase) -> Self {
        let (phase, unseen_count) = match plan.solutions.dimension() {
            0 => (Phase::Over, u64::MAX),
            _ => (first_phase(&mut plan), 0),
        };
        let is_long = plan.is_long || plan.next.is_some();
        let first_phase_number = if is_long { FIRST_LONG_PHASE } else { 0 };
        let mut proof = Self {
            plan,
            unseen_count,
            phase,
            first_phase_number,
            phase_number: first_phase_number,
            first_undone: 0,
            done: BTreeSet::new(),
            version_1: None,
        };
        proof.advance();
        proof
    }

    /// The units of the current phase that are still to do. There are none once the search is over.
    pub fn units(&self) -> impl Iterator<Item = Unit> {
        self.units_in(0..u64::MAX)
    }

    /// The [`units`](Self::units) whose numbers lie in a range. Each phase numbers its units from
    /// 0.
    pub fn units_in(&self, numbers: Range<u64>) -> impl Iterator<Item = Unit> {
        let numbers = numbers.start.max(self.first_undone)..numbers.end.min(self.unit_count());
        numbers.filter(|number| !self.done.contains(number)).map(|number| {
            let cutoff = match &self.phase {
                Phase::WeighAll(listing) | Phase::Lists(listing, _) => listing.cutoff(number),
                _ => self.plan.best_excess(),
            };
            Unit { phase: self.phase_number, number, cutoff }
        })
    }

    /// Does one unit of the current phase.
    pub fn work(&self, Unit { phase, number, cutoff }: Unit) -> Result<Finding, Foreign> {
        if let Some(version_1) = self.version_1.as_ref().filter(|_| phase < FIRST_LONG_PHASE) {
            return version_1.work(Unit { phase, number, cutoff });
        }
        self.check_place(phase, number)?;
        Ok(self.work_until(Unit { phase, number, cutoff }, &|| false).expect("nothing stops it"))
    }

    /// Does one of this phase's units, or gives it up as soon as `is_stopped` says so.
    fn work_until(&self, unit: Unit, is_stopped: &dyn Fn() -> bool) -> Option<Finding> {
        if is_stopped() {
            return None;
        }
        let Unit { phase, number, cutoff } = unit;
        let Plan { solutions, classes, .. } = &self.plan;
        let (words, best) = match (&self.phase, classes) {
            (Phase::WeighAll(listing) | Phase::Lists(listing, _), _) => {
                (listing.work(number, cutoff), None)
            }
            (Phase::Join(join), Some(classes)) => {
                (Vec::new(), join.work(solutions, classes, number, cutoff))
            }
            (Phase::RandomWalk, _) => (Vec::new(), Some(random_walk(solutions, number))),
            (Phase::BrouwerZimmermann(levels), _) => {
                (Vec::new(), Some(levels.work(solutions, number, is_stopped)?))
            }
            (Phase::Join(_), None) | (Phase::Over, _) => unreachable!("a phase with no units"),
        };
        let presses = best
            .filter(|best| best.count <= self.plan.best.count)
            .map(|best| best.presses.into_words());
        Some(Finding { of: self.unit_count(), phase, number, words, presses })
    }

    /// Takes in a finding. One that is no longer needed is ignored.
    pub fn merge(&mut self, finding: Finding) -> Result<(), Foreign> {
        if let Some(version_1) = self.version_1.take().filter(|_| finding.phase < FIRST_LONG_PHASE)
        {
            *self = *version_1;
        }
        self.merge_own(finding)
    }

    fn merge_own(
        &mut self,
        Finding { of, phase, number, words, presses }: Finding,
    ) -> Result<(), Foreign> {
        // An earlier version may have left findings for a puzzle that is now proven without units.
        if phase < self.phase_number || self.plan.solutions.dimension() == 0 {
            return Ok(());
        }
        self.check_place(phase, number)?;
        if of != self.unit_count() {
            return Err(Foreign);
        }
        if number < self.first_undone || self.done.contains(&number) {
            return Ok(());
        }
        let solutions = &self.plan.solutions;
        let mut presses = presses.map(|words| Bits::from_words(words, solutions.base.len()));
        if presses.as_ref().is_some_and(|presses| !solutions.contains(presses)) {
            return Err(Foreign);
        }
        if let Phase::WeighAll(listing) | Phase::Lists(listing, _) = &self.phase {
            listing.admits(number, &words).then_some(()).ok_or(Foreign)?;
        }
        if let Phase::WeighAll(_) = self.phase {
            presses = words.first().map(|word| solutions.solution(word.index.into()));
        }
        if let Phase::WeighAll(listing) | Phase::Lists(listing, _) = &mut self.phase {
            listing.merge(number, words);
        }
        if let Some(better) = presses.map(Candidate::from).filter(|found| *found < self.plan.best) {
            self.plan.best = better;
        }
        self.done.insert(number);
        while self.done.remove(&self.first_undone) {
            self.first_undone += 1;
        }
        self.advance();
        Ok(())
    }

    /// Works on all threads until the search is over or the watcher stops it. The first batch of
    /// units is always finished, so that even the shortest runs add up to a proof. `keep` sees each
    /// batch of findings, and its error ends the run.
    pub fn run<E>(
        &mut self,
        watcher: &dyn Watcher,
        mut keep: impl FnMut(&[Finding]) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut is_first_batch = true;
        while self.unit_count() > 0 {
            let units: Vec<Unit> = self.units().take(self.batch_len()).collect();
            let is_stopped = || !is_first_batch && self.report(watcher).is_err();
            let work = |&unit: &Unit| self.work_until(unit, &is_stopped);
            let findings: Vec<Finding> = if HAS_THREADS && units.len() > 1 {
                units.par_iter().with_max_len(1).filter_map(work).collect()
            } else {
                units.iter().filter_map(work).collect()
            };
            keep(&findings)?;
            for finding in findings {
                self.merge(finding).expect("our own finding");
            }
            if self.report(watcher).is_err() {
                break;
            }
            is_first_batch = false;
        }
        Ok(())
    }

    fn report(&self, watcher: &dyn Watcher) -> Result<(), Stopped> {
        let share = self.first_undone as f64 / self.unit_count().max(1) as f64;
        watcher.progress(Stage::Searching, share)
    }

    /// The best solution so far, a bit for each button.
    pub fn presses(&self) -> &Bits {
        &self.plan.best.presses
    }

    /// Its number of presses.
    pub fn count(&self) -> u64 {
        self.plan.best.count
    }

    /// No solution has fewer presses than this.
    pub fn lower_bound(&self) -> u64 {
        let searched =
            if self.plan.has_all_solutions { self.unseen_count.min(self.count()) } else { 0 };
        searched.max(self.plan.known_bound)
    }

    /// How many phases are finished.
    pub fn phase(&self) -> u32 {
        self.phase_number - self.first_phase_number
    }

    /// The version of the way that this search is cut into units, for a checkpoint's header.
    #[doc(hidden)]
    pub fn units_version(&self) -> u8 {
        if self.first_phase_number == FIRST_LONG_PHASE { 2 } else { 1 }
    }

    /// How many of the current phase's units have been merged.
    pub fn done_count(&self) -> u64 {
        self.first_undone + self.done.len() as u64
    }

    /// How many units the current phase has, done or not. It is 0 once the search is over.
    pub fn unit_count(&self) -> u64 {
        match &self.phase {
            Phase::WeighAll(listing) | Phase::Lists(listing, _) => listing.units(),
            Phase::Join(join) => join.units(),
            Phase::RandomWalk => WALK_UNITS,
            Phase::BrouwerZimmermann(levels) => levels.units(&self.plan.solutions),
            Phase::Over => 0,
        }
    }

    /// How many units to do before their findings are kept and merged.
    fn batch_len(&self) -> usize {
        let threads = || if HAS_THREADS { rayon::current_num_threads() } else { 1 };
        match &self.phase {
            // Asking for the number of threads would start them, which a small search does not need.
            _ if self.unit_count() == 1 => 1,
            Phase::BrouwerZimmermann(_)
                if BrouwerZimmermann::has_long_units(&self.plan.solutions) =>
            {
                threads()
            }
            _ if self.plan.is_long => 2 * threads(),
            _ => 8 * threads(),
        }
    }

    fn check_place(&self, phase: u32, number: u64) -> Result<(), Foreign> {
        (phase == self.phase_number && number < self.unit_count()).then_some(()).ok_or(Foreign)
    }

    /// Raises the bound, and moves on from each phase that is finished.
    fn advance(&mut self) {
        while !matches!(self.phase, Phase::Over) {
            let is_finished = self.first_undone == self.unit_count();
            self.unseen_count = self.unseen_count.max(match &self.phase {
                Phase::WeighAll(_) if is_finished => u64::MAX,
                Phase::Join(join) => self.plan.count_of(join.unseen_excess(self.first_undone)),
                Phase::BrouwerZimmermann(levels) => {
                    levels.unseen_count(&self.plan.solutions, is_finished)
                }
                _ => 0,
            });
            // Only a bound above the best count shows that every tie has been seen.
            let is_proven = self.unseen_count > self.plan.best.count;
            if !is_finished && !is_proven {
                return;
            }
            let finished = std::mem::replace(&mut self.phase, Phase::Over);
            if !is_proven {
                self.phase = self.plan.after(finished);
            }
            while let Phase::Over = self.phase
                && let Some(phase) = self.plan.begin_next()
            {
                (self.phase, self.unseen_count) = (phase, 0);
            }
            (self.phase_number, self.first_undone) = (self.phase_number + 1, 0);
            self.done.clear();
        }
    }
}

impl fmt::Debug for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let presses = self.lower_bound()..=self.count();
        f.debug_struct("Proof")
            .field("phase", &self.phase())
            .field("presses", &presses)
            .finish_non_exhaustive()
    }
}
