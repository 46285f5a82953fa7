"""Very fast solvers and engines for Lights Out, Match-3 and Link Pairs.

Shapes are rows and columns, and cells are a row and a column from 0, as in NumPy. Importing
`gridlight.envs` registers the Gymnasium environments.
"""

from gridlight import match3, pairs
from gridlight._arguments import ReadingWarning
from gridlight._fewest import fewest
from gridlight._games import Game, LightsOut, LinkPairs, Match3, load, replay
from gridlight._lights import (
    Solution,
    Unsolvable,
    all_solutions,
    first_row,
    nullity,
    quiet,
    solve,
    verify,
)
from gridlight._native import __version__
from gridlight._picture import Picture, picture
from gridlight._puzzle import HOLE
from gridlight._screenshot import BoardNotFound, Reading, read_picture

__all__ = [
    "HOLE",
    "BoardNotFound",
    "Game",
    "LightsOut",
    "LinkPairs",
    "Match3",
    "Picture",
    "Reading",
    "ReadingWarning",
    "Solution",
    "Unsolvable",
    "__version__",
    "all_solutions",
    "fewest",
    "first_row",
    "load",
    "match3",
    "nullity",
    "pairs",
    "picture",
    "quiet",
    "read_picture",
    "replay",
    "solve",
    "verify",
]
