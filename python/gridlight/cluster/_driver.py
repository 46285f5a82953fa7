"""The client's side of a search for the fewest presses on a Dask cluster.

The search is a series of phases, each cut into independent units of work. The driver submits the
units in batches and merges their results, the findings. A worker needs the puzzle and the findings
of all earlier phases, which it is sent in chunks of a few megabytes.
"""

import asyncio
import logging
import math
import pickle
import time
import uuid
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from typing import Any, TypeAlias

from distributed import Client, Future, KilledWorker, as_completed, fire_and_forget
from tqdm.auto import tqdm

from gridlight import _native
from gridlight._puzzle import Description
from gridlight.cluster import _worker
from gridlight.cluster._batches import Batches
from gridlight.cluster._calls import on_worker

Task: TypeAlias = "Future[Any]"

TASKS_A_THREAD = 2
RECOUNT_SECONDS = 2.0
CHUNK_BYTES = 1 << 22
RESUBMISSIONS = 2
"""How often a batch is submitted again after Dask gave it up for the workers that it lost."""

log = logging.getLogger("gridlight.cluster")


class Driver:
    """One run of a proof on a cluster.

    Tasks depend on nothing, so Dask places them by load alone. A worker that is behind says so,
    and gets its task back with the chunks that it lacks.
    """

    def __init__(self, client: Client, proof: _native.Proof, description: Description) -> None:
        self._client, self._proof = client, proof
        self._run = uuid.uuid4().hex
        self._work = on_worker("work")
        self._tasks: dict[Task, list[bytes]] = {}
        self._chunks: list[Task] = []
        self._unsent = bytearray(pickle.dumps(description))
        self._workers: set[str] = set()
        self._threads, self._counted_at = 0, -math.inf

    def run(self, findings: list[bytes], time_limit: float | None, progress: bool | None) -> None:
        """Work until the search is over or the time is up. Takes over the findings so far."""
        deadline = time.monotonic() + (math.inf if time_limit is None else time_limit)
        hidden = None if progress is None else not progress
        try:
            self._send_chunk()
            findings.reverse()
            while findings:
                self._record(findings.pop())
            with tqdm(disable=hidden, unit=" units", leave=False, mininterval=0.5) as bar:
                while (place := self._proof.progress()) and time.monotonic() < deadline:
                    self._run_phase(*place, deadline, bar)
        finally:
            self._release()

    def _run_phase(
        self, phase: int, done: int, unit_count: int, deadline: float, bar: "tqdm[Any]"
    ) -> None:
        self._send_chunk()
        chunks = self._chunks.copy()
        batches = Batches(self._proof, unit_count)
        start, units_done, work_seconds = time.monotonic(), 0, 0.0
        given_up: Counter[bytes] = Counter()
        finished = as_completed(loop=self._client.loop, timeout=_seconds_until(deadline))
        bar.set_description(f"phase {phase + 1}", refresh=False)
        bar.initial = done
        bar.reset(unit_count)
        bar.n = bar.last_print_n = done

        while self._is_in(phase) and time.monotonic() < deadline:
            while len(self._tasks) < (window := self._window()) and (batch := batches.take(window)):
                finished.add(self._submit(batch, len(chunks)))
            with _scheduler_needed():
                try:
                    task = next(finished)
                    # A result that was lost with its worker is made again, which takes time.
                    worker, report = task.result(_seconds_until(deadline))
                except asyncio.TimeoutError:
                    continue
                except KilledWorker:
                    batch = self._retire(task)
                    given_up[batch[0]] += 1
                    if given_up[batch[0]] > RESUBMISSIONS:
                        raise
                    log.warning("a task lost too many workers for Dask, and is submitted again")
                    # The task may have failed for a chunk that Dask gave up.
                    self._client.retry([each for each in chunks if each.status == "error"])
                    finished.add(self._submit(batch, len(chunks)))
                    continue
            self._workers.add(worker)
            batch = self._retire(task)
            if not report.units_done:
                lacking = chunks[report.chunks_held :]
                finished.add(self._submit(batch, len(chunks), lacking, worker))
                continue
            self._merge(report.findings, worker)
            batches.record_result(batch, report.units_done, report.seconds)
            units_done, work_seconds = units_done + report.units_done, work_seconds + report.seconds
            bar.set_postfix_str(self._bounds(), refresh=False)
            bar.update(report.units_done)

        log.info(
            "phase %d: did %d of its %d units in %.1f s, with %.1f s of work; %s",
            *(phase + 1, units_done, unit_count, time.monotonic() - start, work_seconds),
            self._bounds(),
        )

    def _is_in(self, phase: int) -> bool:
        place = self._proof.progress()
        return place is not None and place[0] == phase

    def _submit(
        self, batch: list[bytes], needed: int, lacking: Sequence[Task] = (), to: str | None = None
    ) -> Task:
        task = self._client.submit(
            self._work,
            *(self._run, b"".join(batch), needed, list(lacking)),
            pure=False,
            workers=to,
            allow_other_workers=to is not None,
        )
        self._tasks[task] = batch
        return task

    def _retire(self, task: Task) -> list[bytes]:
        """Release a finished task, and return its batch.

        Otherwise its finalizer would, and Python ignores a Ctrl-C that comes during a finalizer.
        """
        task.release()
        return self._tasks.pop(task)

    def _merge(self, findings: bytes, worker: str) -> None:
        try:
            self._proof.merge(findings)
        except ValueError as error:
            raise RuntimeError(f"the findings of worker {worker} are refused: {error}") from error
        self._record(findings)

    def _record(self, findings: bytes) -> None:
        self._unsent += findings
        if len(self._unsent) >= CHUNK_BYTES:
            self._send_chunk()

    def _send_chunk(self) -> None:
        if self._unsent:
            # Unlike scattered data, a task's result is made again when its worker is lost.
            key = f"gridlight-chunk-{uuid.uuid4().hex}"
            self._chunks.append(
                self._client.submit(bytes, bytes(self._unsent), key=key, priority=1)
            )
            self._unsent.clear()

    def _window(self) -> int:
        """Return how many tasks may be out at once. It follows the workers as they come and go."""
        if time.monotonic() > self._counted_at + RECOUNT_SECONDS:
            with _scheduler_needed():
                self._threads = sum(self._client.nthreads().values())
            self._counted_at = time.monotonic()
            if not self._threads:
                log.warning("waiting for a worker to join the cluster")
        return TASKS_A_THREAD * max(self._threads, 1)

    def _bounds(self) -> str:
        return "{} to {} presses".format(*self._proof.bounds())

    def _release(self) -> None:
        """Give back the cluster's time and memory, without waiting for any worker."""
        for task in [*self._tasks, *self._chunks]:
            task.release()
        _worker.end(self._run)
        if self._client.status == "running":
            end = on_worker("end")
            for worker in self._workers:
                fire_and_forget(
                    self._client.submit(
                        end, self._run, pure=False, workers=worker, allow_other_workers=True
                    )
                )


def _seconds_until(deadline: float) -> float | None:
    return None if deadline == math.inf else max(deadline - time.monotonic(), 1e-3)


@contextmanager
def _scheduler_needed() -> Iterator[None]:
    """Name the loss of the scheduler, which Dask reports as cancelled tasks or a closed socket."""
    try:
        yield
    except (CancelledError, OSError) as error:
        raise ConnectionError(
            "the scheduler was lost, or dropped the search. Run it again to go on from its"
            " checkpoint"
        ) from error
