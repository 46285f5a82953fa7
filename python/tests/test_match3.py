"""Levels, tables and simulations."""

import copy
import pickle
from typing import Any

import numpy as np
import pytest

import gridlight
from gridlight.match3 import Level, Table, simulate

DRAWN = """version: 1
moves: 20
goal: ice
goal: 5 of kind 2
board:
1- 2| 3* @ 5
_  4  4  1 4
1  2  3  5 2
ice:
0 0 0 0 0
_ 2 1 0 0
0 0 0 0 0
"""


def has_line(kinds: Any) -> bool:
    return any(((k[2:] == k[1:-1]) & (k[2:] == k[:-2])).any() for k in (kinds, kinds.T))


@pytest.mark.parametrize("shape", [(8, 8), (3, 11), (11, 4), (1, 9), (9, 1)])
def test_actions_are_the_swaps_that_make_a_line(shape: tuple[int, int]) -> None:
    rows, columns = shape
    swaps = [((r, c), (r + 1, c)) for r in range(rows - 1) for c in range(columns)]
    swaps += [((r, c), (r, c + 1)) for r in range(rows) for c in range(columns - 1)]
    table = Table(Level(shape, kinds=5, specials=False, moves=5), seed=1)
    assert table.level.swaps == tuple(swaps)
    while table.moves_left:
        for action, (first, second) in enumerate(swaps):
            kinds = table.board[0]
            kinds[first], kinds[second] = kinds[second], kinds[first]
            assert (
                has_line(kinds) == (action in table.actions) == bool(copy.copy(table).play(action))
            )
        table.play(table.suggest("random"))
    assert (table.actions, table.suggest()) == ([], None)


def test_the_layers_of_a_drawn_level() -> None:
    for game in (Table(Level.read(DRAWN)), gridlight.Match3(level_text=DRAWN)):
        assert game.board.tolist() == [
            [[1, 2, 3, 0, 5], [0, 4, 4, 1, 4], [1, 2, 3, 5, 2]],
            [[3, 2, 4, -1, 1], [0, 1, 1, 1, 1], [1, 1, 1, 1, 1]],
        ]
        assert np.argwhere(game.ice).tolist() == [[1, 1], [1, 2]]
        assert str(game).startswith("1- 2| 3* @  5\n_  4  4  1  4\n")
    assert Table(Level.read(DRAWN)).goals_left == [3, 5]


def test_the_layers_of_a_level_with_obstacles() -> None:
    rows = "1+ P  3& 4  5\nA  4  4  1  4\nC  2  V  5  2"
    text = f"version: 2\nmoves: 9\ngoal: score 5\nboard:\n{rows}"
    for game in (Table(Level.read(text)), gridlight.Match3(level_text=text)):
        assert game.board[1].tolist() == [[5, 6, 1, 1, 1], [0, 1, 1, 1, 1], [0, 1, 0, 1, 1]]
        assert {name: layers.sum() for name, layers in game.obstacles.items()} == {
            "ice": 0,
            "crate": 4,
            "chain": 1,
            "vine": 1,
        }
        assert str(game) == rows
        assert game._repr_png_().startswith(b"\x89PNG")


def test_the_casual_bot_has_a_skill() -> None:
    weak, usual, strong = (simulate("well", bot="casual", skill=skill) for skill in (0, None, 1))
    assert weak.win_rate < usual.win_rate < strong.win_rate
    assert (weak.skill, usual.skill) == (0, 0.5)
    with pytest.raises(ValueError, match="only the casual bot"):
        simulate("well", skill=1)


@pytest.mark.parametrize("level", [Level(), Level.built_in("glacier"), Level.read(DRAWN)])
def test_a_pickled_table_plays_on_alike(level: Level) -> None:
    table = Table(level)
    table.play(table.actions[0])
    twin = pickle.loads(pickle.dumps(table))
    assert twin.level == level
    while table.actions:
        assert twin.play(twin.suggest("random")) == table.play(table.suggest("random"))
    assert np.array_equal(twin.board, table.board)


def test_a_simulation_adds_up_the_games_of_its_seed() -> None:
    tables = [Table("river", seed=5, game=game) for game in range(20)]
    for table in tables:
        while table.actions:
            table.play(table.suggest("greedy"))
    rating = pickle.loads(pickle.dumps(simulate))("river", games=20, seed=5)
    assert rating.mean_score == np.mean([table.score for table in tables])
    assert rating.win_rate == np.mean([table.won for table in tables])
    assert pickle.loads(pickle.dumps(rating)) == simulate("river", games=20, seed=5, threads=1)
    assert simulate(Level(), games=1).win_rate is None
