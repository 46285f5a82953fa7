"""Checks the arguments that describe a Lights Out puzzle, and prepares them for the extension."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias, TypedDict

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gridlight import _native, _text
from gridlight._arguments import Shape, checked_grid, checked_int, rows_and_columns, text_of

Cells: TypeAlias = NDArray[np.int8]
Board: TypeAlias = Any
"""A side or a shape, rows of digits, a text, or a NetworkX graph."""
Surface: TypeAlias = Literal["plane", "cylinder", "torus", "mobius", "klein"]

HOLE = -1
_SHAPE_NAME = re.compile(r"(hexagon|triangle|cube|ring|chain):\d+|merlin|\d+x\d+x\d+")


class PuzzleOptions(TypedDict, total=False):
    """The keyword arguments that `solve` describes."""

    start: str | int | ArrayLike | None
    goal: str | int | ArrayLike | None
    shape: Shape | tuple[int, int, int] | str | None
    graph: Any
    matrix: str | ArrayLike | None
    by_columns: bool
    base: Literal[0, 1] | None
    lit: str | None
    colours: int
    states: range | tuple[int, int] | None
    wrap: bool
    surface: Surface | None
    pattern: str | ArrayLike


@dataclass(frozen=True)
class Settings:
    """All but the boards of a puzzle."""

    size: tuple[int, int] | None
    shape: str | None
    graph: str | None
    edges: tuple[int, list[tuple[int, int]]] | None
    matrix: str | None
    by_columns: bool
    base: int | None
    lit: str | None
    first_state: int
    rules: tuple[int, str, str]


@dataclass(frozen=True)
class Description:
    """A puzzle for the extension. It can be pickled."""

    boards: tuple[Cells | str | None, Cells | str | None, Cells | str | None]
    """The board, the start and the goal."""
    settings: Settings


def describe(
    board: Board,
    *,
    start: str | int | ArrayLike | None = None,
    goal: str | int | ArrayLike | None = None,
    shape: Shape | tuple[int, int, int] | str | None = None,
    graph: Any = None,
    matrix: str | ArrayLike | None = None,
    by_columns: bool = False,
    base: Literal[0, 1] | None = None,
    lit: str | None = None,
    colours: int = 2,
    states: range | tuple[int, int] | None = None,
    wrap: bool = False,
    surface: Surface | None = None,
    pattern: str | ArrayLike = "plus",
) -> tuple[Description, list[Hashable] | None]:
    """Return the puzzle, and the vertices of a graph that was given as objects."""
    if graph is None and _is_networkx(board):
        board, graph = None, board
    elif shape is None and _is_shape(board):
        board, shape = None, board
    elif shape is None and isinstance(board, np.ndarray) and board.ndim == 3:
        shape = (board.shape[0], board.shape[1], board.shape[2])
    given = [board is not None or shape is not None, graph is not None, matrix is not None]
    if sum(given) > 1:
        raise TypeError(
            "a puzzle is a board or a shape, a graph, or a matrix, but only one of them"
        )
    if not any(given) and start is None:
        raise TypeError("the board must hold numbers, unless there is a shape, a graph or a matrix")

    first_state, colours = (0, colours) if states is None else _states(states, colours)
    if wrap and surface not in (None, "torus"):
        raise TypeError(f"wrap makes a torus, but the surface is {surface!r}")
    checked_rules = rules(colours, "torus" if wrap else surface or "plane", pattern)

    def lights(name: str, cells: Any) -> Cells | str | None:
        if cells is None or isinstance(cells, int | np.integer):
            return None if cells is None else str(cells)
        is_list = name != "board" or shape is not None
        return board_of(name, cells, is_list=is_list, first_state=first_state)

    size, shape_name = (None, None) if shape is None else _extent(shape)
    graph_text, vertices, edges = (None, None, []) if graph is None else _graph(graph)
    settings = Settings(
        size=size,
        shape=shape_name,
        graph=graph_text,
        edges=None if vertices is None else (len(vertices), edges),
        matrix=None if matrix is None else _matrix_text("matrix", matrix),
        by_columns=by_columns,
        base=None if base is None else checked_int("base", base, 0, 1),
        lit=lit,
        first_state=first_state,
        rules=checked_rules,
    )
    boards = (lights("board", board), lights("start", start), lights("goal", goal))
    return Description(boards, settings), vertices


def rules(colours: int, surface: str, pattern: str | ArrayLike) -> tuple[int, str, str]:
    """Check the rules."""
    name = text_of(pattern)
    if name is None:
        name = _text.lights(checked_grid("pattern", pattern, 1, np.int8))
    return checked_int("colours", colours, *_native.COLOURS), surface, name.replace("\n", "/")


def board_of(name: str, cells: Any, *, is_list: bool, first_state: int = 0) -> Cells | str:
    """Return a text, or rows of states from 0. A solid's layers go one below another."""
    text = text_of(cells)
    if text is not None:
        return text
    if isinstance(cells, np.ndarray) and cells.ndim == 3:
        cells = cells.reshape(-1, cells.shape[2])
    elif is_list and np.asarray(cells, object).ndim == 1 and not any(map(np.ndim, cells)):
        cells = np.atleast_2d(cells)
    array = checked_grid(name, cells, first_state + 9, np.int8)
    if first_state and ((array >= 0) & (array < first_state)).any():
        raise ValueError(f"the {name} has a state below {first_state}")
    return (
        np.where(array == HOLE, HOLE, array - first_state).astype(np.int8) if first_state else array
    )


