"""`Match3-v0`: one level, with the observations and actions of the `tile-match-gym` package."""

from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from gridlight import _drawing, _native
from gridlight._sprites import Pixels
from gridlight.envs._board_env import Info, checked_render_mode
from gridlight.envs._table_env import Observation, TableEnv
from gridlight.match3 import Level, Table


class Match3Env(TableEnv):
    """Clear as many tiles as the moves allow, or meet a level's goals.

    An observation holds the `board` of a `gridlight.match3.Table` and `num_moves_left`, and in a
    level with goals its `ice` and `goals_left`. A level that needs version 2 of the level file adds
    the layers of `crate`, `chain` and `vine`. An action is a swap, numbered as in that module, and
    its reward is the tiles that it clears. A swap that clears nothing still costs a move.

    After `reset(seed=s)`, episode n is the game `Table(level, seed=s, game=n)`.

    Two traps. The reward ignores a level's goals and a win ends the episode, so losing can pay more
    than winning: train for goals on `Match3LevelsEnv`. And a copy of the environment or its table
    knows the real refills: plan on `table.copy(seed=...)`.
    """

    def __init__(
        self,
        *,
        num_rows: int | None = None,
        num_cols: int | None = None,
        num_colours: int | None = None,
        num_moves: int | None = None,
        specials: bool | None = None,
        level: Level | str | None = None,
        render_mode: str | None = None,
    ) -> None:
        """Choose the rules.

        Args:
            num_rows: Up to 11. The default is 8.
            num_cols: The same for the columns.
            num_colours: How many kinds of tile there are, from 3 to 8. The default is 6.
            num_moves: The steps of an episode. The default is 30.
            specials: Whether longer lines make stripes, bombs and prisms, as they do by default.
            level: A level, or the ID of a built-in one, instead of all the above.
            render_mode: "ansi" or "rgb_array".
        """
        self.render_mode = checked_render_mode(render_mode)
        choices = (num_rows, num_cols, num_colours, num_moves, specials)
        if level is None:
            rows, columns, kinds, moves, has_specials = (
                default if choice is None else choice
                for choice, default in zip(choices, (8, 8, 6, 30, True), strict=True)
            )
            level = Level((rows, columns), kinds=kinds, specials=bool(has_specials), moves=moves)
        elif any(choice is not None for choice in choices):
            raise ValueError("a level has its own size, colours, moves and specials")

        self.table = Table(level, seed=0)
        self._obstacles = observed_obstacles(self.table)
        self.observation_space = _observation_space(self.table)
        self.action_space = spaces.Discrete(len(self.table.level.swaps))

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Info]:
        """Play a swap and its cascades."""
        table = self._table_to_step()
        if table.is_finished():
            raise ResetNeeded("no game is in play: call reset()")
        cleared = table.step(action)
        return self._observation(), float(cleared), table.is_finished(), False, self._info()

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        # Earlier versions counted the moves apart from the table.
        if (
            moves_left := vars(self).pop("_moves_left", None)
        ) is not None and self._series is not None:
            for _ in range(self.table.moves_left - moves_left):
                self.table._table.lose_move()

    def _deal(self, series: int, game: int, options: Info) -> Table:
        return Table._dealt(self.table.level, series, game)

    def _observation(self) -> Observation:
        observation = {"board": self.table.board, "num_moves_left": self.table.moves_left}
        if self._obstacles:
            observation.update({name: self.table._layers(name) for name in self._obstacles})
            observation["goals_left"] = np.array(self.table.goals_left, np.int32)
        return observation

    def _info(self) -> Info:
        return {"effective_actions": self.table.actions, "action_mask": self._mask()}

    def _mask(self) -> NDArray[np.int8]:
        mask = self.table._table.mask()
        return np.zeros_like(mask) if self._series is None else mask

    def _pixels(self) -> Pixels:
        return _drawing.match3(self.table.board, self.table.obstacles)


def observed_obstacles(table: Table) -> list[str]:
    """Name the obstacles in an observation. A level has some exactly if it has goals."""
    if not table.goals_left:
        return []
    return ["ice"] if table.level._rules.version == 1 else _native.OBSTACLES


def _observation_space(table: Table) -> spaces.Dict:
    level, goals = table.level, np.array(table.goals_left, np.int32)
    # A level file may lay tiles of kinds that never drop in.
    kinds = _native.MATCH3_KINDS[1] if goals.size else level.kinds
    # Version 2 has more types and layers, and vines that may grow over the whole board.
    types, thickest, spread = (4, 2, 0) if level._rules.version == 1 else (6, 3, table.ice.size)
    low, high = (
        np.stack([np.full(level.shape, bound) for bound in layers])
        for layers in ((0, -1), (kinds, types))
    )
    parts: dict[str, spaces.Space[Any]] = {
        "board": spaces.Box(low, high, dtype=np.int32),
        "num_moves_left": spaces.Discrete(level.moves + 1),
    }
    if goals.size:
        for name in observed_obstacles(table):
            parts[name] = spaces.Box(0, thickest, level.shape, np.int32)
        parts["goals_left"] = spaces.Box(0, np.maximum(goals, spread), dtype=np.int32)
    return spaces.Dict(parts)
