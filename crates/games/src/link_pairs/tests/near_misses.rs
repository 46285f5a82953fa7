//! Near misses, against a walk through every route, a cell at a time.

use std::collections::HashMap;

use super::*;

const STEPS: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// Walls crossed, tiles crossed, turns and length.
type Cost = [usize; 4];

/// Routes here may go two cells outside the board, to show that one is always enough.
fn content(board: &Board, at: Point) -> Option<Cell> {
    let is_near = (-2..board.height() as i32 + 2).contains(&at.row)
        && (-2..board.width() as i32 + 2).contains(&at.column);
    let outside = (is_near && !board.inside_only()).then_some(Cell::Empty);
    board.cell_at(at).map_or(outside, |cell| Some(board.cells()[cell as usize]))
}

/// The least cost of a route whose cost is `allowed` at every step.
fn least_cost(board: &Board, [from, to]: [Point; 2], allowed: fn(Cost) -> bool) -> Option<Cost> {
    let mut open = Vec::from(STEPS.map(|step| (from, step, [0; 4])));
    let (mut least, mut arrivals) = (HashMap::new(), Vec::new());
    while !open.is_empty() {
        for (before, step, [walls, tiles, turns, length]) in std::mem::take(&mut open) {
            let at = Point { row: before.row + step.0, column: before.column + step.1 };
            let cost = match content(board, at) {
                None => continue,
                Some(Cell::Wall) => [walls + 1, tiles, turns, length + 1],
                Some(Cell::Tile(_)) if at != to => [walls, tiles + 1, turns, length + 1],
                Some(_) => [walls, tiles, turns, length + 1],
            };
            let state = (at, step, turns.min(3));
            if !allowed(cost) || least.get(&state).is_some_and(|&known| known <= cost) {
                continue;
            }
            least.insert(state, cost);
            arrivals.extend((at == to).then_some(cost));
            open.extend(STEPS.map(|next| {
                (at, next, [cost[0], cost[1], turns + usize::from(next != step), cost[3]])
            }));
        }
    }
    arrivals.into_iter().min()
}

/// Follows a route cell by cell, and returns its cost and what it crosses.
fn follow(board: &Board, route: &[Point], [from, to]: [Point; 2]) -> (Cost, Vec<u32>) {
    let (mut at, mut length, mut crossed) = (route[0], 0, Vec::new());
    assert_eq!([at, route[route.len() - 1]], [from, to]);
    for &corner in &route[1..] {
        let step = ((corner.row - at.row).signum(), (corner.column - at.column).signum());
        assert!(STEPS.contains(&step));
        while at != corner {
            at = Point { row: at.row + step.0, column: at.column + step.1 };
            length += 1;
            if content(board, at).unwrap() != Cell::Empty && at != to {
                crossed.push(board.cell_at(at).unwrap());
            }
        }
    }
    let walls = crossed.iter().filter(|&&cell| board.cells()[cell as usize] == Cell::Wall).count();
    ([walls, crossed.len() - walls, route.len() - 2, length], crossed)
}

#[test]
fn a_near_miss_is_the_route_that_breaks_the_rules_by_least() {
    let mut random = Random::new(1);
    let (mut by_tiles, mut by_walls, mut by_turns) = (0, 0, 0);
    for _ in 0..500 {
        let (width, height, density) = (1 + random.below(7), 1 + random.below(7), random.below(7));
        let cell = |_| match random.below(10) {
            0 | 1 => Cell::Wall,
            draw => Cell::from(u32::from(draw < 4 + density)),
        };
        let cells: Vec<_> = (0..width * height).map(cell).collect();
        let board = Board::new(width, height, &cells, random.below(2) == 0).unwrap();
        let mut tiles: Vec<_> = board.tiles().map(|(cell, _)| cell).collect();
        random.shuffle(&mut tiles);
        for pair in pairs_among(&tiles).filter(|&pair| board.path(pair).is_err()).take(4) {
            let ends = pair.map(|cell| board.point_of(cell));
            let blocked = least_cost(&board, ends, |[_, _, turns, _]| turns <= 2).unwrap();
            let free = least_cost(&board, ends, |[walls, tiles, ..]| walls + tiles == 0);
            let expected = free.filter(|free| blocked[0] > 0 || free[2] - 2 < blocked[1]);
            let miss = board.near_miss(pair).unwrap();
            let found = follow(&board, &miss.route, ends);
            assert_eq!(found, (expected.unwrap_or(blocked), miss.blockers), "{board:?} {pair:?}");
            match found.0 {
                [0, 0, ..] => by_turns += 1,
                [0, ..] => by_tiles += 1,
                _ => by_walls += 1,
            }
        }
    }
    assert!(by_tiles.min(by_walls).min(by_turns) > 20, "{by_tiles} {by_walls} {by_turns}");
}
