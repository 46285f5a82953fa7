"""`gridlight.Match3`: a game of Match-3 under the app's rules."""

import datetime

import numpy as np
from numpy.typing import NDArray

from gridlight import _drawing, _native, _text
from gridlight._arguments import Cell
from gridlight._games.game import Game, Json

_TYPES = {None: 1, "column": 2, "row": 3, "bomb": 4, "seeker": 5, "parcel": 6, "prism": -1}


class Match3(Game):
    """A game of Match-3. For millions of moves, use `gridlight.match3`."""

    _name = "match3"

    def __init__(
        self,
        *,
        relaxed: bool = False,
        level: str | None = None,
        level_text: str | None = None,
        daily: datetime.date | str | None = None,
        seed: int | str | None = None,
    ) -> None:
        """Start a Classic game, or that which one of the first four arguments chooses.

        Args:
            relaxed: Asks for special tiles and no clock.
            level: An ID from `levels()`.
            level_text: The text of a level file.
            daily: A date, as in "2027-03-04", whose daily puzzle is dealt whatever the seed.
            seed: Decides the board and every tile that will drop. A fresh one by default.
        """
        self._start(seed, daily, relaxed=relaxed or None, level=level, file=level_text)

    @property
    def board(self) -> NDArray[np.int32]:
        """A layer of kinds and a layer of types, as in `gridlight.match3.Table.board`."""
        types = [_TYPES[special] for special in self.view["specials"]]
        layers = np.array([self.view["tiles"], types], np.int32)
        layers[1, (layers[0] == 0) & (layers[1] == _TYPES[None])] = 0
        return layers.reshape(2, *self.shape)

    @property
    def ice(self) -> NDArray[np.int32]:
        """The layers of ice in each cell."""
        return np.array(self.view["ice"], np.int32).reshape(self.shape)

    @property
    def obstacles(self) -> dict[str, NDArray[np.int32]]:
        """The layers of each obstacle, as in `gridlight.match3.Table.obstacles`."""
        layers = {name: np.zeros(self.shape, np.int32) for name in _native.OBSTACLES}
        for each in self.view["obstacles"]:
            layers[each["obstacle"]].flat[each["cell"]] = each["layers"]
        return layers

    @property
    def score(self) -> int:
        """The tiles cleared so far."""
        return int(self.view["score"])

    def swap(self, first: Cell, second: Cell) -> list[Json]:
        """Swap two neighbours. If that clears nothing, they swap back."""
        return self._act_on_pair("swap", first, second)

    def hint(self) -> tuple[Cell, Cell] | None:
        """Return the search bot's swap, unless the game is finished."""
        cells = self._hint("from", "to")
        return (cells[0], cells[1]) if cells else None

    def __str__(self) -> str:
        return _text.match3(self.board, self.obstacles)

    def _repr_png_(self) -> bytes:
        return _drawing.png(_drawing.match3(self.board, self.obstacles))
