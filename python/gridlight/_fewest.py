"""Proofs of the fewest presses that can be stopped and taken up again."""

import os
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from typing import Any, TypeAlias

from numpy.typing import ArrayLike

from gridlight import _native
from gridlight._arguments import Shape
from gridlight._lights import Solution, puzzle, rules, solve

Folder: TypeAlias = str | os.PathLike[str]
Recipe: TypeAlias = tuple[Any, Any, tuple[int, bool, str]]
"""The arguments that begin a proof."""


def fewest(
    board: Shape | str | ArrayLike,
    *,
    goal: str | ArrayLike | None = None,
    colours: int = 2,
    wrap: bool = False,
    pattern: str | ArrayLike = "plus",
    checkpoint: Folder | None = None,
    time_limit: float | None = None,
    threads: int | None = None,
) -> Solution:
    """Prove the fewest presses for a puzzle, which is given as to `solve`.

    Args:
        checkpoint: A folder that keeps the work on two-colour puzzles, so that this function,
            `gridlight.cluster.fewest` or the command can go on from there.
        time_limit: The seconds after which the search ends with its best answer and a lower bound.
        threads: How many to use, if not one for each core.

    Raises:
        Unsolvable: There is no solution.
        ValueError: The checkpoint is damaged, in use, or of another job.
    """
    given: dict[str, Any] = {"goal": goal, "colours": colours, "wrap": wrap, "pattern": pattern}
    if checkpoint is None:
        return solve(board, **given, search="fewest", time_limit=time_limit, threads=threads)

    def search(proof: _native.Proof, _: Recipe) -> None:
        proof.resume(checkpoint, False)
        proof.run(time_limit, threads)

    return prove(search, board, **given)


def prove(
    search: Callable[[_native.Proof, Recipe], None],
    board: Shape | str | ArrayLike,
    goal: str | ArrayLike | None,
    colours: int,
    wrap: bool,
    pattern: str | ArrayLike,
) -> Solution:
    """Begin a proof, let `search` take it as far as it will, and return what is then known."""
    first = solve(board, goal=goal, colours=colours, wrap=wrap, pattern=pattern, search="any")
    recipe = (*puzzle(board, goal), rules(colours, wrap, pattern))
    with closing(_native.Proof(*recipe)) as proof:
        search(proof, recipe)
    lower_bound, count = proof.bounds()
    lower_bound = max(lower_bound, first.lower_bound)
    return replace(first, presses=proof.presses(), count=count, lower_bound=lower_bound)
