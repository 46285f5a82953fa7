//! What is being played, a Classic board or the puzzle of an ID, and whether it can be played.

use std::fmt;

use gridlight_lights::{Board, Puzzle, Rules, Search, Size, Solution, Unwatched, Verdict};

use super::puzzles::{Challenge, proven_par};
use crate::error::{ErrorCode, Result};
use crate::puzzle_id::{self, MAX_SIDE};

/// As text a setup is its mode and then its board, which in Classic the size says all about.
const CLASSIC: &str = "classic:";
const PUZZLE: &str = "puzzle:";

/// Play cannot be cancelled, so it solves only what takes about this many operations on bytes.
const MOST_WORK: u64 = 1 << 34;

#[derive(Clone)]
pub struct Setup {
    pub puzzle: Puzzle,
    /// None in Classic.
    pub id: Option<String>,
    /// Gives a puzzle its par.
    pub challenge: Option<Challenge>,
}

impl Setup {
    pub fn classic(size: Size) -> Self {
        let dark = Board::dark(size);
        let lit = dark.with_digits(|_| 1);
        let puzzle = Puzzle::new(dark, Rules::default()).and_then(|puzzle| puzzle.with_goal(&lit));
        Self {
            puzzle: puzzle.expect("a board of the game is within the solver's limits"),
            id: None,
            challenge: None,
        }
    }

    pub fn of_id(id: String) -> Result<Self> {
        let puzzle = puzzle_id::decode(&id)?;
        if puzzle.buttons() != puzzle.start().with_digits(|_| 0) {
            return Err(ErrorCode::SeparateButtons
                .because("the buttons are not the cells, so they cannot be pressed on the board"));
        }
        if puzzle.is_goal_same() {
            return Err(ErrorCode::BadPuzzle.because("a game needs one goal, and not `goal-same`"));
        }
        if puzzle.start() == puzzle.goal() {
            return Err(ErrorCode::AlreadySolved.because("the lights are at their goal already"));
        }
        Ok(Self { puzzle, id: Some(id), challenge: None })
    }

    /// A challenge that this release does not know, such as a later level, plays as a plain puzzle.
    pub fn of_challenge(name: &str, id: String) -> Result<Self> {
        Ok(Self { challenge: Challenge::named(name, &id), ..Self::of_id(id)? })
    }

    pub fn read(text: &str) -> Result<Self> {
        if let Some(id) = text.strip_prefix(PUZZLE) {
            return Self::of_id(id.to_owned());
        }
        if let Some((name, id)) = text.rsplit_once(':').filter(|(name, _)| name.contains(':')) {
            return Self::of_challenge(name, id.to_owned())?.with_par_proven();
        }
        let size = text.strip_prefix(CLASSIC).and_then(|size| size.parse::<Size>().ok());
        let size = size.filter(|size| size.is_square() && size.width() <= MAX_SIDE);
        size.map(Self::classic).ok_or_else(|| {
            ErrorCode::BadSetup.because(format!(
                "setup: expected `{PUZZLE}ID`, `level:LEVEL:ID`, `random:DIFFICULTY:ID`, \
                 or `{CLASSIC}NxN` with N from 1 to {MAX_SIDE}"
            ))
        })
    }

    /// A link may pair a difficulty with any board, so its par is proven afresh.
    fn with_par_proven(self) -> Result<Self> {
        match self.challenge.map(Challenge::par) {
            Some(par)
                if work(&self.puzzle) > MOST_WORK || proven_par(&self.puzzle) != Some(par) =>
            {
                Err(ErrorCode::BadSetup.because(format!("setup: this puzzle's par is not {par}")))
            }
            _ => Ok(self),
        }
    }

    /// Presses that take `lights`, a position of this puzzle, to the goal.
    pub fn solve(&self, lights: &Board, search: Search) -> Result<Solution<Board>> {
        if self.id.is_some() && work(&self.puzzle) > MOST_WORK {
            return Err(ErrorCode::TooTangled
                .because("on a board this large, presses reach too far to be solved during play"));
        }
        let puzzle = self.puzzle.clone().with_start(lights).expect("lights of this puzzle");
        match puzzle.solve(search, &Unwatched) {
            Ok(Verdict::Solved(solution)) => Ok(solution),
            _ => Err(ErrorCode::Unsolvable.because("no presses reach the goal")),
        }
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.id, self.challenge) {
            (Some(id), Some(challenge)) => write!(f, "{challenge}:{id}"),
            (Some(id), None) => write!(f, "{PUZZLE}{id}"),
            (None, _) => write!(f, "{CLASSIC}{}", self.puzzle.start().size()),
        }
    }
}

/// Estimates the solver's work: at each cell, the square of the number of equations that are open.
fn work(puzzle: &Puzzle) -> u64 {
    let cells = puzzle.start().cells().len();
    // The shortest stretch of the reading order, taken as a ring, that holds a button and its lights.
    let stretch = |button: usize| {
        let mut places = puzzle.lights_of(button);
        places.push(button);
        places.sort_unstable();
        places.push(places[0] + cells);
        cells - places.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(0)
    };
    let open = cells.min(2 * (0..cells).map(stretch).max().unwrap_or(0)) as u64;
    cells as u64 * open * open / if puzzle.colours() == 2 { 8 } else { 1 }
}
