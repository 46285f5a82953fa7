"""`gridlight.LightsOut`: a game of Lights Out under the app's rules."""

import datetime
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from gridlight import _drawing, _text
from gridlight._arguments import Cell, cell_number
from gridlight._games.game import Game, Json
from gridlight._puzzle import HOLE


class LightsOut(Game):
    """A game of Lights Out."""

    _name = "lights"

    def __init__(
        self,
        size: int | None = None,
        *,
        level: str | None = None,
        difficulty: Literal["easy", "medium", "hard", "expert"] | None = None,
        puzzle: str | None = None,
        daily: datetime.date | str | None = None,
        seed: int | str | None = None,
    ) -> None:
        """Start a game. At most one of the first five arguments chooses it.

        Args:
            size: The side of a Classic board, up to 100. The default is 5.
            level: An ID from `levels()`.
            difficulty: Asks for a random puzzle with a proven par.
            puzzle: A puzzle ID, as in the app's links.
            daily: A date, as in "2027-03-04", whose daily puzzle is dealt whatever the seed.
            seed: Decides a random puzzle. A fresh one by default.
        """
        self._start(seed, daily, size=size, level=level, difficulty=difficulty, puzzle=puzzle)

    @property
    def board(self) -> NDArray[np.int8]:
        """Each light's colour, with 0 for dark and `HOLE` for a hole."""
        rows = self.view["rows"]
        return np.array([[HOLE if c == "_" else int(c) for c in row] for row in rows], np.int8)

    @property
    def presses(self) -> int:
        """The presses made, less those taken back."""
        return int(self.view["presses"])

    def press(self, cell: Cell) -> list[Json]:
        """Press a cell."""
        return self._act({"type": "press", "cell": cell_number(cell, self.shape)})

    def hint(self) -> Cell | None:
        """Return the next press of the best known solution, unless the game is finished."""
        return next(iter(self._hint("cell")), None)

    def finish(self) -> list[Json]:
        """Make all the presses of the best known solution."""
        return self._act({"type": "auto_finish"})

    def __str__(self) -> str:
        return _text.lights(self.board)

    def _repr_png_(self) -> bytes:
        return _drawing.lights_png(self.board)
