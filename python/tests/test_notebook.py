"""Results draw themselves."""

import itertools
import struct
from typing import Any

import numpy as np
import pytest

import gridlight
from gridlight import _sprites


@pytest.mark.parametrize(
    ("result", "pixels"),
    [
        (gridlight.solve((3, 5)), (160, 96)),
        (gridlight.solve("_2/22", colours=3), (64, 64)),
        (gridlight.solve((40, 100), colours=3, goal=np.zeros((40, 100))), (1000, 400)),
        (gridlight.solve((1, 3000)), (750, 1)),
        (gridlight.picture(2047), (1023, 1023)),
        (gridlight.LightsOut(), (160, 160)),
        (gridlight.Match3(), (256, 256)),
        (gridlight.LinkPairs(), (192, 320)),
        (gridlight.match3.Table(gridlight.match3.Level((4, 6))), (192, 128)),
    ],
    ids=repr,
)
def test_a_result_is_a_png_of_a_handy_size(result: Any, pixels: tuple[int, int]) -> None:
    assert struct.unpack_from(">x3s12xII", result._repr_png_()) == (b"PNG", *pixels)


def test_cells_that_differ_look_different() -> None:
    gems = [*itertools.product(range(1, 9), range(1, 5), range(3)), (0, -1, 0), (0, 0, 0)]
    for sprites in (
        [_sprites.gem(*gem) for gem in gems],
        [_sprites.light(digit) for digit in range(-1, 10)],
        [_sprites.pairs_tile(kind) for kind in [*range(-1, 37), 512]],
    ):
        assert len({sprite.tobytes() for sprite in sprites}) == len(sprites)
