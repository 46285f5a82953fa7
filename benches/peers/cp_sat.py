"""The fewest presses that turn off a board, by the CP-SAT solver of OR-Tools.

Usage: cp_sat.py BOARD COLOURS SECONDS

BOARD is a text file with a digit for each light and `_` for each hole. A press adds 1 to its
own light and to the four beside it. Prints the presses of the best solution found (or `-`), the
lower bound, and the CPU seconds of the search alone, without building the model.
"""

import sys
import time
from pathlib import Path

from ortools.sat.python import cp_model

PLUS = [(-1, 0), (0, -1), (0, 0), (0, 1), (1, 0)]


def model_of(rows: list[str], colours: int) -> cp_model.CpModel:
    """Each light's start and the presses that reach it add up to a multiple of the colours."""
    lights = {
        (row, column): int(symbol)
        for row, symbols in enumerate(rows)
        for column, symbol in enumerate(symbols)
        if symbol != "_"
    }
    model = cp_model.CpModel()
    presses = {cell: model.new_int_var(0, colours - 1, "") for cell in lights}
    for (row, column), start in lights.items():
        reached = [(row + down, column + right) for down, right in PLUS]
        near = [presses[cell] for cell in reached if cell in presses]
        turns = model.new_int_var(0, (start + len(near) * (colours - 1)) // colours, "")
        model.add(start + sum(near) == colours * turns)
    model.minimize(sum(presses.values()))
    return model


def main(board: str, colours: str, seconds: str) -> None:
    """Search for at most so many seconds."""
    model = model_of(Path(board).read_text().split(), int(colours))
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = float(seconds)
    # Its portfolio of eight strategies takes less CPU time here than a single worker.
    solver.parameters.num_workers = 8
    start = time.process_time()
    status = solver.solve(model)
    spent = time.process_time() - start
    is_solved = status in (cp_model.OPTIMAL, cp_model.FEASIBLE)
    count = round(solver.objective_value) if is_solved else "-"
    print(count, round(solver.best_objective_bound), spent)


if __name__ == "__main__":
    main(*sys.argv[1:])
