"""Match-3 steps per CPU second from Python, beside tile-match-gym and Gymnasium's own vector.

All play random effective swaps: first on 8 x 8 boards of 6 colours, 30 to an episode, and then on
levels. The time includes choosing the swaps and resetting.
Usage: python benches/python/steps.py [seconds a turn]
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import random
import sys
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from tile_match_gym.tile_match_env import TileMatchEnv

RULES: dict[str, Any] = {"num_rows": 8, "num_cols": 8, "num_colours": 6, "num_moves": 30}
OURS = "gridlight.envs:gridlight/Match3-v0"
LEVELS = "gridlight.envs:gridlight/Match3Levels-v0"
LEVELS_TARGET = 300_000
NUM_ENVS = 256
TURNS = 5

# Plays for a while, and returns the swaps made and the sum of their rewards.
Player = Callable[[], tuple[int, float]]


def single(env: gymnasium.Env[Any, Any]) -> Player:
    """Play one environment."""
    rng = random.Random(1)

    def play() -> tuple[int, float]:
        steps, cleared, done = 0, 0.0, False
        _, info = env.reset()
        while not done:
            _, reward, done, _, info = env.step(rng.choice(info["effective_actions"]))
            steps += 1
            cleared += float(reward)
        return steps, cleared

    return play


def chooser(envs: gymnasium.vector.VectorEnv[Any, Any, Any]) -> Callable[[Any], Any]:
    """Return a function that picks from each row of masks. A finished game gets any number."""
    rng, starts = np.random.default_rng(1), np.arange(NUM_ENVS + 1) * envs.action_space.nvec[0]

    def choose(masks: Any) -> Any:
        effective = np.flatnonzero(masks.view(bool))
        bounds = effective.searchsorted(starts)
        picks = rng.integers(bounds[:-1], np.maximum(bounds[1:], bounds[:-1] + 1))
        return effective.take(picks, mode="clip") - starts[:-1]

    return choose


def vector(envs: gymnasium.vector.VectorEnv[Any, Any, Any]) -> Player:
    """Play an episode in each environment of a vector."""
    choose = chooser(envs)

    def play() -> tuple[int, float]:
        steps, cleared, done = 0, 0.0, False
        _, info = envs.reset()
        while not done:
            _, rewards, ends, _, info = envs.step(choose(info["action_mask"]))
            steps += np.count_nonzero(rewards)
            cleared += rewards.sum()
            done = ends.all()
        return steps, cleared

    return play


def levels(envs: gymnasium.vector.VectorEnv[Any, Any, Any]) -> Player:
    """Play on in a vector whose episodes differ in length. A step that only resets is no swap."""
    choose, (_, info) = chooser(envs), envs.reset(seed=1)

    def play() -> tuple[int, float]:
        nonlocal info
        masks = info["action_mask"]
        _, rewards, _, _, info = envs.step(choose(masks))
        return np.count_nonzero(masks.view(bool).any(axis=1)), rewards.sum()

    return play


def peer(specials: bool) -> Player:
    """Play tile-match-gym, once Numba has compiled it."""
    lasers_and_bomb = ["vertical_laser", "horizontal_laser", "bomb"]
    env = TileMatchEnv(*RULES.values(), ["cookie"] * specials, lasers_and_bomb * specials)
    play = single(env)
    play()
    # A shuffled board has another memory layout, which is compiled apart.
    env.board.shuffle()
    env.board.possible_move()
    play()
    return play


def measure(play: Player, seconds: float) -> tuple[float, float]:
    """Return the steps per CPU second, and the mean reward."""
    steps, cleared, start = 0, 0.0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        more_steps, more_cleared = play()
        steps, cleared = steps + more_steps, cleared + more_cleared
    return steps / spent, cleared / steps


def compare_levels(seconds: float) -> bool:
    """Print a table for `Match3Levels-v0`, and return whether it missed its target."""
    missed = False
    print("| levels | SyncVectorEnv | native | native, same-step autoreset | target |")
    print("| --- | --- | --- | --- | --- |")
    for name, pool in {"built-in": None, "200 generated": range(200)}.items():
        modes = ({"vectorization_mode": "sync"}, {}, {"autoreset_mode": "SameStep"})
        players = [levels(gymnasium.make_vec(LEVELS, NUM_ENVS, levels=pool, **it)) for it in modes]
        # A level is generated when it is first drawn, which these steps see to.
        for _ in range(300):
            players[1]()
        rates = np.median([[measure(it, seconds)[0] for it in players] for _ in range(TURNS)], 0)
        missed |= min(rates[1:]) < LEVELS_TARGET
        figures = " | ".join(f"{rate:,.0f}" for rate in (*rates, LEVELS_TARGET))
        print(f"| {name} | {figures} |", flush=True)
    return missed


def compare_with_peer(seconds: float) -> bool:
    """Print a table for `Match3-v0`, and return whether it missed a target."""
    missed = False
    print("| specials | contender | steps a CPU second | mean reward | ratio | target |")
    print("| --- | --- | --- | --- | --- | --- |")
    for specials in (False, True):
        rules = RULES | {"specials": specials}
        contenders = {
            "tile-match-gym": (peer(specials), 1),
            "one environment": (single(gymnasium.make(OURS, **rules)), 50),
            f"vector of {NUM_ENVS}": (vector(gymnasium.make_vec(OURS, NUM_ENVS, **rules)), 500),
        }
        turns = [[measure(play, seconds) for play, _ in contenders.values()] for _ in range(TURNS)]
        results = np.median(turns, axis=0)
        for (name, (_, target)), (rate, reward) in zip(contenders.items(), results, strict=True):
            ratio = rate / results[0][0]
            missed |= ratio < target
            figures = f"{rate:,.0f} | {reward:.2f} | {ratio:,.0f} | {target}"
            print(f"| {'yes' if specials else 'no'} | {name} | {figures} |", flush=True)
    return missed


def main() -> None:
    """Print the tables, and fail if a target is missed."""
    seconds = float(sys.argv[1]) if len(sys.argv) > 1 else 2.0
    missed = compare_with_peer(seconds)
    print()
    missed |= compare_levels(seconds)
    sys.exit("a target was missed" if missed else 0)


if __name__ == "__main__":
    main()
