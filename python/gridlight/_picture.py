"""Pictures of the solution of the classic puzzle, in which every light of a board must flip."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridlight import _drawing, _native
from gridlight._arguments import Shape, checked_int, rows_and_columns
from gridlight._puzzle import Cells


@dataclass(frozen=True, eq=False, repr=False)
class Picture:
    """Part of a solution, or all of it."""

    cells: Cells
    """A 1 for each pressed cell."""

    def save(self, path: str | PathLike[str], *, scale: int | None = None) -> None:
        """Write a PNG or SVG file, as its name ends, with `scale` pixels along a cell's side."""
        suffix = Path(path).suffix.lower()
        if suffix not in (".png", ".svg"):
            raise ValueError(f"{path} must end in .png or .svg")
        pixels = None if scale is None else checked_int("scale", scale, 1, 4096)
        Path(path).write_bytes(_native.image(self.cells, suffix == ".svg", pixels))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return (np.array if copy else np.asarray)(self.cells, dtype=dtype)

    def __repr__(self) -> str:
        return f"<Picture of shape {self.cells.shape}>"

    def _repr_png_(self) -> bytes:
        return _drawing.lights_png(self.cells)


def picture(
    shape: Shape,
    *,
    rows: tuple[int, int] | None = None,
    columns: tuple[int, int] | None = None,
    step: int = 1,
    threads: int | None = None,
) -> Picture:
    """Draw the most symmetric solution of the classic puzzle, or any part of it.

    Only the cells that are drawn are held, so the board may be giant.

    Args:
        shape: The board's side, or its rows and columns.
        rows: The start and stop of the rows to draw, if not all.
        columns: The same for the columns.
        step: A power of two. It keeps the board's rows and columns `[step - 1 :: step]`.
        threads: How many to use, if not one for each core.
    """
    sides = rows_and_columns(shape, _native.MAX_SIDE)
    window = _span("rows", rows, sides[0]), _span("columns", columns, sides[1])
    return Picture(
        _native.picture(sides, window, checked_int("step", step, 1, min(sides)), threads)
    )


def _span(name: str, span: tuple[int, int] | None, side: int) -> tuple[int, int]:
    start, stop = (0, side) if span is None else span
    start = checked_int(f"the start of {name}", start, 0, side - 1)
    return start, checked_int(f"the stop of {name}", stop, start + 1, side)
