"""The base class of the three games. It sends each move to the engine as a JSON request."""

import datetime
import json
from typing import Any, ClassVar, Literal, TypeAlias

import numpy as np

from gridlight import _native
from gridlight._arguments import Cell, cell_number, text_seed

Json: TypeAlias = dict[str, Any]

_MAX_SECONDS = 4_000_000


class Game:
    """A game in play, under the app's rules. It can be pickled and copied.

    A move returns the protocol's events, whose cells are numbered in reading order. Time passes
    only by `wait`. A finished game ignores moves.
    """

    _name: ClassVar[str]
    _reply: Json
    _save: Json

    @classmethod
    def levels(cls) -> list[str]:
        """List the IDs of the game's levels, in the order of play."""
        return [level["id"] for pack in cls._request("packs") for level in pack["levels"]]

    @property
    def status(self) -> Literal["playing", "won", "over"]:
        """Whether the game goes on, is won, or is out of time or moves."""
        status: Literal["playing", "won", "over"] = self._reply["status"]
        return status

    @property
    def shape(self) -> tuple[int, int]:
        """The board's rows and columns."""
        return self.view["height"], self.view["width"]

    @property
    def view(self) -> Json:
        """All that the player sees, as the protocol has it."""
        view: Json = self._reply["view"]
        return view

    @property
    def seconds(self) -> float:
        """The time played."""
        return float(self._reply["played_ms"] / 1000)

    @property
    def helped(self) -> bool:
        """Whether the player has had help, such as a hint. Undo does not clear this."""
        return bool(self._reply["helped"])

    @property
    def can_undo(self) -> bool:
        """Whether `undo` would succeed."""
        return bool(self._reply["can_undo"])

    @property
    def stars(self) -> int | None:
        """What a won level has earned, from 1 to 3."""
        stars: int | None = self._reply["record"]["stars"]
        return stars

    def wait(self, seconds: float) -> None:
        """Let time pass."""
        if not 0 <= seconds <= _MAX_SECONDS:
            raise ValueError(f"seconds must be from 0 to {_MAX_SECONDS}, not {seconds}")
        self._act({"type": "tick"}, round(seconds * 1000))

    def undo(self) -> None:
        """Take back the last move."""
        self._store_reply(self._request("undo", save=self._save, elapsed_ms=0))

    def save(self) -> str:
        """Return the whole game as JSON, for `load`, `replay`, or the command's `replay`."""
        return json.dumps(self._save, separators=(",", ":"))

    @classmethod
    def _request(cls, kind: str, **fields: object) -> Any:
        return json.loads(
            _native.play(json.dumps({cls._name: {kind: fields}}, default=_numpy_to_json))
        )

    def _start(
        self, seed: int | str | None, daily: datetime.date | str | None, **params: object
    ) -> None:
        params["daily"] = f"{daily:%Y-%m-%d}" if isinstance(daily, datetime.date) else daily
        given = {name: value for name, value in params.items() if value is not None}
        self._store_reply(self._request("start", params=given, seed=text_seed(seed)))

    def _act(self, action: Json, elapsed_ms: int = 0) -> list[Json]:
        position = self._save["position"]
        self._store_reply(
            self._request("act", position=position, action=action, elapsed_ms=elapsed_ms)
        )
        events: list[Json] = self._reply["events"]
        return events

    def _store_reply(self, reply: Json) -> None:
        # The old save is left as it was, since a copy of the game may share it.
        save = reply["save"] or self._save
        log = save["log"] if reply["entry"] is None else [*save["log"], reply["entry"]]
        self._reply, self._save = reply, {**save, "log": log, "position": reply["position"]}

    def _hint(self, *fields: str) -> list[Cell]:
        hints = [event for event in self._act({"type": "hint"}) if event["type"] == "hint"]
        return [divmod(hint[field], self.shape[1]) for hint in hints for field in fields]

    def _act_on_pair(self, kind: str, first: Cell, second: Cell) -> list[Json]:
        cells = {"from": cell_number(first, self.shape), "to": cell_number(second, self.shape)}
        return self._act({"type": kind, **cells})

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of shape {self.shape}: {self.status}>"


def _numpy_to_json(value: object) -> object:
    if not isinstance(value, np.generic):
        raise TypeError(f"expected a number or a text, not {type(value).__name__}")
    return value.item()