def _is_networkx(graph: Any) -> bool:
    return hasattr(graph, "is_directed") and hasattr(graph, "edges")


def _is_shape(board: Any) -> bool:
    if isinstance(board, str):
        return _SHAPE_NAME.fullmatch(board) is not None
    sides = board if isinstance(board, tuple) else (board,)
    return all(isinstance(side, int | float | np.number) for side in sides)


def _extent(shape: Any) -> tuple[tuple[int, int] | None, str | None]:
    """Return the rows and columns of a rectangle, or else the name of a shape."""
    if isinstance(shape, str):
        return None, shape
    if isinstance(shape, tuple | list) and len(shape) == 3:
        return None, "x".join(
            str(checked_int("a side", side, 1, _native.MAX_SIDE)) for side in shape[::-1]
        )
    return rows_and_columns(shape, _native.MAX_SIDE), None


def _states(states: range | tuple[int, int], colours: int) -> tuple[int, int]:
    """Return the first state and the number of states."""
    if colours != 2:
        raise TypeError("states takes the place of colours")
    if not isinstance(states, range):
        first, last = states
        states = range(first, last + 1)
    if states.step != 1:
        raise ValueError("states must count up by 1")
    first_state = checked_int("the first state", states.start, 0, 90)
    return first_state, checked_int("the number of states", len(states), *_native.COLOURS)


def _matrix_text(name: str, matrix: Any) -> str:
    text = text_of(matrix)
    if text is not None:
        return text
    array = np.asarray(matrix)
    if array.dtype.kind not in "biuf" or array.ndim != 2:
        raise TypeError(f"the {name} must be rows of whole numbers")
    return str((array.astype(np.int8) if array.dtype == bool else array).tolist())


def _graph(graph: Any) -> tuple[str | None, list[Hashable] | None, list[tuple[int, int]]]:
    """Return a graph's text, or else its vertices in order and its edges by their numbers."""
    pairs: Sequence[Any]
    if _is_networkx(graph):
        if graph.is_directed():
            raise ValueError("a graph has no directions: give its adjacency matrix as the matrix")
        labels, pairs = list(graph.nodes), list(graph.edges())
    elif text_of(graph) is not None or (isinstance(graph, np.ndarray) and graph.shape[1:] != (2,)):
        return _matrix_text("graph", graph), None, []
    else:
        pairs = graph.tolist() if isinstance(graph, np.ndarray) else list(graph)
        if any(len(pair) != 2 for pair in pairs):
            return _matrix_text("graph", pairs), None, []
        labels = list(dict.fromkeys(label for pair in pairs for label in pair))
    try:
        labels.sort()
    except TypeError:
        labels.sort(key=repr)
    numbers = {label: number for number, label in enumerate(labels)}
    return None, labels, [(numbers[first], numbers[second]) for first, second in pairs]
