"""The base class of both Match-3 environments: the game in play, and how the next one is dealt."""

from abc import abstractmethod
from typing import Any, TypeAlias

import numpy as np
from gymnasium.error import ResetNeeded

from gridlight import _native
from gridlight._arguments import MAX_SEED, checked_int
from gridlight._table import Table
from gridlight.envs._board_env import BoardEnv, Info, plain_seed

Observation: TypeAlias = dict[str, Any]


class TableEnv(BoardEnv[Observation]):
    """Plays games 0, 1, 2 and so on of a series, which is the seed of `reset` or a random number.

    The table holds all that changes in a step, so a vector can step many tables in one call.
    """

    table: Table
    """The game in play."""

    _series: int | None = None
    _game = 0

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Deal the first game of a seed's series, or else the next game."""
        self._start(plain_seed(seed), self._known_options(options))
        return self._observation(), self._info()

    @property
    def np_random(self) -> np.random.Generator:
        """The generator. One that is assigned decides the refills from then on, and later deals."""
        return super().np_random

    @np_random.setter
    def np_random(self, generator: np.random.Generator) -> None:
        self._np_random, self._np_random_seed = generator, -1
        if self._series is not None:
            # The next reset deals the new series from its start.
            self._series, self._game = self._draw_series(), -1
            self.table._reseed(self._series)

    def _start(self, seed: int | None, options: Info) -> None:
        if seed is not None:
            super().reset(seed=seed)
            series, game = checked_int("seed", seed, 0, MAX_SEED), 0
        elif self._series is None:
            series, game = self._draw_series(), 0
        else:
            series, game = self._series, self._game + 1
        self.table = self._deal(series, game, options)
        self._series, self._game = series, game

    def _draw_series(self) -> int:
        return int(self.np_random.integers(2**63))

    def _table_to_step(self) -> _native.NativeTable:
        """Return the game in play, or raise if there has been no reset yet."""
        if self._series is None:
            raise ResetNeeded("no game is in play: call reset()")
        return self.table._table

    def _text(self) -> str:
        return str(self.table)

    @abstractmethod
    def _deal(self, series: int, game: int, options: Info) -> Table: ...

    @abstractmethod
    def _observation(self) -> Observation: ...

    @abstractmethod
    def _info(self) -> Info: ...
