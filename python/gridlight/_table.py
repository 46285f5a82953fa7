"""One game of Match-3, played at the engine's own speed."""

import zlib
from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gridlight import _drawing, _native, _position, _text
from gridlight._arguments import MAX_SEED, checked_int, numeric_seed, text_of
from gridlight._level import Level, level_of

Bot: TypeAlias = Literal["random", "casual", "greedy", "search", "expert"]

# A pickle holds the deal, and all that happened since. In version 1 that is only actions. Version 2
# adds `None` for a lost move, and a tuple for a call of the native table's method of that name.
_PICKLE_VERSION = 2
_Event: TypeAlias = int | tuple[Any, ...] | None


class Table:
    """A game in play. It has a move until it is finished. It can be copied and pickled.

    `copy.copy` and `pickle` keep the tiles that are to drop in, so a search on such copies sees the
    future. For planning, use `copy(seed=...)`.
    """

    _earlier: tuple[_Event, ...] = ()
    """What happened before the moves that the native table remembers."""
    _refill_seeds: tuple[int, ...] = ()
    """The seed of the refills, if they are no longer those of the deal."""

    def __init__(self, level: Level | str, *, seed: int | None = None, game: int = 0) -> None:
        """Deal a level.

        Args:
            level: A level, or the ID of a built-in one.
            seed: Names a series of games, the same that `simulate` plays. A fresh one by default.
            game: The number of this game in the series.
        """
        self._start(level_of(level), numeric_seed(seed), checked_int("game", game, 0, MAX_SEED))

    @property
    def board(self) -> NDArray[np.int32]:
        """Two layers of rows and columns.

        The first holds each tile's kind from 1, or 0 where there is none. The second holds its
        type: 1 plain, 2 a stripe that clears its column, 3 one that clears its row, 4 a bomb,
        5 a seeker, 6 a parcel, -1 a prism, 0 a cell with no tile.
        """
        return self._table.board()

    @property
    def ice(self) -> NDArray[np.int32]:
        """The layers of ice in each cell."""
        return self._layers("ice")

    @property
    def obstacles(self) -> dict[str, NDArray[np.int32]]:
        """The layers in each cell of each obstacle: "ice", "crate", "chain" and "vine"."""
        return {name: self._layers(name) for name in _native.OBSTACLES}

    @property
    def actions(self) -> list[int]:
        """The swaps that clear, in order. A finished game has none."""
        return self._table.actions()

    @property
    def score(self) -> int:
        """The tiles cleared so far."""
        return self._table.score()

    @property
    def moves_left(self) -> int:
        """The moves that are left."""
        return self._table.moves_left()

    @property
    def goals_left(self) -> list[int]:
        """What each of the level's goals still wants."""
        return self._table.goals_left()

    @property
    def won(self) -> bool:
        """Whether the level has goals, and all are met."""
        return self._table.is_won()

    def play(self, action: int) -> int:
        """Play a swap and its cascades, and return the number of tiles cleared.

        A swap that clears nothing changes nothing, and costs no move.
        """
        return self._table.play(action)

    def suggest(self, bot: Bot = "search") -> int | None:
        """Return a bot's swap, unless the game is finished. No bot knows what will drop."""
        bot_seed = repr((self._deal, self._table.swaps_made, *self._refill_seeds))
        return self._table.suggest(bot, zlib.crc32(bot_seed.encode()))

    def copy(self, *, seed: int | None = None) -> "Table":
        """Return the same position with other tiles to drop in, as a fair planner needs.

        Args:
            seed: Decides all that is left to chance from here on. A fresh one by default.
        """
        clone = self.__copy__()
        clone._reseed(numeric_seed(seed))
        return clone

    def set_position(
        self,
        board: str | ArrayLike | None = None,
        *,
        obstacles: Mapping[str, ArrayLike] | None = None,
        moves_left: int | None = None,
        goals_left: Sequence[int] | None = None,
    ) -> None:
        """Change the position. What is not given stays, as do the score and the refills.

        Args:
            board: Two layers as in `board`, rows of the kinds of plain tiles, or a text as
                `str(table)` writes. A text holds all obstacles too.
            obstacles: New layers for some of `obstacles`.
            moves_left: Up to the level's moves.
            goals_left: What each goal wants. That of an obstacle always counts the board's layers.

        Raises:
            ValueError: Play cannot go on from there. The message names any cell at fault, and the
                table is unchanged.
        """
        if (text := text_of(board)) is None:
            cells = self.board if board is None else board
            text = _position.write(self.level.shape, cells, self.obstacles | dict(obstacles or {}))
        elif obstacles is not None:
            raise ValueError("a board that is given as text holds its own obstacles")
        moves = self.moves_left if moves_left is None else moves_left
        moves = checked_int("moves_left", moves, 0, self.level.moves)
        if goals_left is not None:
            goals_left = tuple(checked_int("a goal", left, 0, 2**31 - 1) for left in goals_left)
        self._edit("set_position", *_position.board_and_ice(text), moves, goals_left)

    @classmethod
    def _dealt(cls, level: Level, seed: int, game: int) -> "Table":
        """Deal without checking the arguments, which takes longer than the deal."""
        table = object.__new__(cls)
        table._start(level, seed, game)
        return table

    def _start(self, level: Level, seed: int, game: int) -> None:
        self.level, self._deal = level, (seed, game)
        self._table = _native.NativeTable(level._rules, seed, game)

    def _reseed(self, seed: int) -> None:
        self._edit("reseed", seed)
        self._refill_seeds = (seed,)

    def _edit(self, method: str, *arguments: Any) -> None:
        getattr(self._table, method)(*arguments)
        self._earlier = (*self._earlier, *self._table.take_played(), (method, *arguments))

    def _layers(self, obstacle: str) -> NDArray[np.int32]:
        return self._table.layers(_native.OBSTACLES.index(obstacle)).reshape(self.level.shape)

    def __copy__(self) -> "Table":
        clone = object.__new__(type(self))
        vars(clone).update(vars(self), _table=self._table.copy())
        return clone

    def __deepcopy__(self, memo: object) -> "Table":
        return self.__copy__()

    def __getstate__(self) -> dict[str, Any]:
        state = {key: it for key, it in vars(self).items() if key not in ("_table", "_earlier")}
        played = [*self._earlier, *self._table.played()]
        return state | {"_version": _PICKLE_VERSION, "_played": played}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if vars(self).pop("_version", 1) > _PICKLE_VERSION:
            raise ValueError("this table was pickled by a later version of Gridlight")
        self._table = _native.NativeTable(self.level._rules, *self._deal)
        for event in vars(self).pop("_played"):
            if event is None:
                self._table.lose_move()
            elif isinstance(event, tuple):
                self._edit(*event)
            else:
                self._table.play(event)

    def __repr__(self) -> str:
        return f"<Table: score {self.score}, moves left {self.moves_left}>"

    def __str__(self) -> str:
        return _text.match3(self.board, self.obstacles)

    def _repr_png_(self) -> bytes:
        return _drawing.png(_drawing.match3(self.board, self.obstacles))
