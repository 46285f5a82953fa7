//! The board and its search against trying everything with [`settle`].

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU32, Ordering};

use gridlight_lights::{Stopped, Unwatched};

use super::*;
use crate::match3::settle;
use crate::random::Random;

type Rows = Vec<Vec<Option<u32>>>;

/// A digit for each cell, `#` for a wall, and `/` between rows.
fn drawn(text: &str) -> Board {
    let row = |row: &str| row.chars().map(|cell| cell.to_digit(10)).collect();
    Board::new(&text.split('/').map(row).collect::<Rows>()).unwrap()
}

fn is_in_line(rows: &Rows, (row, column): Place) -> bool {
    let run = |down: isize, right: isize| {
        let at = |n| {
            rows.get(row.wrapping_add_signed(n * down))?.get(column.wrapping_add_signed(n * right))
        };
        (1..).take_while(|&n| at(n) == Some(&rows[row][column])).count()
    };
    run(0, 1) + run(0, -1) >= 2 || run(1, 0) + run(-1, 0) >= 2
}

/// Each legal swap in reading order, with the rows that it leaves.
fn slow_moves(rows: &Rows) -> Vec<(Move, Rows)> {
    let (height, width) = (rows.len(), rows[0].len());
    let mut moves = Vec::new();
    for a in (0..height).flat_map(|row| (0..width).map(move |column| (row, column))) {
        for b in
            [(a.0, a.1 + 1), (a.0 + 1, a.1)].into_iter().filter(|b| b.0 < height && b.1 < width)
        {
            let (first, second) = (rows[a.0][a.1], rows[b.0][b.1]);
            let mut next = rows.clone();
            (next[a.0][a.1], next[b.0][b.1]) = (second, first);
            let are_unlike_tiles = first > Some(0) && second > Some(0) && first != second;
            if are_unlike_tiles && (is_in_line(&next, a) || is_in_line(&next, b)) {
                let cleared = settle(&mut next).iter().sum();
                moves.push((Move { cells: [a, b], cleared }, next));
            }
        }
    }
    moves
}

/// Breadth-first search, with no pruning.
fn slow_fewest(rows: &Rows) -> Option<usize> {
    let clears_itself = |rows: &Rows| {
        let mut rows = rows.clone();
        settle(&mut rows);
        rows.iter().flatten().all(|&cell| cell <= Some(0))
    };
    let (mut reached, mut swaps) = (BTreeSet::from([rows.clone()]), 0);
    while !reached.iter().any(clears_itself) {
        reached = reached.iter().flat_map(slow_moves).map(|(_, next)| next).collect();
        swaps += 1;
        if reached.is_empty() {
            return None;
        }
    }
    Some(swaps)
}

/// Up to 6 × 5 cells. Half have walls and gaps, and three in four are at rest.
fn small_boards(count: usize) -> impl Iterator<Item = Rows> {
    let mut random = Random::new(3);
    (0..count).map(move |index| {
        let (width, height, kinds) =
            (1 + random.below(6), 1 + random.below(5), 2 + random.below(2));
        let mut cell = |_| match random.below(12) {
            0 if index % 2 == 0 => None,
            1 if index % 2 == 0 => Some(0),
            _ => Some(u32::MAX - 7 * random.below(kinds)),
        };
        let mut rows: Rows = (0..height).map(|_| (0..width).map(&mut cell).collect()).collect();
        if index % 8 >= 2 {
            settle(&mut rows);
        }
        rows
    })
}

/// A full board with no line, of three kinds or more.
fn full_board(side: usize, kinds: u32, seed: u64) -> Rows {
    let (mut random, mut rows) = (Random::new(seed), vec![vec![None; side]; side]);
    for (row, column) in (0..side * side).map(|index| (index / side, index % side)) {
        while rows[row][column].is_none() || is_in_line(&rows, (row, column)) {
            rows[row][column] = Some(1 + random.below(kinds));
        }
    }
    rows
}

fn assert_clears(board: &Board, moves: &[Move]) {
    let mut board = board.clone();
    for played in moves {
        let rounds = board.play(played.cells).unwrap();
        assert_eq!(rounds.iter().map(|round| round.cleared.len()).sum::<usize>(), played.cleared);
    }
    assert_eq!(board.settled().tiles(), 0);
}

