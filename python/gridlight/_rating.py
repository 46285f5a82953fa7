"""Lets bots play Match-3 levels, to simulate, rate, tune and generate them."""

import json
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

from gridlight import _native
from gridlight._arguments import MAX_SEED, checked_int, warn
from gridlight._level import Level, level_of
from gridlight._table import Bot

_Source: TypeAlias = Level | str | os.PathLike[str]


@dataclass(frozen=True)
class Rating:
    """The statistics of a bot's games, with 95% intervals. Only a level with goals has wins."""

    bot: Bot
    games: int
    moves: int
    mean_score: float
    mean_score_interval: tuple[float, float]
    win_rate: float | None = None
    win_rate_interval: tuple[float, float] | None = None
    stars: tuple[int, int, int] | None = None
    """The games that were won with one star, with two and with three."""
    skill: float | None = None
    """The casual bot's skill, if that bot played."""


@dataclass(frozen=True, kw_only=True)
class Analysis(Rating):
    """A rating, with counts of how the games went."""

    level: str
    """Its file, its ID or its name."""
    wins_by_moves_left: tuple[int, ...]
    near_misses: int
    """The losses that the bot wins when it is then given two more moves."""
    failed_goals: dict[str, int]
    """For each goal, the games that ended with it unmet."""
    reshuffles: int
    stuck: int
    """The games that were lost because obstacles left no room for a move."""
    cleared: tuple[tuple[int | None, ...], ...]
    """The tiles that cleared on each cell, row by row, with None for a hole."""


@dataclass(frozen=True, kw_only=True)
class Tuning:
    """A level with the moves and stars for a wanted win rate."""

    level: Level
    moves: int
    stars: tuple[int, int]
    """The moves to have left for two stars and for three."""
    win_rate: float
    """The share of games of the tuned level that the bot won."""
    win_rate_interval: tuple[float, float]
    wanted_win_rate: float
    bot: Bot
    skill: float | None = None
    games: int
    curve: dict[int, float]
    """The win rate at every number of moves from 1 to 200."""


def simulate(
    level: Level | str,
    *,
    bot: Bot = "greedy",
    skill: float | None = None,
    games: int = 1000,
    seed: int = 0,
    threads: int | None = None,
) -> Rating:
    """Let a bot play a level many times. The result does not depend on the threads.

    Args:
        level: A level, or the ID of a built-in one.
        bot: Who plays.
        skill: For the casual bot, from 0 to 1. The default is 0.5.
        games: How many games to play.
        seed: Decides every deal and every choice.
        threads: How many to use, if not one for each core.
    """
    rating = _games(skill, games, seed, threads).simulate(level_of(level)._rules, bot)
    return Rating(**json.loads(rating, object_hook=_with_tuples))


def rate(
    levels: _Source | Iterable[_Source] | None = None,
    *,
    bot: Bot | Iterable[Bot] = (),
    moves: int | None = None,
    report: str | os.PathLike[str] | None = None,
    skill: float | None = None,
    games: int = 1000,
    seed: int = 0,
    threads: int | None = None,
) -> list[Analysis]:
    """Return how each bot's games of each level went. A bad file is skipped with a warning.

    Args:
        levels: Levels, IDs, files or folders. By default, all the built-in levels.
        bot: One or more. By default greedy, or for a report all but the expert.
        moves: Give every level so many moves, instead of its own.
        report: Also write a report to this file, whose name ends in .html or .csv.
        skill: As for `simulate`.
        games: As for `simulate`.
        seed: As for `simulate`.
        threads: As for `simulate`.
    """
    bot_games = _games(skill, games, seed, threads)
    moves = None if moves is None else checked_int("moves", moves, 1, _native.MAX_MATCH3_MOVES)
    file = None if report is None else Path(report)
    if file is not None and not file.parent.is_dir():
        raise FileNotFoundError(f"cannot write {file}: there is no such folder")
    levels = _native.Level.built_in_ids() if levels is None else levels
    sources = [levels] if isinstance(levels, Level | str | os.PathLike) else levels
    found, refused = _open_all(sources, gets_other_moves=moves is not None)
    bots: list[str] = [bot] if isinstance(bot, str) else list(bot)
    lines, content = bot_games.rate(found, refused, bots, moves, file)
    if file is not None and found:
        file.write_bytes(content)
    analyses = json.loads(lines, object_hook=_with_tuples)
    for it in analyses:
        it["failed_goals"] = {failed["goal"]: failed["games"] for failed in it["failed_goals"]}
        it["cleared"] = tuple(map(tuple, it["cleared"]))
    return [Analysis(**it) for it in analyses]


def tune(
    level: _Source,
    win_rate: float,
    *,
    bot: Bot = "greedy",
    skill: float | None = None,
    games: int | None = None,
    seed: int = 0,
    threads: int | None = None,
) -> Tuning:
    """Find the moves and stars with which a bot wins about this share of its games.

    The level may also be an ID or a file. By default the bot plays 2,000 games, or 200 if it is
    search or expert. A rate that no number of moves comes near is a ValueError.
    """
    bot_games = _games(skill, games, seed, threads)
    tuned, text = bot_games.tune(_open(level, gets_other_moves=True), bot, win_rate)
    fields = json.loads(tuned, object_hook=_with_tuples)
    fields["curve"] = {point["moves"]: point["win_rate"] for point in fields["curve"]}
    return Tuning(level=Level.read(text), **fields)


def generate(
    seed: int,
    *,
    win_rate: float | None = None,
    bot: Bot = "greedy",
    skill: float | None = None,
    games: int | None = None,
    threads: int | None = None,
) -> Level:
    """Return `Level.generate(seed)`, tuned as by `tune` if a win rate is given."""
    level = Level.generate(seed)
    if win_rate is None:
        return level
    return tune(
        level, win_rate, bot=bot, skill=skill, games=games, seed=seed, threads=threads
    ).level


def _games(
    skill: float | None, games: int | None, seed: int, threads: int | None
) -> _native.BotGames:
    games = None if games is None else checked_int("games", games, 1, 10**12)
    return _native.BotGames(skill, games, checked_int("seed", seed, 0, MAX_SEED), threads)


def _open(source: _Source, *, gets_other_moves: bool) -> _native.Level:
    if isinstance(source, Level):
        return source._rules
    level, notes = _native.open_level(Path(source), gets_other_moves)
    warn(notes)
    return level


def _open_all(
    sources: Iterable[_Source], *, gets_other_moves: bool
) -> tuple[list[tuple[str, _native.Level]], list[tuple[str, str]]]:
    """Return a name and a level for each that opens, and a name and a reason for each other."""
    found, refused = [], []
    for source in sources:
        if isinstance(source, Level):
            found.append((source._id or source._rules.name or repr(source), source._rules))
            continue
        try:
            files, skipped = _native.level_files(Path(source))
        except (OSError, ValueError) as error:
            refused.append((str(source), str(error)))
            continue
        warn([f"skipped {file}, which is of another type" for file in skipped])
        for file in files:
            try:
                found.append((str(file), _open(file, gets_other_moves=gets_other_moves)))
            except (OSError, ValueError) as error:
                refused.append((str(file), str(error)))
    warn([f"not rated: {reason}" for _, reason in refused])
    return found, refused


def _with_tuples(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(part) if isinstance(part, list) else part for name, part in fields.items()}
