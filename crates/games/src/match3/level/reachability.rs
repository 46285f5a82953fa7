//! Whether a level's goals are within reach, judged by letting the bots play it.

use super::Level;
use super::file::fault::{Fault, Reason, Result};
use super::file::phrases;
use crate::match3::board::{Board, Cells, Obstacle, PerObstacle};
use crate::match3::bots::{Bot, GameSeries};
use crate::match3::rules::{Sink, Subject};

/// The moves that each bot is given. The random one finds tricks that the others pass over.
const TRIALS: [(Bot, u32); 3] = [(Bot::Greedy, 10_000), (Bot::Random, 20_000), (Bot::Search, 400)];

/// A bot also stops when its effort reaches this much for each move that it was given. Moves can be
/// slow: on a large board of few kinds one clears hundreds of tiles, and on a cramped board each
/// ends in a reshuffle.
const EFFORT_PER_MOVE: u32 = 20;

/// A reshuffle's effort, where clearing a tile is 1.
const EFFORT_PER_RESHUFFLE: u32 = 200;

/// Counts the reshuffles of a game.
struct Reshuffles(u32);

impl Sink for Reshuffles {
    fn reshuffled(&mut self, _board: &Board, _cells: Cells, _sources: &[Cells]) {
        self.0 += 1;
    }

    /// Counts as ten, since it means that a reshuffle used up all its tries.
    fn stuck(&mut self) {
        self.0 += 10;
    }
}

/// Refuses a level only if no bot came near winning it: a goal was never half met, or some obstacle
/// was never removed.
pub fn check(level: &Level, goal_lines: &[u32]) -> Result<()> {
    let mut least_left = level.opening.goals.left;
    let mut ever_free = PerObstacle::<Cells>::default();
    let (mut games, mut last_effort) = (0, 0);
    for (bot, moves) in TRIALS {
        let series = GameSeries::new(&level.rules, &level.opening, bot, 0);
        let mut effort = 0;
        for game in 0..moves / level.moves().unwrap_or(1) {
            // A game is always played to its end, so its effort is estimated beforehand as that of
            // the game before.
            effort += last_effort;
            if effort > moves * EFFORT_PER_MOVE {
                break;
            }
            let mut reshuffles = Reshuffles(0);
            let end = series.play(game.into(), || true, &mut reshuffles).position;
            if end.goals.are_met() {
                return Ok(());
            }
            for (least, left) in least_left.iter_mut().zip(end.goals.left) {
                *least = left.min(*least);
            }
            Obstacle::all().for_each(|it| ever_free[it] |= !end.obstacles[it].cells());
            games += 1;
            last_effort = end.score + reshuffles.0 * EFFORT_PER_RESHUFFLE;
        }
    }
    for ((goal, left), &line) in level.goals().zip(least_left).zip(goal_lines) {
        let never_free = match goal.subject {
            Subject::Layers { obstacle } => {
                (level.opening.obstacles[obstacle].cells() & !ever_free[obstacle]).next()
            }
            _ => None,
        };
        let (wanted, goal) = (goal.count, phrases::write_goal(goal));
        let fault = match never_free {
            Some(cell) => Reason::NeverFreed { goal, games }.at(cell),
            None if 2 * left > wanted => {
                Reason::OutOfReach { goal, games, best: wanted - left, wanted }.into()
            }
            None => continue,
        };
        return Err(Fault { line: Some(line), key: Some("goal"), ..fault });
    }
    Ok(())
}
