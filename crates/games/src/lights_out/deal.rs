//! From the player's choices to a setup.

use gridlight_lights::Size;

use super::Params;
use super::puzzles::{Challenge, Difficulty, Level};
use super::setup::Setup;
use crate::error::{ErrorCode, Result};
use crate::puzzle_id::{self, MAX_SIDE};
use crate::random::Random;

/// The daily puzzle's difficulty, from Monday.
pub const WEEK: [Difficulty; 7] = {
    use Difficulty::{Easy, Expert, Hard, Medium};
    [Easy, Medium, Medium, Medium, Hard, Hard, Expert]
};

pub fn setup(params: Params, random: &mut Random) -> Result<Setup> {
    let refusal = |reason: String| ErrorCode::BadParams.because(reason);
    let challenge = |challenge, id| Ok(Setup { challenge: Some(challenge), ..Setup::of_id(id)? });
    match (params.size, params.puzzle, params.level, params.difficulty) {
        (side, None, None, None) => {
            let side = side.unwrap_or(5) as usize;
            let size = Size::square(side).ok().filter(|_| side <= MAX_SIDE);
            size.map(Setup::classic)
                .ok_or_else(|| refusal(format!("size: {side} is not from 1 to {MAX_SIDE}")))
        }
        (None, Some(id), None, None) => Setup::of_id(id),
        (None, None, Some(id), None) => {
            let level = Level::find(&id)
                .ok_or_else(|| refusal(format!("level: there is none called `{id:.40}`")))?;
            challenge(Challenge::Level(level), level.puzzle.to_owned())
        }
        (None, None, None, Some(difficulty)) => {
            challenge(Challenge::Random(difficulty), puzzle_id::encode(&difficulty.draw(random)))
        }
        (Some(_), ..) => Err(refusal("size: a puzzle has a size of its own".into())),
        _ => Err(refusal("give only one of puzzle, level and difficulty".into())),
    }
}
