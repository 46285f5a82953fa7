//! Solves any puzzle as a sparse linear system. `docs/mathematics.md` has the method.

mod chase;
mod equations;
mod form;
mod order;
mod quiet;
mod solutions;

use gridlight_gf2::Bits;

use self::{chase::System, equations::Equations, form::Ring, solutions::Solutions};
pub(crate) use self::{order::ChaseOrder, quiet::with_quiet_patterns};
use crate::{
    Board, Proof, Puzzle, Search, Solution, SolutionCount, Stopped, Verdict, Watcher,
    fewest::{self, Lightest},
};

/// Each quiet pattern is read back through every link; the short search affords this many links.
const SHORT_LINKS: usize = 1 << 25;

const HAS_CERTIFICATE: &str = "a system with no solution has a certificate";

impl Proof {
    /// Begins the proof for a puzzle, whose buttons are numbered in reading order. There is none if
    /// it has no solution, more than two colours, or [more than one goal](Puzzle::is_goal_same).
    pub fn of_puzzle(puzzle: &Puzzle, watcher: &dyn Watcher) -> Result<Option<Self>, Stopped> {
        if let Some(toggles) = puzzle.plain_toggles() {
            return Self::of_toggles(toggles, watcher);
        } else if puzzle.colours() != 2 || puzzle.is_goal_same() {
            return Ok(None);
        }
        let equations = Equations::of(puzzle);
        let system = equations.system();
        Ok(Solutions::of(&system, equations.buttons, Ring { prime: 2, modulus: 2 }, watcher)?.map(
            |part| {
                let nullity = part.quiet.len();
                let (search, affordable) = afforded(Search::Fewest, &equations, 2, nullity);
                let quiet = part.patterns().take(affordable).map(|(pattern, _)| bits(pattern));
                fewest::begin(bits(part.particular()), quiet, nullity, search)
            },
        ))
    }
}

pub(crate) fn solve(
    puzzle: &Puzzle,
    search: Search,
    watcher: &dyn Watcher,
) -> Result<Verdict<Board>, Stopped> {
    let (colours, equations) = (puzzle.colours(), Equations::of(puzzle));
    let system @ System { targets, .. } = equations.system();

    let mut parts = Vec::new();
    for ring in Ring::factors_of(colours) {
        match Solutions::of(&system, equations.buttons, ring, watcher)? {
            Some(solutions) => parts.push(solutions),
            None => {
                let certificate = certificate(puzzle, &equations, ring, watcher)?;
                return Ok(Verdict::Unsolvable {
                    certificate: certificate.expect(HAS_CERTIFICATE),
                });
            }
        }
    }
    let solutions = count(&parts);
    let Lightest { presses, lower_bound } = lightest(&parts, &equations, colours, search, watcher);
    let presses = puzzle.buttons().with_digits(|button| presses[button]);

    let bound_by_reach = targets
        .iter()
        .map(|&target| u64::from(target))
        .sum::<u64>()
        .div_ceil(equations.widest_reach as u64);
    let lower_bound = lower_bound.max(bound_by_reach);
    Ok(Verdict::Solved(Solution { count: presses.sum(), presses, lower_bound, solutions }))
}

/// Solves a puzzle whose lights only have to be alike, for each colour in turn.
pub(crate) fn solve_for_any_colour(
    puzzle: &Puzzle,
    search: Search,
    watcher: &dyn Watcher,
) -> Result<Verdict<Board>, Stopped> {
    let mut found = Vec::new();
    for each in puzzle.with_each_goal() {
        if let Verdict::Solved(solution) = each.solve(search, watcher)? {
            found.push(solution);
        }
    }
    let (goals, lower_bound) = (found.len() as u8, found.iter().map(|it| it.lower_bound).min());
    let best = found.into_iter().min_by_key(|it| (it.count, it.presses.cells().to_vec()));
    if let (Some(best), Some(lower_bound)) = (best, lower_bound) {
        let solutions = best.solutions.times(goals);
        return Ok(Verdict::Solved(Solution { lower_bound, solutions, ..best }));
    }
    let equations = Equations::of(puzzle);
    let mut certificates = Ring::factors_of(puzzle.colours())
        .filter_map(|ring| certificate(puzzle, &equations, ring, watcher).transpose());
    Ok(Verdict::Unsolvable { certificate: certificates.next().expect(HAS_CERTIFICATE)? })
}

