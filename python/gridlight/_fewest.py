"""Proofs of the fewest presses that can be stopped and taken up again."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from typing import TYPE_CHECKING, TypeAlias

from gridlight import _native
from gridlight._lights import Solution, solve_described
from gridlight._puzzle import Board, Description, PuzzleOptions, describe

if TYPE_CHECKING:
    from typing_extensions import Unpack

Folder: TypeAlias = str | os.PathLike[str]


def fewest(
    board: Board = None,
    *,
    checkpoint: Folder | None = None,
    time_limit: float | None = None,
    threads: int | None = None,
    **puzzle: Unpack[PuzzleOptions],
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
    if checkpoint is None:
        return solve_described(*describe(board, **puzzle), "fewest", None, time_limit, threads)[0]

    def search(proof: _native.Proof, _: Description) -> None:
        proof.resume(checkpoint, False)
        proof.run(time_limit, threads)

    return prove(search, board, puzzle)


def prove(
    search: Callable[[_native.Proof, Description], None], board: Board, puzzle: PuzzleOptions
) -> Solution:
    """Begin a proof, let `search` take it as far as it will, and return what is then known."""
    description, vertices = describe(board, **puzzle)
    [first] = solve_described(description, vertices, "any", None, None, None)
    with closing(_native.Proof(description)) as proof:
        search(proof, description)
    lower_bound, count = proof.bounds()
    return replace(
        first,
        presses=proof.presses().reshape(first.presses.shape),
        count=count,
        lower_bound=max(lower_bound, first.lower_bound),
    )
