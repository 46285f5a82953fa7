"""Trains MaskablePPO on generated Match-3 levels, and compares it with the bots on unseen ones.

It needs `gridlight[gym]` and `sb3-contrib`, and runs on one thread.
"""

import argparse
import json
import time
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableMultiInputActorCriticPolicy
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from torch import Tensor, nn

from gridlight import match3
from gridlight.envs import Match3LevelsEnv
from gridlight.envs.sb3 import SB3VecEnv

ENV = "gridlight/Match3Levels-v0"
# Levels are named by their seeds, so ranges that do not overlap keep the test levels unseen.
TRAINING_LEVELS, FIRST_TEST_LEVEL = range(2000), 1_000_000
OBSTACLES = ("ice", "crate", "chain", "vine")
GOALS = Match3LevelsEnv.goal_names
WIDTH = 32


def around(plane: Tensor) -> Tensor:
    """Give each cell the values of the 5 x 5 cells around it, in reading order."""
    return nn.functional.pad(plane, (2, 2, 2, 2)).unfold(1, 5, 1).unfold(2, 5, 1).flatten(3)


def features(observation: dict[str, Tensor], side: int) -> tuple[Tensor, Tensor]:
    """Describe each cell, and the game as a whole, in terms that are the same for every kind."""
    planes = {key: it[..., :side, :side] for key, it in observation.items() if it.ndim > 2}
    kinds, types = planes["board"].long().unbind(1)
    share_left = observation["goals_left"] / observation["goal_sizes"].clamp(min=1)
    needs = torch.zeros(len(kinds), len(GOALS))
    needs.scatter_(1, observation["goals"].long(), share_left.clamp(max=1).sqrt())

    def need(goal: str) -> Tensor:
        return needs[:, GOALS.index(goal), None, None]

    # How much a goal gains if a cell is cleared: by what is on it, above it or beside it.
    wanted = needs.gather(1, kinds.flatten(1)).view_as(kinds)
    wanted += need("parcels") * (types == 6).cummax(1).values
    wanted += sum(need(name) * (planes[name] > 0) for name in ("ice", "chain"))
    blockers = sum(need(name) * (planes[name] > 0) for name in ("crate", "vine"))
    wanted += around(blockers)[..., [7, 11, 13, 17]].sum(3)
    same_kind = (around(kinds) == kinds[..., None]) & (kinds[..., None] > 0)
    others = [
        wanted,
        blockers,
        *(planes[name] for name in (*OBSTACLES, "cells", "exits")),
        *((types == each).float() for each in (-1, 2, 3, 4, 5, 6)),
    ]
    moves = observation["moves_left"] / 20
    per_move = (share_left / (moves + 0.05)).clamp(max=4).sort(descending=True).values
    whole = [moves, observation["rules"][:, :1], per_move, needs[:, GOALS.index("ice") :]]
    cells = [same_kind, same_kind * around(wanted), torch.stack(others, 3)]
    return torch.cat(cells, 3), torch.cat(whole, 1)


class Network(BaseFeaturesExtractor):
    """Convolutions that give each cell a logit to swap down and one to swap right; then a value."""

    def __init__(self, space: gymnasium.spaces.Dict) -> None:
        super().__init__(space, len(Match3LevelsEnv.swaps) + 1)
        self.cell, self.whole = nn.Linear(64, WIDTH), nn.Linear(22, WIDTH)
        self.layers = nn.ModuleList(nn.Conv2d(WIDTH, WIDTH, 3, padding=1) for _ in range(2))
        self.logits = nn.Conv2d(WIDTH, 2, 3, padding=1)
        self.value = nn.Sequential(nn.Linear(WIDTH + 22, 64), nn.ReLU(), nn.Linear(64, 1))

    def forward(self, observation: dict[str, Tensor]) -> Tensor:
        """Return the logits of all actions, and last the value."""
        # Generated levels are at most 9 x 9, and the padding beyond them costs time.
        is_cell = observation["cells"][:, None]
        side = 11 if is_cell[..., 9:, :].any() or is_cell[..., 9:].any() else 9
        is_cell = is_cell[..., :side, :side]
        cells, whole = features(observation, side)
        hidden = (self.cell(cells) + self.whole(whole)[:, None, None]).permute(0, 3, 1, 2)
        hidden = hidden.relu() * is_cell
        for layer in self.layers:
            hidden = hidden + layer(hidden).relu() * is_cell
        down, right = nn.functional.pad(self.logits(hidden), (0, 11 - side) * 2).unbind(1)
        value = self.value(torch.cat([hidden.sum((2, 3)) / is_cell.sum((2, 3)), whole], 1))
        return torch.cat([down[:, :-1].flatten(1), right[:, :, :-1].flatten(1), value], 1)


