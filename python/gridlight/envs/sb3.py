"""Lets Stable-Baselines3 train on the native Match-3 vectors. It needs that package."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from numpy.typing import NDArray

from gridlight.envs._board_env import Info
from gridlight.envs._table_vector import TableVectorEnv

try:
    from stable_baselines3.common.vec_env.base_vec_env import VecEnv, VecEnvIndices
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"gridlight.envs.sb3 needs {error.name}: pip install sb3-contrib", name=error.name
    ) from error

__all__ = ["SB3VecEnv"]


class SB3VecEnv(VecEnv):  # type: ignore[misc, unused-ignore]
    """Gives what `DummyVecEnv` would give for the single environments of a native vector."""

    def __init__(self, envs: VectorEnv[Any, Any, Any]) -> None:
        """Take a Match-3 vector from `gymnasium.make_vec`, with any wrappers or autoreset mode."""
        vector = getattr(envs, "unwrapped", None)
        if not isinstance(vector, TableVectorEnv):
            raise TypeError(f"expected a native Match-3 vector from gymnasium.make_vec, not {envs}")
        self._envs, self._vector = envs, vector
        super().__init__(envs.num_envs, envs.single_observation_space, envs.single_action_space)
        self.metadata["render_fps"] = envs.metadata["render_fps"]

    def reset(self) -> Any:
        """Start all episodes, with any seeds and options that were set since the last reset."""
        # Each distinct set of options takes one call, with a mask of those who share it.
        groups = {id(options) if options else None: options for options in self._options}
        for key, options in groups.items():
            chosen = np.array([(id(own) if own else None) == key for own in self._options])
            masked = options if chosen.all() else options | {"reset_mask": chosen}
            observations, info = self._envs.reset(seed=self._seeds, options=masked)
            self._keep_reset_infos(_rows(info, self.num_envs), chosen)
        self._reset_seeds()
        self._reset_options()
        return observations

    def step_async(self, actions: NDArray[Any]) -> None:
        """Take the actions for `step_wait`."""
        self._actions = actions

    def step_wait(self) -> tuple[Any, NDArray[np.float32], NDArray[np.bool_], list[Info]]:
        """Step, and start the next episode wherever one ends."""
        observations, rewards, terminated, truncated, info = self._envs.step(self._actions)
        dones = terminated | truncated
        infos = _rows(info, self.num_envs)
        ended = np.flatnonzero(dones).tolist()
        if self._vector.autoreset_mode is AutoresetMode.SAME_STEP:
            for index in ended:
                last, final = infos[index].pop("final_obs"), infos[index].pop("final_info")
                self.reset_infos[index] = {key: infos[index][key] for key in final}
                infos[index] |= final | {"terminal_observation": last}
        elif ended:
            for index in ended:
                infos[index]["terminal_observation"] = _row(observations, index)
            observations, info = self._envs.reset(options={"reset_mask": dones})
            self._keep_reset_infos(_rows(info, self.num_envs), dones)
        for each, is_cut_short in zip(infos, (truncated & ~terminated).tolist(), strict=True):
            each["TimeLimit.truncated"] = is_cut_short
        return observations, rewards.astype(np.float32), dones, infos

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        """Get an attribute of some environments."""
        return [self._vector._attribute(index, attr_name) for index in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        """Set an attribute of some environments to one value."""
        for index in self._get_indices(indices):
            self._vector._set_attribute(index, attr_name, value)

    def env_method(
        self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any
    ) -> list[Any]:
        """Call a method of some environments."""
        if method_name == "action_masks" and indices is None:
            return list(self._vector.action_masks(*args, **kwargs))
        return [method(*args, **kwargs) for method in self.get_attr(method_name, indices)]

    def env_is_wrapped(
        self,
        wrapper_class: type[gymnasium.Wrapper[Any, Any, Any, Any]],
        indices: VecEnvIndices = None,
    ) -> list[bool]:
        """Say no for each environment. For the statistics of a `Monitor`, use `VecMonitor`."""
        return [False for _ in self._get_indices(indices)]

    def get_images(self) -> Sequence[NDArray[Any] | None]:
        """Draw each board, if the render mode is "rgb_array"."""
        is_drawn = self.render_mode == "rgb_array"
        return self.env_method("render") if is_drawn else [None] * self.num_envs

    def close(self) -> None:
        """Close the vector."""
        self._envs.close()

    def _keep_reset_infos(self, infos: list[Info], chosen: NDArray[np.bool_]) -> None:
        for index in np.flatnonzero(chosen).tolist():
            self.reset_infos[index] = infos[index]


def _row(observations: Any, index: int) -> Any:
    if isinstance(observations, dict):
        return {key: _row(rows, index) for key, rows in observations.items()}
    return observations[index].copy()


def _rows(info: Info, count: int) -> list[Info]:
    """Turn a vector's info into one for each environment, faster than `DictInfoToList` does."""
    rows: list[Info] = [{} for _ in range(count)]
    for key, column in info.items():
        if key.startswith("_"):
            continue
        has = info.get(f"_{key}")
        values = _rows(column, count) if isinstance(column, dict) else column
        if isinstance(values, np.ndarray) and values.ndim == 1:
            values = values.tolist()
        for index in range(count) if has is None else np.flatnonzero(has).tolist():
            rows[index][key] = values[index]
    return rows
