"""Finds the board in a screenshot."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gridlight import _native
from gridlight._arguments import Cell, Shape, cell_number, rows_and_columns

GameName: TypeAlias = Literal["lights", "pairs", "match3"]

_MAX_SIDE = _native.MAX_PICTURE_SIDE


class BoardNotFound(ValueError):
    """Nothing in the picture looks like a board."""


@dataclass(frozen=True, eq=False)
class Reading:
    """A board as it was read in a picture."""

    game: GameName
    """The game that was given, or else the one whose rules fit best."""
    board: NDArray[np.int32]
    """As that game's solver takes it: states from 0, or kinds from 1 with 0 for an empty cell.

    A missing lamp is -1, as is a Match-3 cell that is empty below a tile.
    """
    doubtful: list[Cell]
    """The cells that a person should check."""
    confidence: NDArray[np.float32]
    """A score from 0 to 1 for each cell, which is no probability."""
    crop: tuple[int, int, int, int]
    """The board's bounds in the upright picture: x, y, width and height in pixels."""
    corners: NDArray[np.float32]
    """The x and y of its four corners, clockwise from the top left."""


def read_picture(
    picture: str | os.PathLike[str] | bytes | ArrayLike,
    game: GameName | None = None,
    *,
    crop: ArrayLike | None = None,
    corners: ArrayLike | None = None,
    shape: Shape | None = None,
    lit: Literal["bright", "dark"] | Cell | None = None,
) -> Reading:
    """Find the board in a screenshot or photograph of any game.

    Args:
        picture: The path or the bytes of a PNG, JPEG or WebP file, or a `uint8` array of rows,
            columns and RGB or RGBA.
        game: The puzzle that it shows, which helps the reader.
        crop: The board's x, y, width and height in pixels, if it is not found by itself.
        corners: The same in perspective: x and y of four corners, clockwise from the top left.
        shape: The board's side, or its rows and columns.
        lit: The look of a lit lamp, or a cell that has it. By default the look that is most like
            the background around the board is off.

    Raises:
        BoardNotFound: The picture seems to have none.
    """
    if game is not None and game not in get_args(GameName):
        raise ValueError(f"game must be one of {get_args(GameName)}, not {game!r}")
    if lit is not None and game not in (None, "lights"):
        raise ValueError("lit applies only to lights")
    if lit is not None and not isinstance(lit, str):
        lit = divmod(cell_number(lit, (_MAX_SIDE, _MAX_SIDE)), _MAX_SIDE)
    size = None if shape is None else rows_and_columns(shape, _MAX_SIDE)[::-1]
    place = _corners(crop, corners)
    data, pixels = _data(picture)
    found = _native.read_picture(data, pixels, game if lit is None else "lights", place, size, lit)
    if found is None:
        raise BoardNotFound("no board was found in the picture. Give its crop and its shape")
    board = np.array(found["board"], np.int32)
    return Reading(
        game=found["game"],
        board=board,
        doubtful=found["doubtful"],
        confidence=np.array(found["confidence"], np.float32).reshape(board.shape),
        crop=tuple(found["crop"]),
        corners=np.array(found["corners"], np.float32),
    )


def _corners(crop: ArrayLike | None, corners: ArrayLike | None) -> list[list[float]] | None:
    if crop is not None and corners is not None:
        raise ValueError("give a crop or corners, not both")
    if crop is not None:
        numbers = np.asarray(crop, float)
        if numbers.shape != (4,) or not (numbers[2:] > 0).all():
            raise ValueError(f"a crop is x, y, and a width and height above 0, not {crop!r}")
        corners = numbers[:2] + numbers[2:] * [[0, 0], [1, 0], [1, 1], [0, 1]]
    if corners is None:
        return None
    if np.shape(corners) not in ((4, 2), (8,)):
        raise ValueError(f"corners are four points of x and y, not {corners!r}")
    return [[float(x), float(y)] for x, y in np.reshape(corners, (4, 2))]


def _data(picture: object) -> tuple[bytes, tuple[int, int] | None]:
    """Return a file's content, or RGBA pixels with their width and height."""
    if isinstance(picture, str | os.PathLike):
        with Path(picture).open("rb") as file:
            length = os.fstat(file.fileno()).st_size
            # One byte past the limit is enough for a refusal.
            return file.read(min(length or 2**63, _native.MAX_PICTURE_BYTES + 1)), None
    if isinstance(picture, bytes | bytearray):
        return bytes(picture), None
    array = np.asarray(picture)
    if array.dtype != np.uint8:
        raise TypeError(f"a picture is a path, bytes or an array of uint8, not {array.dtype.name}")
    if array.ndim != 3 or array.shape[2] not in (3, 4):
        raise ValueError(f"a picture has rows, columns and RGB or RGBA, not shape {array.shape}")
    height, width, channels = array.shape
    _native.check_picture(width, height)
    rgba = np.full((height, width, 4), 255, np.uint8)
    rgba[..., :channels] = array
    return rgba.tobytes(), (width, height)
