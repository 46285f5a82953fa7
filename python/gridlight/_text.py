"""Boards as text, in the notation that the command and level files use."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

_MARKS = {1: "", 2: "|", 3: "-", 4: "*"}


def lights(cells: NDArray[Any]) -> str:
    """Write a digit for each light, and `_` for a hole."""
    symbols = np.frombuffer(b"0123456789_", np.uint8)
    return "\n".join(symbols[row].tobytes().decode() for row in cells)


def match3(board: NDArray[Any], ice: NDArray[Any]) -> str:
    """Write each tile's kind and mark, and then the ice if there is any."""

    def word(kind: int, tile_type: int) -> str:
        return {-1: "@", 0: "_"}.get(tile_type) or f"{kind}{_MARKS[tile_type]}"

    rows = (map(word, kinds, types) for kinds, types in zip(*board.tolist(), strict=True))
    tiles = "\n".join(" ".join(word.ljust(2) for word in row).rstrip() for row in rows)
    return f"{tiles}\nice:\n{lights(ice)}" if ice.any() else tiles


def pairs(tiles: NDArray[Any]) -> str:
    """Write each tile's kind, 0 for an empty cell and `#` for a wall."""
    width = len(str(max(tiles.max(), 0)))
    words = (("#" if tile < 0 else str(tile) for tile in row) for row in tiles.tolist())
    return "\n".join(" ".join(word.rjust(width) for word in row) for row in words)
