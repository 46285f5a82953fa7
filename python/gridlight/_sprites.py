"""Draws one cell of each game as an array of pixels. Kinds differ in more than their colour."""

import colorsys
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Pixels: TypeAlias = NDArray[np.uint8]
Colour: TypeAlias = tuple[int, ...]

SIDE = 32

NIGHT = (10, 16, 44)
SLATE = (38, 48, 92)
STONE = (112, 118, 140)
LAMPLIGHT = (255, 208, 90)
WHITE = (255, 255, 255)
ICE = (SLATE, (66, 98, 140), (120, 160, 190), (190, 220, 240))
BAMBOO = (204, 164, 92)
LEAF = (30, 104, 66)
GEMS = (
    (236, 35, 71),
    (255, 224, 61),
    (42, 134, 255),
    (38, 194, 87),
    (149, 80, 245),
    (255, 140, 26),
    (143, 236, 242),
    (255, 130, 200),
)

# Shapes are drawn larger and then averaged, which smooths their edges.
_FINE = 4
_Y, _X = (np.indices((SIDE * _FINE, SIDE * _FINE)) + 0.5) / (SIDE * _FINE / 2) - 1
_RADIUS, _ANGLE = np.hypot(_X, _Y), np.arctan2(_X, -_Y)
_TILE = _X**8 + _Y**8 < 0.94**8
_BOX = np.maximum(abs(_X), abs(_Y)) < 0.8
# The outlines of the page's lanterns: round, star, diamond, gourd, pavilion, fish, rabbit, lotus.
_GEM_SHAPES = (
    (np.hypot(_X / 0.78, _Y / 0.58) < 1) | ((abs(_X) < 0.28) & (abs(_Y) < 0.74)),
    sum(_RADIUS * np.cos(_ANGLE - turn * np.pi) < 0.27 for turn in (0, 0.4, 0.8, 1.2, 1.6)) > 3,
    abs(_X) + abs(_Y) < 0.8,
    (np.hypot(_X, _Y + 0.42) < 0.34) | (np.hypot(_X / 0.58, (_Y - 0.3) / 0.48) < 1),
    (np.maximum(abs(_X), abs(_Y)) < 0.56) | ((abs(_X) < 0.74) & (abs(abs(_Y) - 0.54) < 0.12)),
    (np.hypot((_X + 0.2) / 0.58, _Y / 0.48) < 1) | ((abs(_Y) < _X - 0.22) & (_X < 0.76)),
    (np.hypot(_X / 0.62, (_Y - 0.28) / 0.46) < 1)
    | (np.hypot((abs(_X) - 0.3) / 0.18, (_Y + 0.36) / 0.44) < 1),
    (np.hypot(_X, _Y - 0.5) < 1.2 - 0.4 * abs(_X) - 0.3 * abs(np.sin(5 * np.arctan2(_X, 0.5 - _Y))))
    & (_Y < 0.62 - 0.4 * _X**2),
)
# By the types of a Match-3 board's second layer.
_MARKS = {
    2: (abs(_X) < 0.1) & (abs(_Y) < 0.88),
    3: (abs(_Y) < 0.1) & (abs(_X) < 0.88),
    4: abs(_RADIUS - 0.8) < 0.09,
    5: (np.minimum(abs(_X), abs(_Y)) < 0.1) & (_RADIUS < 0.88),
}
# Each digit as five rows of three dots, a row to an octal digit.
_FONT = ("75557", "26227", "71747", "71717", "55711", "74717", "74757", "71111", "75757", "75717")


@lru_cache
def light(digit: int) -> Pixels:
    """Draw a lamp, which is numbered from the second colour on, or a hole."""
    if digit < 2:
        return _painted((_TILE, (SLATE, LAMPLIGHT, NIGHT)[digit]))
    return _numbered(digit)


@lru_cache(maxsize=256)
def gem(
    kind: int, tile_type: int, ice: int, crate: int = 0, chain: int = 0, vine: int = 0
) -> Pixels:
    """Draw a Match-3 cell."""
    layers = [(_TILE, ICE[ice])] if tile_type or ice else []
    if tile_type < 0:
        sector = ((_ANGLE / np.pi + 1) * 4).astype(int)
        layers += [((sector == n) & (_RADIUS < 0.78), colour) for n, colour in enumerate(GEMS)]
    elif kind > 0:
        layers.append((_GEM_SHAPES[kind - 1], GEMS[kind - 1]))
    elif tile_type > 0:
        layers += [(_BOX, GEMS[0]), (_BOX & (np.minimum(abs(_X), abs(_Y)) < 0.12), LAMPLIGHT)]
    if tile_type in _MARKS:
        layers.append((_MARKS[tile_type], WHITE))
    if crate:
        layers += [(_BOX, BAMBOO), (_BOX & (np.cos(crate * np.pi * (_Y / 0.8 + 1)) < -0.7), NIGHT)]
    if chain:
        layers.append((_TILE & (abs(abs(_X) - abs(_Y)) < 0.14), BAMBOO))
    if vine:
        layers += [(_TILE, LEAF), (_BOX & (np.cos(8 * _X) + np.cos(8 * _Y) > 0.8), GEMS[4])]
    return _painted(*layers)


@lru_cache(maxsize=1024)
def pairs_tile(kind: int) -> Pixels:
    """Draw a Link Pairs tile, an empty cell or a wall."""
    return _numbered(kind) if kind > 0 else _painted((_TILE, STONE if kind else NIGHT))


def _painted(*layers: tuple[NDArray[Any], Colour]) -> Pixels:
    fine = np.full((*_X.shape, 3), NIGHT)
    for shape, colour in layers:
        fine[shape] = colour
    pixels: Pixels = fine.reshape(SIDE, _FINE, SIDE, _FINE, 3).mean(axis=(1, 3)).astype(np.uint8)
    return pixels


def _numbered(number: int) -> Pixels:
    # Steps of the golden ratio keep the hues of near numbers far apart.
    shade = colorsys.hsv_to_rgb(number * 0.618 % 1, 0.3 + 0.15 * (number % 3), 255)
    pixels = _painted((_TILE, tuple(map(round, shade))))
    glyphs = [_FONT[int(digit)] for digit in str(number)]
    rows = ["0".join(f"{int(row):03b}" for row in line) for line in zip(*glyphs, strict=True)]
    zoom = 3 if number < 100 else 2
    ink = np.kron([[dot == "1" for dot in row] for row in rows], np.ones((zoom, zoom), bool))
    top, left = (SIDE - ink.shape[0]) // 2, (SIDE - ink.shape[1]) // 2
    pixels[top : top + ink.shape[0], left : left + ink.shape[1]][ink] = NIGHT
    return pixels
