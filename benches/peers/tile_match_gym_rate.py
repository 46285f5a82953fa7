"""Steps per CPU second of tile-match-gym 1.0.6 under random effective moves, leaving out resets.

The board is 8 x 8 with 6 colours, and an episode has 30 moves.
Usage: python benches/peers/tile_match_gym_rate.py [seconds a run]
"""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import random
import statistics
import sys
import time

from tile_match_gym.tile_match_env import TileMatchEnv

# The specials that have no colour, and those that have one.
SPECIALS: dict[str, tuple[list[str], list[str]]] = {
    "no specials": ([], []),
    "all specials": (["cookie"], ["vertical_laser", "horizontal_laser", "bomb"]),
}
RUNS = 3


def play(env: TileMatchEnv, rng: random.Random, seconds: float) -> float:
    """Play whole episodes for about so long, and return the steps per CPU second."""
    steps, stepping = 0, 0.0
    end = time.process_time() + seconds
    while time.process_time() < end:
        _, info = env.reset()
        start, done = time.process_time(), False
        while not done:
            _, _, done, _, info = env.step(rng.choice(info["effective_actions"]))
            steps += 1
        stepping += time.process_time() - start
    return steps / stepping


def main() -> None:
    """Print the median rate, without specials and with them."""
    seconds = float(sys.argv[1]) if len(sys.argv) > 1 else 4.0
    for name, (colourless, coloured) in SPECIALS.items():
        env, rng = TileMatchEnv(8, 8, 6, 30, colourless, coloured, seed=1), random.Random(1)
        # Numba compiles on first use, and again for the memory layout of a shuffled board.
        play(env, rng, 0.1)
        env.board.shuffle()
        env.board.possible_move()
        play(env, rng, 0.5)
        rates = [play(env, rng, seconds) for _ in range(RUNS)]
        median, spread = statistics.median(rates), f"{min(rates):.0f} to {max(rates):.0f}"
        print(f"{name}: {median:.0f} steps per CPU second ({spread})")


if __name__ == "__main__":
    main()
