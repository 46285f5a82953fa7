//! The answer to a puzzle, with all that the page needs to show it step by step.

use gridlight_lights::{Board, Puzzle, Search, Verdict, Watcher};
use serde::Serialize;

use super::limits;
use super::search;
use super::sketch::{Sketch, cells_of};
use crate::error::Result;
use crate::puzzle_id;

/// What became of a sketch.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(export))]
pub struct Answer {
    /// The puzzle's name in links.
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
    },
    Unsolvable {
        /// A weight for each light. No press changes the weighted sum, modulo the colours.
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

pub fn solve(sketch: Sketch, longer: bool, watcher: &dyn Watcher) -> Result<Answer> {
    let puzzle = sketch.into_puzzle()?;
    Ok(Answer { id: puzzle_id::encode(&puzzle), outcome: outcome(&puzzle, longer, watcher)? })
}

fn outcome(puzzle: &Puzzle, longer: bool, watcher: &dyn Watcher) -> Result<Outcome> {
    if let Some(most_cells) = limits::exceeded(puzzle) {
        return Ok(Outcome::TooLarge { most_cells });
    }
    Ok(match puzzle.solve(Search::Short, watcher)? {
        Verdict::Solved(short) => {
            let (best, is_cut_short) = if longer && !short.is_proven_fewest() {
                search::improve(short, puzzle, watcher)?
            } else {
                (short, true)
            };
            Outcome::Solved {
                presses: cells_of(&best.presses),
                count: best.count as u32,
                lower_bound: best.lower_bound as u32,
                solutions: best.solutions.to_string(),
                steps: steps(puzzle, &best.presses),
                can_improve: is_cut_short && !best.is_proven_fewest(),
            }
        }
        Verdict::Unsolvable { certificate } => Outcome::Unsolvable {
            start_sum: weighted_sum(puzzle.start(), &certificate, puzzle.colours()),
            goal_sum: weighted_sum(puzzle.goal(), &certificate, puzzle.colours()),
            certificate: cells_of(&certificate),
        },
    })
}

fn steps(puzzle: &Puzzle, presses: &Board) -> Vec<Step> {
    let mut digits: Vec<u8> = puzzle.start().digits().collect();
    let step = |(button, times): (usize, &Option<u8>)| {
        let times = times.filter(|&times| times > 0)?;
        let lights = puzzle.lights_of(button);
        let mut advance = |light: usize| {
            digits[light] = (digits[light] + 1) % puzzle.colours();
            char::from(b'0' + digits[light])
        };
        let after =
            (0..times).map(|_| lights.iter().copied().map(&mut advance).collect()).collect();
        Some(Step { button, lights, after })
    };
    presses.cells().iter().enumerate().filter_map(step).collect()
}

fn weighted_sum(lights: &Board, weights: &Board, colours: u8) -> u8 {
    let pairs = lights.digits().zip(weights.digits());
    pairs.fold(0, |sum, (light, weight)| (sum + light * weight) % colours)
}
