"""Link Pairs boards."""

import itertools
from typing import get_args

import numpy as np
import pytest

from gridlight import pairs


@pytest.mark.parametrize("gravity", get_args(pairs.Gravity))
def test_the_solvers_moves_clear_a_deal(gravity: pairs.Gravity) -> None:
    rules = {"gravity": gravity, "inside_only": True}
    board = pairs.deal((4, 7), kinds=5, seed=gravity, **rules)
    assert (board.shape, board.max()) == ((4, 7), 5)
    for move in pairs.solve(board, **rules):
        board = pairs.link(board, *move, **rules)
    assert not board.any()


def test_legal_pairs_are_those_with_a_path() -> None:
    board = pairs.deal((3, 6), seed=2)
    cells = itertools.combinations(np.ndindex(board.shape), 2)
    assert sorted(pairs.legal_pairs(board)) == [pair for pair in cells if pairs.path(board, *pair)]


def test_a_wall_blocks_a_path() -> None:
    assert pairs.path("7 0 7", (0, 0), (0, 2), inside_only=True) == [(0, 0), (0, 2)]
    for board in ("7 # 7", [[7, pairs.WALL, 7]]):
        assert pairs.path(board, (0, 0), (0, 2), inside_only=True) is None
        assert pairs.solve(board, inside_only=True) is None
        assert pairs.link(board, (0, 0), (0, 2)).tolist() == [[0, pairs.WALL, 0]]


def test_running_out_of_time_is_not_a_lost_board() -> None:
    board = np.random.default_rng(1).permutation(np.arange(1024) // 4 + 1).reshape(32, 32)
    with pytest.raises(TimeoutError):
        pairs.solve(board, gravity="down", time_limit=0)
