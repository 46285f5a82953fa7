//! What a game of Lights Out is played on: a Classic board, or the puzzle of an ID. This file deals
//! it, and checks that it can be played.

use std::fmt;

use gridlight_lights::{Board, Puzzle, Rules, Search, Size, Solution, Unwatched, Verdict};

use super::Params;
use super::puzzles::{Challenge, Difficulty, Level, proven_par};
use crate::error::{ErrorCode, Result, check_range};
use crate::play::setup::{ChallengeName, LightsSetup, bad_setup};
use crate::puzzle_id::{self, MAX_SIDE};
use crate::random::Random;

/// The daily puzzle's difficulty, from Monday.
pub const DAILY_DIFFICULTIES: [Difficulty; 7] = {
    use Difficulty::{Easy, Expert, Hard, Medium};
    [Easy, Medium, Medium, Medium, Hard, Hard, Expert]
};

/// A request in a game cannot be stopped, so a puzzle is refused if solving it takes more than
/// about this many operations on bytes.
const MAX_WORK: u64 = 1 << 34;

#[derive(Clone)]
pub struct Setup {
    pub puzzle: Puzzle,
    /// The puzzle's ID. `None` in Classic.
    pub id: Option<String>,
    /// Gives a puzzle its par.
    pub challenge: Option<Challenge>,
}

impl Setup {
    /// The setup for the player's choices.
    pub fn deal(params: Params, random: &mut Random) -> Result<Self> {
        let refusal = |reason: String| ErrorCode::BadParams.because(reason);
        let challenge = |challenge, id| Ok(Self { challenge: Some(challenge), ..Self::of_id(id)? });
        match (params.size, params.puzzle, params.level, params.difficulty) {
            (side, None, None, None) => {
                let side = check_range("size", side.unwrap_or(5) as usize, 1..=MAX_SIDE)?;
                Ok(Self::classic(Size::square(side).expect("the side is in range")))
            }
            (None, Some(id), None, None) => Self::of_id(id),
            (None, None, Some(id), None) => {
                let level = Level::find(&id)
                    .ok_or_else(|| refusal(format!("level: there is none called `{id:.40}`")))?;
                challenge(Challenge::Level(level), level.puzzle.to_owned())
            }
            (None, None, None, Some(difficulty)) => challenge(
                Challenge::Random(difficulty),
                puzzle_id::encode(&difficulty.draw(random)),
            ),
            (Some(_), ..) => Err(refusal("size: a puzzle has a size of its own".into())),
            _ => Err(refusal("give only one of puzzle, level and difficulty".into())),
        }
    }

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
    pub fn of_challenge(name: Option<ChallengeName>, id: String) -> Result<Self> {
        let challenge = name.and_then(|name| Challenge::named(name, &id));
        Ok(Self { challenge, ..Self::of_id(id)? })
    }

    pub fn read(text: &str) -> Result<Self> {
        match LightsSetup::parse(text)? {
            LightsSetup::Classic(size) => Ok(Self::classic(size)),
            LightsSetup::Puzzle { id, challenge } => {
                Self::of_challenge(challenge, id.to_owned())?.with_par_proven()
            }
        }
    }

    /// Proves the par again, since an edited link could claim a difficulty for any board.
    fn with_par_proven(self) -> Result<Self> {
        match self.challenge.map(Challenge::par) {
            Some(par)
                if estimated_work(&self.puzzle) > MAX_WORK
                    || proven_par(&self.puzzle) != Some(par) =>
            {
                Err(bad_setup(format_args!("this puzzle's par is not {par}")))
            }
            _ => Ok(self),
        }
    }

    /// Presses that take `lights`, a position of this puzzle, to the goal.
    pub fn solve(&self, lights: &Board, search: Search) -> Result<Solution<Board>> {
        if self.id.is_some() && estimated_work(&self.puzzle) > MAX_WORK {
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
        let setup = match &self.id {
            Some(id) => LightsSetup::Puzzle { id, challenge: self.challenge.map(Challenge::name) },
            None => LightsSetup::Classic(self.puzzle.start().size()),
        };
        setup.fmt(f)
    }
}

/// Estimates the work of banded Gaussian elimination: the number of cells, times the square of the
/// band's width.
fn estimated_work(puzzle: &Puzzle) -> u64 {
    let cells = puzzle.start().cells().len();
    // The length of the shortest run of cells that holds a button and its lights. A run follows
    // reading order, and may wrap from the last cell to the first.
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
