"""What both Match-3 environments share: a table, and the series of games that it is dealt."""

from abc import abstractmethod
from typing import Any, TypeAlias

import numpy as np
from gymnasium.error import ResetNeeded

from gridlight import _native
from gridlight._arguments import MAX_SEED, whole
from gridlight._table import Table
from gridlight.envs._board_env import BoardEnv, Info, plain_seed

Observation: TypeAlias = dict[str, Any]


class TableEnv(BoardEnv[Observation]):
    """Plays the games of a series in turn. The seed of `reset` names it, or else `np_random` does.

    The table holds all that changes in a step, so a vector can step many tables in one call.
    """

    table: Table
    """The game in play."""

    _series: int | None = None
    _game = 0
    _generator: np.random.Generator | None = None
    """What `np_random` was when the series began."""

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
        self._generator = None
        if self._series is not None:
            self._table_to_step()

    def _start(self, seed: int | None, options: Info) -> None:
        if seed is not None:
            super().reset(seed=seed)
            series, game = whole("seed", seed, 0, MAX_SEED), 0
        elif self._series is None or self._generator is not self._np_random:
            series, game = self._draw_series(), 0
        else:
            series, game = self._series, self._game + 1
        self.table = self._deal(series, game, options)
        self._series, self._game, self._generator = series, game, self._np_random

    def _draw_series(self) -> int:
        return int(self.np_random.integers(2**63))

    def _table_to_step(self) -> _native.Table:
        """Return the game in play, whose refills follow a newly assigned `np_random`."""
        if self._series is None:
            raise ResetNeeded("no game is in play: call reset()")
        if self._generator is not self._np_random:
            # The next reset deals the new series from its start.
            self._series, self._game, self._generator = self._draw_series(), -1, self._np_random
            self.table._reseed(self._series)
        return self.table._table

    def _text(self) -> str:
        return str(self.table)

    @abstractmethod
    def _deal(self, series: int, game: int, options: Info) -> Table: ...

    @abstractmethod
    def _observation(self) -> Observation: ...

    @abstractmethod
    def _info(self) -> Info: ...
