"""Very fast solvers and engines for Lights Out, Match-3 and Link Pairs."""

from gridlight._native import __version__

__all__ = ["__version__"]
