"""The three games as the app plays them, over the play protocol."""

from gridlight._games.game import Game
from gridlight._games.lights_out import LightsOut
from gridlight._games.link_pairs import LinkPairs
from gridlight._games.match3 import Match3
from gridlight._games.saves import load, replay

__all__ = ["Game", "LightsOut", "LinkPairs", "Match3", "load", "replay"]
