"""The Gymnasium environments."""

import copy
import pickle
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence

import gridlight
import gridlight.envs
from gridlight.match3 import Table

LIGHTS, MATCH3, PAIRS = (f"gridlight/{name}-v0" for name in ("LightsOut", "Match3", "LinkPairs"))
TORUS = {"colours": 3, "wrap": True, "pattern": "knight"}
CASES = [
    (LIGHTS, {}),
    (LIGHTS, {"shape": (3, 4), "holes": [(1, 1)], "scramble": 3, **TORUS}),
    (MATCH3, {}),
    (MATCH3, {"num_rows": 5, "num_cols": 7, "num_colours": 4, "num_moves": 6, "specials": False}),
    (MATCH3, {"level": "snowflake"}),
    (MATCH3, {"level": "three-in-a-row"}),
    (MATCH3, {"level": "grand-parade"}),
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


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", [options for name, options in CASES if name == MATCH3])
def test_the_native_vector_agrees_with_gymnasiums(options: dict[str, Any]) -> None:
    native, slow = (
        gymnasium.make_vec(MATCH3, 5, mode, render_mode="rgb_array", **options)
        for mode in (None, "sync")
    )
    assert isinstance(native, gridlight.envs.Match3VectorEnv)
    assert native.observation_space == slow.observation_space
    assert native.action_space == slow.action_space
    assert native.metadata["autoreset_mode"] == slow.metadata["autoreset_mode"]
    assert data_equivalence(native.reset(seed=9)[0], slow.reset(seed=9)[0], exact=True)
    dice = np.random.default_rng(0)
    for turn in range(80):
        # Now and then the noise outweighs the mask, and picks a swap that clears nothing.
        masks = native.action_masks()
        actions = (dice.random(masks.shape) + 0.15 * masks).argmax(axis=1)
        (*ours, our_info), (*theirs, their_info) = native.step(actions), slow.step(actions)
        assert data_equivalence(tuple(ours), tuple(theirs), exact=True)
        assert np.array_equal(our_info["action_mask"], their_info["action_mask"])
        if turn == 40:
            native = copy.deepcopy(native)
            seeds, some = [None, 1, 2, None, None], np.array([True, True, False, False, True])
            starts = [one.reset(seed=seeds, options={"reset_mask": some}) for one in (native, slow)]
            assert data_equivalence(starts[0][0], starts[1][0], exact=True)
    assert data_equivalence(native.render(), slow.render(), exact=True)


def test_a_bad_action_moves_no_game_of_a_vector() -> None:
    envs = gymnasium.make_vec(MATCH3, 2)
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])
    envs.reset()
    for actions in ([0, 112], [0], [0.5, 0]):
        with pytest.raises((ValueError, TypeError)):
            envs.step(actions)
    assert envs.step([0, 0])[0]["num_moves_left"].tolist() == [29, 29]
