"""Match-3 at the engine's own speed: levels, single games, bots, simulations and tuning.

At a table a swap is a number, its action. All downward swaps come first, in reading order, and then
all rightward ones. `best_swaps` and `solve` take any board, and never refill it. For a game with a
clock, undo and saves, see `gridlight.Match3`.
"""

from gridlight._level import Level
from gridlight._no_refill import Move, Unproven, best_swaps, solve
from gridlight._rating import Analysis, Rating, Tuning, generate, rate, simulate, tune
from gridlight._table import Bot, Table

__all__ = [
    "Analysis",
    "Bot",
    "Level",
    "Move",
    "Rating",
    "Table",
    "Tuning",
    "Unproven",
    "best_swaps",
    "generate",
    "rate",
    "simulate",
    "solve",
    "tune",
]
