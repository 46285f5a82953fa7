"""Link Pairs boards: paths, moves, solving and dealing.

A board is rows of whole numbers, with 0 for an empty cell and `WALL` for a wall, or the text that
the command reads. Its sides are at most 32. With `inside_only`, paths must stay on the board.
`gravity` says where tiles slide after each move. For a whole game, see `gridlight.LinkPairs`.
"""

from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gridlight import _native
from gridlight._arguments import (
    Cell,
    Shape,
    cell_number,
    checked_grid,
    checked_int,
    rows_and_columns,
    text_of,
    text_seed,
    warn,
)

__all__ = ["WALL", "Gravity", "deal", "legal_pairs", "link", "path", "solve"]

Gravity: TypeAlias = Literal[
    "none",
    "down",
    "up",
    "left",
    "right",
    "in-vertical",
    "in-horizontal",
    "out-vertical",
    "out-horizontal",
]

WALL = -1
_MAX_SIDE = _native.MAX_PAIRS_SIDE


def deal(
    shape: Shape,
    *,
    kinds: int | None = None,
    inside_only: bool = False,
    gravity: Gravity = "none",
    seed: int | str | None = None,
) -> NDArray[np.int32]:
    """Deal a full board that can be cleared. By default a kind has four tiles, up to 36 kinds."""
    sides = rows_and_columns(shape, _MAX_SIDE)
    kinds = None if kinds is None else checked_int("kinds", kinds, 1, _MAX_SIDE**2 // 2)
    return _native.deal_pairs(sides, kinds, inside_only, gravity, text_seed(seed))


def path(
    board: str | ArrayLike, first: Cell, second: Cell, *, inside_only: bool = False
) -> list[Cell] | None:
    """Return the ends and corners of the path that links two tiles, or None if they do not link.

    It has the fewest turns, and then the least length. A corner may be one step off the board.
    """
    rules, shape = _board(board, inside_only, "none")
    return rules.path((cell_number(first, shape), cell_number(second, shape)))


def legal_pairs(board: str | ArrayLike, *, inside_only: bool = False) -> list[tuple[Cell, Cell]]:
    """Return each pair that links now, once."""
    rules, shape = _board(board, inside_only, "none")
    return _cells_of(rules.legal_pairs(), shape[1])


def link(
    board: str | ArrayLike,
    first: Cell,
    second: Cell,
    *,
    inside_only: bool = False,
    gravity: Gravity = "none",
) -> NDArray[np.int32]:
    """Return the board after a move. A pair that does not link is a `ValueError` that says why."""
    rules, shape = _board(board, inside_only, gravity)
    return rules.link((cell_number(first, shape), cell_number(second, shape)))


def solve(
    board: str | ArrayLike,
    *,
    inside_only: bool = False,
    gravity: Gravity = "none",
    time_limit: float | None = None,
) -> list[tuple[Cell, Cell]] | None:
    """Return moves that clear a board, or None once it is proved that there are none.

    Each move names its cells as they are when its turn comes.

    Raises:
        TimeoutError: There was no answer within `time_limit` seconds.
    """
    rules, shape = _board(board, inside_only, gravity)
    moves = rules.solve(time_limit)
    return None if moves is None else _cells_of(moves, shape[1])


def _board(
    board: str | ArrayLike, inside_only: bool, gravity: Gravity
) -> tuple[_native.PairsBoard, tuple[int, int]]:
    text = text_of(board)
    rows, warnings = (board, []) if text is None else _native.read_pairs(text)
    warn(warnings)
    if max(np.shape(rows), default=0) > _MAX_SIDE:
        raise ValueError(f"a side is at most {_MAX_SIDE}, but the shape is {np.shape(rows)}")
    tiles = checked_grid("board", rows, 2**31 - 1, np.int32)
    return _native.PairsBoard(tiles, inside_only, gravity), (tiles.shape[0], tiles.shape[1])


def _cells_of(pairs: list[list[int]], columns: int) -> list[tuple[Cell, Cell]]:
    return [(divmod(first, columns), divmod(second, columns)) for first, second in pairs]
