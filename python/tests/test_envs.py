"""The Gymnasium environments."""

import copy
import pickle
import zlib
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.spaces import flatten
from gymnasium.utils.env_checker import check_env, data_equivalence

import gridlight
from gridlight.envs import OneHot, VectorOneHot
from gridlight.match3 import Table

NAMES = [f"gridlight/{name}-v0" for name in ("LightsOut", "Match3", "Match3Levels", "LinkPairs")]
LIGHTS, MATCH3, LEVELS, PAIRS = NAMES
TORUS = {"colours": 3, "wrap": True, "pattern": "knight"}
CASES = [
    (LIGHTS, {}),
    (LIGHTS, {"shape": (3, 4), "holes": [(1, 1)], "scramble": 3, **TORUS}),
    (MATCH3, {}),
    (MATCH3, {"num_rows": 5, "num_cols": 7, "num_colours": 4, "num_moves": 6, "specials": False}),
    (MATCH3, {"level": "snowflake"}),
    (MATCH3, {"level": "three-in-a-row"}),
    (MATCH3, {"level": "grand-parade"}),
    (LEVELS, {}),
    (LEVELS, {"levels": range(3)}),
    (PAIRS, {}),
    (PAIRS, {"shape": (2, 5), "kinds": 3, "gravity": "left", "inside_only": True}),
]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("name", "options"), CASES)
def test_check_env(name: str, options: dict[str, Any]) -> None:
    check_env(gymnasium.make(name, **options).unwrapped)


@pytest.mark.parametrize(("name", "options"), CASES)
def test_the_mask_marks_the_actions_that_do_something(name: str, options: dict[str, Any]) -> None:
    env = gymnasium.make(name, render_mode="ansi", **options).unwrapped
    _, info = env.reset(seed=1)
    for action in range(min(env.action_space.n, 200)):
        twin = copy.deepcopy(env)
        twin.step(action)
        assert (twin.render() != env.render()) == info["action_mask"][action]
    assert np.array_equal(env.action_masks(), info["action_mask"])


@pytest.mark.parametrize(("name", "options"), CASES)
def test_an_episode_ends_and_survives_pickling(name: str, options: dict[str, Any]) -> None:
    env = gymnasium.make(name, **options)
    _, info = env.reset(seed=2)
    env.action_space.seed(2)
    env.step(env.action_space.sample(info["action_mask"]))
    twin, done = pickle.loads(pickle.dumps(env)), False
    while not done:
        action = env.action_space.sample(info["action_mask"])
        step = observation, _, terminated, truncated, info = env.step(action)
        assert data_equivalence(step, twin.step(action))
        assert observation in env.observation_space
        done = terminated or truncated


def test_the_solver_wins_lights_out_within_its_scramble() -> None:
    env = gymnasium.make(LIGHTS, **CASES[1][1])
    for seed in range(30):
        board, _ = env.reset(seed=seed)
        presses = gridlight.solve(board, search="fewest", **TORUS).presses.clip(0).ravel()
        ends = [env.step(cell)[2] for cell in np.arange(presses.size).repeat(presses)]
        assert ends in ([True], [False, True], [False, False, True])


def test_the_solver_earns_every_tile_of_link_pairs() -> None:
    env = gymnasium.make(PAIRS, gravity="down")
    board, _ = env.reset(seed=3)
    moves = gridlight.pairs.solve(board, gravity="down")
    steps = [env.step(np.ravel_multi_index((*a, *b), board.shape * 2)) for a, b in moves]
    assert [step[1:3] for step in steps] == [(2, False)] * 29 + [(2, True)]


def test_match3_deals_its_seeds_series_and_charges_for_idle_swaps() -> None:
    env = gymnasium.make(MATCH3, num_moves=2)
    env.reset(seed=4)
    _, info = env.reset()
    table, idle = Table(env.unwrapped.table.level, seed=4, game=1), info["action_mask"].argmin()
    assert info["effective_actions"] == table.actions
    assert env.step(idle)[1:3] == (0, False)
    observation, reward, terminated, _, info = env.step(table.actions[0])
    assert (reward, terminated, info["effective_actions"]) == (
        table.play(table.actions[0]),
        True,
        [],
    )
    assert np.array_equal(observation["board"], table.board)
    with pytest.raises(ResetNeeded):
        env.step(0)


