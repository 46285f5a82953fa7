"""Proofs on a real `dask scheduler` and `dask worker` processes, some of which are killed."""

import logging
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import numpy as np
import psutil
import pytest
from distributed import Client

import gridlight
from gridlight import cluster
from gridlight.cluster import _worker

PATIENCE = 300
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
STALL = str(Path(__file__).with_name("stall.py"))
NO_GRIDLIGHT = "import sys; sys.modules['gridlight'] = None"
OLD_GRIDLIGHT = "import gridlight; gridlight.__version__ = '0.0.1'"


def wait_for(condition: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


class Processes(ExitStack):
    """A scheduler that cannot import Gridlight, two workers, and a client."""

    def start(self, folder: Path) -> None:
        self.folder = folder
        self.workers: dict[int, subprocess.Popen[bytes]] = {}
        self.background = ThreadPoolExecutor()
        self.callback(self.background.shutdown, wait=False)
        self.scheduler = self.dask("scheduler", "--port", "0", "--preload", NO_GRIDLIGHT)
        self.add_worker()
        self.add_worker()
        wait_for((folder / "scheduler.json").exists)
        self.client = Client(scheduler_file=str(folder / "scheduler.json"), set_as_default=False)
        self.callback(self.client.close)
        self.client.wait_for_workers(2, PATIENCE)
        self.address = self.client.scheduler.address

    def python(self, *arguments: str) -> subprocess.Popen[bytes]:
        process = subprocess.Popen([sys.executable, *arguments], cwd=self.folder)
        self.callback(process.wait)
        self.callback(process.kill)
        return process

    def dask(self, *arguments: str) -> subprocess.Popen[bytes]:
        return self.python("-m", "dask", *arguments, *LOOPBACK, "--scheduler-file=scheduler.json")

    def add_worker(self, *options: str, preload: str = STALL) -> None:
        worker = self.dask("worker", "--nthreads=1", "--no-nanny", "--preload", preload, *options)
        self.workers[worker.pid] = worker

    def catch(self, start: Callable[[], Any]) -> tuple[Any, Path]:
        """Start a proof, and return once a worker holds findings without which it cannot end."""
        (self.folder / "trap").touch()
        return start(), wait_for(lambda: next(self.folder.glob("held-*"), None))

    def catch_79(self, **options: Any) -> tuple[Future[gridlight.Solution], Path]:
        options["time_limit"] = PATIENCE
        return self.catch(
            lambda: self.background.submit(cluster.fewest, 79, self.client, **options)
        )

    def replace_workers(self, *options: str, preload: str = STALL) -> None:
        for worker in self.workers.values():
            worker.kill()
        self.add_worker(*options, preload=preload)

    def tasks(self) -> list[list[str]]:
        """The process and the units of each task that did work."""
        return [line.split() for line in (self.folder / "tasks").read_text().splitlines()]


@pytest.fixture
def real(tmp_path: Path) -> Iterator[Processes]:
    with Processes() as processes:
        processes.start(tmp_path)
        yield processes


@pytest.fixture(scope="module")
def alone() -> gridlight.Solution:
    return gridlight.fewest(79)


def assert_proven(found: gridlight.Solution, alone: gridlight.Solution) -> None:
    assert (found.count, found.lower_bound, found.solutions) == (2629, 2629, 2**64)
    assert np.array_equal(found, alone)
    assert gridlight.verify(79, found)


def test_two_workers_prove_79_and_keep_nothing(real: Processes, alone: gridlight.Solution) -> None:
    assert_proven(cluster.fewest(79, real.client), alone)
    assert {int(pid) for pid, _ in real.tasks()} == real.workers.keys()
    copies = "len(__import__('gridlight.cluster').cluster._worker._copies)"
    wait_for(lambda: not any(real.client.run(eval, copies, {}).values()))
    wait_for(lambda: not any(real.client.has_what().values()))


def test_a_killed_worker_costs_only_its_tasks(real: Processes, alone: gridlight.Solution) -> None:
    job, held = real.catch_79()
    real.workers[int(held.name.removeprefix("held-"))].kill()
    assert_proven(job.result(), alone)
    batches = [units for _, units in real.tasks()]
    assert 1 <= len(batches) - len(set(batches)) <= 4


def test_a_late_worker_takes_over_from_all_the_others(
    real: Processes, alone: gridlight.Solution
) -> None:
    job, _ = real.catch_79()
    real.replace_workers()
    assert_proven(job.result(), alone)


def test_a_killed_client_resumes(
    real: Processes, alone: gridlight.Solution, caplog: pytest.LogCaptureFixture
) -> None:
    code = f"from gridlight import cluster; cluster.fewest(79, {real.address!r}, checkpoint='work')"
    client, held = real.catch(lambda: real.python("-c", code))
    client.kill()
    assert client.wait() < 0
    held.unlink()
    with caplog.at_level(logging.INFO, "gridlight.cluster"):
        assert_proven(cluster.fewest(79, real.address, checkpoint=real.folder / "work"), alone)
    phases = [record.args[0] for record in caplog.records if record.name == "gridlight.cluster"]
    assert min(phases) > 1


def test_the_command_goes_on_after_a_killed_scheduler(
    real: Processes, alone: gridlight.Solution
) -> None:
    job, _ = real.catch_79(checkpoint=real.folder)
    real.scheduler.kill()
    with pytest.raises(ConnectionError, match="the scheduler was lost"):
        job.result()
    assert (real.folder / "79.checkpoint").stat().st_size > 1000
    command = ["-m", "gridlight", "fewest", "79", "--checkpoint", ".", "--witness", "."]
    assert real.python(*command).wait() == 0
    assert (real.folder / "79.txt").read_text() == f"{alone}\n"


def test_a_late_worker_of_another_version_is_refused(real: Processes) -> None:
    job, _ = real.catch_79()
    real.replace_workers("--name", "old", preload=OLD_GRIDLIGHT)
    with pytest.raises(RuntimeError, match=r"tcp://127.0.0.1:\d+ \(old\) has Gridlight 0.0.1, but"):
        job.result()
    real.replace_workers("--name", "bare", preload=NO_GRIDLIGHT)
    wait_for(lambda: "bare" in str(real.client.scheduler_info()) and len(real.client.ncores()) == 1)
    with pytest.raises(RuntimeError, match=r"\(bare\) has no Gridlight, but"):
        cluster.fewest(79, real.client)


def test_a_unit_that_never_returns_leaves_true_bounds(real: Processes) -> None:
    (real.folder / "trap").touch()
    for seconds in (3, 10, 30, 100):
        found = cluster.fewest(79, real.client, time_limit=seconds)
        if any(real.folder.glob("held-*")):
            break
    assert found.lower_bound < 2629 <= found.count
    assert gridlight.verify(79, found)


def flipped_by(presses: Any) -> Any:
    edged = np.pad(presses, 1)
    return presses ^ edged[:-2, 1:-1] ^ edged[2:, 1:-1] ^ edged[1:-1, :-2] ^ edged[1:-1, 2:]


@pytest.mark.parametrize(
    "puzzle",
    [
        {"board": (19, 39)},
        {"board": flipped_by(np.eye(39, k=3, dtype=int))},
        {"board": 30, "wrap": True},
        {"board": "_100/1010/0100/000_", "pattern": "no-self"},
        {"board": 1},
    ],
)
def test_a_local_cluster_agrees_with_one_machine(puzzle: dict[str, Any]) -> None:
    found, expected = cluster.fewest(**puzzle), gridlight.solve(**puzzle, search="fewest")
    assert found.proven_fewest
    assert (found.count, found.solutions) == (expected.count, expected.solutions)
    assert np.array_equal(found, expected)


def test_a_local_cluster_listens_on_loopback_and_shows_a_bar(
    monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str]
) -> None:
    def listening() -> set[Any]:
        sockets = psutil.Process().net_connections()
        return {socket.laddr for socket in sockets if socket.status == psutil.CONN_LISTEN}

    def watched(*arguments: Any) -> _worker.Report:
        seen.update(listening() - before)
        return work(*arguments)

    work, before, seen = _worker.work, listening(), set()
    monkeypatch.setattr(_worker, "work", watched)
    assert str(cluster.fewest(39, progress=True)).endswith("\n\ncount 561, proven fewest")
    assert {address.ip for address in seen} == {"127.0.0.1"}
    assert not _worker._copies
    assert "phase 1" in capsys.readouterr().err


def test_a_job_moves_between_the_command_and_a_cluster(tmp_path: Path) -> None:
    def command(options: str) -> subprocess.CompletedProcess[str]:
        arguments = [sys.executable, "-m", "gridlight", "fewest", "65", *options.split()]
        return subprocess.run(arguments, cwd=tmp_path, capture_output=True, text=True, check=False)

    assert command("--checkpoint . --time-limit 0 --threads 1").returncode == 3
    assert cluster.fewest(65, checkpoint=tmp_path).proven_fewest
    assert command("--checkpoint . --time-limit 0 --witness .").stdout == "65 1867\n"
    assert (tmp_path / "65.txt").read_text() == f"{gridlight.fewest(65)}\n"


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"board": 5, "colours": 3}, ValueError, "3 colours has no work units"),
        ({"board": "10"}, gridlight.Unsolvable, "no solution"),
        ({"board": 5, "client": 8786}, TypeError, "a Client or an address, not int"),
        ({"board": 5, "time_limit": float("nan")}, ValueError, "time_limit"),
    ],
)
def test_bad_input_is_named(options: dict[str, Any], error: type[Exception], message: str) -> None:
    with pytest.raises(error, match=message):
        cluster.fewest(**options)
