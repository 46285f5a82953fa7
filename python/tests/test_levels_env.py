"""`Match3Levels-v0`: its observation, its reward and its choice of levels."""

import subprocess
import sys
from collections import Counter
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded

from gridlight.envs import Match3LevelsEnv
from gridlight.match3 import Level, Table, simulate

BUILT_IN = Match3LevelsEnv().levels
EVERYTHING = """version: 2
moves: 60
kinds: 4
weights: 5 3 1 1
seekers: yes
goal: 2 parcels
goal: 3 of kind 2
goal: make 1 stripe
goal: crates
spawner: 2 drops 2 any, 1 of kind 7, 1 bomb
spawner: 3 drops parcels
parcels: 2
exits: 5,3
portal: 5,1 1,6
board:
. . . . . .
. . . . . .
. . . . A .
. . . . . .
. . . . . _
"""


def cells(plane: Any) -> list[list[int]]:
    return np.argwhere(plane).tolist()


def test_the_observation_holds_a_levels_rules() -> None:
    env = Match3LevelsEnv(levels=Level.read(EVERYTHING))
    seen, _ = env.reset(seed=1)
    assert cells(seen["cells"]) == cells(np.ones((5, 6)))[:-1]
    assert (cells(seen["exits"]), cells(seen["crate"])) == ([[4, 2]], [[2, 4]])
    assert cells(seen["portals"] == 1) == [[0, 4, 0], [1, 0, 5]]
    usual = [0.5, 0.3, 0.1, 0.1, 0, 0, 0, 0, 0, 0, 0, 0, 0]
    spawned = [0.25, 0.15, 0.05, 0.05, 0, 0, 0.25, 0, 0, 0.25, 0, 0, 0]
    expected = [usual, spawned, [*usual[:-1], 1], *[usual] * 3, *[[0] * 13] * 5]
    assert np.allclose(seen["drops"], expected)
    assert seen["rules"].tolist() == [1, 2]
    names = [env.goal_names[goal] for goal in seen["goals"]]
    assert names == ["parcels", "kind 2", "make stripes", "crate"]
    assert seen["goal_sizes"].tolist() == seen["goals_left"].tolist() == [2, 3, 1, 1]
    assert seen["moves_left"].tolist() == [60]


def test_the_numbers_of_the_goals_never_change() -> None:
    specials = ["stripes", "bombs", "prisms", "seekers", "specials"]
    assert Match3LevelsEnv.goal_names == (
        *("none", *(f"kind {kind}" for kind in range(1, 9))),
        *("ice", "crate", "chain", "vine", "parcels", "score"),
        *(f"{verb} {special}" for verb in ("make", "fire") for special in specials),
    )


def test_every_built_in_level_is_played_and_shown_as_at_a_table() -> None:
    env = Match3LevelsEnv()
    assert len(BUILT_IN) == 106
    for name in BUILT_IN:
        (seen, info), table = env.reset(seed=2, options={"level": name}), Table(name, seed=2)
        padding = [(0, 11 - side) for side in table.level.shape]
        while True:
            assert seen in env.observation_space
            assert np.array_equal(seen["board"], np.pad(table.board, [(0, 0), *padding]))
            for obstacle, layers in table.obstacles.items():
                assert np.array_equal(seen[obstacle], np.pad(layers, padding))
            assert seen["goals_left"].tolist() == [*table.goals_left, 0, 0, 0][:4]
            assert (seen["moves_left"], info["is_success"]) == (table.moves_left, table.won)
            assert [env.swaps[action] for action in np.flatnonzero(info["action_mask"])] == [
                table.level.swaps[action] for action in table.actions
            ]
            if not table.actions:
                break
            seen, *_, info = env.step(env.suggest("greedy"))
            table.play(table.suggest("greedy"))
        with pytest.raises(ResetNeeded):
            env.step(0)


def episode(env: Match3LevelsEnv, bot: Any, idle_share: float) -> tuple[float, bool]:
    """Return the sum of the rewards, and whether the game was won."""
    total, terminated = 0.0, False
    seen, info = env.reset()
    while not terminated:
        is_idle = env.np_random.random() < idle_share
        action = info["action_mask"].argmin() if is_idle else env.suggest(bot)
        seen, reward, terminated, truncated, info = env.step(action)
        total += reward
        assert not truncated
    sizes, left = (seen[key][seen["goals"] > 0] for key in ("goal_sizes", "goals_left"))
    progress = np.mean((sizes - left) / np.maximum(sizes, left))
    assert total == pytest.approx(progress + info["is_success"])
    return total, info["is_success"]


