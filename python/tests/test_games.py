"""The three games, their saves, and the golden replays."""

import copy
import datetime
import json
import pickle
import zlib
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import gridlight
from gridlight import LightsOut, LinkPairs, Match3, _native

FIXTURES = Path(__file__).parents[2] / "crates/games/tests"


def golden(name: str) -> list[Any]:
    text = (FIXTURES / f"golden/v1/{name}.jsonl").read_text("utf-8")
    return [json.loads(line) for line in text.splitlines()]


@pytest.mark.parametrize("kind", [LightsOut, Match3, LinkPairs])
def test_golden_replays(kind: type[gridlight.Game], monkeypatch: pytest.MonkeyPatch) -> None:
    game, replies, play = kind(), [], _native.play
    monkeypatch.setattr(_native, "play", lambda ask: replies.append(play(ask)) or replies[-1])
    for number, line in enumerate(golden(kind._name), start=1):
        checksum = line.pop("crc32")
        [(request, fields)] = line.items()
        if request == "packs":
            game.levels()
        elif request == "act":
            game._act(**fields)
        else:
            save = {"save": json.loads(game.save())} if request in ("undo", "resume") else {}
            game._store_reply(game._request(request, **fields, **save))
        assert zlib.crc32(replies.pop().encode()) == checksum, f"line {number}"
    assert number > 10


def test_golden_tiles() -> None:
    lines = [line for line in golden("jobs") if "tile" in line]
    assert lines
    for line in lines:
        tile, step = line["tile"], line["tile"]["step"]
        rows = tile["top"] * step, (tile["top"] + tile["height"]) * step
        columns = tile["left"] * step, (tile["left"] + tile["width"]) * step
        cells = gridlight.picture(tile["size"], rows=rows, columns=columns, step=step).cells
        assert zlib.crc32(np.packbits(cells, axis=1, bitorder="little")) == line["crc32"]


def test_every_stored_save_opens() -> None:
    saves = [path.read_text("utf-8") for path in FIXTURES.glob("saves/*/*.json")]
    assert saves
    for save in saves:
        game = gridlight.load("\ufeff" + save)
        assert game.board.shape[-2:] == game.shape
        assert json.loads(game.save())["log"] == json.loads(save)["log"]


def test_lights_out_is_won_by_the_solvers_presses() -> None:
    game = LightsOut(np.int64(5))
    game.press((0, 1))
    assert np.argwhere(game.board).tolist() == [[0, 0], [0, 1], [0, 2], [1, 1]]
    game.undo()
    for row, column in np.argwhere(gridlight.solve(5).presses):
        game.press((row, column))
    assert (game.status, game.presses, game.helped, game.hint()) == ("won", 15, False, None)


def test_a_level_won_with_help_has_one_star() -> None:
    game = LightsOut(level=LightsOut.levels()[-1])
    game.press(game.hint())
    game.finish()
    assert (game.status, game.stars) == ("won", 1)


def test_match3_runs_out_of_time() -> None:
    game = Match3(seed=0)
    assert game.swap(*game.hint())[0]["type"] == "swapped"
    assert game.score >= 3
    game.wait(3600)
    assert (game.status, game.hint()) == ("over", None)
    assert gridlight.replay(game.save())["value"] == game.score


def test_link_pairs_shows_its_walls_and_can_be_finished() -> None:
    game = LinkPairs(layout="courtyard", seed="walls")
    assert game.board[2, 1] == gridlight.pairs.WALL
    game.shuffle()
    assert not game.lost
    game.finish()
    assert (game.status, game.board.max()) == ("won", 0)


@pytest.mark.parametrize("clone", [copy.copy, lambda game: pickle.loads(pickle.dumps(game))])
def test_a_copy_plays_on_alone(clone: Any) -> None:
    game = Match3(relaxed=True, seed=1)
    pair, before = game.hint(), game.save()
    twin = clone(game)
    twin.swap(*pair)
    assert game.save() == before
    game.swap(*pair)
    assert game.save() == twin.save()


def test_a_changed_log_does_not_replay() -> None:
    game = LightsOut()
    game.press((0, 0))
    assert not gridlight.replay(game.save().replace('"press":0', '"press":1'))["valid"]


@pytest.mark.parametrize("kind", [LightsOut, Match3, LinkPairs])
def test_a_day_deals_the_same_game_whatever_the_seed(kind: Any) -> None:
    game = kind(daily="2027-03-04", seed=1)
    assert kind(daily=datetime.date(2027, 3, 4), seed=2).save() == game.save()
    assert kind(daily="2027-03-11").save() != game.save()
    with pytest.raises(ValueError, match="expected a date"):
        kind(daily="March 4")


def test_a_race_link_replays() -> None:
    for line in (FIXTURES / "races/v1.txt").read_text("utf-8").splitlines():
        link, outcome = line.split(" ", 1)
        assert gridlight.replay(link) == json.loads(outcome)
