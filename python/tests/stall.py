"""A preload that lets a test catch a Dask worker in the middle of a proof.

Once a proof is two phases in, the first worker to find a file `trap` renames it `held-PID`, and
keeps back its findings for as long as that is there. Each task that does units is noted in `tasks`.
"""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from gridlight.cluster import _worker


def stalling(
    work: Callable[..., _worker.Report], run: str, units: bytes, needed: int, chunks: list[bytes]
) -> _worker.Report:
    report = work(run, units, needed, chunks)
    if report.units_done:
        with Path("tasks").open("a") as tasks:
            tasks.write(f"{os.getpid()} {units.hex()}\n")
        if needed > 2:
            with suppress(FileNotFoundError):
                held = Path("trap").rename(f"held-{os.getpid()}")
                while held.exists():
                    time.sleep(0.05)
    return report


def dask_setup(_: object) -> None:
    _worker.work = partial(stalling, _worker.work)
