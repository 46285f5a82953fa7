"""Gymnasium environments for the three games. Importing this registers them.

`gridlight/LightsOut-v0`, `gridlight/Match3-v0`, `gridlight/Match3Levels-v0` and
`gridlight/LinkPairs-v0` all put an `action_mask` in their info, and render as `ansi` or
`rgb_array`. `gridlight.envs.sb3` adapts the Match-3 vectors to Stable-Baselines3.
"""

try:
    from gymnasium import register
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("gridlight.envs needs Gymnasium: install gridlight[gym]") from error

from gridlight.envs._levels import Match3LevelsEnv, Match3LevelsVectorEnv
from gridlight.envs._lights_out import LightsOutEnv
from gridlight.envs._link_pairs import LinkPairsEnv
from gridlight.envs._match3 import Match3Env
from gridlight.envs._match3_vector import Match3VectorEnv
from gridlight.envs._one_hot import OneHot, VectorOneHot

__all__ = [
    "LightsOutEnv",
    "LinkPairsEnv",
    "Match3Env",
    "Match3LevelsEnv",
    "Match3LevelsVectorEnv",
    "Match3VectorEnv",
    "OneHot",
    "VectorOneHot",
]

register("gridlight/LightsOut-v0", f"{__name__}:LightsOutEnv", max_episode_steps=200)
register("gridlight/LinkPairs-v0", f"{__name__}:LinkPairsEnv", max_episode_steps=1000)
register(
    "gridlight/Match3-v0", f"{__name__}:Match3Env", vector_entry_point=f"{__name__}:Match3VectorEnv"
)
register(
    "gridlight/Match3Levels-v0",
    f"{__name__}:Match3LevelsEnv",
    vector_entry_point=f"{__name__}:Match3LevelsVectorEnv",
)
