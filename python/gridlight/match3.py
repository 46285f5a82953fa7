"""Match-3 at the engine's own speed: levels, single games, bots and simulations.

At a table a swap is a number, its action. All downward swaps come first, in reading order, and then
all rightward ones. `best_swaps` and `solve` take any board, and never refill it. For a game with a
clock, undo and saves, see `gridlight.Match3`.
"""

import copy
import json
import zlib
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from gridlight import _drawing, _native, _text
from gridlight._arguments import MAX_SEED, Cell, Shape, numeric_seed, rows_and_columns, warn, whole
from gridlight._no_refill import Move, Unproven, best_swaps, solve

__all__ = [
    "Bot",
    "Level",
    "Move",
    "Rating",
    "Table",
    "Unproven",
    "best_swaps",
    "simulate",
    "solve",
]

Bot: TypeAlias = Literal["random", "casual", "greedy", "search"]


class Level:
    """The rules of a game. It can be pickled, and never changes."""

    def __init__(
        self, shape: Shape = 8, *, kinds: int = 6, specials: bool = True, moves: int = 30
    ) -> None:
        """Make a rectangle with no goal, to be played for a score.

        Args:
            shape: Its side, or its rows and columns, up to 11.
            kinds: How many kinds of tile there are, from 3 to 8.
            specials: Whether longer lines make stripes, bombs and prisms.
            moves: The moves of a game, up to a million.
        """
        sides = rows_and_columns(shape, _native.MAX_MATCH3_SIDE)
        kinds = whole("kinds", kinds, *_native.MATCH3_KINDS)
        self.__setstate__(("open", sides, kinds, specials, whole("moves", moves, 1, 10**6)))

    @classmethod
    def read(cls, text: str) -> "Level":
        """Read the text of a level file. One that cannot work is refused with the reason."""
        level = cls._made_by("read", text)
        warn(level._rules.warnings)
        return level

    @classmethod
    def built_in(cls, name: str) -> "Level":
        """Return the level with this ID, from `gridlight.Match3.levels()`."""
        return cls._made_by("built_in", name)

    @property
    def shape(self) -> tuple[int, int]:
        """Its rows and columns."""
        return self._rules.shape

    @property
    def kinds(self) -> int:
        """How many kinds drop in."""
        return self._rules.kinds

    @property
    def moves(self) -> int:
        """The moves that it allows."""
        return self._rules.moves

    @cached_property
    def swaps(self) -> tuple[tuple[Cell, Cell], ...]:
        """The two cells of each action."""
        return tuple((first, second) for first, second in self._rules.swaps())

    @classmethod
    def _made_by(cls, *recipe: Any) -> "Level":
        level = cls.__new__(cls)
        level.__setstate__(recipe)
        return level

    def __getstate__(self) -> tuple[Any, ...]:
        return self._recipe

    def __setstate__(self, recipe: tuple[Any, ...]) -> None:
        self._recipe = recipe
        self._rules: _native.Level = getattr(_native.Level, recipe[0])(*recipe[1:])

    def __deepcopy__(self, memo: object) -> "Level":
        return self

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Level) and self._recipe == other._recipe

    def __hash__(self) -> int:
        return hash(self._recipe)

    def __repr__(self) -> str:
        if self._recipe[0] == "open":
            return "Level({}, kinds={}, specials={}, moves={})".format(*self._recipe[1:])
        return "Level.{}({!r})".format(*self._recipe)


class Table:
    """A game in play. It has a move until it is finished. It can be copied and pickled."""

    def __init__(self, level: Level | str, *, seed: int | None = None, game: int = 0) -> None:
        """Deal a level.

        Args:
            level: A level, or the ID of a built-in one.
            seed: Names a series of games, the same that `simulate` plays. A fresh one by default.
            game: The number of this game in the series.
        """
        self.level = _level(level)
        self._deal = numeric_seed(seed), whole("game", game, 0, MAX_SEED)
        self._table = _native.Table(self.level._rules, *self._deal)
        self._played: list[int] = []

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
        cleared = self._table.play(action)
        if cleared:
            self._played.append(int(action))
        return cleared

    def suggest(self, bot: Bot = "search") -> int | None:
        """Return a bot's swap, unless the game is finished. No bot knows what will drop."""
        dice = zlib.crc32(repr((self._deal, len(self._played))).encode())
        return self._table.suggest(bot, dice)

    def _layers(self, obstacle: str) -> NDArray[np.int32]:
        return self._table.layers(_native.OBSTACLES.index(obstacle)).reshape(self.level.shape)

    def __copy__(self) -> "Table":
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _table=self._table.copy(), _played=self._played.copy())
        return twin

    def __deepcopy__(self, memo: object) -> "Table":
        return copy.copy(self)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_table"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._table = _native.Table(self.level._rules, *self._deal)
        for action in self._played:
            self._table.play(action)

    def __repr__(self) -> str:
        return f"<Table: score {self.score}, moves left {self.moves_left}>"

    def __str__(self) -> str:
        return _text.match3(self.board, self.obstacles)

    def _repr_png_(self) -> bytes:
        return _drawing.png(_drawing.match3(self.board, self.obstacles))


@dataclass(frozen=True)
class Rating:
    """What a bot's games add up to. Intervals hold 95%. Only a level with goals has wins."""

    bot: Bot
    games: int
    moves: int
    mean_score: float
    mean_score_interval: tuple[float, float]
    win_rate: float | None = None
    win_rate_interval: tuple[float, float] | None = None
    stars: tuple[int, int, int] | None = None
    """The games that were won with one star, with two and with three."""
    skill: float | None = None
    """That of the casual bot."""


def simulate(
    level: Level | str,
    *,
    bot: Bot = "greedy",
    skill: float | None = None,
    games: int = 1000,
    seed: int = 0,
    threads: int | None = None,
) -> Rating:
    """Let a bot play a level many times. The result does not depend on the threads.

    Args:
        level: A level, or the ID of a built-in one.
        bot: Who plays.
        skill: For the casual bot, from 0 to 1. The default is 0.5.
        games: How many games to play.
        seed: Decides every deal and every choice.
        threads: How many to use, if not one for each core.
    """
    games, seed = whole("games", games, 1, 10**12), whole("seed", seed, 0, MAX_SEED)
    report = json.loads(_level(level)._rules.simulate(bot, skill, games, seed, threads))
    report.update({name: tuple(part) for name, part in report.items() if isinstance(part, list)})
    return Rating(**report)


def _level(level: Level | str) -> Level:
    if not isinstance(level, Level | str):
        raise TypeError(f"level must be a Level or an ID, not {type(level).__name__}")
    return Level.built_in(level) if isinstance(level, str) else level
