//! Solves any puzzle as a linear system modulo its number of colours. `docs/mathematics.md` has the
//! methods.
//!
//! The system is solved once for each prime power in that number, a [`Ring`]: by `polynomial` on
//! large rectangles with common rules, and otherwise by `elimination`. `search` then combines the
//! results and looks for the fewest presses. A puzzle with no solution gets a *certificate*: a
//! weight for each light, such that no press changes the weighted sum, but the start and the goal
//! differ in it.

mod elimination;
mod polynomial;
mod ring;
mod search;
mod solutions;

use std::rc::Rc;

pub(crate) use self::{
    elimination::{ChaseOrder, Sweep},
    polynomial::PolynomialMethod,
    solutions::with_quiet_patterns,
};
use self::{ring::Ring, solutions::Solutions};
use crate::{
    Board, Puzzle, Search, Solution, Stopped, Verdict, Watcher, digits, fewest::Lightest,
    watch::part,
};

const HAS_CERTIFICATE: &str = "a system with no solution has a certificate";

/// What the presses are to do to the lights.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Changes {
    /// Take them from the start to the goal.
    ToGoal,
    None,
}

pub(crate) fn solve(
    puzzle: &Puzzle,
    search: Search,
    watcher: &dyn Watcher,
) -> Result<Verdict<Board>, Stopped> {
    let mut parts = Vec::new();
    for ring in Ring::factors_of(puzzle.colours()) {
        let solver = Solver::new(puzzle, ring, watcher)?;
        match solver.solutions(puzzle, Changes::ToGoal, watcher)? {
            Some(solutions) => parts.push(solutions),
            None => {
                drop(parts);
                let certificate = solver.certificate(puzzle, watcher)?.expect(HAS_CERTIFICATE);
                return Ok(Verdict::Unsolvable { certificate });
            }
        }
    }
    Ok(Verdict::Solved(lightest(puzzle, parts, search, watcher)))
}

/// Solves a puzzle whose lights only have to be alike, for each colour in turn.
pub(crate) fn solve_for_any_colour(
    puzzle: &Puzzle,
    search: Search,
    watcher: &dyn Watcher,
) -> Result<Verdict<Board>, Stopped> {
    let solvers = Ring::factors_of(puzzle.colours()).map(|ring| Solver::new(puzzle, ring, watcher));
    let solvers = solvers.collect::<Result<Vec<_>, _>>()?;
    let (mut best, mut goals, mut lower_bound) = (None::<Solution<Board>>, 0, u64::MAX);
    let mut bounds: Vec<_> =
        puzzle.with_each_goal().map(|it| lower_bound_by_steps(&it)).zip(0..).collect();
    bounds.sort_unstable();
    for (bound, colour) in bounds {
        // A goal that cannot match the best so far only adds to the number of solutions.
        let search =
            if best.as_ref().is_some_and(|it| it.count < bound) { Search::Any } else { search };
        let each = puzzle.with_nth_goal(colour);
        let Some(found) = solve_with(&solvers, &each, search, watcher)? else { continue };
        (goals, lower_bound) = (goals + 1, lower_bound.min(found.lower_bound.max(bound)));
        let beats = |best: &Solution<Board>| {
            (found.count, found.presses.as_digits()) < (best.count, best.presses.as_digits())
        };
        if best.as_ref().is_none_or(beats) {
            best = Some(found);
        }
    }
    if let Some(best) = best {
        let solutions = best.solutions.times(goals);
        return Ok(Verdict::Solved(Solution { lower_bound, solutions, ..best }));
    }
    let mut certificates =
        solvers.iter().filter_map(|it| it.certificate(puzzle, watcher).transpose());
    Ok(Verdict::Unsolvable { certificate: certificates.next().expect(HAS_CERTIFICATE)? })
}

/// The best solution that the search finds, if there is any, given a solver for each ring.
fn solve_with(
    solvers: &[Solver],
    puzzle: &Puzzle,
    search: Search,
    watcher: &dyn Watcher,
) -> Result<Option<Solution<Board>>, Stopped> {
    if let Some(toggles) = puzzle.plain_toggles() {
        return Ok(match crate::solve(toggles, search, watcher)?.map(|grid| Board::from(&grid)) {
            Verdict::Solved(solution) => Some(solution),
            Verdict::Unsolvable { .. } => None,
        });
    }
    let parts = solvers.iter().map(|solver| solver.solutions(puzzle, Changes::ToGoal, watcher));
    let parts = parts.collect::<Result<Option<Vec<_>>, _>>()?;
    Ok(parts.map(|parts| lightest(puzzle, parts, search, watcher)))
}

