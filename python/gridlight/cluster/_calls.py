"""Calls a function on a worker, but only if that has this version of Gridlight."""

from collections.abc import Callable
from typing import Any

from gridlight import _native


def on_worker(name: str) -> Callable[..., tuple[str, Any]]:
    """Return a task that calls a function of `_worker`, and gives its worker and the result."""
    needed = _native.__version__

    # A closure travels as code. So it runs where this module is missing or different, and the
    # scheduler needs no Gridlight.
    def task(*arguments: Any) -> tuple[str, Any]:
        from importlib import import_module

        from distributed import get_worker

        worker = get_worker()
        who = f"worker {worker.address}"
        who += "" if worker.name == worker.address else f" ({worker.name})"
        try:
            found = f"Gridlight {import_module('gridlight').__version__}"
        except ImportError:
            found = "no Gridlight"
        if found != f"Gridlight {needed}":
            raise RuntimeError(f"{who} has {found}, but this client has Gridlight {needed}")
        function = getattr(import_module("gridlight.cluster._worker"), name)
        try:
            return worker.address, function(*arguments)
        except ValueError as error:
            raise RuntimeError(f"{who} cannot follow this search: {error}") from error

    task.__name__ = f"gridlight-{name}"
    return task
