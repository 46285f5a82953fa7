"""The native vectors, against Gymnasium's `SyncVectorEnv` of the single environments."""

import copy
import pickle
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, SyncVectorEnv

import gridlight.envs
from gridlight.match3 import Level, Table

MATCH3, LEVELS = "gridlight/Match3-v0", "gridlight/Match3Levels-v0"
CASES = [
    (MATCH3, {}),
    (MATCH3, {"num_rows": 5, "num_cols": 7, "num_colours": 4, "num_moves": 6, "specials": False}),
    (MATCH3, {"level": "three-in-a-row"}),
    (MATCH3, {"level": "grand-parade", "max_episode_steps": 5}),
    (LEVELS, {}),
    (LEVELS, {"levels": ["three-in-a-row", 1, Level.generate(2)], "max_episode_steps": 7}),
]
COUNT = 5

pytestmark = pytest.mark.filterwarnings("error")


def assert_same(ours: Any, theirs: Any) -> None:
    assert type(ours) is type(theirs)
    if isinstance(ours, dict):
        assert ours.keys() == theirs.keys()
        for key in ours:
            assert_same(ours[key], theirs[key])
    elif isinstance(ours, np.ndarray):
        assert (ours.dtype, ours.shape) == (theirs.dtype, theirs.shape)
        if ours.dtype == object:
            assert_same(ours.tolist(), theirs.tolist())
        else:
            assert np.array_equal(ours, theirs)
    elif isinstance(ours, tuple | list):
        for pair in zip(ours, theirs, strict=True):
            assert_same(*pair)
    else:
        assert ours == theirs


class Twins:
    """Both vectors. Each call goes to both, and must give the same."""

    def __init__(self, name: str, mode: Any = AutoresetMode.NEXT_STEP, **options: Any) -> None:
        lists = {"effective_actions": True} if name == MATCH3 else {}
        self.native = gymnasium.make_vec(name, COUNT, autoreset_mode=mode, **lists, **options)
        self.slow = gymnasium.make_vec(name, COUNT, "sync", {"autoreset_mode": mode}, **options)
        self.dice = np.random.default_rng(0)

    def do(self, method: str, *arguments: Any, **keywords: Any) -> Any:
        ours, theirs = (
            getattr(envs, method)(*copy.deepcopy(arguments), **copy.deepcopy(keywords))
            for envs in (self.native, self.slow)
        )
        assert_same(ours, theirs)
        return ours

    def play(self, turns: int) -> int:
        """Return how many episodes ended."""
        episodes = 0
        for _ in range(turns):
            masks = self.native.action_masks()
            assert_same(masks, np.stack(self.slow.call("action_masks")))
            # Now and then the noise outweighs the mask, and picks a swap that clears nothing.
            actions = (self.dice.random(masks.shape) + 0.15 * masks).argmax(axis=1)
            observations, _, terminated, truncated, _ = self.do("step", actions)
            assert observations in self.native.observation_space
            ended = terminated | truncated
            episodes += ended.sum()
            if self.native.autoreset_mode is AutoresetMode.DISABLED and ended.any():
                self.do("reset", options={"reset_mask": ended})
        return episodes


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize(("name", "options"), CASES)
def test_the_vectors_agree(name: str, options: dict[str, Any], mode: AutoresetMode) -> None:
    twins = Twins(name, mode, render_mode="rgb_array", **options)
    assert not isinstance(twins.native, SyncVectorEnv)
    for attribute in ("observation_space", "action_space", "metadata", "autoreset_mode"):
        assert getattr(twins.native, attribute) == getattr(twins.slow, attribute)
    twins.do("reset", seed=9)
    assert twins.play(35)
    twins.native = pickle.loads(pickle.dumps(twins.native))
    some = np.array([True, True, False, False, True])
    _, info = twins.do("reset", seed=[None, 1, 2, None, None], options={"reset_mask": some})
    assert np.array_equal(info["_action_mask"], some)
    twins.play(10)
    twins.native = copy.deepcopy(twins.native)
    twins.do("set_attr", "np_random", [np.random.default_rng(seed) for seed in range(COUNT)])
    assert twins.play(35)
    twins.do("render")
    twins.do("reset")
    twins.play(3)


