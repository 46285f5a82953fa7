"""Copies of a table for planning, positions that are set, and pickles of earlier versions."""

import copy
import pickle
import re
from pathlib import Path
from typing import Any

import numpy as np
import pytest

from gridlight import _native
from gridlight.match3 import Level, Table

STORED = Path(__file__).with_name("stored")
ROWS = ["1 1 2 1 3", "2 3 4 2 4", "_ 4 1 3 2"]
PLAIN = "version: 1\nmoves: 20\ngoal: 9 of kind 2\ngoal: ice\nboard:\n...../...../_....\nice:\n"
PLAIN += "01100/00000/_0000"
PARCEL = "version: 2\nmoves: 40\ngoal: 1 parcel\nboard:\n..P../...../_...."


def state(table: Table) -> tuple[Any, ...]:
    return str(table), table.moves_left, table.goals_left, table.actions, table.won


def future(table: Table) -> list[Any]:
    table, states = copy.copy(table), []
    while table.actions:
        table.play(table.suggest("random"))
        states.append((state(table), table.score))
    return states


def test_a_seeded_copy_has_the_position_but_not_the_refills() -> None:
    table = Table("glacier", seed=1)
    table.play(table.actions[0])
    real, action = future(table), table.actions[0]
    copies = [copy.copy(table), table.copy(), *(table.copy(seed=seed) for seed in range(4))]
    assert all((state(twin), twin.score) == (state(table), table.score) for twin in copies)
    assert len({str(future(twin)) for twin in copies}) == len(copies)
    assert future(table.copy(seed=2)) == future(table.copy(seed=2))
    assert future(table) == real

    # The copy owes nothing to the real refills: a table that has others gives the same one.
    other = Table("glacier", seed=2)
    other.set_position(str(table), moves_left=table.moves_left, goals_left=table.goals_left)
    twins = [table.copy(seed=7), other.copy(seed=7), table, other]
    for twin in twins:
        twin.play(action)
    assert state(twins[0]) == state(twins[1])
    assert state(twins[2]) != state(twins[3])


def test_neighbouring_seeds_give_unrelated_refills() -> None:
    table, drawn = Table(Level((3, 5), kinds=8), seed=1), np.zeros((8, 8))
    table.set_position("1 1 2 1 3/2 3 4 2 4/5 4 1 3 2")
    action, last = table.level.swaps.index(((0, 2), (0, 3))), 0
    for seed in range(6400):
        twin = table.copy(seed=seed)
        twin.play(action)
        drawn[last, last := twin.board[0, 0, 0] - 1] += 1
    assert 60 < drawn.min() < drawn.max() < 145


def edited_table() -> Table:
    table = Table("grand-parade", seed=1)
    table.play(table.actions[0])
    table = table.copy(seed=5)
    table.play(table.actions[0])
    table.set_position(str(Table("grand-parade", seed=2)), moves_left=9)
    table.play(table.actions[0])
    return table


def test_edits_survive_pickling_and_copying() -> None:
    table = edited_table()
    for twin in (pickle.loads(pickle.dumps(table)), copy.deepcopy(table), copy.copy(table)):
        assert (state(twin), future(twin)) == (state(table), future(table))
        twin.set_position(moves_left=1)
        assert pickle.loads(pickle.dumps(twin)).moves_left == 1
    assert pickle.loads(pickle.dumps(table)).moves_left == 8


def test_every_position_of_play_can_be_set() -> None:
    for name in _native.Level.built_in_ids():
        table, other = Table(name, seed=1), Table(name, seed=2)
        while table.actions:
            table.play(table.suggest("greedy"))
            counters = {"moves_left": table.moves_left, "goals_left": table.goals_left}
            if table.moves_left % 2:
                other.set_position(str(table), **counters)
            else:
                other.set_position(table.board, obstacles=table.obstacles, **counters)
            assert state(other) == state(table)


def test_what_is_not_given_stays_and_a_goal_counts_its_obstacle() -> None:
    table = Table(Level.read(PLAIN), seed=1)
    table.set_position([[1, 1, 2, 1, 3], [2, 3, 4, 2, 4], [0, 4, 1, 3, 2]], goals_left=[4, 2])
    assert (table.ice.sum(), table.moves_left, table.goals_left) == (2, 20, [4, 2])
    table.set_position(obstacles={"ice": 3 * np.eye(3, 5)})
    assert (table.board[0, 2].tolist(), table.goals_left) == ([0, 4, 1, 3, 2], [4, 9])
    table.set_position(ROWS, goals_left=[0, 0])
    assert table.won


def rows_with(cell: tuple[int, int], symbol: str) -> list[str]:
    rows = [row.split() for row in ROWS]
    rows[cell[0]][cell[1]] = symbol
    return [" ".join(row) for row in rows]


def layers_with(layer: int, value: float) -> Any:
    kinds = np.array([[1, 1, 2, 1, 3], [2, 3, 4, 2, 4], [0, 4, 1, 3, 2]], float)
    layers = np.stack([kinds, kinds > 0])
    layers[layer, 1, 2] = value
    return layers


