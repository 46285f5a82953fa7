"""Bad input gets an ordinary exception that names the cause."""

from collections.abc import Callable

import numpy as np
import pytest

import gridlight
from gridlight import envs, match3, pairs, picture, solve, verify

VAST = np.broadcast_to(np.int8(1), (10**8, 10**8))

CASES = [
    (lambda: solve(0), ValueError, "a side must be from 1"),
    (lambda: solve(-(10**30)), ValueError, "a side must be from 1"),
    (lambda: solve(5.0), TypeError, "whole number, not float"),
    (lambda: solve((1, 2, 3, 4)), ValueError, "not 4 numbers"),
    (lambda: solve(None), TypeError, "must hold numbers"),
    (lambda: solve([]), ValueError, "rows and columns"),
    (lambda: solve([1, 0]), ValueError, "rows and columns"),
    (lambda: solve([[1, 0], [1]]), ValueError, "rows of the board must be equally long"),
    (lambda: solve([[0, 257]]), ValueError, r"cell \(0, 1\) of the board .* not 257"),
    (lambda: solve([[np.nan]]), ValueError, "not nan"),
    (lambda: solve([[0.5]]), ValueError, "not 0.5"),
    (lambda: solve(np.array([[255]], np.uint8)), ValueError, "not 255"),
    (lambda: solve([[2]]), ValueError, "2 colours end at 1"),
    (lambda: solve(""), ValueError, "line 1"),
    (lambda: solve("012"), ValueError, "colours=3"),
    (lambda: solve("First:\n10\n01\nSecond:\n11\n00"), ValueError, "2 puzzles"),
    (lambda: solve("2x2:edb7,e", wrap=True), ValueError, "its own buttons"),
    (lambda: solve(3, goal=[[1]]), ValueError, "the goal is 1x1"),
    (lambda: solve(3, colours=11), ValueError, "colours must be from 2 to 10"),
    (lambda: solve(3, pattern="zigzag"), ValueError, "a pattern is plus"),
    (lambda: solve(3, pattern=[[1, 1]]), ValueError, "odd"),
    (lambda: solve(3, search="best"), ValueError, "search must be"),
    (lambda: solve(3, threads=0), ValueError, "threads must be"),
    (lambda: solve(3, time_limit=-1), ValueError, "time_limit must be"),
    (lambda: solve(10**5, wrap=True), ValueError, "too large for the general solver"),
    (lambda: solve(10**8), MemoryError, "first_row"),
    (lambda: solve(10**8, goal="off"), MemoryError, "needs"),
    (lambda: solve(VAST), MemoryError, "a copy of the board"),
    (lambda: verify(3), TypeError, "either presses or a certificate"),
    (lambda: verify(3, [[1, 0], [0, 1]]), ValueError, r"shape \(3, 3\), not \(2, 2\)"),
    (lambda: verify(3, ""), ValueError, "presses"),
    (lambda: verify(1, [[2]]), ValueError, "presses.* 0 and 1"),
    (lambda: picture(10**8), MemoryError, "larger step"),
    (lambda: picture(9, step=3), ValueError, "power of two"),
    (lambda: picture(9, rows=(4, 10)), ValueError, "the stop of rows"),
    (lambda: picture(9).save("x.gif"), ValueError, "must end in"),
    (lambda: gridlight.LightsOut(101), ValueError, "101"),
    (lambda: gridlight.LightsOut().press((0, 5)), IndexError, "off a board"),
    (lambda: gridlight.LightsOut().press(3), TypeError, "a row and a column"),
    (lambda: gridlight.LightsOut().undo(), ValueError, "no move"),
    (lambda: gridlight.Match3().wait(np.nan), ValueError, "seconds must be"),
    (lambda: gridlight.LinkPairs(3), ValueError, "odd"),
    (lambda: gridlight.load("{"), ValueError, "not JSON"),
    (lambda: gridlight.load("[]"), ValueError, "save.game"),
    (lambda: match3.Level(12), ValueError, "from 1 to 11"),
    (lambda: match3.Level(2), ValueError, "no move is possible"),
    (lambda: match3.Level.read("version: 1\nmoves: 5\nfun: yes"), ValueError, "fun"),
    (lambda: match3.Table("nowhere"), ValueError, "nowhere"),
    (lambda: match3.Table("ring", seed=-1), ValueError, "seed must be"),
    (lambda: match3.Table(match3.Level()).play(112), ValueError, "from 0 to 111"),
    (lambda: match3.Table(match3.Level()).play(-1), ValueError, "from 0 to 111"),
    (lambda: match3.simulate("ring", bot="oracle"), ValueError, "the bots are"),
    (lambda: match3.simulate("ring", games=0), ValueError, "games must be"),
    (lambda: pairs.solve([[1, 1, 1]]), ValueError, "kind 1 has an odd number"),
    (lambda: pairs.solve(VAST), ValueError, "at most 32"),
    (lambda: pairs.solve("4000000000 4000000000"), ValueError, "not 4000000000"),
    (lambda: pairs.path([[1, 1]], (0, 0), (-1, 0)), IndexError, "off a board"),
    (lambda: pairs.link([[1, 2]], (0, 0), (0, 1)), ValueError, "the tiles differ"),
    (lambda: pairs.deal(4, gravity="sideways"), ValueError, "no gravity mode"),
    (lambda: envs.LightsOutEnv(shape=1, holes=[(0, 0)]), ValueError, "no press changes"),
    (lambda: envs.LinkPairsEnv(render_mode="human"), ValueError, "render_mode"),
    (lambda: envs.Match3Env(level="ring", num_rows=5), ValueError, "its own size"),
    (lambda: envs.Match3VectorEnv(2**32), MemoryError, "a vector of"),
]


@pytest.mark.parametrize(("call", "kind", "cause"), CASES)
def test_refusal(call: Callable[[], object], kind: type[Exception], cause: str) -> None:
    with pytest.raises(kind, match=cause):
        call()