@pytest.mark.parametrize("name", BUILT_IN)
def test_any_win_outranks_any_loss(name: str) -> None:
    env = Match3LevelsEnv(levels=name)
    env.reset(seed=1)
    players = [("random", 1), ("random", 0), ("random", 0.3), ("greedy", 0.3), ("greedy", 0)]
    results = [episode(env, *player) for player in players]
    assert results[0] == (0, False)
    while not results[-1][1]:
        results.append(episode(env, "greedy", 0))
    assert all(total == pytest.approx(2) if won else -1 < total < 1 for total, won in results)


def test_vines_that_grow_back_take_back_their_reward() -> None:
    rows = ["V......."] + ["........"] * 7
    text = "version: 2\nmoves: 8\ngoal: vines\nboard:\n" + "\n".join(rows)
    env = Match3LevelsEnv(levels=Level.read(text))
    env.reset(seed=1)
    losses = [total for total, won in (episode(env, "random", 0) for _ in range(20)) if not won]
    assert -1 < min(losses) <= max(losses) <= 0
    assert min(losses) < -0.5


def test_a_seed_deals_the_games_that_the_bots_are_rated_on() -> None:
    env, wins = Match3LevelsEnv(levels=5), []
    for game in range(20):
        env.reset(seed=None if game else 4)
        while (action := env.suggest("greedy")) is not None:
            *_, info = env.step(action)
        wins.append(info["is_success"])
    assert np.mean(wins) == simulate(info["level"], games=20, seed=4).win_rate


def test_levels_are_sampled_evenly_by_the_seed_and_an_option_lasts_one_episode() -> None:
    def sampled(seed: int) -> list[Any]:
        assert env.reset(seed=seed, options={"level": "ring"})[1]["level"] == "ring"
        return [env.reset()[1]["level"] for _ in range(600)]

    given = Level.read(EVERYTHING)
    env = Match3LevelsEnv(levels=[Level.built_in("well"), given, np.int64(8)])
    assert sampled(1) == sampled(1) != sampled(2)
    counts = Counter(sampled(1))
    assert counts.keys() == {"well", given, Level.generate(8)}
    assert min(counts.values()) > 160
    env.levels = range(10**15, 2 * 10**15)
    assert repr(env.reset()[1]["level"]).startswith("Level.generate(1")


def test_an_episode_starts_from_a_given_position() -> None:
    env, table = Match3LevelsEnv(), Table("well", seed=9)
    position = {"board": table.board, "moves_left": 3}
    seen, _ = env.reset(options={"level": "well", "position": position})
    assert (str(env.table), seen["moves_left"]) == (str(table), 3)
    with pytest.raises(ValueError, match="finished"):
        env.reset(options={"position": {"moves_left": 0}})


def test_every_frame_has_one_size() -> None:
    env = gymnasium.make("gridlight/Match3Levels-v0", render_mode="rgb_array")
    frames = [env.reset(seed=seed) and env.render() for seed in range(5)]
    assert {frame.shape for frame in frames} == {(352, 352, 3)}


@pytest.mark.parametrize(
    ("levels", "error", "message"),
    [
        ([], ValueError, "empty"),
        (["well", "nowhere"], ValueError, "nowhere"),
        (Level(), ValueError, "no goals"),
        (range(-1, 5), ValueError, "seed must be from 0"),
        (range(2**64), ValueError, "at most"),
        ([1.5], TypeError, "not float"),
    ],
)
def test_bad_levels_are_refused(levels: Any, error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message):
        Match3LevelsEnv(levels=levels)


def test_only_the_adapter_needs_stable_baselines() -> None:
    code = "import sys; sys.modules['stable_baselines3'] = sys.modules['torch'] = None\n"
    code += "import gridlight.envs; print('imported'); import gridlight.envs.sb3"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert done.stdout == "imported\n"
    assert "pip install sb3-contrib" in done.stderr
