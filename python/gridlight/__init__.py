"""Very fast solvers and engines for Lights Out, Match-3 and Link Pairs.

Shapes are rows and columns, and cells are a row and a column from 0, as in NumPy. Importing
`gridlight.envs` registers the Gymnasium environments.
"""

from gridlight import match3, pairs
from gridlight._fewest import fewest
from gridlight._games import Game, LightsOut, LinkPairs, Match3, load, replay
from gridlight._lights import HOLE, Solution, Unsolvable, first_row, nullity, solve, verify
from gridlight._native import __version__
from gridlight._picture import Picture, picture

__all__ = [
    "HOLE",
    "Game",
    "LightsOut",
    "LinkPairs",
    "Match3",
    "Picture",
    "Solution",
    "Unsolvable",
    "__version__",
    "fewest",
    "first_row",
    "load",
    "match3",
    "nullity",
    "pairs",
    "picture",
    "replay",
    "solve",
    "verify",
]