@pytest.mark.parametrize(
    ("name", "options", "expected"),
    [
        (LIGHTS, {}, 537171695),
        (PAIRS, {}, 2254872178),
        (MATCH3, {}, 3831381290),
        (MATCH3, {"level": "snowflake"}, 3798388451),
        (MATCH3, {"level": "grand-parade"}, 552997806),
    ],
)
def test_seeded_episodes_are_those_of_earlier_versions(
    name: str, options: dict[str, Any], expected: int
) -> None:
    env, digest = gymnasium.make(name, **options), 0
    _, info = env.reset(seed=7)
    for turn in range(100):
        mask = info["action_mask"]
        observation, reward, ended, _, info = env.step(mask.argmax() if turn % 5 else mask.argmin())
        numbers = [*flatten(env.observation_space, observation).tolist(), int(reward), int(ended)]
        digest = zlib.crc32(str(numbers).encode(), digest)
        if ended:
            _, info = env.reset()
    assert digest == expected


@pytest.mark.parametrize(("name", "key"), [(MATCH3, "num_moves_left"), (LEVELS, "moves_left")])
def test_the_table_and_the_observation_agree_on_the_moves_left(name: str, key: str) -> None:
    env = gymnasium.make(name)
    _, info = env.reset(seed=1)
    table = env.unwrapped.table
    for moves_left in reversed(range(table.level.moves)):
        observation, reward, terminated, *_ = env.step(info["action_mask"].argmin())
        assert observation[key] == table.moves_left == moves_left
        assert pickle.loads(pickle.dumps(table)).moves_left == moves_left
        assert (reward, terminated) == (0, moves_left == 0)
    assert (table.actions, table.suggest()) == ([], None)


@pytest.mark.parametrize("name", NAMES)
def test_an_unknown_option_gives_a_warning_at_its_caller(name: str) -> None:
    with pytest.warns(UserWarning, match="ignores the option 'levle'") as caught:
        gymnasium.make(name).reset(options={"levle": "well"})
    assert [warning.filename for warning in caught] == [__file__]
    with pytest.warns(UserWarning, match="ignores the option 'levle'"):
        gymnasium.make_vec(name, 2).reset(options={"levle": "well"})


def test_match3_warns_that_it_keeps_its_level() -> None:
    with pytest.warns(UserWarning, match="Match3Env ignores the option 'level'"):
        gymnasium.make(MATCH3).reset(options={"level": "well"})


@pytest.mark.parametrize(("name", "options"), [CASES[0], CASES[1], CASES[-1]])
def test_a_given_board_is_played(name: str, options: dict[str, Any]) -> None:
    first, second = gymnasium.make(name, **options), gymnasium.make(name, **options)
    board, info = start = first.reset(seed=1)
    given = board.copy()
    assert data_equivalence(second.reset(seed=2, options={"board": given}), start)
    action = info["action_mask"].argmax()
    assert data_equivalence(second.step(action), first.step(action))
    assert np.array_equal(given, board)


@pytest.mark.parametrize(
    ("name", "board", "message"),
    [
        (LIGHTS, [[1, 0, 1]], r"shape \(1, 2\), not \(1, 3\)"),
        (LIGHTS, [[1, 2]], r"cell \(0, 1\)"),
        (LIGHTS, [[1, -1]], r"cell \(0, 1\): the holes"),
        (LIGHTS, [[0, 0]], "dark already"),
        (LIGHTS, [[1, 0]], "no solution"),
        (PAIRS, [[1], [1]], r"shape \(1, 2\), not \(2, 1\)"),
        (PAIRS, [[1, 2]], r"cell \(0, 1\)"),
        (PAIRS, [[1, 0]], "no pair"),
    ],
)
def test_a_bad_board_is_refused(name: str, board: Any, message: str) -> None:
    with pytest.raises((ValueError, gridlight.Unsolvable), match=message):
        gymnasium.make(name, shape=(1, 2)).reset(options={"board": board})


