//! The answer to a puzzle, with all that the page needs to show it step by step.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use gridlight_lights::{Board, Puzzle, Search, Solution, Task, Verdict, Watcher};
use serde::{Deserialize, Serialize};

use super::limits;
use super::sketch::{Sketch, board, cells_of, refusal};
use crate::error::Result;
use crate::puzzle_id;

/// The page can go through the solutions of a puzzle that has no more than this.
const MAX_LISTED_SOLUTIONS: u64 = 1024;

/// A puzzle, and which of its solutions is wanted.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct SolveRequest {
    sketch: Sketch,
    /// Whether to keep searching until the fewest presses are proven, or the watcher stops the
    /// search.
    longer: bool,
    /// Presses that the page showed before. If they solve the puzzle, they are the answer.
    #[cfg_attr(test, ts(optional))]
    presses: Option<String>,
    /// Asks for the solution with this index, from 0, when all are sorted by their number of
    /// presses.
    #[cfg_attr(test, ts(optional))]
    rank: Option<usize>,
}

/// The solver's answer to a sketch.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Answer {
    /// The puzzle's ID, for links.
    id: String,
    outcome: Outcome,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
enum Outcome {
    Solved {
        /// How often to press each button, in the form of a sketch's cells.
        presses: String,
        count: u32,
        /// No solution has fewer presses. If it equals `count`, that is the fewest.
        lower_bound: u32,
        /// How many solutions there are, as the command line writes it.
        solutions: String,
        /// The presses in reading order.
        steps: Vec<Step>,
        /// Whether a longer search may find fewer presses, or prove these.
        can_improve: bool,
        /// How many solutions can be asked for by their `rank`, if there are several and not too many.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        ranks: Option<u32>,
        /// If the goal was "all alike": the ID of the same puzzle with the colour that was reached
        /// as its goal.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        reached: Option<String>,
    },
    Unsolvable {
        /// The proof: a weight for each light. No press changes the weighted sum of the lights,
        /// modulo the number of colours, and the start and the goal have different sums.
        certificate: String,
        /// That sum at the start.
        start_sum: u8,
        /// That sum at the goal.
        goal_sum: u8,
    },
    TooLarge {
        /// The most cells that these rules allow.
        most_cells: usize,
    },
}

/// The presses of one button.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Step {
    button: usize,
    /// The cells that it changes.
    lights: Vec<usize>,
    /// Their digits after each press.
    after: Vec<String>,
}

pub fn solve(request: SolveRequest, watcher: &dyn Watcher) -> Result<Answer> {
    let puzzle = request.sketch.to_puzzle()?;
    Ok(Answer { id: puzzle_id::encode(&puzzle), outcome: outcome(&puzzle, &request, watcher)? })
}

fn outcome(puzzle: &Puzzle, request: &SolveRequest, watcher: &dyn Watcher) -> Result<Outcome> {
    if let Some(most_cells) = limits::exceeded_limit(puzzle) {
        return Ok(Outcome::TooLarge { most_cells });
    }
    Ok(match puzzle.solve(Search::Short, watcher)? {
        Verdict::Solved(short) => {
            let ranks =
                short.solutions.to_u64().filter(|count| (2..=MAX_LISTED_SOLUTIONS).contains(count));
            let is_proven = short.is_proven_fewest();
            let (best, is_cut_short) = if request.longer && !is_proven {
                search_longer(short, puzzle, watcher)?
            } else {
                (chosen(short, puzzle, request, watcher)?, !is_proven)
            };
            let reached = puzzle
                .is_goal_same()
                .then(|| puzzle.clone().with_goal(&puzzle.after(&best.presses)?));
            Outcome::Solved {
                presses: cells_of(&best.presses),
                count: best.count as u32,
                lower_bound: best.lower_bound as u32,
                solutions: best.solutions.to_string(),
                steps: steps(puzzle, &best.presses),
                can_improve: is_cut_short && !best.is_proven_fewest(),
                ranks: ranks.map(|count| count as u32),
                reached: reached.transpose().map_err(refusal)?.as_ref().map(puzzle_id::encode),
            }
        }
        Verdict::Unsolvable { certificate } => Outcome::Unsolvable {
            start_sum: weighted_sum(puzzle.start(), &certificate, puzzle.colours()),
            goal_sum: weighted_sum(puzzle.goal(), &certificate, puzzle.colours()),
            certificate: cells_of(&certificate),
        },
    })
}

/// The solution that the request names by its rank or its presses, or else the one that was found.
fn chosen(
    mut found: Solution<Board>,
    puzzle: &Puzzle,
    request: &SolveRequest,
    watcher: &dyn Watcher,
) -> Result<Solution<Board>> {
    let task = || Task::General(puzzle.clone());
    let is_listed = found.solutions.to_u64().is_some_and(|count| count <= MAX_LISTED_SOLUTIONS);
    if let Some(rank) = request.rank.filter(|_| is_listed) {
        let lightest = task().all_solutions(rank.saturating_add(1), watcher).map_err(refusal)?;
        if let Some(Verdict::Solved(solution)) = lightest.into_iter().last() {
            return Ok(solution);
        }
    }
    let given = request
        .presses
        .as_ref()
        .and_then(|cells| board("presses", found.presses.size(), cells).ok());
    let solves = |presses: &Board| {
        task().check(presses.clone().into(), watcher) == Ok(gridlight_lights::Outcome::Correct)
    };
    if let Some(presses) = given.filter(solves) {
        (found.count, found.presses) =
            (presses.sum(), found.presses.with_digits(|cell| presses.cells()[cell].unwrap_or(0)));
    }
    Ok(found)
}

fn steps(puzzle: &Puzzle, presses: &Board) -> Vec<Step> {
    let mut digits: Vec<u8> = puzzle.start().digits().collect();
    let step = |(button, times): (usize, &Option<u8>)| {
        let times = times.filter(|&times| times > 0)?;
        let turns = puzzle.steps_of(button);
        let mut advance = |(light, steps): (usize, u8)| {
            digits[light] = (digits[light] + steps) % puzzle.colours();
            char::from(b'0' + digits[light])
        };
        let after = (0..times).map(|_| turns.iter().copied().map(&mut advance).collect()).collect();
        Some(Step { button, lights: puzzle.lights_of(button), after })
    };
    presses.cells().iter().enumerate().filter_map(step).collect()
}

fn weighted_sum(lights: &Board, weights: &Board, colours: u8) -> u8 {
    let pairs = lights.digits().zip(weights.digits());
    pairs.fold(0, |sum, (light, weight)| (sum + light * weight) % colours)
}

/// Searches for fewer presses than `short` has, for as long as the watcher allows. Returns the
/// better solution, and whether the watcher stopped the search.
fn search_longer(
    short: Solution<Board>,
    puzzle: &Puzzle,
    watcher: &dyn Watcher,
) -> Result<(Solution<Board>, bool)> {
    let was_stopped = AtomicBool::new(false);
    let recording_watcher = |stage, share| {
        watcher.progress(stage, share).inspect_err(|_| was_stopped.store(true, Relaxed))
    };
    let Verdict::Solved(long) = puzzle.solve(Search::Fewest, &recording_watcher)? else {
        unreachable!("the short search found a solution");
    };
    let lower_bound = short.lower_bound.max(long.lower_bound);
    let mut best = if long.count <= short.count { long } else { short };
    best.lower_bound = lower_bound;
    Ok((best, was_stopped.into_inner()))
}