class Policy(MaskableMultiInputActorCriticPolicy):
    """Takes the logits and the value straight from the network, with no dense layers after it."""

    def _build(self, lr_schedule: Any) -> None:
        self._build_mlp_extractor()
        self.action_net = lambda outputs: outputs[:, :-1]
        self.value_net = lambda outputs: outputs[:, -1:]
        self.optimizer = torch.optim.Adam(self.parameters(), lr_schedule(1))


def win_rates(model: MaskablePPO, levels: range, games: int) -> list[float]:
    """Play the deals of each level that `simulate` gives the bots, with the level's own seed."""
    envs = gymnasium.make_vec(ENV, len(levels), autoreset_mode="SameStep")
    envs.set_attr("levels", list(levels))
    observations, _ = envs.reset(seed=list(levels))
    actions, played, wins = np.zeros((3, len(levels)), int)
    while (active := played < games).any():
        seen = {key: rows[active] for key, rows in observations.items()}
        masks = envs.action_masks()[active]
        actions[active], _ = model.predict(seen, action_masks=masks, deterministic=True)
        observations, _, ended, _, info = envs.step(actions)
        if ended.any():
            wins += active & info["final_info"]["is_success"]
            played += active & ended
    return (wins / games).tolist()


def summary(name: str, rates: list[float]) -> dict[str, float]:
    """Print and return the mean of the levels' win rates, and the margin of its 95% interval.

    Games of one level are correlated, so the sample is the levels and not the games.
    """
    mean, margin = np.mean(rates), 1.96 * np.std(rates, ddof=1) / np.sqrt(len(rates))
    print(f"{name:40} {mean:6.1%} ± {margin:.1%}", flush=True)
    return {"win_rate": round(mean, 4), "margin": round(margin, 4)}


def main() -> None:
    """Rate the bots, then train and evaluate in turns."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=12, help="CPU time for training")
    parser.add_argument("--levels", type=int, default=300, help="how many test levels")
    parser.add_argument("--games", type=int, default=8, help="games of each test level")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--output", type=Path, help="a JSON file for the results")
    parser.add_argument("--save", type=Path, help="a ZIP file for the trained model")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.distributions.Distribution.set_default_validate_args(False)

    seeds, games = range(FIRST_TEST_LEVEL, FIRST_TEST_LEVEL + arguments.levels), arguments.games
    levels = {seed: match3.Level.generate(seed) for seed in seeds}
    results: dict[str, Any] = {"levels": len(levels), "games": games, "bots": {}, "curve": []}
    for bot in ("random", "casual", "greedy", "search"):
        ratings = (
            match3.simulate(level, bot=bot, games=games, seed=seed, threads=1)
            for seed, level in levels.items()
        )
        results["bots"][bot] = summary(bot, [rating.win_rate for rating in ratings])

    spent, budget = 0.0, 60 * arguments.minutes
    model = MaskablePPO(
        Policy,
        SB3VecEnv(gymnasium.make_vec(ENV, 128, levels=TRAINING_LEVELS, autoreset_mode="SameStep")),
        policy_kwargs={"features_extractor_class": Network, "net_arch": []},
        learning_rate=lambda _: 1.5e-3 * max(1 - spent / budget, 0.02),
        n_steps=16,
        batch_size=256,
        n_epochs=2,
        gamma=0.85,
        gae_lambda=0.6,
        ent_coef=0.01,
        seed=arguments.seed,
        device="cpu",
    )
    for share in (0, 1 / 16, 1 / 8, 1 / 4, 1 / 2, 3 / 4, 1):
        while spent < share * budget:
            start = time.process_time()
            model.learn(model.n_envs * model.n_steps, reset_num_timesteps=False)
            spent += time.process_time() - start
        point = {"minutes": round(spent / 60, 2), "steps": model.num_timesteps}
        name = "PPO, {minutes} CPU minutes, {steps:,} steps".format(**point)
        results["curve"].append(point | summary(name, win_rates(model, seeds, games)))
    if arguments.save:
        model.save(arguments.save)
    if arguments.output:
        arguments.output.write_text(json.dumps(results, indent=2) + "\n")


if __name__ == "__main__":
    main()
