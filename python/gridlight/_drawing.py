"""Boards as images, for notebooks and for the environments' `rgb_array` mode."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gridlight import _native, _sprites
from gridlight._sprites import Pixels

_MAX_SPRITES = 32
_MAX_PIXELS = 1024


def lights(cells: NDArray[Any]) -> Pixels:
    """Draw lights or presses. A large board gets a flat colour for each cell."""
    if max(cells.shape) <= _MAX_SPRITES:
        return _mosaic(_sprites.light, cells)
    colours = np.array([_sprites.light(digit)[4, _sprites.SIDE // 2] for digit in [*range(10), -1]])
    scale = max(1, _MAX_PIXELS // max(cells.shape))
    pixels: Pixels = colours[cells].repeat(scale, axis=0).repeat(scale, axis=1)
    return pixels


def lights_png(cells: NDArray[np.int8]) -> bytes:
    """Draw a board for a notebook. A giant one is sampled, as in the command's overviews."""
    while max(cells.shape) > _MAX_PIXELS:
        cells = cells[min(1, cells.shape[0] - 1) :: 2, min(1, cells.shape[1] - 1) :: 2]
    if max(cells.shape) > _MAX_SPRITES and np.isin(cells, (0, 1)).all():
        return _native.image(cells, False, None)
    return png(lights(cells))


def match3(board: NDArray[Any], obstacles: Mapping[str, NDArray[Any]]) -> Pixels:
    """Draw the two layers of a Match-3 board, with its obstacles."""
    layers = (obstacles[name] for name in ("ice", "crate", "chain", "vine"))
    return _mosaic(_sprites.gem, *board, *layers)


def pairs(tiles: NDArray[Any]) -> Pixels:
    """Draw a Link Pairs board whose kinds are below 1,000."""
    return _mosaic(_sprites.pairs_tile, tiles)


def png(pixels: Pixels) -> bytes:
    """Encode an image."""
    return _native.rgb_png(np.ascontiguousarray(pixels))


def _mosaic(sprite: Callable[..., Pixels], *layers: NDArray[Any]) -> Pixels:
    rows = np.stack(layers, axis=-1).tolist()
    return np.vstack([np.hstack([sprite(*cell) for cell in row]) for row in rows])
