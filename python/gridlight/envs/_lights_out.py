"""The Lights Out environment."""

from collections.abc import Iterable

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from gridlight import _drawing, _native, _text
from gridlight._arguments import (
    Cell,
    Shape,
    cell_number,
    checked_grid,
    checked_int,
    refuse_cells,
    rows_and_columns,
)
from gridlight._lights import solve
from gridlight._puzzle import HOLE, Cells, rules
from gridlight._sprites import Pixels
from gridlight.envs._board_env import BoardEnv, Info, checked_render_mode, plain_seed


class LightsOutEnv(BoardEnv[Cells]):
    """Turn off a random board, which always has a solution.

    An observation is the board, and an action is a cell in reading order. Each step is rewarded
    with -1, so the best return is that of the fewest presses.
    """

    _options = ("board",)

    def __init__(
        self,
        *,
        shape: Shape = 5,
        holes: Iterable[Cell] = (),
        colours: int = 2,
        wrap: bool = False,
        pattern: str | ArrayLike = "plus",
        scramble: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        """Choose the rules, as for `gridlight.solve`.

        Args:
            shape: The board's side, or its rows and columns, up to 100.
            holes: The cells that are no part of it.
            colours: From 2 to 10.
            wrap: Whether opposite edges are joined.
            pattern: The lights that a press changes.
            scramble: Deals boards that need at most so many presses, rather than any solvable one.
            render_mode: "ansi" or "rgb_array".
        """
        self.render_mode = checked_render_mode(render_mode)
        board = self._board = np.zeros(rows_and_columns(shape, _native.MAX_PLAYED_SIDE), np.int8)
        board.put([cell_number(hole, board.shape) for hole in holes], HOLE)
        reach = _native.reach(board, rules(colours, "torus" if wrap else "plane", pattern))
        self._reach = [np.array(lights, np.intp) for lights in reach]
        self._buttons = np.array([len(lights) > 0 for lights in reach], np.int8)
        if not self._buttons.any():
            raise ValueError("no press changes a light of this board")
        self._colours, self._wrap, self._pattern = colours, wrap, pattern
        self._scramble = None if scramble is None else checked_int("scramble", scramble, 1, 100_000)
        self.observation_space = spaces.Box(board.min(), colours - 1, board.shape, np.int8)
        self.action_space = spaces.Discrete(board.size)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Cells, Info]:
        """Deal a board, or take `options["board"]`, which is an array like an observation."""
        board = self._known_options(options).get("board")
        if board is not None:
            self._board = self._checked(board)
        super().reset(seed=plain_seed(seed))
        if board is None:
            self._deal()
        return self._board.copy(), {"action_mask": self._mask()}

    def step(self, action: int) -> tuple[Cells, float, bool, bool, Info]:
        """Press a cell."""
        self._press(checked_int("action", action, 0, self._board.size - 1), 1)
        return self._board.copy(), -1.0, self._is_dark(), False, {"action_mask": self._mask()}

    def _deal(self) -> None:
        """Take back random presses from a dark board."""
        buttons = np.flatnonzero(self._buttons)
        self._board[self._board > 0] = 0
        if self._scramble is None:
            presses = buttons.repeat(self.np_random.integers(self._colours, size=buttons.size))
        else:
            presses = self.np_random.choice(buttons, self._scramble)
        for button in presses.tolist():
            self._press(button, -1)
        if self._is_dark():
            self._press(self.np_random.choice(buttons), -1)

    def _checked(self, board: ArrayLike) -> Cells:
        cells = checked_grid("board", board, self._colours - 1, np.int8)
        if cells.shape != self._board.shape:
            raise ValueError(f"the board must have shape {self._board.shape}, not {cells.shape}")
        refuse_cells(
            (cells == HOLE) != (self._board == HOLE), "the holes must be the environment's"
        )
        if cells.max() <= 0:
            raise ValueError("the board is dark already")
        solve(cells, search="any", colours=self._colours, wrap=self._wrap, pattern=self._pattern)
        return cells

    def _press(self, button: int, times: int) -> None:
        lights = self._reach[button]
        self._board.put(lights, (self._board.take(lights) + times) % self._colours)

    def _is_dark(self) -> bool:
        return bool(self._board.max() <= 0)

    def _mask(self) -> NDArray[np.int8]:
        return self._buttons.copy()

    def _text(self) -> str:
        return _text.lights(self._board)

    def _pixels(self) -> Pixels:
        return _drawing.lights(self._board)
