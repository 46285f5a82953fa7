"""Lights Out as mathematics."""

import math
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gridlight import _drawing, _native, _text
from gridlight._arguments import Shape, grid, rows_and_columns, text_of, whole

Cells: TypeAlias = NDArray[np.int8]

HOLE = -1
MAX_SIDE = 4_000_000_000


@dataclass(frozen=True, eq=False, repr=False)
class Solution:
    """Presses that solve a puzzle, and how good they are."""

    presses: Cells
    """How often to press each cell, in any order, with `HOLE` where the board has one."""
    count: int
    """The number of presses."""
    lower_bound: int
    """No solution has fewer presses."""
    solutions: int
    """How many solutions the puzzle has."""

    @property
    def proven_fewest(self) -> bool:
        """Whether no solution has fewer presses."""
        return self.count == self.lower_bound

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return (np.array if copy else np.asarray)(self.presses, dtype=dtype)

    def __repr__(self) -> str:
        proof = "proven fewest" if self.proven_fewest else f"at least {self.lower_bound} needed"
        return f"<Solution of shape {self.presses.shape}: count {self.count}, {proof}>"

    def __str__(self) -> str:
        return _text.lights(self.presses)

    def _repr_png_(self) -> bytes:
        return _drawing.lights_png(self.presses)


class Unsolvable(ValueError):
    """No presses solve the puzzle, and `certificate` proves it.

    Multiply each light by its digit in the certificate, and add. No press changes that sum modulo
    the number of colours, but the board and the goal differ in it.
    """

    def __init__(self, certificate: Cells) -> None:
        super().__init__(certificate)
        self.certificate = certificate

    def __str__(self) -> str:
        return "the puzzle has no solution, as this error's certificate proves"


def solve(
    board: Shape | str | ArrayLike,
    *,
    goal: str | ArrayLike | None = None,
    colours: int = 2,
    wrap: bool = False,
    pattern: str | ArrayLike = "plus",
    search: Literal["any", "short", "fewest"] = "short",
    time_limit: float | None = None,
    threads: int | None = None,
) -> Solution:
    """Find the presses that solve a Lights Out puzzle.

    Args:
        board: The lights to turn off: rows of digits with `HOLE` for a hole, a masked array, or
            any text that the command reads. A side, or a tuple of rows and columns, is the classic
            puzzle: a dark board that is to be lit.
        goal: The lights to reach instead: "off", "on" or a board.
        colours: From 2 to 10. A press adds 1 modulo this.
        wrap: Whether opposite edges are joined.
        pattern: The lights that a press changes: "plus", "diagonal", "square", "knight",
            "row-column", "no-self", or a stencil with odd sides.
        search: How hard to look for fewer presses: not at all, for well under a second, or until
            the fewest are proven.
        time_limit: The seconds after which a search ends with its best answer.
        threads: How many to use, if not one for each core.

    Raises:
        Unsolvable: There is no solution. The error holds the proof.
        MemoryError: The puzzle would not fit in this machine.
    """
    cells, counts = _native.solve(
        *puzzle(board, goal), rules(colours, wrap, pattern), search, time_limit, threads
    )
    if counts is None:
        raise Unsolvable(cells)
    count, lower_bound, factors = counts
    return Solution(cells, count, lower_bound, math.prod(prime**power for prime, power in factors))


def verify(
    board: Shape | str | ArrayLike,
    presses: str | ArrayLike | None = None,
    *,
    certificate: str | ArrayLike | None = None,
    goal: str | ArrayLike | None = None,
    colours: int = 2,
    wrap: bool = False,
    pattern: str | ArrayLike = "plus",
) -> bool:
    """Tell whether `presses` solve a puzzle, or a `certificate` proves that none do.

    The puzzle is given as to `solve`, and the check has no help from the solver. On a rectangle
    with the classic rules, the first row of the presses is enough.
    """
    if presses is not None and certificate is None:
        is_row = text_of(presses) is None and np.ndim(presses) == 1
        answer = _board("presses", np.atleast_2d(presses) if is_row else presses)
    elif certificate is not None and presses is None:
        answer = _board("certificate", certificate)
    else:
        raise TypeError("verify() takes either presses or a certificate")
    return _native.verify(
        *puzzle(board, goal), rules(colours, wrap, pattern), answer, presses is None
    )


def nullity(shape: Shape, *, wrap: bool = False, threads: int | None = None) -> int:
    """Return the d for which each solvable board of this shape has 2**d solutions."""
    return _native.nullity(rows_and_columns(shape, MAX_SIDE), wrap, threads)


def first_row(shape: Shape, *, threads: int | None = None) -> Cells:
    """Return the top row of a solution of the classic puzzle, which determines the rest.

    The board is never held, so a side can have a billion cells.
    """
    sides = rows_and_columns(shape, MAX_SIDE)
    return _native.first_row(sides, threads).ravel()


def rules(colours: int, wrap: bool, pattern: str | ArrayLike) -> tuple[int, bool, str]:
    """Check the rules, and put them as the extension takes them."""
    name = text_of(pattern)
    if name is None:
        name = _text.lights(grid("pattern", pattern, 1, np.int8))
    return whole("colours", colours, 2, 10), wrap, name.replace("\n", "/")


def puzzle(
    board: Any, goal: str | ArrayLike | None
) -> tuple[Cells | str | tuple[int, int], Cells | str | None]:
    """Check a board and its goal, and put them as the extension takes them."""
    sides = board if isinstance(board, tuple) else (board,)
    is_shape = all(isinstance(side, int | float | np.number) for side in sides)
    start = rows_and_columns(board, MAX_SIDE) if is_shape else _board("board", board)
    return start, None if goal is None else _board("goal", goal)


def _board(name: str, board: str | ArrayLike) -> Cells | str:
    text = text_of(board)
    return grid(name, board, 9, np.int8) if text is None else text
