"""`gridlight.match3.Level`: the board, goals and move limit of a Match-3 game."""

from functools import cached_property
from typing import Any

from gridlight import _native
from gridlight._arguments import MAX_SEED, Cell, Shape, checked_int, rows_and_columns, warn


class Level:
    """The rules of a game. It can be pickled, and never changes."""

    _recipe: tuple[Any, ...]
    """The name of the native constructor that made it, and its arguments. A pickle holds this."""
    _rules: _native.Level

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
        kinds = checked_int("kinds", kinds, *_native.MATCH3_KINDS)
        self.__setstate__(("open", sides, kinds, specials, checked_int("moves", moves, 1, 10**6)))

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

    @classmethod
    def generate(cls, seed: int) -> "Level":
        """Invent a level, which takes some milliseconds. The same seed gives the same one."""
        seed = checked_int("seed", seed, 0, MAX_SEED)
        level = cls.__new__(cls)
        level._rules = _native.Level.generate(seed)
        # A pickle keeps the file, which is far quicker to read than to invent again.
        level._recipe = ("generate", seed, level._rules.text)
        return level

    @property
    def text(self) -> str:
        """Its level file. A level with no goal has none."""
        if not self._rules.has_goals:
            raise ValueError(f"{self!r} has no goal, which a level file needs")
        return self._rules.text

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

    @cached_property
    def _id(self) -> str | None:
        return self._recipe[1] if self._recipe[0] == "built_in" else None

    @classmethod
    def _made_by(cls, *recipe: Any) -> "Level":
        level = cls.__new__(cls)
        level.__setstate__(recipe)
        return level

    def __getstate__(self) -> tuple[Any, ...]:
        return self._recipe

    def __setstate__(self, recipe: tuple[Any, ...]) -> None:
        self._recipe = recipe
        method, *arguments = ("restore", recipe[2]) if recipe[0] == "generate" else recipe
        self._rules = getattr(_native.Level, method)(*arguments)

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


def level_of(level: Level | str) -> Level:
    """Return a level that is given as such, or by its ID."""
    if not isinstance(level, Level | str):
        raise TypeError(f"level must be a Level or an ID, not {type(level).__name__}")
    return Level.built_in(level) if isinstance(level, str) else level