fn count(parts: &[Solutions]) -> SolutionCount {
    SolutionCount::product(parts.iter().flat_map(|part| &part.quiet).map(|&(_, order)| order))
}

/// The digits modulo `colours` that are these in `ring`, and 0 in the other ring.
fn lifted(digits: Vec<u8>, Ring { modulus, .. }: Ring, colours: u8) -> Vec<u8> {
    let unit = (1..colours)
        .step_by(modulus.into())
        .find(|unit| unit.is_multiple_of(colours / modulus))
        .unwrap_or(1);
    digits.into_iter().map(|digit| digit * unit % colours).collect()
}

fn sum(a: Vec<u8>, b: Vec<u8>, colours: u8) -> Vec<u8> {
    a.iter().zip(b).map(|(a, b)| (a + b) % colours).collect()
}

/// Joins the solutions in each ring by the Chinese remainder theorem, and searches them.
fn lightest(
    parts: &[Solutions],
    equations: &Equations,
    colours: u8,
    search: Search,
    watcher: &dyn Watcher,
) -> Lightest<Vec<u8>> {
    let nullity = parts.iter().map(|part| part.quiet.len()).sum();
    let (search, affordable) = afforded(search, equations, colours, nullity);
    if let (2, [part]) = (colours, parts) {
        let best = fewest::lightest(
            bits(part.particular()),
            part.patterns().take(affordable).map(|(pattern, _)| bits(pattern)),
            nullity,
            search,
            watcher,
        );
        return Lightest {
            presses: best.presses.iter().map(u8::from).collect(),
            lower_bound: best.lower_bound,
        };
    }
    let particulars = parts.iter().map(|part| lifted(part.particular(), part.ring, colours));
    let solution = particulars.reduce(|a, b| sum(a, b, colours)).unwrap_or_default();
    let quiet = parts.iter().flat_map(|part| {
        part.patterns().map(|(pattern, order)| (lifted(pattern, part.ring, colours), order))
    });
    fewest::lightest_in_colours(solution, quiet.take(affordable), nullity, colours, search, watcher)
}

/// The search to make, and how many quiet patterns it may read.
fn afforded(search: Search, equations: &Equations, colours: u8, nullity: usize) -> (Search, usize) {
    match fewest::feasible(search, equations.buttons as u64, colours, nullity) {
        Search::Short => {
            (Search::Short, SHORT_LINKS / equations.system().columns.entry_count().max(1))
        }
        search => (search, nullity),
    }
}

fn bits(digits: Vec<u8>) -> Bits {
    digits.into_iter().map(|digit| digit == 1).collect()
}

/// Weights whose sum no button changes, though the targets do: a solution of the transposed system.
/// There are none if the puzzle can be solved in this ring.
fn certificate(
    puzzle: &Puzzle,
    equations: &Equations,
    ring: Ring,
    watcher: &dyn Watcher,
) -> Result<Option<Board>, Stopped> {
    let (system, lights) = (equations.system(), puzzle.start());
    let mut rows = system.columns.clone();
    if puzzle.is_goal_same() {
        // Then every goal has the same sum.
        rows.push(lights.with_digits(|_| 1).digits().enumerate());
    }
    rows.push(system.targets.iter().map(|target| target % ring.modulus).enumerate());
    // Every number but 0 has a multiple that is this one.
    let mut targets = vec![0; rows.len()];
    targets[rows.len() - 1] = ring.modulus / ring.prime;
    let dual = System {
        rows: &rows,
        columns: &rows.transposed(system.rows.len()),
        targets: &targets,
        order: &equations.order_of_weights(puzzle),
    };
    Ok(Solutions::of(&dual, lights.cells().len(), ring, watcher)?.map(|solutions| {
        let weights = solutions.particular();
        lights.with_digits(|light| weights[light] * (puzzle.colours() / ring.modulus))
    }))
}