/// The best solution that the search finds, given all solutions in each ring.
fn lightest(
    puzzle: &Puzzle,
    parts: Vec<Solutions>,
    search: Search,
    watcher: &dyn Watcher,
) -> Solution<Board> {
    let solutions = solutions::count(&parts);
    let Lightest { presses, lower_bound } = search::lightest(puzzle, parts, search, watcher);
    let presses = puzzle.presses(presses);
    let lower_bound = lower_bound.max(lower_bound_by_steps(puzzle));
    Solution { count: presses.sum(), presses, lower_bound, solutions }
}

/// How far each light must advance to reach its goal, modulo the ring's modulus.
fn steps_to_goal(puzzle: &Puzzle, Ring { modulus, .. }: Ring) -> Vec<u8> {
    let mut steps = puzzle.steps_to_goal();
    if modulus != puzzle.colours() {
        digits::map(&mut steps, move |steps| digits::remainder(steps, modulus));
    }
    steps
}

/// A lower bound on the presses: the steps of colour that all lights need, divided by the most that
/// one press makes.
fn lower_bound_by_steps(puzzle: &Puzzle) -> u64 {
    let (start, goal) = (puzzle.start().as_digits(), puzzle.goal().as_digits());
    digits::steps_between(start, goal, puzzle.colours()).div_ceil(puzzle.most_steps_of_a_press())
}

/// All solutions in one ring, by the quickest method that takes the puzzle. `None` if there are none.
fn solutions<'a>(
    puzzle: &'a Puzzle,
    changes: Changes,
    ring: Ring,
    watcher: &dyn Watcher,
) -> Result<Option<Solutions<'a>>, Stopped> {
    Solver::new(puzzle, ring, watcher)?.solutions(puzzle, changes, watcher)
}

/// The quickest method for all puzzles with the same buttons, in one ring.
struct Solver {
    ring: Ring,
    /// Without it, the method is elimination.
    polynomial: Option<Rc<polynomial::Prepared>>,
}

impl Solver {
    /// About the share of the polynomial method's work that is done once it is prepared.
    const PREPARED: f64 = 0.7;

    fn new(puzzle: &Puzzle, ring: Ring, watcher: &dyn Watcher) -> Result<Self, Stopped> {
        let (size, holes) = (puzzle.start().size(), puzzle.start().hole_count());
        let polynomial =
            puzzle.rules().and_then(|rules| PolynomialMethod::chosen_for(size, rules, holes));
        let polynomial =
            polynomial.map(|it| it.prepare(puzzle, ring, &part(watcher, 0.0..Self::PREPARED)));
        Ok(Self { ring, polynomial: polynomial.transpose()? })
    }

    /// `None` if there are none.
    fn solutions<'a>(
        &self,
        puzzle: &'a Puzzle,
        changes: Changes,
        watcher: &dyn Watcher,
    ) -> Result<Option<Solutions<'a>>, Stopped> {
        match &self.polynomial {
            Some(polynomial) => {
                polynomial.solutions(puzzle, changes, &part(watcher, Self::PREPARED..1.0))
            }
            None => elimination::solutions(puzzle, changes, self.ring, watcher),
        }
    }

    /// A weight for each light that proves that there is no solution, unless there is one in this ring.
    fn certificate(
        &self,
        puzzle: &Puzzle,
        watcher: &dyn Watcher,
    ) -> Result<Option<Board>, Stopped> {
        let weights = match &self.polynomial {
            Some(polynomial) => {
                polynomial.certificate(puzzle, &part(watcher, Self::PREPARED..1.0))?
            }
            None => elimination::certificate(puzzle, self.ring, watcher)?,
        };
        let scale = puzzle.colours() / self.ring.modulus;
        Ok(weights.map(|mut weights| {
            digits::map(&mut weights, move |weight| weight.wrapping_mul(scale));
            puzzle.start().with_digit_vec(weights)
        }))
    }
}
