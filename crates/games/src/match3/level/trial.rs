//! Whether a level's goals are within reach, judged by letting the bots play it.

use super::{Level, drawing};
use crate::error::{ErrorCode, Result};
use crate::match3::bot::Bot;
use crate::match3::goals::Goal;
use crate::match3::simulation::Simulation;

/// The moves that each bot is given. The random one finds tricks that the others pass over.
const TRIALS: [(Bot, u32); 3] = [(Bot::Greedy, 10_000), (Bot::Random, 20_000), (Bot::Search, 400)];

/// A move takes longer the more it clears, and on a large board of few kinds it clears hundreds.
/// So a bot also stops when it has cleared this many tiles for each move that it was given.
const TILES_A_MOVE: u32 = 20;

/// Refuses only what no bot came near: a goal that is never half met, or ice that never goes.
pub fn check(level: &Level) -> Result<()> {
    let mut least_left = level.opening.goals;
    let mut lasting_ice = level.opening.ice.cells;
    let (mut games, mut last_score) = (0, 0);
    for (bot, moves) in TRIALS {
        let simulation = Simulation::new(level, bot, 0)?;
        let mut tiles = 0;
        for game in 0..moves / level.moves().unwrap_or(1) {
            // A game is never cut short, so it is paid for in advance, at the price of the last.
            tiles += last_score;
            if tiles > moves * TILES_A_MOVE {
                break;
            }
            let end = simulation.finished_game(game.into()).position;
            if end.goals.are_met() {
                return Ok(());
            }
            for (least, left) in least_left.left.iter_mut().zip(end.goals.left) {
                *least = left.min(*least);
            }
            lasting_ice &= end.ice.cells;
            (games, last_score) = (games + 1, end.score);
        }
    }
    for (goal, left) in least_left.iter() {
        let why = match (goal, lasting_ice.clone().next()) {
            (Goal::Ice { .. }, Some(cell)) => format!("none freed {}", drawing::place(cell)),
            _ if 2 * left > goal.count() => {
                format!("the best came to {} of {}", goal.count() - left, goal.count())
            }
            _ => continue,
        };
        let message = format!("goal: `{goal}` is out of reach: of {games} games by bots, {why}");
        return Err(ErrorCode::BadLevel.because(message));
    }
    Ok(())
}
