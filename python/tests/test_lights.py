"""The Lights Out solver, against presses made in NumPy."""

import itertools
import pickle
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import gridlight
from gridlight import HOLE

PLUS = [[0, 1, 0], [1, 1, 1], [0, 1, 0]]


def effects(board: Any, stencil: Any, wrap: bool) -> Any:
    """Return a row for each cell, of the lights that pressing it changes."""
    rows, columns = board.shape
    matrix = np.zeros((rows, columns, rows, columns), int)
    for cell, step in itertools.product(np.argwhere(board != HOLE), np.argwhere(stencil) - 1):
        light = (cell + step) % board.shape if wrap else cell + step
        if 0 <= light[0] < rows and 0 <= light[1] < columns and board[tuple(light)] != HOLE:
            matrix[(*cell, *light)] = 1
    return matrix.reshape(board.size, board.size)


@pytest.mark.parametrize("seed", range(60))
def test_random_puzzles_agree_with_brute_force(seed: int) -> None:
    dice = np.random.default_rng(seed)
    colours, wrap = int(dice.integers(2, 5)), seed % 3 == 0
    stencil = PLUS if seed % 2 else dice.integers(2, size=(3, 3)) | np.eye(3, dtype=int)
    board, goal = dice.integers(colours, size=(2, 2, 3))
    if seed % 5 == 0:
        board[0, 1] = goal[0, 1] = HOLE
    rules = {"goal": goal, "colours": colours, "wrap": wrap, "pattern": stencil}
    matrix, wanted = effects(board, stencil, wrap), (goal - board).ravel()
    tries = np.array([*itertools.product(*(range(1 if c < 0 else colours) for c in board.flat))])
    solutions = tries[((tries @ matrix - wanted) % colours == 0).all(axis=1)]

    if len(solutions):
        found = gridlight.solve(board, search="fewest", **rules)
        assert found.presses.clip(0).ravel().tolist() in solutions.tolist()
        assert ((found.presses == HOLE) == (board == HOLE)).all()
        assert (found.count, found.solutions) == (solutions.sum(axis=1).min(), len(solutions))
        assert found.proven_fewest
        assert gridlight.verify(board, found, **rules)
        assert not gridlight.verify(board, certificate=found, **rules)
    else:
        with pytest.raises(gridlight.Unsolvable) as caught:
            gridlight.solve(board, **rules)
        certificate = pickle.loads(pickle.dumps(caught.value)).certificate
        weights = certificate.clip(0).ravel()
        assert not (matrix @ weights % colours).any()
        assert wanted @ weights % colours
        assert gridlight.verify(board, certificate=certificate, **rules)
        assert not gridlight.verify(board, certificate, **rules)


@pytest.mark.parametrize(
    "board",
    [
        "110/100",
        "\ufeffA title\r\n1,1,0\r\n1,0,0\r\n",
        ["110", "100"],
        ((1, 1, 0), (1, 0, 0)),
        np.array([[1.0, 1, 0], [1, 0, 0]]),
        np.array([[True, True], [True, False], [False, False]]).T,
        np.array([[1, 1, 0], [1, 0, 0]], ">u2"),
    ],
)
@pytest.mark.filterwarnings("ignore:skipped line 1")
def test_a_board_in_any_form(board: Any) -> None:
    assert str(gridlight.solve(board)) == "100\n000"


def test_masked_cells_are_holes() -> None:
    assert str(gridlight.solve(np.ma.masked_equal([[1, 77, 1]], 77))) == "1_1"


def test_a_flip_game_id_has_its_own_buttons() -> None:
    assert gridlight.verify("2x2:edb7,e", gridlight.solve("2x2:edb7,e"))


def test_shapes_are_rows_and_columns() -> None:
    presses = gridlight.solve((3, 70)).presses
    assert presses.shape == (3, 70)
    assert (presses.ravel() @ effects(np.zeros((3, 70)), PLUS, False) % 2).all()
    row = gridlight.first_row((3, 70))
    assert row.shape == (70,)
    assert gridlight.verify((3, 70), row)
    row[0] ^= 1
    assert not gridlight.verify((3, 70), row)


def test_nullity_counts_the_solutions() -> None:
    for shape, wrap in itertools.product([4, (2, 5), 6, np.int64(19)], [False, True]):
        found = gridlight.solve(shape, wrap=wrap, goal="off", search="any")
        assert found.solutions == 2 ** gridlight.nullity(shape, wrap=wrap)


def test_a_time_limit_leaves_an_unproven_answer() -> None:
    found = gridlight.solve(383, search="fewest", time_limit=0.05)
    assert not found.proven_fewest
    assert found.lower_bound < found.count == found.presses.sum()
    assert gridlight.verify(383, found)


def test_a_picture_is_a_window_on_a_solution(tmp_path: Path) -> None:
    whole = gridlight.picture((70, 90))
    assert gridlight.verify((70, 90), whole)
    part = gridlight.picture((70, 90), rows=(8, 60), columns=(16, 90), step=4)
    assert np.array_equal(part, whole.cells[11:60:4, 19::4])
    for name in ("ours.png", "ours.SVG"):
        whole.save(tmp_path / name, scale=3)
    assert (tmp_path / "ours.png").read_bytes()[16:24] == bytes([0, 0, 1, 14, 0, 0, 0, 210])
    assert 'width="270" height="210"' in (tmp_path / "ours.SVG").read_text()
