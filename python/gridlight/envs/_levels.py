"""`Match3Levels-v0`, whose spaces are the same for every level, and its vector environment."""

import hashlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from gridlight import _drawing, _native
from gridlight._arguments import MAX_SEED, checked_int
from gridlight._level import Level, level_of
from gridlight._position import MOST_LAYERS, PARCEL, PRISM
from gridlight._sprites import Pixels
from gridlight._table import Bot, Table
from gridlight.envs._board_env import Info, checked_render_mode
from gridlight.envs._table_env import Observation, TableEnv
from gridlight.envs._table_vector import Columns, TableVectorEnv

Choice: TypeAlias = Level | str | int
"""A level, the ID of a built-in one, or the seed of a generated one."""

_SIDE = _native.MAX_MATCH3_SIDE
_SWAPS = Level(_SIDE).swaps
_ACTIONS = {swap: action for action, swap in enumerate(_SWAPS)}
_CACHED_LEVELS = 1 << 14


class Match3LevelsEnv(TableEnv):
    """Meet the goals of one level after another.

    Every level lies in the top left corner of an 11 x 11 board, whose swaps are the actions. The
    reward is the change in the mean progress on the goals, and 1 more for a win. So every win
    returns 2, and every loss less than 1. A swap that clears nothing costs a move.

    After `reset(seed=s)`, episode n is the game `Table(level, seed=s, game=n)` of its level. The
    options of a reset hold for its episode alone: "level" chooses any level, and "position" holds
    arguments for `Table.set_position`. The info has the `level`, as an ID or else as a `Level`, the
    `action_mask` and `is_success`.
    """

    swaps = _SWAPS
    """The two cells of each action."""
    goal_names = tuple(_native.GOALS)
    """What each number in an observation's `goals` stands for."""

    _options = ("level", "position")

    def __init__(
        self, *, levels: Iterable[Choice] | Choice | None = None, render_mode: str | None = None
    ) -> None:
        """Choose the levels.

        Args:
            levels: Those to sample from, by default all built-in ones. Each is a `Level` with
                goals, an ID, or a seed for `Level.generate`, so `range(1000)` is a pool of 1,000.
            render_mode: "ansi" or "rgb_array".
        """
        self.render_mode = checked_render_mode(render_mode)
        self.levels = _native.Level.built_in_ids() if levels is None else levels
        self.table = Table(_chosen_level(self.levels[0]), seed=0)
        self.observation_space = _observation_space()
        self.action_space = spaces.Discrete(len(_SWAPS))

    @property
    def levels(self) -> Sequence[Choice]:
        """The levels that resets sample from, each as often. A curriculum may assign others."""
        return self._levels

    @levels.setter
    def levels(self, levels: Iterable[Choice] | Choice) -> None:
        if isinstance(levels, range):
            pool: Sequence[Choice] = levels
            to_check = (*levels[:1], *levels[-1:])
        else:
            is_one = isinstance(levels, str) or not np.iterable(levels)
            pool = to_check = (levels,) if is_one else tuple(levels)  # type: ignore[arg-type]
        if not pool:
            raise ValueError("levels must not be empty")
        if pool[2**62 :]:
            raise ValueError("there can be at most 2**62 levels")
        for choice in to_check:
            if isinstance(choice, int | np.integer):
                checked_int("a level's seed", choice, 0, MAX_SEED)
            else:
                _chosen_level(choice)
        self._levels = pool

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Info]:
        """Play a swap and its cascades."""
        actions = np.array([checked_int("action", action, 0, len(_SWAPS) - 1)], np.int64)
        tables = _native.TableBatch([self._table_to_step()], None)
        rewards, ends = tables.step(actions, np.zeros(1, bool))
        return self._observation(), rewards.item(), ends.item(), False, self._info()

    def suggest(self, bot: Bot = "search") -> int | None:
        """Return a bot's action, unless the game is finished. The table numbers swaps otherwise."""
        action = self.table.suggest(bot)
        return None if action is None else _ACTIONS[self.table.level.swaps[action]]

    def _deal(self, series: int, game: int, options: Info) -> Table:
        if (choice := options.get("level")) is None:
            digest = hashlib.blake2b(b"%d %d" % (series, game), digest_size=16).digest()
            choice = self._levels[int.from_bytes(digest, "little") % len(self._levels)]
        table = Table._dealt(_chosen_level(choice), series, game)
        if (position := options.get("position")) is not None:
            table.set_position(**position)
            if not table.actions:
                raise ValueError("an episode cannot start from a game that is finished")
        return table

    def _observation(self) -> Observation:
        batch = _native.TableBatch([self.table._table], None).observe_padded()
        return {key: rows[0] for key, rows in batch.items()}

    def _info(self) -> Info:
        level, won = self.table.level, self.table.won
        return {"level": level._id or level, "is_success": won, "action_mask": self._mask()}

    def _mask(self) -> NDArray[np.int8]:
        mask: NDArray[np.int8] = _native.TableBatch([self.table._table], None).masks()[0]
        return mask

    def _pixels(self) -> Pixels:
        observation = self._observation()
        return _drawing.match3(observation["board"], observation)


