//! Solves any puzzle as a linear system modulo its colours. `docs/mathematics.md` has the methods.

mod elimination;
mod ring;
mod search;
mod solutions;

pub(crate) use self::{elimination::ChaseOrder, solutions::with_quiet_patterns};
use self::{ring::Ring, solutions::Solutions};
use crate::{Board, Puzzle, Search, Solution, Stopped, Verdict, Watcher, fewest::Lightest};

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
    let (colours, mut parts) = (puzzle.colours(), Vec::new());
    for ring in Ring::factors_of(colours) {
        match solutions(puzzle, Changes::ToGoal, ring, watcher)? {
            Some(solutions) => parts.push(solutions),
            None => {
                let certificate = certificate(puzzle, ring, watcher)?.expect(HAS_CERTIFICATE);
                return Ok(Verdict::Unsolvable { certificate });
            }
        }
    }
    let solutions = solutions::count(&parts);
    let Lightest { presses, lower_bound } = search::lightest(parts, colours, search, watcher);
    let presses = puzzle.buttons().with_digits(|button| presses[button]);

    let changes = puzzle.goal().digits().zip(puzzle.start().digits());
    let steps: u64 =
        changes.map(|(goal, start)| u64::from((colours + goal - start) % colours)).sum();
    let lower_bound = lower_bound.max(steps.div_ceil(puzzle.most_steps_of_a_press()));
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
    let mut certificates = Ring::factors_of(puzzle.colours())
        .filter_map(|ring| certificate(puzzle, ring, watcher).transpose());
    Ok(Verdict::Unsolvable { certificate: certificates.next().expect(HAS_CERTIFICATE)? })
}

/// All solutions in one ring, by the quickest method that takes the puzzle. `None` if there are none.
fn solutions<'a>(
    puzzle: &'a Puzzle,
    changes: Changes,
    ring: Ring,
    watcher: &dyn Watcher,
) -> Result<Option<Solutions<'a>>, Stopped> {
    elimination::solutions(puzzle, changes, ring, watcher)
}

/// A weight for each light that proves that there is no solution, unless there is one in this ring.
fn certificate(
    puzzle: &Puzzle,
    ring: Ring,
    watcher: &dyn Watcher,
) -> Result<Option<Board>, Stopped> {
    let scale = puzzle.colours() / ring.modulus;
    let weights = elimination::certificate(puzzle, ring, watcher)?;
    Ok(weights.map(|weights| puzzle.start().with_digits(|light| weights[light] * scale)))
}
