"""Checks the arguments that many functions share, and converts them for the native extension."""

import operator
import secrets
import sys
import warnings
from typing import Any, SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gridlight import _native

Cell: TypeAlias = tuple[int, int]
Shape: TypeAlias = int | tuple[int, int]

MAX_SEED = 2**64 - 1


class ReadingWarning(UserWarning):
    """A line of a text was skipped, or could have been read in another way."""


def warn(messages: list[str], category: type[Warning] = ReadingWarning) -> None:
    """Warn at the nearest caller outside this package and Gymnasium's wrappers."""
    level, inner = 1, ("gridlight.", "gymnasium.")
    while messages and sys._getframe(level - 1).f_globals.get("__name__", "").startswith(inner):
        level += 1
    for message in messages:
        warnings.warn(message, category, stacklevel=level)


def checked_int(name: str, value: SupportsIndex, low: int, high: int) -> int:
    """Return a whole number from `low` to `high`."""
    try:
        number = operator.index(value)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {type(value).__name__}") from None
    if not low <= number <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {number}")
    return number


def rows_and_columns(shape: Shape, longest: int) -> tuple[int, int]:
    """Return both sides of a shape."""
    sides = shape if isinstance(shape, tuple | list) else (shape, shape)
    if len(sides) != 2:
        raise ValueError(f"a shape is a side, or rows and columns, not {len(sides)} numbers")
    return checked_int("a side", sides[0], 1, longest), checked_int("a side", sides[1], 1, longest)


def cell_number(cell: Cell, shape: tuple[int, ...]) -> int:
    """Return a cell's place in reading order."""
    try:
        row, column = map(operator.index, cell)
    except (TypeError, ValueError):
        raise TypeError(f"a cell is a row and a column, not {cell!r}") from None
    if not (0 <= row < shape[0] and 0 <= column < shape[1]):
        raise IndexError(f"cell {(row, column)} is off a board of shape {shape}")
    return row * shape[1] + column


def numeric_seed(seed: int | None) -> int:
    """Return the seed, or a fresh one."""
    return secrets.randbits(64) if seed is None else checked_int("seed", seed, 0, MAX_SEED)


def text_seed(seed: int | str | None) -> str:
    """Return the seed as the command would be given it, or a fresh one."""
    return seed if isinstance(seed, str) else str(numeric_seed(seed))


def text_of(value: object) -> str | None:
    """Return a string as it is, a list of strings joined into lines, and None for anything else."""
    if isinstance(value, list | tuple) and value and all(isinstance(row, str) for row in value):
        return "\n".join(value)
    return value if isinstance(value, str) else None


def checked_grid(
    name: str, cells: ArrayLike, high: int, dtype: type[np.integer[Any]], low: int = -1
) -> NDArray[Any]:
    """Copy rows of whole numbers from `low` to `high`. A masked cell becomes -1."""
    try:
        array = np.asarray(cells)
    except ValueError as error:
        raise ValueError(f"the rows of the {name} must be equally long") from error
    if array.dtype.kind not in "biuf":
        raise TypeError(f"the {name} must hold numbers, not {array.dtype.name}")
    if array.ndim != 2 or array.size == 0:
        raise ValueError(f"the {name} must have rows and columns, but its shape is {array.shape}")
    _native.check_memory(4 * array.size, f"a copy of the {name}")
    with np.errstate(invalid="ignore"):
        copy = array.astype(dtype, order="C")
    wrong = copy != array
    wrong |= copy < low
    wrong |= copy > high
    if isinstance(cells, np.ma.MaskedArray):
        masked = np.ma.getmaskarray(cells)
        copy[masked], wrong[masked] = -1, False
    if wrong.any():
        place = divmod(int(wrong.argmax()), array.shape[1])
        raise ValueError(
            f"cell {place} of the {name} must be a whole number from {low} to {high},"
            f" not {array[place]}"
        )
    return copy


def refuse_cells(cells: NDArray[np.bool_], reason: str) -> None:
    """Raise a ValueError that names the first marked cell of a grid, if any is marked."""
    if cells.any():
        raise ValueError(f"cell {divmod(int(cells.argmax()), cells.shape[1])}: {reason}")
