"""The Link Pairs environment."""

from typing import cast

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from gridlight import _drawing, _native, _text, pairs
from gridlight._arguments import Shape, checked_grid, checked_int
from gridlight._sprites import Pixels
from gridlight.envs._board_env import BoardEnv, Info, checked_render_mode, plain_seed

Tiles = NDArray[np.int32]


class LinkPairsEnv(BoardEnv[Tiles]):
    """Clear a board, which can always be done from its deal.

    An observation is the board. An action is `first * cells + second`, for two cells in reading
    order, and its reward is the tiles that it clears: 2 or 0. An episode ends when no pair links.
    """

    _options = ("board",)

    def __init__(
        self,
        *,
        shape: Shape = (10, 6),
        kinds: int | None = None,
        inside_only: bool = False,
        gravity: pairs.Gravity = "none",
        render_mode: str | None = None,
    ) -> None:
        """Choose the deal, as for `gridlight.pairs.deal`."""
        self.render_mode = checked_render_mode(render_mode)
        self._shape, self._kinds = shape, kinds
        self._inside_only, self._gravity = inside_only, gravity
        tiles = self._tiles = self._deal(0)
        self.observation_space = spaces.Box(0, tiles.max(), tiles.shape, np.int32)
        self.action_space = spaces.Discrete(tiles.size**2)

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Tiles, Info]:
        """Deal a board, or take `options["board"]`, which may be one that cannot be cleared."""
        board = self._known_options(options).get("board")
        tiles = None if board is None else self._checked(board)
        super().reset(seed=plain_seed(seed))
        self._tiles = self._deal(int(self.np_random.integers(2**63))) if tiles is None else tiles
        return self._tiles.copy(), {"action_mask": self._mask()}

    def step(self, action: int) -> tuple[Tiles, float, bool, bool, Info]:
        """Clear a pair, if it links."""
        cells, board = self._tiles.size, self._board()
        pair = divmod(checked_int("action", action, 0, cells**2 - 1), cells)
        links = board.path(pair) is not None
        if links:
            self._tiles = board.link(pair)
        mask = self._mask()
        return self._tiles.copy(), 2.0 * links, not mask.any(), False, {"action_mask": mask}

    def _deal(self, seed: int) -> Tiles:
        return pairs.deal(
            self._shape,
            kinds=self._kinds,
            inside_only=self._inside_only,
            gravity=self._gravity,
            seed=seed,
        )

    def _checked(self, board: ArrayLike) -> Tiles:
        space = cast(spaces.Box, self.observation_space)
        tiles = checked_grid("board", board, int(space.high.max()), np.int32, low=0)
        if tiles.shape != space.shape:
            raise ValueError(f"the board must have shape {space.shape}, not {tiles.shape}")
        if not _native.PairsBoard(tiles, self._inside_only, self._gravity).legal_pairs():
            raise ValueError("no pair of the board links")
        return tiles

    def _board(self) -> _native.PairsBoard:
        return _native.PairsBoard(self._tiles, self._inside_only, self._gravity)

    def _mask(self) -> NDArray[np.int8]:
        mask = np.zeros((self._tiles.size, self._tiles.size), np.int8)
        for first, second in self._board().legal_pairs():
            mask[first, second] = mask[second, first] = 1
        return mask.ravel()

    def _text(self) -> str:
        return _text.pairs(self._tiles)

    def _pixels(self) -> Pixels:
        return _drawing.pairs(self._tiles)
