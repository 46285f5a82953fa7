"""Solves and checks Lights Out puzzles: `solve`, `verify`, `nullity` and their relatives."""

from __future__ import annotations

import math
from collections.abc import Hashable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gridlight import _drawing, _native, _text
from gridlight._arguments import Shape, checked_int, rows_and_columns, warn
from gridlight._puzzle import Board, Cells, Description, PuzzleOptions, board_of, describe

if TYPE_CHECKING:
    from typing_extensions import Unpack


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
    buttons: tuple[Hashable, ...] | None = None
    """Each button's letter or vertex, if the buttons stand in a row."""
    shape: str | None = None
    """The name of the puzzle's shape, such as "hexagon:3"."""

    @property
    def proven_fewest(self) -> bool:
        """Whether no solution has fewer presses."""
        return self.count == self.lower_bound

    @property
    def pressed(self) -> dict[Hashable, int]:
        """How often to press each button that is pressed, by its letter, vertex or cell."""
        names = self.buttons or np.ndindex(self.presses.shape)
        pairs = zip(names, self.presses.ravel().tolist(), strict=True)
        return {name: times for name, times in pairs if times > 0}

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return (np.array if copy else np.asarray)(self.presses, dtype=dtype)

    def __repr__(self) -> str:
        return f"<Solution of shape {self.presses.shape}: count {self.count}, {self._proof}>"

    def __str__(self) -> str:
        return (
            _text.lights(self._rows) if self.shape is None else _native.draw(self._rows, self.shape)
        )

    def _repr_png_(self) -> bytes:
        return _drawing.lights_png(self._rows)

    @property
    def _proof(self) -> str:
        return "proven fewest" if self.proven_fewest else f"at least {self.lower_bound} needed"

    @property
    def _rows(self) -> Cells:
        return self.presses.reshape(-1, self.presses.shape[-1])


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
    board: Board = None,
    *,
    search: Literal["any", "short", "fewest"] = "short",
    time_limit: float | None = None,
    threads: int | None = None,
    **puzzle: Unpack[PuzzleOptions],
) -> Solution:
    """Find the presses that solve a Lights Out puzzle, or any other of switches or dials.

    Args:
        board: The lights to turn off: rows of digits with `HOLE` for a hole, a masked array, or
            any text that the command reads. It may also be a `shape` or a NetworkX `graph`.
        shape: A dark board that is to be lit: a side, rows and columns, layers, rows and columns,
            or "hexagon:S", "triangle:S", "cube:S", "ring:N", "chain:N" or "merlin". With a board,
            it is that board's shape, and the board may be one list.
        graph: Dark vertices that are to be lit: a NetworkX graph, a list of edges, an adjacency
            matrix, or a text as for the command. The lights are in the order of their labels.
        matrix: Dark lights that are to be lit, as a row for each button with its steps on each.
        by_columns: Whether the matrix has a column for each button.
        start: The lights as they are now, which are to be turned off unless there is a goal.
        goal: The lights to reach: "off", "on", a state for all, "same" for all alike, or a board.
        colours: From 2 (the default) to 10. A press adds 1 modulo this.
        states: The first and the last state as the game numbers them, in place of `colours`.
        surface: How a rectangle's edges join: "cylinder", "torus", "mobius" or "klein".
        wrap: The same as a torus.
        pattern: The lights that a press changes: "plus" (the default), "diagonal", "square",
            "knight", "row-column", "no-self", or a stencil with odd sides.
        base: Whether a text counts its lights from 0 or from 1.
        lit: The symbol for a lit cell, where a text has two that could be.
        search: How hard to look for fewer presses: not at all, for well under a second, or until
            the fewest are proven.
        time_limit: The seconds after which a search ends with its best answer.
        threads: How many to use, if not one for each core.

    Raises:
        Unsolvable: There is no solution. The error holds the proof.
        MemoryError: The puzzle would not fit in this machine.

    Warns:
        ReadingWarning: A line of a text was skipped, or could be read in another way.
    """
    return solve_described(*describe(board, **puzzle), search, None, time_limit, threads)[0]


