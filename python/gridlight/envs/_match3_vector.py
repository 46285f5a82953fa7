"""Many Match-3 environments that step in one call."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from gridlight import _native
from gridlight.envs._match3 import Match3Env, observed_obstacles
from gridlight.envs._table_env import Observation, TableEnv
from gridlight.envs._table_vector import Columns, TableVectorEnv


class Match3VectorEnv(TableVectorEnv):
    """Gives what `SyncVectorEnv` would give for copies of `Match3Env`, many times faster."""

    _single = Match3Env

    def __init__(
        self, num_envs: int = 1, *, effective_actions: bool = False, **choices: Any
    ) -> None:
        """Take the arguments of `Match3Env`, `max_episode_steps` and `autoreset_mode`.

        The info has the lists of `effective_actions` only if asked, since they are slow to make and
        the mask says the same.
        """
        self._lists_actions = effective_actions
        super().__init__(num_envs, **choices)
        table = self._envs[0].table
        self._level, self._obstacles = table.level, observed_obstacles(table)
        self._goals = len(table.goals_left)

    def __setstate__(self, state: dict[str, Any]) -> None:
        if "_envs" not in state:
            # Earlier versions could be pickled only before their first reset.
            choices = {"level": state["_level"], "render_mode": state["render_mode"]}
            Match3VectorEnv.__init__(self, state["num_envs"], **choices)
            self.spec = state.get("spec")
        vars(self).update(state)

    def _wrap(self, tables: list[_native.NativeTable]) -> _native.TableBatch:
        return _native.TableBatch(tables, self._level._rules)

    def _observe(self, tables: _native.TableBatch) -> Observation:
        return tables.observe(self._obstacles, self._goals)

    def _columns(self, envs: Sequence[TableEnv], tables: _native.TableBatch) -> Columns:
        columns: Columns = {"action_mask": tables.masks()}
        if self._lists_actions:
            columns["effective_actions"] = np.fromiter(tables.actions(), object, len(envs))
        return columns