@pytest.mark.parametrize(
    ("text", "position", "message"),
    [
        (PLAIN, {"board": rows_with((0, 2), "1")}, "cell (0, 0): a line starts here"),
        (PLAIN, {"board": rows_with((1, 2), "9")}, "cell (1, 2): a kind is from 1 to 8"),
        (PLAIN, {"board": rows_with((1, 2), ".")}, "cell (1, 2): a position has no random"),
        (PLAIN, {"board": rows_with((1, 2), "_")}, "cell (1, 2): it is empty"),
        (PLAIN, {"board": rows_with((2, 0), "3")}, "cell (2, 0): the level has a hole"),
        (PLAIN, {"board": rows_with((1, 2), "A")}, "cell (1, 2): a level with no rule of"),
        (PLAIN, {"board": rows_with((1, 2), "P")}, "cell (1, 2): the level has no parcels"),
        (PARCEL, {"board": rows_with((2, 2), "P")}, "cell (2, 2): a parcel cannot rest"),
        (PLAIN, {"board": rows_with((1, 2), "x")}, "row 1 of the board: 'x' is no cell"),
        (PLAIN, {"board": rows_with((1, 2), "")}, "row 1 of the board: expected 5 cells, not 4"),
        (PLAIN, {"board": ROWS[:2]}, "must have 3 rows, not 2"),
        (PLAIN, {"board": [*ROWS, "ice:", "00000/00400/00000"]}, "cell (1, 2): ice has 0 to 3"),
        (PARCEL, {"board": "12345/45612/_2345"}, "no swap clears"),
        (PLAIN, {"board": np.ones((5, 3))}, "shape (3, 5) or (2, 3, 5), not (5, 3)"),
        (PLAIN, {"board": layers_with(0, 1.5)}, "cell (1, 2) of the kinds"),
        (PLAIN, {"board": layers_with(1, 7)}, "cell (1, 2) of the types"),
        (PLAIN, {"board": layers_with(0, 0)}, "cell (1, 2): a tile of this type needs a kind"),
        (PLAIN, {"board": layers_with(1, -1)}, "cell (1, 2): a prism"),
        (PLAIN, {"obstacles": {"ice": np.ones((3, 5))}}, "cell (2, 0): a hole can have no ice"),
        (PARCEL, {"obstacles": {"crate": np.eye(3, 5)}}, "cell (0, 0): a crate or a vine"),
        (PARCEL, {"obstacles": {"chain": np.eye(3, 5, 2)}}, "cell (0, 2): only a tile"),
        (PLAIN, {"obstacles": {"jelly": 0}}, "not 'jelly'"),
        (PLAIN, {"board": ROWS, "obstacles": {}}, "holds its own obstacles"),
        (PLAIN, {"moves_left": 21}, "from 0 to 20"),
        (PLAIN, {"goals_left": [1]}, "2 goals, not 1"),
        (PLAIN, {"goals_left": [10, 2]}, "goal 0 wants at most 9"),
        (PLAIN, {"goals_left": [9, 1]}, "goal 1 wants the board's 2 layers of ice"),
    ],
)
def test_a_bad_position_is_refused(text: str, position: dict[str, Any], message: str) -> None:
    table = Table(Level.read(text), seed=1)
    before = state(table), pickle.dumps(table)
    with pytest.raises(ValueError, match=re.escape(message)):
        table.set_position(**position)
    assert (state(table), pickle.dumps(table)) == before


def test_a_generated_level_is_its_text() -> None:
    level = Level.generate(12)
    assert level == Level.generate(12) != Level.generate(13)
    assert repr(level) == "Level.generate(12)"
    assert pickle.loads(pickle.dumps(level)) == level
    for twin in (pickle.loads(pickle.dumps(level)), Level.read(level.text)):
        assert future(Table(twin, seed=1)) == future(Table(level, seed=1))
    assert Table(level).suggest("expert") is not None
    with pytest.raises(ValueError, match="no goal"):
        _ = Level().text


def test_pickles_of_version_1_load() -> None:
    stored = pickle.loads((STORED / "match3-1.pickle").read_bytes())
    for table, text, moves_left, suggestion in stored["tables"]:
        assert (str(table), table.moves_left) == (text, moves_left)
        assert table.suggest("random") == suggestion
    env, board, moves_left = stored["env"]
    assert (env.table.board.tolist(), env.table.moves_left) == (board, moves_left)
    assert env.step(0)[0]["num_moves_left"] == moves_left - 1
    assert np.array_equal(env.reset()[0]["board"], Table(env.table.level, seed=5, game=1).board)
    assert stored["vector"].reset(seed=1)[0]["board"].shape == (2, 2, 4, 4)


def test_pickles_of_version_2_load() -> None:
    for table, expected in pickle.loads((STORED / "match3-2.pickle").read_bytes()):
        assert state(table) == expected
    with pytest.raises(ValueError, match="a later version"):
        table.__setstate__(table.__getstate__() | {"_version": 3})
