"""Cuts one phase of a distributed search into batches of work units, each a few seconds long."""

from gridlight import _native

TASK_SECONDS = 2.0
GROWTH = 4
MOST_UNITS = 1 << 12


class Batches:
    """Hands out each unit of the current phase once, and again if it comes back undone."""

    def __init__(self, proof: _native.Proof, unit_count: int) -> None:
        self._proof = proof
        self._next, self._end = 0, unit_count
        self._returned: list[bytes] = []
        self._size = 1

    def take(self, window: int) -> list[bytes]:
        """Return the next batch, which is empty if every unit is out."""
        # Batches shrink towards the end of a phase, so that the workers finish together.
        share = (self._end - self._next + len(self._returned)) // window
        size = min(self._size, max(share, self._size // 8, 1))
        batch, self._returned = self._returned[:size], self._returned[size:]
        while len(batch) < size and self._next < self._end:
            start, self._next = self._next, min(self._next + size - len(batch), self._end)
            batch += self._proof.units(start, self._next)
        return batch

    def record_result(self, batch: list[bytes], done: int, seconds: float) -> None:
        """Learn how long the first units of a batch took, and take back the rest."""
        self._returned += batch[done:]
        fitting = int(done * TASK_SECONDS / max(seconds, 1e-6))
        self._size = max(1, min(fitting, max(GROWTH * done, self._size), MOST_UNITS))
