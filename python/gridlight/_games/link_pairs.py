"""`gridlight.LinkPairs`: a game of Link Pairs under the app's rules."""

import datetime

import numpy as np
from numpy.typing import NDArray

from gridlight import _drawing, _text
from gridlight._arguments import Cell, Shape, rows_and_columns
from gridlight._games.game import Game, Json
from gridlight.pairs import _MAX_SIDE, WALL, Gravity


class LinkPairs(Game):
    """A game of Link Pairs. Its deal can always be cleared."""

    _name = "pairs"

    def __init__(
        self,
        shape: Shape | None = None,
        *,
        layout: str | None = None,
        inside_only: bool = False,
        gravity: Gravity | None = None,
        timed: bool = False,
        level: str | None = None,
        daily: datetime.date | str | None = None,
        seed: int | str | None = None,
    ) -> None:
        """Start a game.

        Args:
            shape: The board's side, or its rows and columns. The default is (10, 6).
            layout: A shaped board with walls instead, such as "pagoda".
            inside_only: Whether paths must stay on the board.
            gravity: Where tiles slide after each move.
            timed: Whether to play against the clock, without undo.
            level: An ID from `levels()`, instead of all the above.
            daily: A date, as in "2027-03-04", whose daily puzzle is dealt whatever the seed.
            seed: Decides the deal. A fresh one by default.
        """
        height, width = (None, None) if shape is None else rows_and_columns(shape, _MAX_SIDE)
        self._start(
            seed,
            daily,
            width=width,
            height=height,
            layout=layout,
            inside_only=inside_only or None,
            gravity=gravity,
            timed=timed or None,
            level=level,
        )

    @property
    def board(self) -> NDArray[np.int32]:
        """Each tile's kind, with 0 for an empty cell and `gridlight.pairs.WALL` for a wall."""
        tiles = np.array(self.view["tiles"], np.int32)
        tiles[self.view["walls"]] = WALL
        return tiles.reshape(self.shape)

    @property
    def lost(self) -> bool:
        """Whether it is proved that no order of moves clears the board. Undo, or shuffle."""
        return bool(self.view["lost"])

    def link(self, first: Cell, second: Cell) -> list[Json]:
        """Clear two tiles. If they do not link, the one event says why."""
        return self._act_on_pair("link", first, second)

    def hint(self) -> tuple[Cell, Cell] | None:
        """Return a pair that links, if any. It keeps the board clearable if a way is known."""
        cells = self._hint("from", "to")
        return (cells[0], cells[1]) if cells else None

    def shuffle(self) -> list[Json]:
        """Rearrange the tiles so that they can be cleared."""
        return self._act({"type": "shuffle"})

    def finish(self) -> list[Json]:
        """Clear the board."""
        return self._act({"type": "auto_finish"})

    def __str__(self) -> str:
        return _text.pairs(self.board)

    def _repr_png_(self) -> bytes:
        return _drawing.png(_drawing.pairs(self.board))
