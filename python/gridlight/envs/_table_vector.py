"""The base class of both Match-3 vector environments, which step many games in one native call.

They behave in every way as Gymnasium's `SyncVectorEnv` does with the single environments.
"""

import copy
import dataclasses
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, SupportsIndex, TypeAlias

import numpy as np
from gymnasium.envs.registration import EnvSpec
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from gridlight import _native
from gridlight._arguments import MAX_SEED, checked_int
from gridlight.envs._board_env import RENDERING, Info
from gridlight.envs._table_env import Observation, TableEnv

Flags: TypeAlias = NDArray[np.bool_]
Columns: TypeAlias = dict[str, NDArray[Any]]

# An environment, its observation and the bounds of its space, on the largest board.
_BYTES_PER_ENV = 12_288
_VECTOR_ARGUMENTS = (
    *("num_envs", "vectorization_mode", "autoreset_mode", "effective_actions"),
    *("max_episode_steps", "disable_env_checker"),
)


class TableVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]], ABC):
    """Holds real single environments, but steps and observes all their tables in native calls."""

    metadata = RENDERING | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    _single: ClassVar[type[TableEnv]]
    _spec: EnvSpec | None = None
    _games: list[_native.NativeTable] | None = None
    """The environments' tables, unless a caller has had access to those since the last step."""
    _is_shared = False
    """Whether a caller holds an environment, and so has access at any time."""

    def __init__(
        self,
        num_envs: int = 1,
        *,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        disable_env_checker: bool | None = None,
        **choices: Any,
    ) -> None:
        """Make the environments.

        Args:
            num_envs: How many there are.
            max_episode_steps: Truncates episodes, as in `gymnasium.make`.
            autoreset_mode: When an episode that has ended gives way to the next.
            disable_env_checker: Accepted as by `gymnasium.make`. A vector never has the checker.
            choices: The arguments of the single environment.
        """
        self.num_envs = checked_int("num_envs", num_envs, 1, 2**32)
        _native.check_memory(self.num_envs * _BYTES_PER_ENV, f"a vector of {num_envs} games")
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = self.metadata | {"autoreset_mode": self.autoreset_mode}
        self._max_episode_steps = None
        if max_episode_steps is not None and max_episode_steps != -1:
            self._max_episode_steps = checked_int(
                "max_episode_steps", max_episode_steps, 1, 2**63 - 1
            )

        single = self._single(**choices)
        self.render_mode = single.render_mode
        self.single_observation_space = single.observation_space
        self.single_action_space = single.action_space
        self.observation_space = batch_space(single.observation_space, self.num_envs)
        self.action_space = batch_space(single.action_space, self.num_envs)
        self._envs = [copy.copy(single) for _ in range(self.num_envs)]
        for env in self._envs:
            env.table = copy.copy(single.table)
        self._elapsed = np.zeros(self.num_envs, np.int64)
        self._ended, self._all = np.zeros(self.num_envs, bool), np.ones(self.num_envs, bool)

    def reset(
        self,
        *,
        seed: SupportsIndex | Iterable[int | None] | None = None,
        options: Info | None = None,
    ) -> tuple[Observation, Info]:
        """Start new episodes: in all environments, or in those of `options["reset_mask"]`.

        One seed gives them the seeds `seed`, `seed + 1` and so on. The first reset starts all.
        """
        given: Any = [None] * self.num_envs if seed is None else seed
        if not np.iterable(given):
            first = checked_int("seed", given, 0, MAX_SEED)
            super().reset(seed=first)
            given = range(first, first + self.num_envs)
        seeds = [None if one is None else checked_int("seed", one, 0, MAX_SEED) for one in given]
        options = dict(options or {})
        chosen = np.array(options.pop("reset_mask", np.ones(self.num_envs)), bool)
        if len(seeds) != self.num_envs or chosen.shape != (self.num_envs,):
            raise ValueError(f"seeds and reset_mask must each have {self.num_envs} entries")

        chosen |= [env._series is None for env in self._envs]
        self._start(chosen, seeds, self._envs[0]._known_options(options))
        envs = self._chosen_envs(chosen)
        info = self._info_of(chosen, envs, self._tables_of(envs))
        return self._observe(self._tables_of(self._envs)), info

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Info]:
        """Play a swap in each environment. After an error, none has moved."""
        numbers = np.asarray(actions).astype(np.int64, casting="same_kind", copy=False)
        if numbers.shape != (self.num_envs,):
            raise ValueError(f"actions must have shape ({self.num_envs},), not {numbers.shape}")
        if self.autoreset_mode is AutoresetMode.DISABLED and self._ended.any():
            raise ResetNeeded(f"game {self._ended.argmax()} is over: call reset()")

        if self._games is None or self._is_shared:
            self._games = [env._table_to_step() for env in self._envs]
        tables = self._wrap(self._games)
        rewards, terminated = tables.step(numbers, self._ended)
        self._elapsed += 1
        truncated = (self._elapsed >= (self._max_episode_steps or np.inf)) & ~self._ended
        restarted, self._ended, final = self._ended, terminated | truncated, {}
        if self.autoreset_mode is AutoresetMode.SAME_STEP and self._ended.any():
            restarted, final = self._ended.copy(), self._final_info(self._ended)
        if restarted.any():
            self._start(restarted, [None] * self.num_envs, {})
            tables = self._wrap(self._games)
        info = self._columns(self._envs, tables)
        info |= {f"_{key}": self._all.copy() for key in info}
        return self._observe(tables), rewards, terminated, truncated, final | info

    def action_masks(self) -> Flags:
        """Tell for each environment which actions would change its board."""
        if self._envs[0]._series is None:
            raise ResetNeeded("no games are in play: call reset()")
        return self._tables_of(self._envs).masks().view(bool)

    def render(self) -> Any:
        """Return each board as text or as pixels, by the render mode."""
        return None if self.render_mode is None else self.call("render")

    def call(self, name: str, *args: Any, **kwargs: Any) -> tuple[Any, ...]:
        """Call a method of each environment, or get an attribute that is none."""
        found = (self._attribute(index, name) for index in range(self.num_envs))
        return tuple(each(*args, **kwargs) if callable(each) else each for each in found)

    def get_attr(self, name: str) -> tuple[Any, ...]:
        """Get an attribute of each environment."""
        return self.call(name)

    def set_attr(self, name: str, values: Any) -> None:
        """Set an attribute of each environment: to one value, or to those of a list or a tuple."""
        if not isinstance(values, list | tuple):
            values = [values] * self.num_envs
        if len(values) != self.num_envs:
            raise ValueError(f"got {len(values)} values for {self.num_envs} environments")
        for index, value in enumerate(values):
            self._set_attribute(index, name, value)

    @property
    def np_random(self) -> np.random.Generator:
        """The vector's generator. One that is assigned goes to every environment."""
        return super().np_random

    @np_random.setter
    def np_random(self, generator: np.random.Generator) -> None:
        self._np_random, self._np_random_seed = generator, -1
        self.set_attr("np_random", generator)

    @property
    def spec(self) -> EnvSpec | None:
        """What `gymnasium.make_vec` made it from. Each environment has its own part of that."""
        return self._spec

    @spec.setter
    def spec(self, spec: EnvSpec | None) -> None:
        self._spec = spec
        if spec is not None:
            kwargs = {key: it for key, it in spec.kwargs.items() if key not in _VECTOR_ARGUMENTS}
            spec = dataclasses.replace(
                spec, kwargs=kwargs, max_episode_steps=self._max_episode_steps
            )
        self.set_attr("spec", spec)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_games": None}

    def _set_attribute(self, index: int, name: str, value: Any) -> None:
        self._games = None
        setattr(self._envs[index], name, value)

    def _attribute(self, index: int, name: str) -> Any:
        """Return an attribute of one environment, as if that had its own `TimeLimit`."""
        found, self._games = getattr(self._envs[index], name), None
        self._is_shared |= found is self._envs[index]

        def reset(**arguments: Any) -> Any:
            self._elapsed[index] = 0
            return found(**arguments)

        def step(action: int) -> Any:
            observation, reward, terminated, _, info = found(action)
            self._elapsed[index] += 1
            truncated = bool(self._elapsed[index] >= (self._max_episode_steps or np.inf))
            return observation, reward, terminated, truncated, info

        return {"reset": reset, "step": step}.get(name, found)

    def _start(self, chosen: Flags, seeds: Sequence[int | None], options: Info) -> None:
        envs, games = self._envs, self._games
        for index in chosen.nonzero()[0].tolist():
            envs[index]._start(seeds[index], options)
            if games is not None:
                games[index] = envs[index].table._table
        self._elapsed[chosen], self._ended[chosen] = 0, False

    def _final_info(self, ended: Flags) -> Info:
        envs = self._chosen_envs(ended)
        tables = self._tables_of(envs)
        batch = self._observe(tables)
        columns = (rows.tolist() if rows.ndim == 1 else rows for rows in batch.values())
        observations = np.empty(self.num_envs, object)
        observations[ended] = [
            dict(zip(batch, row, strict=True)) for row in zip(*columns, strict=True)
        ]
        final = {"final_obs": observations, "final_info": self._info_of(ended, envs, tables)}
        return final | {f"_{key}": ended.copy() for key in final}

    def _info_of(self, chosen: Flags, envs: Sequence[TableEnv], tables: _native.TableBatch) -> Info:
        """Return the info of the chosen environments, in Gymnasium's layout."""
        info = {}
        for key, rows in self._columns(envs, tables).items():
            blank = np.empty if rows.dtype == object else np.zeros
            info[key] = blank((self.num_envs, *rows.shape[1:]), rows.dtype)
            info[key][chosen], info[f"_{key}"] = rows, chosen.copy()
        return info

    def _chosen_envs(self, chosen: Flags) -> list[TableEnv]:
        return [self._envs[index] for index in chosen.nonzero()[0].tolist()]

    def _tables_of(self, envs: Sequence[TableEnv]) -> _native.TableBatch:
        return self._wrap([env.table._table for env in envs])

    @abstractmethod
    def _wrap(self, tables: list[_native.NativeTable]) -> _native.TableBatch: ...

    @abstractmethod
    def _observe(self, tables: _native.TableBatch) -> Observation: ...

    @abstractmethod
    def _columns(self, envs: Sequence[TableEnv], tables: _native.TableBatch) -> Columns:
        """Return each entry of these environments' infos, with a row for each of them."""
