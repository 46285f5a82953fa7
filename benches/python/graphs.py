"""Times the command on edge lists of a million edges, beside NetworkX reading the same files."""

import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import networkx as nx

EDGES = 1_000_000
TURNS = 5


def edge_lists() -> dict[str, list[tuple[int, int]]]:
    """Return a path, a grid and a random graph, each with its vertices numbered at random."""
    rng, side = random.Random(0), 708
    cells = range(side * side)
    graphs = {
        "path": [(vertex, vertex + 1) for vertex in range(EDGES)],
        "grid": [(cell - 1, cell) for cell in cells if cell % side]
        + [(cell - side, cell) for cell in cells[side:]],
        "random": [(rng.randrange(200_000), rng.randrange(200_000)) for _ in range(EDGES)],
    }
    labels = rng.sample(range(EDGES + 1), EDGES + 1)
    return {name: [(labels[a], labels[b]) for a, b in edges] for name, edges in graphs.items()}


def main(command: str) -> None:
    """Let the two take turns on each graph, and print their median times."""
    with tempfile.TemporaryDirectory() as folder:
        for name, edges in edge_lists().items():
            path = Path(folder, name)
            path.write_text("".join(f"{first} {second}\n" for first, second in edges))
            solve = [command, "solve", "--any", "--graph", str(path)]
            ours, theirs = [], []
            for _ in range(TURNS):
                start = time.perf_counter()
                run = subprocess.run(solve, capture_output=True)
                middle = time.perf_counter()
                nx.read_edgelist(path)
                ours.append(middle - start)
                theirs.append(time.perf_counter() - middle)
            outcome = "solved" if run.returncode == 0 else "refused"
            print(
                f"{name}: {outcome} in {statistics.median(ours):.2f} s;"
                f" NetworkX reads it in {statistics.median(theirs):.2f} s"
            )


if __name__ == "__main__":
    main(sys.argv[1])
