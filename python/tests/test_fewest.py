"""`gridlight.fewest`, and the checkpoints that it shares with the cluster."""

import signal
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import gridlight
from gridlight import cluster

FIXTURES = Path(__file__).parents[2] / "tests/fixtures"
PUZZLES: list[dict[str, Any]] = [
    {"board": 65},
    {"board": 30, "wrap": True},
    {"board": "11000/10000/00000/00000/00000"},
    {"board": "00011/00001/00000/00000/00000"},
    {"board": "_100/1010/0100/000_", "pattern": "no-self"},
]


def test_many_puzzles_stop_and_go_on_in_one_folder(tmp_path: Path) -> None:
    for puzzle in PUZZLES * 2:
        expected, stops = gridlight.fewest(**puzzle), []
        while not stops or not stops[-1].proven_fewest:
            stops.append(gridlight.fewest(**puzzle, checkpoint=tmp_path, time_limit=0, threads=2))
        assert all(stop.lower_bound <= expected.count <= stop.count for stop in stops)
        assert np.array_equal(gridlight.fewest(**puzzle, checkpoint=tmp_path), expected)
    assert len(list(tmp_path.iterdir())) == len(PUZZLES)


def test_a_puzzle_finds_its_checkpoint_however_it_is_given(tmp_path: Path) -> None:
    for board in (5, np.ones((5, 5)), "/".join(["11111"] * 5)):
        assert gridlight.fewest(board, checkpoint=tmp_path).count == 15
    assert [path.name for path in tmp_path.iterdir()] == ["5.checkpoint"]


@pytest.mark.parametrize("puzzle", PUZZLES[1:3])
def test_stored_checkpoints_open(puzzle: dict[str, Any], tmp_path: Path) -> None:
    expected = gridlight.fewest(**puzzle, checkpoint=tmp_path)
    [path] = tmp_path.iterdir()
    path.write_bytes((FIXTURES / f"{path.stem}.v1.checkpoint").read_bytes())
    found = gridlight.fewest(**puzzle, checkpoint=tmp_path, time_limit=0)
    assert found.proven_fewest
    assert np.array_equal(found, expected)


def test_more_colours_are_searched_with_no_checkpoint(tmp_path: Path) -> None:
    assert gridlight.fewest(5, colours=3).proven_fewest
    with pytest.raises(ValueError, match="3 colours has no work units"):
        gridlight.fewest(5, colours=3, checkpoint=tmp_path)


@pytest.mark.parametrize("fewest", [gridlight.fewest, cluster.fewest])
def test_a_wrong_checkpoint_is_refused_by_name_and_left_alone(
    fewest: Callable[..., gridlight.Solution], tmp_path: Path
) -> None:
    def begun(puzzle: dict[str, Any], folder: str) -> Path:
        gridlight.fewest(**puzzle, checkpoint=tmp_path / folder, time_limit=0, threads=1)
        return next((tmp_path / folder).iterdir())

    def assert_refused(puzzle: dict[str, Any], path: Path, content: bytes, cause: str) -> None:
        path.write_bytes(content)
        with pytest.raises(ValueError, match=f"cannot use .*{path.name}: .*{cause}"):
            fewest(**puzzle, checkpoint=path.parent)
        assert path.read_bytes() == content

    classic, left, right = begun(PUZZLES[0], "a"), begun(PUZZLES[2], "b"), begun(PUZZLES[3], "c")
    damaged = bytearray(classic.read_bytes())
    damaged[100] ^= 1
    assert_refused(PUZZLES[0], classic, damaged, "damaged at byte 40")
    assert_refused(PUZZLES[0], classic, left.read_bytes(), "needs .all lights 65x65")
    assert_refused(PUZZLES[0], classic, b"gridlight checkpoint 99\n", "checkpoint 99")
    assert_refused(PUZZLES[3], right, left.read_bytes(), "header says .toggles 5x5")


@pytest.mark.parametrize("fewest", ["gridlight.fewest", "cluster.fewest"])
def test_ctrl_c_raises_and_frees_the_checkpoint(fewest: str, tmp_path: Path) -> None:
    code = f"""
import signal, gridlight
from gridlight import cluster
signal.signal(signal.SIGINT, signal.default_int_handler)
gridlight.fewest(5, checkpoint=".")
try:
    {fewest}(131, checkpoint=".")
except KeyboardInterrupt:
    print(gridlight.fewest(131, checkpoint=".", time_limit=0, threads=1).proven_fewest)
"""
    path = tmp_path / "131.checkpoint"
    arguments = [sys.executable, "-c", code]
    with subprocess.Popen(arguments, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        try:
            while process.poll() is None and not (path.exists() and path.stat().st_size > 100):
                time.sleep(0.05)
            with pytest.raises(ValueError, match="another search is using it"):
                gridlight.fewest(131, checkpoint=tmp_path, time_limit=0)
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=120)[0] == "False\n"
        finally:
            process.kill()
