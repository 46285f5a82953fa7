//! Whether a level's goals are within reach, judged by letting the bots play it.

use super::{Level, drawing};
use crate::error::{ErrorCode, Result};
use crate::match3::bot::Bot;
use crate::match3::goals::Goal;
use crate::match3::simulation::Simulation;

/// The moves that each bot is given. The random one finds tricks that the others pass over.
const TRIALS: [(Bot, u32); 3] = [(Bot::Greedy, 10_000), (Bot::Random, 20_000), (Bot::Search, 400)];

/// Refuses only what no bot came near: a goal that is never half met, or ice that never goes.
pub fn check(level: &Level) -> Result<()> {
    let mut least_left = level.opening.goals;
    let mut lasting_ice = level.opening.ice.cells;
    let mut games = 0;
    for (bot, moves) in TRIALS {
        let simulation = Simulation::new(level, bot, 0)?;
        for game in 0..moves / level.moves().unwrap_or(1) {
            let end = simulation.finished_game(game.into()).position;
            if end.goals.are_met() {
                return Ok(());
            }
            for (least, left) in least_left.left.iter_mut().zip(end.goals.left) {
                *least = left.min(*least);
            }
            lasting_ice &= end.ice.cells;
            games += 1;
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