def all_solutions(
    board: Board = None, *, limit: int = 1000, **puzzle: Unpack[PuzzleOptions]
) -> list[Solution]:
    """List up to `limit` solutions of a puzzle, which is given as to `solve`, lightest first."""
    return solve_described(
        *describe(board, **puzzle), "any", checked_int("limit", limit, 1, 2**32), None, 1
    )


def verify(
    board: Board = None,
    presses: str | ArrayLike | None = None,
    *,
    certificate: str | ArrayLike | None = None,
    **puzzle: Unpack[PuzzleOptions],
) -> bool:
    """Tell whether `presses` solve a puzzle, or a `certificate` proves that none do.

    The puzzle is given as to `solve`, and the check has no help from the solver. On a rectangle
    with the classic rules, the first row of the presses is enough.
    """
    if (presses is None) == (certificate is None):
        raise TypeError("verify() takes either presses or a certificate")
    name, given = ("certificate", certificate) if presses is None else ("presses", presses)
    answer = board_of(name, given.presses if isinstance(given, Solution) else given, is_list=True)
    is_right, warnings = _native.verify(describe(board, **puzzle)[0], answer, presses is None)
    warn(warnings)
    return is_right


def nullity(shape: Board = None, *, threads: int | None = None, **puzzle: Any) -> int:
    """Return the size d of a basis of the quiet patterns of a puzzle, which is given as to `solve`.

    With a prime number K of colours, each goal in reach has K**d solutions.
    """
    is_sides = isinstance(shape, list) and all(isinstance(side, int) for side in shape)
    description, _ = describe(tuple(shape) if is_sides else shape, **puzzle)
    size, (colours, surface, pattern) = description.settings.size, description.settings.rules
    if size is not None and (colours, pattern) == (2, "plus") and surface in ("plane", "torus"):
        return _native.rectangle_nullity(size, surface == "torus", threads)
    dimension, warnings = _native.nullity(description)
    warn(warnings)
    return dimension


def quiet(board: Board = None, **puzzle: Unpack[PuzzleOptions]) -> Cells:
    """Return a smallest basis of the presses that change nothing, stacked along a first axis.

    The puzzle is given as to `solve`.
    """
    (basis, size, shape), warnings = _native.quiet(describe(board, **puzzle)[0])
    warn(warnings)
    return np.array(basis, np.int8).reshape(len(basis), *_sides(size, shape))


def first_row(shape: Shape, *, threads: int | None = None) -> Cells:
    """Return the top row of a solution of the classic puzzle, which determines the rest.

    The board is never held, so a side can have a billion cells.
    """
    sides = rows_and_columns(shape, _native.MAX_SIDE)
    return _native.first_row(sides, threads).ravel()


def solve_described(
    description: Description,
    vertices: list[Hashable] | None,
    search: str,
    limit: int | None,
    time_limit: float | None,
    threads: int | None,
) -> list[Solution]:
    """Return the result of a search, or with a `limit` so many of the lightest solutions."""
    answers, (shape, names), warnings = _native.solve(
        description, search, limit, time_limit, threads
    )
    warn(warnings)
    buttons = vertices or names
    solutions = []
    for rows, counts in answers:
        cells = rows.reshape(_sides(rows.shape, shape))
        if counts is None:
            raise Unsolvable(cells)
        count, lower_bound, factors = counts
        total = math.prod(prime**power for prime, power in factors)
        solutions.append(
            Solution(cells, count, lower_bound, total, tuple(buttons) if buttons else None, shape)
        )
    return solutions


def _sides(size: tuple[int, ...], shape: str | None) -> tuple[int, ...]:
    """Return a solid's layers, rows and columns, or else the size."""
    return tuple(map(int, shape.split("x")[::-1])) if shape and shape[0].isdigit() else size
