"""How the package behaves in a process: threads, signals, forks and the command."""

import json
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import gridlight
from gridlight import match3

COMMAND = Path(sys.executable).with_name("gridlight")
PATIENCE = 60

# The jobs would take hours. The signal comes from a thread, which needs the GIL to run.
INTERRUPTED = """
import os, signal, threading, gridlight
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    {job}
except KeyboardInterrupt:
    print("stopped", gridlight.solve(3).count)
"""


def python(code: str) -> str:
    return subprocess.check_output([sys.executable, "-c", code], text=True, timeout=PATIENCE)


@pytest.mark.parametrize(
    "job",
    [
        "gridlight.solve(383, search='fewest')",
        "gridlight.match3.simulate('ring', games=10**12)",
        "gridlight.match3.simulate(gridlight.match3.Level(11, moves=10**6), bot='search')",
    ],
)
def test_ctrl_c_stops_a_job(job: str) -> None:
    assert python(INTERRUPTED.format(job=job)) == "stopped 5\n"


def test_a_job_runs_on_another_thread() -> None:
    counts = []
    thread = threading.Thread(target=lambda: counts.append(gridlight.solve(19).count))
    thread.start()
    thread.join()
    assert counts == [141]


def test_a_forked_process_can_solve() -> None:
    code = """
import multiprocessing, gridlight
gridlight.first_row(300_000)
with multiprocessing.get_context("fork").Pool(1) as pool:
    print(pool.apply(gridlight.first_row, [300_000]).size)
"""
    assert python(code) == "300000\n"


def test_the_package_needs_no_extra() -> None:
    code = "import sys, gridlight; print({'gymnasium', 'dask', 'torch'} & sys.modules.keys())"
    assert python(code) == "set()\n"


def test_the_command_gives_what_the_library_does(tmp_path: Path) -> None:
    def run(arguments: str) -> str:
        return subprocess.check_output([COMMAND, *arguments.split()], text=True, cwd=tmp_path)

    assert run("--version") == f"gridlight {gridlight.__version__}\n"
    assert run("solve --size 9x4") == f"{gridlight.solve((4, 9))}\n"
    report = json.loads(run("match3 simulate --size 7x5 --kinds 5 --games 300 --seed 3 --json"))
    level = match3.Level((5, 7), kinds=5, specials=False)
    assert (
        match3.simulate(level, bot="random", games=300, seed=3).mean_score == report["mean_score"]
    )
    tiles = gridlight.pairs.deal((4, 6), seed=8)
    assert run("pairs deal --size 6x4 --seed 8").split() == [str(tile) for tile in tiles.flat]
    run("picture --size 47 -o command.png")
    assert gridlight.picture(47)._repr_png_() == (tmp_path / "command.png").read_bytes()
    assert subprocess.run([COMMAND, "solve", "--board", "10"], check=False).returncode == 1


def test_ctrl_c_ends_the_command() -> None:
    arguments = [COMMAND, "play", "--port", "0", "--no-open"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as server:
        try:
            assert b"127.0.0.1" in server.stdout.readline()
            server.send_signal(signal.SIGINT)
            assert server.wait(PATIENCE) == -signal.SIGINT
        finally:
            server.kill()
