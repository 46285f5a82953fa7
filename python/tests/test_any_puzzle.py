"""Dials, graphs, shapes and surfaces, and the warnings about texts."""

import networkx as nx
import numpy as np
import pytest

import gridlight
from gridlight import ReadingWarning, all_solutions, nullity, quiet, solve, verify

DIALS = "(0,2) (0,1,2) (0,2,4) (2,3,4) (2,4)"
EDGES = [(1, 2), (1, 3), (4, 2), (3, 4), (2, 5), (5, 3)]


def test_dials_take_a_start_a_goal_and_the_games_own_numbers() -> None:
    answer = solve(DIALS, colours=4, start="30212")
    assert (str(answer), answer.pressed) == ("00132", {"C": 1, "D": 3, "E": 2})
    assert str(solve(DIALS, colours=4, start=[3, 0, 2, 1, 2], goal=2)) == "22310"
    assert str(solve(DIALS, states=(1, 4), start=[4, 1, 3, 2, 3], goal="same")) == "00132"
    assert str(solve("1221", states=range(1, 4), goal="3333")) == "0220"
    assert str(solve("[.#.] (1) (2)", base=1)) == "01"
    assert solve("#O#/OOO/#O#", lit="O").count == 1
    with pytest.raises(gridlight.Unsolvable) as refusal:
        solve("(0,1)", start="10", goal="same")
    assert verify("(0,1)", certificate=refusal.value.certificate, start="10", goal="same")
    with pytest.raises(ValueError, match="give a start or a goal"):
        solve(DIALS)


def test_a_matrix_is_an_array_or_a_text() -> None:
    steps = np.array([[2, -1], [0, 1]])
    assert str(solve(matrix=steps, colours=3)) == "20"
    assert str(solve(matrix=steps.T, by_columns=True, colours=3)) == "20"
    assert str(solve(matrix="110\n011", start="101")) == "11"


def test_a_graph_is_networkx_edges_adjacency_or_text() -> None:
    graph = nx.Graph(EDGES)
    adjacency = nx.to_numpy_array(graph, nodelist=sorted(graph))
    for given in [
        graph,
        EDGES,
        np.array(EDGES),
        adjacency,
        "\n".join(f"{a} {b}" for a, b in EDGES),
    ]:
        assert str(solve(graph=given)) == "10011"
    assert solve(graph).pressed == {1: 1, 4: 1, 5: 1}
    assert verify(graph, [1, 0, 0, 1, 1])
    assert nullity(nx.grid_2d_graph(5, 5)) == 2
    assert gridlight.fewest(nx.grid_2d_graph(5, 5)).count == 15
    with pytest.raises(ValueError, match="no directions"):
        solve(nx.DiGraph(EDGES))


def test_shapes_print_as_shapes_and_solids_have_layers() -> None:
    assert str(solve("hexagon:2")) == " 0 0\n0 1 0\n 0 0"
    assert str(solve(shape="hexagon:2", start=[1] * 7)) == " 0 0\n0 1 0\n 0 0"
    assert solve([0, 1, 0, 1, 1, 1, 0, 1, 0], shape=3).pressed == {(1, 1): 1}
    solid = solve((4, 2, 3))
    assert solid.presses.shape == (4, 2, 3)
    assert verify((4, 2, 3), solid)
    assert solve(np.ones((4, 2, 3), int)).count == solid.count
    for puzzle in [{"shape": "cube:3"}, {"shape": (4, 5), "surface": "klein"}]:
        assert verify(presses=str(solve(**puzzle)), **puzzle)


def test_quiet_patterns_and_all_solutions() -> None:
    basis = quiet(5)
    assert basis.shape == (2, 5, 5)
    assert all(verify(5, pattern, goal="off") for pattern in basis)
    assert quiet(3).shape == (0, 3, 3)
    assert (nullity(5, colours=3), nullity("ring:6"), nullity([5, 5], wrap=True)) == (3, 2, 8)
    listed = all_solutions("[#.] (0,1) (1) (0) (0)", limit=3)
    assert [str(solution) for solution in listed] == ["0001", "0010", "1100"]


def test_a_skipped_line_is_a_warning_at_the_caller() -> None:
    with pytest.warns(ReadingWarning, match="skipped line 1: My level") as caught:
        solve("My level\n010\n111\n010")
    assert [warning.filename for warning in caught] == [__file__]
    with pytest.warns(ReadingWarning, match="give it as start"):
        assert str(solve("[##..] (0,1,3) (1,3) (2) (0,1,2,3)", goal="on")) == "0001"
    with pytest.warns(ReadingWarning, match="skipped line 1"):
        assert len(gridlight.pairs.solve("My board\nI T\nI T")) == 2
    with pytest.warns(ReadingWarning, match="skipped line 1"):
        gridlight.match3.Level.read("Mine\nversion: 1\nmoves: 5\ngoal: score 10")
