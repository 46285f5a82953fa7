"""The proof of the fewest presses on a Dask cluster. It needs the extra `gridlight[cluster]`."""

from __future__ import annotations

import logging
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING

from gridlight import _native
from gridlight._fewest import Folder, prove
from gridlight._lights import Solution
from gridlight._puzzle import Board, Description, PuzzleOptions

if TYPE_CHECKING:
    from typing_extensions import Unpack

try:
    from dask.system import CPU_COUNT
    from distributed import Client, KilledWorker, LocalCluster

    from gridlight.cluster._driver import Driver
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"gridlight.cluster needs {error.name}: pip install 'gridlight[cluster]'", name=error.name
    ) from error

__all__ = ["fewest"]


class _ReportedSolution(Solution):
    """A solution that prints its count, and how far that is proven, below its presses."""

    def __str__(self) -> str:
        return f"{super().__str__()}\n\ncount {self.count}, {self._proof}"


def fewest(
    board: Board = None,
    client: Client | str | None = None,
    *,
    checkpoint: Folder | None = None,
    time_limit: float | None = None,
    progress: bool | None = None,
    **puzzle: Unpack[PuzzleOptions],
) -> Solution:
    """Prove the fewest presses for a two-colour puzzle, which is given as to `gridlight.solve`.

    A complete proof gives the same presses as `gridlight.fewest`. Printed, the result ends with
    its count and how far that is proven.

    Args:
        client: A Dask client, or a scheduler's address. Without one, a cluster runs on this
            machine's loopback address for the length of the call.
        checkpoint: A folder on this machine that keeps the work, so that this function,
            `gridlight.fewest` or the command can go on from there.
        time_limit: The seconds after which the search ends with its best answer and a lower bound.
        progress: Whether to show a bar. By default, only a terminal or a notebook gets one.

    Raises:
        Unsolvable: There is no solution.
        ValueError: The checkpoint is damaged, in use, or of another job.
        RuntimeError: A worker has another version of Gridlight, or none; or the same task
            keeps losing its workers.
        ConnectionError: The scheduler was lost.
    """
    if not isinstance(client, Client | str | None):
        raise TypeError(f"client must be a Client or an address, not {type(client).__name__}")
    if isinstance(client, Client) and client.asynchronous:
        raise ValueError("client must not be asynchronous")
    if time_limit is not None and not time_limit >= 0:
        raise ValueError(f"time_limit must be a number of seconds from 0 up, not {time_limit}")

    def search(proof: _native.Proof, description: Description) -> None:
        findings = [] if checkpoint is None else proof.resume(checkpoint, True)
        if proof.progress() is not None:
            with _connected(client) as connected:
                try:
                    Driver(connected, proof, description).run(findings, time_limit, progress)
                except KilledWorker as error:
                    raise RuntimeError(_workers_keep_dying(error, checkpoint)) from error

    return _ReportedSolution(**vars(prove(search, board, puzzle)))


def _workers_keep_dying(error: KilledWorker, checkpoint: Folder | None) -> str:
    advice = (
        "Give a checkpoint folder to keep the work of such a run"
        if checkpoint is None
        else f"Run the search again to go on from its checkpoint in {checkpoint}"
    )
    return (
        f"a task keeps losing its workers, last {error.last_worker.address}. Their logs may say"
        f" why, such as a lack of memory. {advice}"
    )


@contextmanager
def _connected(client: Client | str | None) -> Iterator[Client]:
    """Yield a client, and afterwards close whatever was started for it."""
    if isinstance(client, Client):
        yield client
        return
    scheduler = _local_cluster() if client is None else nullcontext(client)
    with scheduler as address, Client(address, set_as_default=False) as connected:
        yield connected


def _local_cluster() -> LocalCluster:
    # Units release the GIL, so one worker in this process can use every core. It holds the lists
    # once, and a script needs no `__main__` guard.
    return LocalCluster(
        host="127.0.0.1",
        protocol="tcp",
        processes=False,
        n_workers=1,
        threads_per_worker=CPU_COUNT,
        memory_limit=0,
        silence_logs=logging.ERROR,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
    )