@pytest.mark.parametrize("name", NAMES)
def test_a_numpy_integer_is_a_seed(name: str) -> None:
    env = gymnasium.make(name)
    assert data_equivalence(env.reset(seed=np.int64(3)), env.reset(seed=3))


@pytest.mark.parametrize("name", NAMES)
def test_an_assigned_generator_decides_the_next_deals(name: str) -> None:
    def deals(seed: int, generator: int) -> tuple[Any, ...]:
        env = gymnasium.make(name)
        env.reset(seed=seed)
        env.np_random = np.random.default_rng(generator)
        env = pickle.loads(pickle.dumps(env))
        return env.reset(), env.reset()

    assert data_equivalence(deals(1, 5), deals(2, 5))
    assert not data_equivalence(deals(1, 5), deals(1, 6))
    assert not data_equivalence(*deals(1, 5))


@pytest.mark.parametrize("name", [MATCH3, LEVELS])
def test_an_assigned_generator_decides_the_refills_of_the_game_in_play(name: str) -> None:
    def board_after_a_step(generator: int | None) -> list[Any]:
        env = gymnasium.make(name)
        _, info = env.reset(seed=1)
        if generator is not None:
            env.np_random = np.random.default_rng(generator)
        return env.step(info["action_mask"].argmax())[0]["board"].tolist()

    assert board_after_a_step(None) != board_after_a_step(5) != board_after_a_step(6)
    assert board_after_a_step(5) == board_after_a_step(5)


@pytest.mark.parametrize("name", [MATCH3, LEVELS])
def test_a_copy_with_a_new_generator_has_a_table_that_knows_no_real_refill(name: str) -> None:
    env = gymnasium.make(name)
    env.reset(seed=1)
    twin = pickle.loads(pickle.dumps(env))
    twin.np_random = np.random.default_rng(5)
    real, imagined = (it.get_wrapper_attr("table") for it in (env, twin))
    for table in (real, imagined):
        table.play(table.actions[0])
    assert not np.array_equal(real.board, imagined.board)


@pytest.mark.filterwarnings("error", "ignore:.*is different from the unwrapped version")
@pytest.mark.parametrize(("name", "options"), CASES)
def test_one_hot_passes_check_env(name: str, options: dict[str, Any]) -> None:
    check_env(OneHot(gymnasium.make(name, **options).unwrapped), skip_render_check=True)


def test_one_hot_planes_add_up_to_the_board() -> None:
    def decoded(planes: Any, values: Any) -> Any:
        assert planes.sum(axis=0).max() == 1
        return np.tensordot(values, planes, 1)

    lights = OneHot(gymnasium.make(LIGHTS, **CASES[1][1]))
    assert np.array_equal(decoded(lights.reset(seed=1)[0], [-1, 1, 2]), lights.env.reset(seed=1)[0])
    env = OneHot(gymnasium.make(LEVELS))
    for seed in range(40):
        hot, plain = env.reset(seed=seed)[0], env.env.reset(seed=seed)[0]
        board, (kinds, types) = hot.pop("board"), plain.pop("board")
        assert np.array_equal(decoded(board[:8], range(1, 9)), kinds)
        assert np.array_equal(decoded(board[8:], [-1, 1, 2, 3, 4, 5, 6]), types)
        assert np.array_equal(decoded(hot.pop("goals").T, range(1, 25)), plain.pop("goals"))
        assert data_equivalence(hot, plain, exact=True)
    with pytest.raises(TypeError, match="a Gridlight environment"):
        OneHot(gymnasium.make("CartPole-v1"))


@pytest.mark.parametrize("name", NAMES)
def test_one_hot_is_the_same_for_a_vector(name: str) -> None:
    ours = VectorOneHot(gymnasium.make_vec(name, 3))
    theirs = gymnasium.make_vec(name, 3, "sync", wrappers=[OneHot])
    assert ours.observation_space == theirs.observation_space
    assert data_equivalence(ours.reset(seed=1)[0], theirs.reset(seed=1)[0], exact=True)
