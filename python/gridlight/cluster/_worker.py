"""A worker's side of a search for the fewest presses on a Dask cluster.

The worker keeps its own copy of each run's search, and does units of work on it. A run's *chunks*
are its puzzle, and then the results of its units (the findings) in the order in which the client
merged them. Merging the chunks brings a copy to the same phase as the client's search.
"""

import pickle
import threading
import time
from typing import NamedTuple

from gridlight import _native

LONGEST_TASK_SECONDS = 4.0
IDLE_SECONDS = 300.0
"""A copy that is unused for this long is dropped, since its client may have been killed."""


class Report(NamedTuple):
    """The outcome of a task. With no units done, it asks for the chunks after those held."""

    chunks_held: int
    units_done: int = 0
    findings: bytes = b""
    seconds: float = 0.0


class ProofCopy:
    """A run's proof, as far as this process has followed it."""

    def __init__(self, run: str) -> None:
        self.run = run
        self.chunks_held = 0
        self.proof: _native.Proof | None = None
        self._lock = threading.Lock()
        self._expiry: threading.Timer | None = None

    def catch_up(self, chunks: list[bytes], first: int) -> None:
        """Merge what is new among some chunks, unless earlier ones are missing."""
        with self._lock:
            while first <= self.chunks_held < first + len(chunks):
                chunk = chunks[self.chunks_held - first]
                if self.proof is None:
                    self.proof = _native.Proof(pickle.loads(chunk))
                else:
                    self.proof.merge(chunk)
                self.chunks_held += 1

    def expire_in(self, seconds: float | None) -> None:
        """Set when the copy is to be dropped, if ever."""
        with self._lock:
            if self._expiry is not None:
                self._expiry.cancel()
            if seconds is not None:
                self._expiry = threading.Timer(seconds, _forget, [self.run])
                self._expiry.daemon = True
                self._expiry.start()


_copies: dict[str, ProofCopy] = {}
_ended: set[str] = set()


def work(run: str, units: bytes, chunks_needed: int, last_chunks: list[bytes]) -> Report:
    """Do as many of the units as fit in a task, if the copy can reach their phase."""
    copy = _copies.setdefault(run, ProofCopy(run))
    if run in _ended:
        _forget(run)
        return Report(0)
    copy.expire_in(None)
    try:
        copy.catch_up(last_chunks, chunks_needed - len(last_chunks))
        if (held := copy.chunks_held) < chunks_needed or copy.proof is None:
            return Report(held)
        start = time.perf_counter()
        done, findings = copy.proof.work(units, LONGEST_TASK_SECONDS)
        return Report(held, done, findings, time.perf_counter() - start)
    finally:
        copy.expire_in(IDLE_SECONDS)


def end(run: str) -> None:
    """Free a run's copy for good, even if some of its tasks have yet to start."""
    _ended.add(run)
    _forget(run)


def _forget(run: str) -> None:
    if copy := _copies.pop(run, None):
        copy.expire_in(None)
