"""What the environments share: seeds, options, action masks and rendering."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, TypeAlias, TypeVar

import gymnasium
import numpy as np
from numpy.typing import NDArray

from gridlight._arguments import warn
from gridlight._sprites import Pixels

Info: TypeAlias = dict[str, Any]
Observation = TypeVar("Observation")

RENDERING: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}


def checked_render_mode(mode: str | None) -> str | None:
    """Return the mode, if there is such a one."""
    if mode is not None and mode not in RENDERING["render_modes"]:
        raise ValueError(f"render_mode must be 'ansi' or 'rgb_array', not {mode!r}")
    return mode


def plain_seed(seed: int | None) -> int | None:
    """Turn a NumPy integer into Python's, the only kind that Gymnasium takes as a seed."""
    return int(seed) if isinstance(seed, np.integer) else seed


class BoardEnv(gymnasium.Env[Observation, Any], ABC):
    """A game on a board, with numbered actions."""

    metadata = RENDERING

    _options: ClassVar[tuple[str, ...]] = ()
    """The options of `reset`."""

    def action_masks(self) -> NDArray[np.bool_]:
        """Tell which actions would change the board, as masking agents ask."""
        return self._mask().astype(bool)

    def render(self) -> Any:
        """Return the board as text or as pixels, by the render mode."""
        if self.render_mode is None:
            return None
        return self._text() if self.render_mode == "ansi" else self._pixels()

    def _known_options(self, options: Info | None) -> Info:
        """Return the options of a reset, with a warning of each that has no meaning here."""
        if not options:
            return {}
        known = " and ".join(map(repr, self._options)) or "none"
        unknown = (key for key in options if key not in self._options)
        name = type(self).__name__
        warn([f"{name} ignores the option {key!r}: it has {known}" for key in unknown], UserWarning)
        return options

    @abstractmethod
    def _mask(self) -> NDArray[np.int8]: ...

    @abstractmethod
    def _text(self) -> str: ...

    @abstractmethod
    def _pixels(self) -> Pixels: ...
