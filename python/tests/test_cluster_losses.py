"""Tasks that lose more workers than Dask allows. The scheduler drops them as if they had died."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pytest
from distributed import Client, KilledWorker, LocalCluster, get_worker

import gridlight
from gridlight import cluster
from gridlight.cluster import _driver, _worker
from gridlight.cluster._calls import on_worker

PATIENCE = 120


@contextmanager
def connected(workers: int, **scheduler: Any) -> Iterator[Client]:
    scheduler |= {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    options = {"host": "127.0.0.1", "protocol": "tcp", "processes": False, "threads_per_worker": 1}
    with (
        LocalCluster(n_workers=workers, scheduler_kwargs=scheduler, **options) as local,
        Client(local, set_as_default=False) as client,
    ):
        yield client


def lose(client: Client, address: str) -> None:
    client.sync(client.cluster.scheduler.remove_worker, address, stimulus_id="lost")


def lose_workers(client: Client, count: int, monkeypatch: pytest.MonkeyPatch) -> list[str]:
    """Make the first task that has work lose so many workers. Return a list of them."""

    def losing(run: str, units: bytes, *chunks: Any) -> _worker.Report:
        report = work(run, units, *chunks)
        # Dask may also run a finished task again, if its result was lost.
        is_awaited = get_worker().get_current_task() == submitted[-1]
        if report.units_done and is_awaited and len(lost) < count:
            lost.append(get_worker().address)
            lose(client, lost[-1])
        return report

    def noted(*arguments: Any, key: str | None = None, **options: Any) -> Any:
        if key is None:
            submitted.append(key := f"task-{len(submitted)}")
        return submit(*arguments, key=key, **options)

    work, submit, submitted, lost = _worker.work, client.submit, [], []
    monkeypatch.setattr(client, "submit", noted)
    monkeypatch.setattr(_worker, "work", losing)
    # With one task out at a time, it is the same task that loses them all.
    monkeypatch.setattr(_driver.Driver, "_window", lambda _: 1)
    return lost


def test_a_task_that_loses_four_workers_is_submitted_again(
    monkeypatch: pytest.MonkeyPatch, caplog: pytest.LogCaptureFixture
) -> None:
    with connected(5) as client, caplog.at_level(logging.WARNING, "gridlight.cluster"):
        lost = lose_workers(client, 4, monkeypatch)
        found = cluster.fewest(39, client, time_limit=PATIENCE)
    assert (found.count, found.proven_fewest, len(set(lost))) == (561, True, 4)
    assert caplog.text.count("is submitted again") == 1


def test_a_task_that_keeps_losing_workers_points_to_the_checkpoint(
    monkeypatch: pytest.MonkeyPatch, tmp_path: Path
) -> None:
    with connected(4, allowed_failures=0) as client:
        lost = lose_workers(client, 3, monkeypatch)
        with pytest.raises(RuntimeError, match="keeps losing its workers") as caught:
            cluster.fewest(39, client, checkpoint=tmp_path, time_limit=PATIENCE)
    assert lost[-1] in str(caught.value)
    assert f"checkpoint in {tmp_path}" in str(caught.value)
    assert isinstance(caught.value.__cause__, KilledWorker)
    assert gridlight.fewest(39, checkpoint=tmp_path).count == 561


def test_a_chunk_that_dask_gave_up_is_made_again(monkeypatch: pytest.MonkeyPatch) -> None:
    def send_and_lose(driver: _driver.Driver) -> None:
        monkeypatch.setattr(_driver.Driver, "_send_chunk", send)
        send(driver)
        [chunk] = driver._chunks
        while chunk.key not in client.processing()[first]:
            time.sleep(0.01)
        lose(client, first)
        with pytest.raises(KilledWorker):
            chunk.result(PATIENCE)
        released.set()
        client.cluster.scale(2)

    send, busy, released = _driver.Driver._send_chunk, threading.Event(), threading.Event()
    monkeypatch.setattr(_driver.Driver, "_send_chunk", send_and_lose)
    monkeypatch.setattr(_worker, "hold", lambda: busy.set() or released.wait(PATIENCE), False)
    with connected(1, allowed_failures=0) as client:
        # The only worker is kept busy, so the chunk waits there until that is lost.
        [first] = client.nthreads()
        holding = client.submit(on_worker("hold"))
        assert busy.wait(PATIENCE)
        assert cluster.fewest(39, client, time_limit=PATIENCE).lower_bound == 561
        assert holding.status == "error"
