"""Wrappers that one-hot encode the categorical parts of an observation, such as tile kinds."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.utils import RecordConstructorArgs
from gymnasium.vector import VectorEnv, VectorObservationWrapper
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray


class OneHot(gymnasium.ObservationWrapper[Any, Any, Any], RecordConstructorArgs):
    """Gives a board a plane for each value that a cell can have, in rising order, but none for 0.

    A Match-3 `board` becomes the planes of its kinds and then those of its types. Each of the
    `goals` becomes a row in the same way. The rest of an observation counts things, and stays.
    """

    def __init__(self, env: gymnasium.Env[Any, Any]) -> None:
        RecordConstructorArgs.__init__(self)
        super().__init__(env)
        self._encoder = _Encoder(env.observation_space)
        self.observation_space = self._encoder.space

    def observation(self, observation: Any) -> Any:
        """Encode an observation."""
        return self._encoder.encode(observation)


class VectorOneHot(VectorObservationWrapper[Any, Any, Any, Any]):
    """`OneHot` for a vector. As with Gymnasium's own, that must not autoreset in the same step."""

    def __init__(self, env: VectorEnv[Any, Any, Any]) -> None:
        super().__init__(env)
        self._encoder = _Encoder(env.single_observation_space)
        self.single_observation_space = self._encoder.space
        self.observation_space = batch_space(self._encoder.space, env.num_envs)

    def observations(self, observations: Any) -> Any:
        """Encode a batch of observations."""
        return self._encoder.encode(observations)


class _Encoder:
    """Encodes the observations of one space, singly or in batches."""

    def __init__(self, space: spaces.Space[Any]) -> None:
        parts = dict(space) if isinstance(space, spaces.Dict) else {"board": space}
        board, goals = parts.get("board"), parts.get("goals")
        if not (isinstance(board, spaces.Box) and board.dtype.kind == "i" and board.low.ndim > 1):
            raise TypeError(f"expected the observations of a Gridlight environment, not {space}")
        self._is_layered = board.low.ndim == 3
        shape = board.shape[-2:]
        lows, highs = board.low.reshape(-1, *shape), board.high.reshape(-1, *shape)
        self._values = [_values(low, high) for low, high in zip(lows, highs, strict=True)]
        parts["board"] = spaces.Box(0, 1, (sum(map(len, self._values)), *shape), np.int8)
        if isinstance(goals, spaces.Box):
            self._goals = _values(goals.low, goals.high)
            parts["goals"] = spaces.Box(0, 1, (*goals.shape, len(self._goals)), np.int8)
        self.space = spaces.Dict(parts) if isinstance(space, spaces.Dict) else parts["board"]

    def encode(self, observation: Any) -> Any:
        if not isinstance(observation, dict):
            return self._planes(observation)
        encoded = observation | {"board": self._planes(observation["board"])}
        if "goals" in observation:
            encoded["goals"] = (observation["goals"][..., None] == self._goals).view(np.int8)
        return encoded

    def _planes(self, board: NDArray[Any]) -> NDArray[np.int8]:
        layers = board if self._is_layered else board[..., None, :, :]
        planes = [
            layers[..., index : index + 1, :, :] == values[:, None, None]
            for index, values in enumerate(self._values)
        ]
        return np.concatenate(planes, axis=-3).view(np.int8)


def _values(low: NDArray[Any], high: NDArray[Any]) -> NDArray[Any]:
    values = range(int(low.min()), int(high.max()) + 1)
    return np.array([value for value in values if value], low.dtype)