class Match3LevelsVectorEnv(TableVectorEnv):
    """Gives what `SyncVectorEnv` would give for copies of `Match3LevelsEnv`, many times faster.

    It takes their arguments, `max_episode_steps` and `autoreset_mode`.
    """

    _single = Match3LevelsEnv

    def _wrap(self, tables: list[_native.NativeTable]) -> _native.TableBatch:
        return _native.TableBatch(tables, None)

    def _observe(self, tables: _native.TableBatch) -> Observation:
        return tables.observe_padded()

    def _columns(self, envs: Sequence[TableEnv], tables: _native.TableBatch) -> Columns:
        levels = [env.table.level._id or env.table.level for env in envs]
        return {
            "level": np.fromiter(levels, object, len(envs)),
            "is_success": tables.won(),
            "action_mask": tables.masks(),
        }


def _chosen_level(choice: Choice) -> Level:
    if isinstance(choice, (str, int, np.integer)):
        return _named_level(choice)
    if not isinstance(choice, Level):
        raise TypeError(f"a level is a Level, an ID or a seed, not {type(choice).__name__}")
    if not choice._rules.has_goals:
        raise ValueError(f"{choice!r} has no goals: play it in gridlight/Match3-v0")
    return choice


@lru_cache(_CACHED_LEVELS)
def _named_level(name: str | int) -> Level:
    return level_of(name) if isinstance(name, str) else Level.generate(name)


def _observation_space() -> spaces.Dict:
    def box(high: Any, *shape: int, dtype: Any = np.int8) -> spaces.Box:
        return spaces.Box(0, np.full(shape, high, dtype), dtype=dtype)

    plane, goals, any_count = (_SIDE, _SIDE), _native.MAX_GOALS, np.iinfo(np.int32).max
    low, high = (
        np.stack([np.full(plane, bound, np.int8) for bound in layers])
        for layers in ((0, PRISM), (_native.MATCH3_KINDS[1], PARCEL))
    )
    parts: dict[str, spaces.Space[Any]] = {
        "board": spaces.Box(low, high, dtype=np.int8),
        **{name: box(most, *plane) for name, most in MOST_LAYERS.items()},
        "cells": box(1, *plane),
        "exits": box(1, *plane),
        "portals": box(_SIDE**2, 2, *plane),
        "drops": box(1, _SIDE, _native.DROPS, dtype=np.float32),
        "rules": box((1, _SIDE), 2),
        "goals": box(len(_native.GOALS) - 1, goals),
        "goal_sizes": box(any_count, goals, dtype=np.int32),
        "goals_left": box(any_count, goals, dtype=np.int32),
        "moves_left": box(_native.MAX_MATCH3_MOVES, 1, dtype=np.int32),
    }
    return spaces.Dict(parts)
