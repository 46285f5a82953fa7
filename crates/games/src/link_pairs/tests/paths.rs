//! Paths, against a walk through every route of at most two turns.

use super::*;

const STEPS: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

fn point(board: &Board, cell: u32) -> (i32, i32) {
    ((cell / board.width()) as i32, (cell % board.width()) as i32)
}

/// The oracle may stray three cells outside, to show that one is always enough.
fn is_free(board: &Board, (row, column): (i32, i32)) -> bool {
    let (width, height) = (board.width() as i32, board.height() as i32);
    let within = |margin: i32| {
        (-margin..height + margin).contains(&row) && (-margin..width + margin).contains(&column)
    };
    if within(0) {
        board.cells()[(row * width + column) as usize] == Cell::Empty
    } else {
        !board.inside_only() && within(3)
    }
}

/// The least (legs, length) of a route with at most `legs` legs.
fn walk(board: &Board, from: (i32, i32), to: (i32, i32), legs: u32) -> Option<(u32, u32)> {
    let mut found = Vec::new();
    for (down, right) in STEPS {
        for length in 1.. {
            let at = (from.0 + down * length as i32, from.1 + right * length as i32);
            if at == to {
                found.push((1, length));
            }
            if !is_free(board, at) {
                break;
            }
            let onward = (legs > 1).then(|| walk(board, at, to, legs - 1)).flatten();
            found.extend(onward.map(|(legs, rest)| (legs + 1, length + rest)));
        }
    }
    found.into_iter().min()
}

/// Follows a path cell by cell, and returns its (legs, length).
fn follow(board: &Board, path: &[Point], from: (i32, i32), to: (i32, i32)) -> (u32, u32) {
    let (mut at, mut length) = (from, 0);
    assert_eq!((path[0].row, path[0].column), from);
    for corner in &path[1..] {
        let step = ((corner.row - at.0).signum(), (corner.column - at.1).signum());
        assert!(STEPS.contains(&step));
        while at != (corner.row, corner.column) {
            at = (at.0 + step.0, at.1 + step.1);
            length += 1;
            assert!(at == to || is_free(board, at));
        }
    }
    assert_eq!(at, to);
    (path.len() as u32 - 1, length)
}

#[test]
fn a_path_has_the_fewest_turns_and_then_the_fewest_cells() {
    let mut random = Random::new(1);
    let mut seen = [0; 4];
    for _ in 0..400 {
        let mut side = || [1, 2, 3, 4, 5, 6, 9, 32, MAX_SIDE][random.below(9) as usize];
        let (width, height) = (side(), side());
        let density = 2 + random.below(7);
        let cell = |_| match random.below(10) {
            0 => Cell::Wall,
            draw => Cell::from(u32::from(draw < density)),
        };
        let tiles: Vec<_> = (0..width * height).map(cell).collect();
        let board = Board::new(width, height, &tiles, random.below(2) == 0).unwrap();
        let mut cells: Vec<_> = board.tiles().map(|(cell, _)| cell).collect();
        random.shuffle(&mut cells);
        for pair in pairs_among(&cells[..cells.len().min(6)]) {
            let [start, end] = pair.map(|cell| point(&board, cell));
            let expected = walk(&board, start, end, 3);
            let found = board.path(pair).ok().map(|path| follow(&board, &path, start, end));
            assert_eq!(found, expected, "{board:?} {pair:?}");
            assert_eq!(
                board.free_cells.links(pair.map(|cell| board.padded_point(cell))),
                expected.is_some()
            );
            seen[expected.map_or(0, |(legs, _)| legs as usize)] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 100), "{seen:?}");
}

#[test]
fn two_turns_along_the_top_beat_a_shorter_staircase() {
    let path = board("00000/10220/20020/22001", true).path([5, 19]).unwrap();
    let corners: Vec<_> = path.iter().map(|corner| (corner.row, corner.column)).collect();
    assert_eq!(corners, [(1, 0), (0, 0), (0, 4), (3, 4)]);
}

#[test]
fn a_refusal_names_its_reason() {
    let board = board("1210/2211", true);
    assert_eq!(board.path([0, 0]), Err(Refusal::SameCell));
    assert_eq!(board.path([2, 3]), Err(Refusal::Empty));
    assert_eq!(board.path([3, 3]), Err(Refusal::Empty));
    assert_eq!(board.path([0, 1]), Err(Refusal::Different));
    assert_eq!(board.path([0, 2]), Err(Refusal::NoPath));
}
