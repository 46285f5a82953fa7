//! Whether a level's goals are within reach, judged by letting the bots play it.

use super::{Level, drawing};
use crate::error::{ErrorCode, Result};
use crate::match3::board::Board;
use crate::match3::bot::Bot;
use crate::match3::cells::Cells;
use crate::match3::goals::Goal;
use crate::match3::simulation::Simulation;
use crate::match3::sink::Sink;

/// The moves that each bot is given. The random one finds tricks that the others pass over.
const TRIALS: [(Bot, u32); 3] = [(Bot::Greedy, 10_000), (Bot::Random, 20_000), (Bot::Search, 400)];

/// On a large board of few kinds a move clears hundreds of tiles, and on a cramped one it ends in a
/// reshuffle. So a bot also stops when it has spent this much for each move that it was given.
const EFFORT_A_MOVE: u32 = 20;

/// A reshuffle's effort, where clearing a tile is 1.
const EFFORT_A_RESHUFFLE: u32 = 200;

struct Reshuffles(u32);

impl Sink for Reshuffles {
    fn reshuffled(&mut self, _board: &Board, _sources: &[Cells]) {
        self.0 += 1;
    }
}

/// Refuses only what no bot came near: a goal that is never half met, or ice that never goes.
pub fn check(level: &Level) -> Result<()> {
    let mut least_left = level.opening.goals;
    let mut lasting_ice = level.opening.ice.cells;
    let (mut games, mut last_effort) = (0, 0);
    for (bot, moves) in TRIALS {
        let simulation = Simulation::new(level, bot, 0)?;
        let mut effort = 0;
        for game in 0..moves / level.moves().unwrap_or(1) {
            // A game is never cut short, so it is paid for in advance, at the price of the last.
            effort += last_effort;
            if effort > moves * EFFORT_A_MOVE {
                break;
            }
            let mut reshuffles = Reshuffles(0);
            let end = simulation.finished_game(game.into(), &mut reshuffles).position;
            if end.goals.are_met() {
                return Ok(());
            }
            for (least, left) in least_left.left.iter_mut().zip(end.goals.left) {
                *least = left.min(*least);
            }
            lasting_ice &= end.ice.cells;
            games += 1;
            last_effort = end.score + reshuffles.0 * EFFORT_A_RESHUFFLE;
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
