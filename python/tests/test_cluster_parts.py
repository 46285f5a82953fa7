"""How a proof is cut into tasks, and how a worker follows it."""

import pickle
from typing import Any

import pytest

from gridlight import _native, cluster
from gridlight._puzzle import describe
from gridlight.cluster import _batches, _driver, _worker

PUZZLE, _ = describe(65)


class Numbers:
    """A phase whose even units are done."""

    def units(self, start: int, stop: int) -> list[int]:
        return [number for number in range(start, stop) if number % 2]


def test_batches_follow_the_cost_of_units_and_lose_none() -> None:
    batches, done, seconds = _batches.Batches(Numbers(), 40_000), [], []
    while batch := batches.take(window=4):
        cost = 0.001 if batch[0] < 30_000 else 0.1
        finished = batch[: round(_worker.LONGEST_TASK_SECONDS / cost)]
        batches.record_result(batch, len(finished), cost * len(finished))
        done += finished
        seconds.append(cost * len(finished))
    assert sorted(done) == list(range(1, 40_000, 2))
    assert sum(seconds) / len(seconds) > 1


def test_a_worker_asks_only_for_the_chunks_that_it_lacks() -> None:
    proof, puzzle = _native.Proof(PUZZLE), pickle.dumps(PUZZLE)
    listing = b"".join(proof.units(0, 2**32))
    assert _worker.work("run", listing, 1, []) == _worker.Report(chunks_held=0)
    _, findings = proof.work(listing, 1000)
    proof.merge(findings)
    [unit] = proof.units(0, 1)
    assert _worker.work("run", unit, 2, [findings]) == _worker.Report(chunks_held=0)
    assert _worker.work("run", listing, 1, [puzzle]).units_done
    assert _worker.work("run", unit, 2, []) == _worker.Report(chunks_held=1)
    for chunks in [findings], [], [b"not", b"read"]:
        assert _worker.work("run", unit, 2, chunks).findings == proof.work(unit, 0)[1]
    _worker.end("run")
    assert not _worker.work("run", listing, 1, [puzzle]).units_done
    assert "run" not in _worker._copies


def test_a_worker_drops_the_copy_of_a_silent_client(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(_worker, "IDLE_SECONDS", 0.5)
    _worker._copies["silent"] = copy = _worker.ProofCopy("silent")
    _worker.work("silent", b"", 1, [])
    copy._expiry.join()
    assert "silent" not in _worker._copies


def test_tasks_stay_in_their_window_with_many_chunks(monkeypatch: pytest.MonkeyPatch) -> None:
    def counted(driver: _driver.Driver, *arguments: Any) -> Any:
        out.append(len(driver._tasks) + 1)
        return submit(driver, *arguments)

    submit, out = _driver.Driver._submit, []
    monkeypatch.setattr(_driver.Driver, "_submit", counted)
    monkeypatch.setattr(_driver, "CHUNK_BYTES", 100)
    monkeypatch.setattr(cluster, "CPU_COUNT", 2)
    assert cluster.fewest(65).lower_bound == 1867
    assert max(out) == 4


def test_findings_of_another_search_are_refused(monkeypatch: pytest.MonkeyPatch) -> None:
    other = _native.Proof(describe(39)[0])
    report = _worker.Report(1, *other.work(other.units(0, 1)[0], 0))
    monkeypatch.setattr(_worker, "work", lambda *_: report)
    with pytest.raises(RuntimeError, match=r"worker tcp://127.0.0.1:\d+ are refused"):
        cluster.fewest(79)
