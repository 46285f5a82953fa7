"""Match-3 at the engine's own speed: levels, single games, bots and simulations.

At a table a swap is a number, its action. All downward swaps come first, in reading order, and then
all rightward ones. `best_swaps` and `solve` take any board, and never refill it. For a game with a
clock, undo and saves, see `gridlight.Match3`.
"""

import json
from dataclasses import dataclass

from gridlight._arguments import MAX_SEED, whole
from gridlight._level import Level, level_of
from gridlight._no_refill import Move, Unproven, best_swaps, solve
from gridlight._table import Bot, Table

__all__ = [
    "Bot",
    "Level",
    "Move",
    "Rating",
    "Table",
    "Unproven",
    "best_swaps",
    "simulate",
    "solve",
]


@dataclass(frozen=True)
class Rating:
    """What a bot's games add up to. Intervals hold 95%. Only a level with goals has wins."""

    bot: Bot
    games: int
    moves: int
    mean_score: float
    mean_score_interval: tuple[float, float]
    win_rate: float | None = None
    win_rate_interval: tuple[float, float] | None = None
    stars: tuple[int, int, int] | None = None
    """The games that were won with one star, with two and with three."""
    skill: float | None = None
    """That of the casual bot."""


def simulate(
    level: Level | str,
    *,
    bot: Bot = "greedy",
    skill: float | None = None,
    games: int = 1000,
    seed: int = 0,
    threads: int | None = None,
) -> Rating:
    """Let a bot play a level many times. The result does not depend on the threads.

    Args:
        level: A level, or the ID of a built-in one.
        bot: Who plays.
        skill: For the casual bot, from 0 to 1. The default is 0.5.
        games: How many games to play.
        seed: Decides every deal and every choice.
        threads: How many to use, if not one for each core.
    """
    games, seed = whole("games", games, 1, 10**12), whole("seed", seed, 0, MAX_SEED)
    report = json.loads(level_of(level)._rules.simulate(bot, skill, games, seed, threads))
    report.update({name: tuple(part) for name, part in report.items() if isinstance(part, list)})
    return Rating(**report)
