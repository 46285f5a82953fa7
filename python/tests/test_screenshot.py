"""Boards in pictures."""

from pathlib import Path
from typing import Any

import numpy as np
import pytest

import gridlight
from gridlight import _native, match3

TILES = np.array(
    [
        [1, 2, 3, 4, 1, 2],
        [2, 1, 4, 3, 2, 3],
        [1, 3, 3, 2, 4, 2],
        [4, 2, 1, 4, 1, 1],
        [3, 4, 4, 1, 2, 3],
    ]
)
COLOURS = np.array([[70, 70, 90], [250, 210, 60], [220, 50, 60], [50, 180, 90], [60, 120, 240]])
PLACE: dict[str, Any] = {"crop": (60, 80, 240, 200), "shape": (5, 6)}


def drawn(board: np.ndarray) -> np.ndarray:
    """Discs at a pitch of 40 pixels, on a dark ground."""
    disc = np.hypot(*(np.indices((40, 40)) - 19.5)) < 16
    cells = COLOURS[board].repeat(40, axis=0).repeat(40, axis=1)
    cells[~np.tile(disc, board.shape)] = 20
    return np.pad(cells, ((80, 80), (60, 60), (0, 0)), constant_values=20).astype(np.uint8)


def test_a_path_bytes_and_arrays_are_read_alike(tmp_path: Path) -> None:
    rgb = drawn(TILES)
    file = _native.rgb_png(rgb)
    path = tmp_path / "shot"
    path.write_bytes(file)
    rgba = np.dstack([rgb, np.full(rgb.shape[:2], 255, np.uint8)])
    for picture in (path, str(path), file, rgb, np.asfortranarray(rgba)):
        reading = gridlight.read_picture(picture, "match3")
        assert (reading.game, reading.doubtful) == ("match3", [])
        assert reading.board.tolist() == TILES.tolist()
    assert reading.confidence.shape == TILES.shape
    assert np.allclose(reading.crop, PLACE["crop"], atol=3)
    assert match3.best_swaps(reading.board) == match3.best_swaps(TILES)


def test_the_game_is_guessed_and_corners_are_taken() -> None:
    corners = [(60, 80), (300, 80), (300, 280), (60, 280)]
    reading = gridlight.read_picture(drawn(TILES), corners=corners, shape=(5, 6))
    assert (reading.game, reading.board.tolist()) == ("match3", TILES.tolist())
    assert np.allclose(reading.corners, corners, atol=3)


@pytest.mark.parametrize(("lit", "off"), [(None, 0), ("bright", 0), ("dark", 1), ((0, 1), 1)])
def test_lamps_are_read_for_the_solver(lit: Any, off: int) -> None:
    lamps = TILES % 2
    board = gridlight.read_picture(drawn(lamps), "lights", lit=lit, **PLACE).board
    assert board.tolist() == (lamps ^ off).tolist()
    assert gridlight.verify(board, gridlight.solve(board).presses)


def test_a_picture_with_no_board_has_an_error_of_its_own() -> None:
    with pytest.raises(gridlight.BoardNotFound, match="crop"):
        gridlight.read_picture(np.zeros((200, 300, 3), np.uint8))


@pytest.mark.parametrize(
    ("arguments", "error", "message"),
    [
        ({"picture": b"GIF89a"}, ValueError, "GIF pictures"),
        ({"picture": b"\x89PNG\r\n\x1a\n\0\0"}, ValueError, "cut short or damaged"),
        ({"picture": "no such picture.png"}, FileNotFoundError, "no such picture"),
        ({"picture": np.zeros((9, 9, 3))}, TypeError, "uint8"),
        ({"picture": np.zeros((9, 9), np.uint8)}, ValueError, "RGB"),
        ({"picture": np.broadcast_to(np.uint8(0), (10**5, 10**5, 3))}, ValueError, "80 million"),
        ({"game": "chess"}, ValueError, "game must be"),
        ({"crop": (0, 0, -5, -5)}, ValueError, "a crop is"),
        ({"corners": [(0, 0), (0, 9), (9, 9), (9, 0)]}, ValueError, "clockwise"),
        ({"shape": 33}, ValueError, "from 1 to 32"),
        ({"lit": "red"}, ValueError, "lit must be"),
        ({"game": "pairs", "lit": "dark"}, ValueError, "only to lights"),
    ],
)
def test_bad_arguments_are_refused(
    arguments: dict[str, Any], error: type[Exception], message: str
) -> None:
    with pytest.raises(error, match=message):
        gridlight.read_picture(**{"picture": drawn(TILES), **arguments})
