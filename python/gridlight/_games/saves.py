"""Opening and checking saved games."""

import json

from gridlight import _native
from gridlight._games.game import Json
from gridlight._games.lights_out import LightsOut
from gridlight._games.link_pairs import LinkPairs
from gridlight._games.match3 import Match3

_GAMES: dict[str, type[LightsOut | Match3 | LinkPairs]] = {
    "lights": LightsOut,
    "match3": Match3,
    "pairs": LinkPairs,
}


def load(save: str) -> LightsOut | Match3 | LinkPairs:
    """Open the text of a save, from `Game.save` or from the app, at its last position."""
    kind = _GAMES[replay(save)["game"]]
    game = object.__new__(kind)
    game._store_reply(kind._request("resume", save=json.loads(save.removeprefix("\ufeff"))))
    return game


def replay(save: str) -> Json:
    """Play a save's log again, and return the outcome as `gridlight replay --json` prints it.

    Its "valid" says whether the log leads to the stored position. A race link is taken too.
    """
    outcome: Json = json.loads(_native.replay(save.removeprefix("\ufeff")))
    return outcome
