"""The adapter and the example for Stable-Baselines3. `.ci/full sb3` installs what they need."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode

pytest.importorskip("sb3_contrib")

from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from sb3_contrib.common.maskable.utils import get_action_masks, is_masking_supported
from stable_baselines3.common.env_checker import check_env
from stable_baselines3.common.vec_env import DummyVecEnv, VecMonitor

from gridlight.envs import OneHot, VectorOneHot
from gridlight.envs.sb3 import SB3VecEnv

MATCH3, LEVELS = "gridlight/Match3-v0", "gridlight/Match3Levels-v0"
EXAMPLES = Path(__file__).parents[1] / "examples"
COUNT = 4


def assert_same_games(ours: SB3VecEnv, theirs: DummyVecEnv) -> None:
    def plain(step: Any) -> Any:
        """Make types comparable: a terminal observation may hold an `int` or NumPy's."""
        if isinstance(step, dict):
            return {key: plain(value) for key, value in step.items()}
        if isinstance(step, tuple | list):
            return [plain(value) for value in step]
        return step.item() if isinstance(step, np.generic) else step

    assert ours.seed(5) == theirs.seed(5)
    assert data_equivalence(plain(ours.reset()), plain(theirs.reset()), exact=True)
    dice, episodes = np.random.default_rng(0), 0
    for _ in range(50):
        assert data_equivalence(plain(ours.reset_infos), plain(theirs.reset_infos), exact=True)
        masks = get_action_masks(ours)
        assert data_equivalence(masks, get_action_masks(theirs), exact=True)
        actions = (dice.random(masks.shape) + 0.15 * masks).argmax(axis=1)
        step = ours.step(actions)
        assert data_equivalence(plain(step), plain(theirs.step(actions)), exact=True)
        episodes += step[2].sum()
    assert episodes


@pytest.mark.filterwarnings("ignore:.*(image|unconventional shape|resolution)")
@pytest.mark.parametrize("name", [MATCH3, LEVELS])
def test_check_env(name: str) -> None:
    check_env(gymnasium.make(name, render_mode="rgb_array"), skip_render_check=False)


@pytest.mark.parametrize("mode", AutoresetMode)
@pytest.mark.parametrize("limit", [None, 6])
@pytest.mark.parametrize("name", [MATCH3, LEVELS])
def test_the_adapter_agrees_with_a_dummy_vec_env(name: str, limit: Any, mode: Any) -> None:
    options = {"max_episode_steps": limit, "render_mode": "rgb_array"}
    lists = {"effective_actions": True} if name == MATCH3 else {}
    ours = SB3VecEnv(gymnasium.make_vec(name, COUNT, autoreset_mode=mode, **lists, **options))
    theirs = DummyVecEnv([lambda: gymnasium.make(name, **options)] * COUNT)
    assert_same_games(ours, theirs)
    assert np.array_equal(ours.render(), theirs.render())


def test_options_wrappers_and_attributes_agree() -> None:
    ours = SB3VecEnv(VectorOneHot(gymnasium.make_vec(LEVELS, COUNT)))
    theirs = DummyVecEnv([lambda: OneHot(gymnasium.make(LEVELS))] * COUNT)
    for options in ({"level": "well"}, [{"level": "ring"}, {}, {"level": 3}, {}]):
        ours.set_options(options)
        theirs.set_options(options)
        assert_same_games(ours, theirs)
    assert is_masking_supported(ours)
    assert not ours.has_attr("nothing")
    assert ours.env_method("suggest", "greedy", indices=[1, 3]) == theirs.env_method(
        "suggest", "greedy", indices=[1, 3]
    )
    ours.set_attr("levels", ["well", "ring"], indices=2)
    assert [len(levels) for levels in ours.get_attr("levels")] == [106, 106, 2, 106]
    with pytest.raises(TypeError, match="a native Match-3 vector"):
        SB3VecEnv(gymnasium.make_vec(LEVELS, 2, "sync"))


def test_maskable_ppo_learns_logs_and_evaluates() -> None:
    envs = gymnasium.make_vec(LEVELS, COUNT, levels="three-in-a-row", max_episode_steps=4)
    model = MaskablePPO("MultiInputPolicy", VecMonitor(SB3VecEnv(envs)), n_steps=16, seed=0)
    model.learn(64)
    assert len(model.ep_success_buffer) == len(model.ep_info_buffer) >= 16
    assert evaluate_policy(model, model.get_env(), 4)[0] > 0


def test_the_example_runs(tmp_path: Path) -> None:
    options = ["--minutes=0.05", "--levels=5", "--games=2", f"--output={tmp_path / 'ppo.json'}"]
    options.append(f"--save={tmp_path / 'agent.zip'}")
    subprocess.run([sys.executable, EXAMPLES / "train_ppo.py", *options], check=True)
    assert MaskablePPO.load(tmp_path / "agent.zip").num_timesteps > 0
    results = json.loads((tmp_path / "ppo.json").read_text())
    assert results["bots"]["random"]["win_rate"] < results["bots"]["search"]["win_rate"]
    assert results["curve"][-1]["steps"] > 0