#[test]
fn swaps_and_their_results_agree_with_settle() {
    for rows in small_boards(3000) {
        let (board, mut expected) = (Board::new(&rows).unwrap(), slow_moves(&rows));
        for (swap, next) in &expected {
            let mut played = board.clone();
            played.play([swap.cells[1], swap.cells[0]]).unwrap();
            assert_eq!(played.rows(), *next);
        }
        expected.sort_by_key(|(swap, _)| Reverse(swap.cleared));
        let expected: Vec<Move> = expected.into_iter().map(|(swap, _)| swap).collect();
        assert_eq!(board.best_swaps(), expected, "{rows:?}");

        let mut settled = rows.clone();
        settle(&mut settled);
        assert_eq!(board.is_at_rest(), settled == rows);
        assert_eq!(board.settled().rows(), settled);
    }
}

#[test]
fn the_fewest_swaps_agree_with_breadth_first_search() {
    let mut lengths = BTreeSet::new();
    for rows in small_boards(3000).chain((0..40).map(|seed| full_board(5, 3, seed))) {
        let (board, fewest) = (Board::new(&rows).unwrap(), slow_fewest(&rows));
        lengths.insert(fewest);
        // The second table is a single bucket, which forgets nearly everything.
        for verdict in
            [board.solve(None, &Unwatched), board.solve_with_table(0, fewest, &Unwatched)]
        {
            match verdict {
                Verdict::Cleared(moves) => {
                    assert_eq!(Some(moves.len()), fewest, "{rows:?}");
                    assert_clears(&board, &moves);
                }
                other => assert_eq!((other, fewest), (Verdict::Impossible, None), "{rows:?}"),
            }
        }
        if let Some(too_few) = fewest.and_then(|fewest| fewest.checked_sub(1)) {
            assert_eq!(board.solve(Some(too_few), &Unwatched), Verdict::Impossible);
        }
    }
    assert!(lengths.is_superset(&[None, Some(0), Some(1), Some(7)].into()), "{lengths:?}");
}

#[test]
fn a_stopped_search_gives_its_best_solution_and_a_true_bound() {
    let mut unproven_solutions = 0;
    for seed in 0..4 {
        let board = Board::new(&full_board(8, 3, seed)).unwrap();
        let reports = AtomicU32::new(0);
        let watcher =
            |_, _| if reports.fetch_add(1, Ordering::Relaxed) < 60 { Ok(()) } else { Err(Stopped) };
        if let Verdict::Stopped { best: Some(best), at_least } = board.solve(None, &watcher) {
            assert_clears(&board, &best);
            assert!((2..best.len()).contains(&at_least));
            assert_eq!(board.solve(Some(at_least - 1), &Unwatched), Verdict::Impossible);
            unproven_solutions += 1;
        }
    }
    assert!(unproven_solutions > 0);
}

#[test]
fn a_swap_needs_two_unlike_adjacent_tiles_and_a_line() {
    for text in ["1101", "11#1", "1212", "1111"] {
        assert_eq!(drawn(text).best_swaps(), []);
    }
    let mut board = drawn("1121");
    for cells in [[(0, 1), (0, 2)], [(0, 0), (0, 3)], [(0, 2), (0, 2)], [(0, 3), (usize::MAX, 9)]] {
        assert_eq!(board.play(cells), None);
    }
    assert_eq!(board, drawn("1121"));
}

#[test]
fn each_round_names_its_cells_and_tiles_fall_through_walls() {
    let rounds = drawn("2000/#200/1121").play([(2, 2), (2, 3)]).unwrap();
    assert_eq!(rounds.len(), 1);
    assert_eq!(rounds[0].cleared, [(2, 0), (2, 1), (2, 2)]);
    assert_eq!(rounds[0].board.rows(), drawn("0000/#000/2202").rows());
}

#[test]
fn a_size_out_of_range_is_refused() {
    assert_eq!(Board::new(&[]), Err(SizeError { width: 0, height: 0 }));
    assert_eq!(Board::new(&[vec![None; 51]]), Err(SizeError { width: 51, height: 1 }));
    assert!(!Board::new(&full_board(MAX_SIDE, 6, 0)).unwrap().best_swaps().is_empty());
}
