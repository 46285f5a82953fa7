"""Match-3 boards that are never refilled."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from gridlight import _native
from gridlight._arguments import Cell, checked_grid, checked_int, text_of, warn


class Move(NamedTuple):
    """A swap of two cells, and how many tiles it clears with its cascades."""

    first: Cell
    second: Cell
    cleared: int


class Unproven(TimeoutError):
    """The time limit came before a proof."""

    best: list[Move] | None = None
    """The shortest solution so far, if one was found."""


def best_swaps(board: str | ArrayLike) -> list[Move]:
    """Return every swap that makes a line: those that clear most first, and ties in reading order.

    Nothing drops in. A board is rows of whole numbers, with 0 for an empty cell and -1 for a wall,
    or the text that the command reads. Tiles fall through walls.
    """
    return [Move(*move) for move in _board(board).best_swaps()]


def solve(
    board: str | ArrayLike, *, moves: int | None = None, time_limit: float | None = None
) -> list[Move] | None:
    """Return the fewest swaps that clear a board, or None once it is proved that there are none.

    Args:
        board: As for `best_swaps`. Each swap names its cells as they are when its turn comes.
        moves: The most swaps to allow.
        time_limit: In seconds. A large, full board may otherwise take for ever.

    Raises:
        Unproven: There was no proof in time. It holds the best solution so far.
    """
    moves = None if moves is None else checked_int("moves", moves, 0, 2**31 - 1)
    found, at_least = _board(board).solve(moves, time_limit)
    best = None if found is None else [Move(*move) for move in found]
    if at_least is None:
        return best
    error = Unproven(f"the time limit came first; the fewest swaps are at least {at_least}")
    error.best = best
    raise error


def _board(board: str | ArrayLike) -> _native.NoRefillBoard:
    text = text_of(board)
    rows, warnings = (board, []) if text is None else _native.read_pairs(text)
    rules = _native.NoRefillBoard(checked_grid("board", rows, 2**31 - 1, np.int32))
    if not rules.is_at_rest():
        warnings.append(
            "the board holds a line, or a tile in the air."
            " It is taken as it stands, and settles with the first swap"
        )
    warn(warnings)
    return rules
