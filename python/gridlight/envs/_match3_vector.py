"""Many Match-3 environments that step in one call."""

from collections.abc import Sequence
from itertools import compress
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from gridlight import _drawing, _native, _text
from gridlight._arguments import MAX_SEED, whole
from gridlight.envs._board_env import RENDERING, Info
from gridlight.envs._match3 import Match3Env, Observation, observed_obstacles

# A game, its observation and the bounds of its space, on the largest board.
_BYTES_PER_ENV = 8192


class Match3VectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    """Plays the games that `SyncVectorEnv` would play on copies of `Match3Env`, many times faster.

    The step after an episode's last ignores its action and starts the next. The info holds the
    `action_mask`, but no lists of effective actions.
    """

    metadata = RENDERING | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, num_envs: int = 1, **choices: Any) -> None:
        """Take the number of environments, and the arguments of `Match3Env`."""
        self.num_envs = whole("num_envs", num_envs, 1, 2**32)
        _native.check_memory(self.num_envs * _BYTES_PER_ENV, f"a vector of {num_envs} games")
        single = Match3Env(**choices)
        self.render_mode = single.render_mode
        self.single_observation_space = single.observation_space
        self.single_action_space = single.action_space
        self.observation_space = batch_space(single.observation_space, self.num_envs)
        self.action_space = batch_space(single.action_space, self.num_envs)
        self._level, self._obstacles = single.table.level, observed_obstacles(single.table)
        self._tables: _native.Tables | None = None

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Start new episodes: in all environments, or in those of `options["reset_mask"]`.

        One seed gives them the seeds `seed`, `seed + 1` and so on.
        """
        if isinstance(seed, int):
            super().reset(seed=seed)
            seed = range(seed, seed + self.num_envs)
        given = [None] * self.num_envs if seed is None else seed
        seeds = [None if one is None else whole("seed", one, 0, MAX_SEED) for one in given]
        chosen = np.asarray((options or {}).get("reset_mask", np.ones(self.num_envs)), bool)
        if len(seeds) != self.num_envs or chosen.shape != (self.num_envs,):
            raise ValueError(f"seeds and reset_mask must each have {self.num_envs} entries")

        if self._tables is None:
            fresh = self.np_random.integers(2**63, size=self.num_envs).tolist()
            firsts = [fresh[index] if one is None else one for index, one in enumerate(seeds)]
            self._tables = _native.Tables(self._level._rules, firsts)
        else:
            self._tables.reset(list(compress(enumerate(seeds), chosen)))
        return self._observe()

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        """Play a swap in each environment."""
        numbers = np.asarray(actions).astype(np.int64, casting="same_kind", copy=False)
        if numbers.shape != (self.num_envs,):
            raise ValueError(f"actions must have shape ({self.num_envs},), not {numbers.shape}")
        rewards, ends = self._started().step(numbers)
        observation, info = self._observe()
        return observation, rewards, ends, np.zeros(self.num_envs, bool), info

    def action_masks(self) -> NDArray[np.bool_]:
        """Tell for each environment which actions would change its board."""
        return self._started().observe()[2].astype(bool)

    def render(self) -> Any:
        """Return each board as text or as pixels, by the render mode."""
        if self.render_mode is None:
            return None
        boards, names = self._started().observe()[0], _native.OBSTACLES
        layers = np.stack([self._layers(name) for name in names], axis=1)
        draw = _text.match3 if self.render_mode == "ansi" else _drawing.match3
        return tuple(map(draw, boards, (dict(zip(names, each, strict=True)) for each in layers)))

    def _started(self) -> _native.Tables:
        if self._tables is None:
            raise ResetNeeded("no games are in play: call reset()")
        return self._tables

    def _layers(self, obstacle: str) -> NDArray[np.int32]:
        layers = self._started().layers(_native.OBSTACLES.index(obstacle))
        return layers.reshape(self.num_envs, *self._level.shape)

    def _observe(self) -> tuple[Observation, Info]:
        boards, moves_left, masks = self._started().observe()
        observation: Observation = {"board": boards, "num_moves_left": moves_left}
        if self._obstacles:
            observation.update({name: self._layers(name) for name in self._obstacles})
            observation["goals_left"] = self._started().goals_left().reshape(self.num_envs, -1)
        return observation, {"action_mask": masks, "_action_mask": np.ones(self.num_envs, bool)}
