"""Turns the arrays of a Match-3 position into the text that the engine reads and checks."""

import re
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gridlight import _native, _text
from gridlight._arguments import checked_grid, refuse_cells

PRISM, EMPTY, PARCEL = -1, 0, 6
MOST_LAYERS = {"ice": 3, "crate": 3, "chain": 1, "vine": 1}


def write(shape: tuple[int, int], board: ArrayLike, obstacles: Mapping[str, ArrayLike]) -> str:
    """Write a position as `str(table)` does, unless some cell is not one that a table can show."""
    if unknown := obstacles.keys() - MOST_LAYERS:
        raise ValueError(f"the obstacles are {', '.join(MOST_LAYERS)}, not {unknown.pop()!r}")
    cells = np.asarray(board, object)
    if cells.shape not in (shape, (2, *shape)):
        raise ValueError(f"the board must have shape {shape} or {(2, *shape)}, not {cells.shape}")
    given = cells.reshape(-1, *shape).tolist()
    kinds = _layer("kinds", given[0], shape, 0, _native.MATCH3_KINDS[1])
    types = _layer("types", given[1], shape, PRISM, PARCEL) if given[1:] else kinds.clip(max=1)
    layers = {it: _layer(it, obstacles[it], shape, 0, most) for it, most in MOST_LAYERS.items()}

    crates, chains, vines = (layers[name] > 0 for name in ("crate", "chain", "vine"))
    has_no_kind = np.isin(types, (PRISM, EMPTY, PARCEL))
    refuse_cells(has_no_kind & (kinds > 0), "a prism, a parcel or an empty cell must have kind 0")
    refuse_cells(~has_no_kind & (kinds == 0), "a tile of this type needs a kind")
    refuse_cells((crates | vines) & (types != EMPTY), "a crate or a vine leaves no room for a tile")
    refuse_cells(crates & vines, "a crate leaves no room for a vine")
    refuse_cells(chains & np.isin(types, (EMPTY, PARCEL)), "only a tile or a prism can be chained")
    return _text.match3(np.stack([kinds, types]), layers)


def board_and_ice(text: str) -> tuple[str, str | None]:
    """Split a text into the rows of its board, and those of its ice if it has any."""
    board, *ice = re.split("ice:", text, maxsplit=1, flags=re.IGNORECASE)
    return board, ice[0] if ice else None


def _layer(
    name: str, cells: ArrayLike, shape: tuple[int, int], low: int, high: int
) -> NDArray[Any]:
    layer = checked_grid(name, cells, high, np.int32, low)
    if layer.shape != shape:
        raise ValueError(f"the {name} must have shape {shape}, not {layer.shape}")
    return layer
