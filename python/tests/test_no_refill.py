"""Match-3 boards that are never refilled."""

import numpy as np
import pytest

import gridlight
from gridlight import match3

TWO_PARTS = [[1, 1, 2, 1, 2, 2, -1, 3, 3, 4, 3, 4, 4]]


def test_the_best_swaps_come_first() -> None:
    swaps = match3.best_swaps("1 1 2 1 0 3 3 4 3 4 4")
    assert swaps == [((0, 7), (0, 8), 6), ((0, 2), (0, 3), 3)]
    assert swaps[0].cleared == 6


def test_the_fewest_swaps_are_found_or_shown_to_be_too_many() -> None:
    assert match3.solve(TWO_PARTS) == [((0, 2), (0, 3), 6), ((0, 9), (0, 10), 6)]
    assert match3.solve(TWO_PARTS, moves=1) is None
    assert match3.solve([[1, 1, 2, 1]]) is None


def test_a_search_that_is_out_of_time_raises() -> None:
    rows, columns = np.indices((12, 12))
    with pytest.raises(TimeoutError, match="at least") as raised:
        match3.solve(1 + (rows + columns // 2) % 3, time_limit=0)
    assert isinstance(raised.value, match3.Unproven)


def test_a_board_that_is_not_at_rest_warns() -> None:
    with pytest.warns(gridlight.ReadingWarning, match="holds a line"):
        assert match3.solve([[1, 1, 1]]) == []


def test_bad_arguments_are_refused() -> None:
    with pytest.raises(ValueError, match="from 1 to 50"):
        match3.best_swaps(np.ones((1, 51)))
    with pytest.raises(ValueError, match="moves must be"):
        match3.solve(TWO_PARTS, moves=-1)
