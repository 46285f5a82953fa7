"""One proof on two one-thread Dask workers, beside one worker and one plain thread.

The scheduler and each worker are processes of their own, on loopback. The time is the whole call's.
Usage: python benches/python/cluster.py [ROWSxCOLUMNS] [turns]
"""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

import numpy as np
from distributed import Client

import gridlight
from gridlight import cluster

SHAPE = "119x135"
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]

Run = tuple[float, gridlight.Solution]


@contextmanager
def real_cluster(workers: int) -> Iterator[Client]:
    """Start `dask scheduler` and some `dask worker` processes."""
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        contact = str(Path(folder, "scheduler.json"))
        for command in [["scheduler", "--port=0"]] + workers * [
            ["worker", "--nthreads=1", "--no-nanny"]
        ]:
            arguments = [sys.executable, "-m", "dask", *command, *LOOPBACK]
            process = subprocess.Popen(
                [*arguments, "--scheduler-file", contact], stderr=subprocess.DEVNULL
            )
            stack.callback(process.wait)
            stack.callback(process.kill)
        with Client(scheduler_file=contact) as client:
            client.wait_for_workers(workers)
            yield client


def timed(prove: Callable[[], gridlight.Solution]) -> Run:
    """Return the seconds that a proof takes, and its answer."""
    start = time.perf_counter()
    solution = prove()
    return time.perf_counter() - start, solution


def on_workers(shape: tuple[int, int], workers: int) -> Run:
    """Time a proof on a fresh cluster."""
    with real_cluster(workers) as client:
        return timed(partial(cluster.fewest, shape, client))


def main(size: str = SHAPE, turns: str = "3") -> None:
    """Let the contenders take turns, and print their medians."""
    rows, columns = map(int, size.split("x"))
    shape = rows, columns
    contenders: dict[str, Callable[[], Run]] = {
        "one thread": lambda: timed(partial(gridlight.fewest, shape, threads=1)),
        "one worker": lambda: on_workers(shape, 1),
        "two workers": lambda: on_workers(shape, 2),
    }
    times: dict[str, list[float]] = {name: [] for name in contenders}
    first = None
    for _ in range(int(turns)):
        for name, contender in contenders.items():
            seconds, solution = contender()
            first = first or solution
            assert solution.proven_fewest
            assert gridlight.verify(shape, solution)
            assert np.array_equal(solution, first)
            times[name].append(seconds)
            print(f"{name}: {solution.count} presses in {seconds:.1f} s", file=sys.stderr)
    medians = {name: statistics.median(seconds) for name, seconds in times.items()}
    print(f"| {size} | seconds | speed beside one worker |\n| --- | ---: | ---: |")
    for name, seconds in medians.items():
        print(f"| {name} | {seconds:.1f} | {medians['one worker'] / seconds:.2f} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
