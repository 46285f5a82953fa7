"""What the environments share: action masks and rendering."""

from abc import ABC, abstractmethod
from typing import Any, TypeAlias, TypeVar

import gymnasium
import numpy as np
from numpy.typing import NDArray

from gridlight._sprites import Pixels

Info: TypeAlias = dict[str, Any]
Observation = TypeVar("Observation")

RENDERING: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}


def checked_render_mode(mode: str | None) -> str | None:
    """Return the mode, if there is such a one."""
    if mode is not None and mode not in RENDERING["render_modes"]:
        raise ValueError(f"render_mode must be 'ansi' or 'rgb_array', not {mode!r}")
    return mode


class BoardEnv(gymnasium.Env[Observation, Any], ABC):
    """A game on a board, with numbered actions."""

    metadata = RENDERING

    def action_masks(self) -> NDArray[np.bool_]:
        """Tell which actions would change the board, as masking agents ask."""
        return self._mask().astype(bool)

    def render(self) -> Any:
        """Return the board as text or as pixels, by the render mode."""
        if self.render_mode is None:
            return None
        return self._text() if self.render_mode == "ansi" else self._pixels()

    @abstractmethod
    def _mask(self) -> NDArray[np.int8]: ...

    @abstractmethod
    def _text(self) -> str: ...

    @abstractmethod
    def _pixels(self) -> Pixels: ...
