"""Tuning, generating and rating Match-3 levels, against the command."""

import csv
import json
import pickle
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import pytest

import gridlight
from gridlight import match3

FILE = "version: 1\nname: =1+1 <b>\nmoves: 6\ngoal: score 40\ngoal: 9 of kind 2\n"


def command(arguments: str) -> str:
    line = [sys.executable, "-m", "gridlight", "match3", *arguments.split()]
    return subprocess.run(line, capture_output=True, check=True).stdout.decode()


def test_tuning_gives_what_the_command_gives_and_a_level_with_that_rate() -> None:
    tuning = match3.tune("corners", 0.4, games=200)
    printed = json.loads(command("tune corners --win-rate 0.4 --games 200 --json"))
    assert [tuning.moves, list(tuning.stars)] == [printed["moves"], printed["stars"]]
    assert tuning.level.moves == tuning.moves
    assert tuning.curve[tuning.moves] == tuning.win_rate == printed["win_rate"]
    level = pickle.loads(pickle.dumps(tuning.level))
    assert match3.simulate(level, games=200).win_rate == tuning.win_rate


def test_a_file_is_tuned_though_its_own_moves_are_far_too_few(tmp_path: Path) -> None:
    (tmp_path / "a.level").write_text("version: 1\nmoves: 1\ngoal: score 300", "utf-16")
    assert match3.tune(tmp_path / "a.level", 0.5, games=50).moves > 10


def test_a_generated_level_is_that_of_the_command() -> None:
    assert match3.generate(3).text == command("generate --seed 3")
    tuned = match3.generate(3, win_rate=0.8, games=50)
    assert tuned.text == command("generate --seed 3 --win-rate 0.8 --games 50")


def test_a_folder_is_rated_past_a_bad_file_into_a_report(tmp_path: Path) -> None:
    (tmp_path / "a.level").write_text("speed: 9")
    (tmp_path / "b.level").write_text(FILE)
    (tmp_path / "empty").mkdir()
    levels = [tmp_path / "empty", tmp_path, "corners", match3.Level.read(FILE)]
    with pytest.warns(gridlight.ReadingWarning, match="a.level: line 1: unknown key|no file in"):
        rated = match3.rate(levels, bot=["random", "greedy"], games=20, report=tmp_path / "r.csv")
    assert [it.level for it in rated[::2]] == [str(tmp_path / "b.level"), "corners", "=1+1 <b>"]
    assert rated[3].win_rate == match3.simulate("corners", games=20).win_rate
    assert list(rated[0].failed_goals) == ["score 40", "9 of kind 2"]
    assert sum(map(sum, rated[0].cleared)) == round(20 * rated[0].mean_score)
    with (tmp_path / "r.csv").open(encoding="utf-8-sig", newline="") as report:
        rows = list(csv.DictReader(report))
    assert [rows[0]["name"], len(rows)] == ["'=1+1 <b>", 8]

    match3.rate(match3.Level.read(FILE), games=2, moves=9, report=tmp_path / "r.html")
    page = (tmp_path / "r.html").read_text("utf-8")
    assert "=1+1 &lt;b&gt;" in page
    assert "9 moves" in page


@pytest.mark.parametrize(
    ("call", "error", "reason"),
    [
        (lambda: match3.tune("corners", 40), ValueError, "as in 0.4"),
        (lambda: match3.tune(match3.Level(), 0.4), ValueError, "no goal"),
        (lambda: match3.tune("no.level", 0.4), FileNotFoundError, "no.level"),
        (
            lambda: match3.tune(match3.Level.read(FILE.split("goal")[0] + "goal: score 3"), 0.4),
            ValueError,
            "one move",
        ),
        (lambda: match3.rate(match3.Level()), ValueError, "no goal"),
        (lambda: match3.rate(report="r.pdf"), ValueError, "html or .csv"),
        (lambda: match3.rate(report="no/r.csv"), FileNotFoundError, "no such folder"),
        (lambda: match3.rate(bot="clever"), ValueError, "the bots are"),
    ],
)
def test_what_cannot_be_done_is_refused_with_the_reason(
    call: Callable[[], object], error: type[Exception], reason: str
) -> None:
    with pytest.raises(error, match=reason):
        call()