@pytest.mark.parametrize("name", [MATCH3, LEVELS])
def test_attributes_and_calls_reach_each_environment(name: str) -> None:
    twins = Twins(name, render_mode="ansi", max_episode_steps=4)
    twins.do("reset", seed=3)
    twins.play(2)
    for attribute in ("np_random_seed", "render_mode", "action_space", "action_masks", "render"):
        twins.do("get_attr", attribute)
    specs = [envs.get_attr("spec")[0] for envs in (twins.native, twins.slow)]
    assert len({(spec.id, spec.max_episode_steps, str(spec.kwargs)) for spec in specs}) == 1
    twins.do("call", "reset", seed=8)
    twins.play(6)
    twins.do("set_attr", "note", list("abcde"))
    assert twins.do("get_attr", "note") == tuple("abcde")
    twins.do("reset")
    level = twins.native.get_attr("table")[0].level
    twins.do("set_attr", "table", [Table(level, seed=seed) for seed in range(COUNT)])
    for envs in (twins.native, twins.slow):
        envs.get_attr("table")[1].set_position(moves_left=1)
    assert twins.play(1) == 1
    held = [envs.get_attr("unwrapped")[2] for envs in (twins.native, twins.slow)]
    twins.play(1)
    for env in held:
        env.table = Table(level, seed=9)
    twins.play(2)
    with pytest.raises(AttributeError):
        twins.native.get_attr("nothing")
    with pytest.raises(ValueError, match="2 values for 5"):
        twins.native.set_attr("note", [1, 2])


def test_levels_are_chosen_alike() -> None:
    twins = Twins(LEVELS)
    options = {"level": "well", "position": {"moves_left": 2}}
    assert set(twins.do("reset", seed=1, options=options)[1]["level"]) == {"well"}
    twins.do("set_attr", "levels", ["ring", "river", range(2), 7, ["well", "comb"]])
    assert twins.play(3) == COUNT
    assert [table.level for table in twins.native.get_attr("table")][::3] == [
        Level.built_in("ring"),
        Level.generate(7),
    ]
    twins.do("reset", options={"level": 3, "reset_mask": np.arange(COUNT) == 2})
    twins.play(30)


@pytest.mark.parametrize("name", [MATCH3, LEVELS])
def test_seeds_may_be_numpys_and_a_generator_may_be_assigned(name: str) -> None:
    twins = Twins(name, "SameStep", max_episode_steps=-1, disable_env_checker=True)
    for seed in (np.int64(3), np.arange(3, 3 + COUNT)):
        assert_same(twins.native.reset(seed=seed), twins.slow.reset(seed=3))
    twins.native.np_random = np.random.default_rng(1)
    twins.slow.set_attr("np_random", np.random.default_rng(1))
    twins.play(2)
    twins.do("reset")


@pytest.mark.parametrize("name", [MATCH3, LEVELS])
def test_a_refused_step_moves_no_game(name: str) -> None:
    envs = gymnasium.make_vec(name, 2, max_episode_steps=1, autoreset_mode="Disabled")
    with pytest.raises(ResetNeeded):
        envs.step([0, 0])
    envs.reset()
    tables = envs.get_attr("table")
    for actions in ([0, envs.single_action_space.n], [0, -1], [0], [0.5, 0]):
        with pytest.raises((ValueError, TypeError)):
            envs.step(actions)
    envs.set_attr("table", tables[0])
    with pytest.raises(ValueError, match="cannot share a table"):
        envs.step([0, 0])
    envs.set_attr("table", [tables[0], Table(Level(5))])
    with pytest.raises(ValueError, match="does not fit"):
        envs.step([0, 0])
    envs.set_attr("table", tables)
    assert envs.step([0, 0])[3].all()
    with pytest.raises(ResetNeeded, match="game 0 is over"):
        envs.step([0, 0])
    assert [table.level.moves - table.moves_left for table in tables] == [1, 1]


def test_gymnasiums_statistics_follow_a_partial_reset() -> None:
    envs = gymnasium.wrappers.vector.RecordEpisodeStatistics(
        gridlight.envs.Match3VectorEnv(2, num_moves=3)
    )
    assert envs.reset(seed=1)[1].keys() == {"action_mask", "_action_mask"}
    envs.step([0, 0])
    envs.reset(options={"reset_mask": np.array([True, False])})
    envs.step([0, 0])
    assert envs.step([0, 0])[4]["episode"]["l"].tolist() == [0, 3]
