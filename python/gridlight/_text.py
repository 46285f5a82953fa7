"""Boards as text, in the notation that the command and level files use."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

_MARKS = {1: "", 2: "|", 3: "-", 4: "*", 5: "+"}


def lights(cells: NDArray[Any]) -> str:
    """Write a digit for each light, and `_` for a hole."""
    symbols = np.frombuffer(b"0123456789_", np.uint8)
    return "\n".join(symbols[row].tobytes().decode() for row in cells)


def match3(board: NDArray[Any], obstacles: Mapping[str, NDArray[Any]]) -> str:
    """Write each cell as a level file does, and then the ice if there is any."""

    def word(kind: int, tile_type: int, crate: int, chain: int, vine: int) -> str:
        if tile_type == 0:
            return "V" if vine else "_ABC"[crate]
        return ({-1: "@", 6: "P"}.get(tile_type) or f"{kind}{_MARKS[tile_type]}") + "&" * chain

    cells = np.stack([*board, *(obstacles[name] for name in ("crate", "chain", "vine"))], axis=-1)
    rows = (" ".join(word(*cell).ljust(2) for cell in row).rstrip() for row in cells.tolist())
    tiles, ice = "\n".join(rows), obstacles["ice"]
    return f"{tiles}\nice:\n{lights(ice)}" if ice.any() else tiles


def pairs(tiles: NDArray[Any]) -> str:
    """Write each tile's kind, 0 for an empty cell and `#` for a wall."""
    width = len(str(max(tiles.max(), 0)))
    words = (("#" if tile < 0 else str(tile) for tile in row) for row in tiles.tolist())
    return "\n".join(" ".join(word.rjust(width) for word in row) for row in words)
