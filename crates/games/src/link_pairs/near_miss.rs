//! Why two equal tiles do not link: the route between them that comes nearest to being a path.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::board::{Board, Cell};
use super::paths::{Pair, Point, length};

/// The most points that a legal path has: its two ends and two corners.
const MAX_PATH_POINTS: usize = 4;
const DIRECTIONS: [(i32, i32); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];

/// A route that breaks one rule: it has `blockers`, or else it has more than two turns.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PairsNearMiss"))]
pub struct NearMiss {
    /// Its start, its corners and its end.
    pub route: Vec<Point>,
    /// The tiles and walls that it crosses, in order.
    pub blockers: Vec<u32>,
}

impl Board {
    /// For two tiles that no path joins: the route of at most two turns with the fewest blockers, or
    /// the free route with the fewest turns. The free route is chosen if its extra turns are fewer
    /// than the other's blockers, or if the other has to cross a wall.
    pub(super) fn near_miss(&self, pair: Pair) -> Option<NearMiss> {
        let ends = pair.map(|cell| self.point_of(cell));
        let blocked = self.least_blocked_route(ends)?;
        let is_nearer = |route: &Vec<Point>| {
            route.len() < MAX_PATH_POINTS + blocked.blockers.len()
                || self.walls_among(&blocked.blockers) > 0
        };
        Some(match self.free_route(ends).filter(is_nearer) {
            Some(route) => NearMiss { route, blockers: Vec::new() },
            None => blocked,
        })
    }

    /// Of the routes with at most two turns, the one that crosses the fewest walls. Ties go to the
    /// fewest tiles, then the fewest turns, then the shortest.
    fn least_blocked_route(&self, [from, to]: [Point; 2]) -> Option<NearMiss> {
        let by_row = (-1..=self.height() as i32)
            .filter(|_| from.column != to.column)
            .map(|row| [Point { row, ..from }, Point { row, ..to }]);
        let by_column = (-1..=self.width() as i32)
            .filter(|_| from.row != to.row)
            .map(|column| [Point { column, ..from }, Point { column, ..to }]);
        let bridges = by_row.chain(by_column).filter(|&[corner, _]| self.content(corner).is_some());
        let misses = bridges.map(|[first, second]| {
            let mut route = vec![from, first, second, to];
            route.dedup();
            let crossed = route.windows(2).flat_map(|leg| points_after(leg[0], leg[1]));
            let taken = crossed.filter(|&at| at != to && self.content(at) != Some(Cell::Empty));
            let blockers = taken.filter_map(|at| self.cell_at(at).ok()).collect();
            NearMiss { route, blockers }
        });
        misses.min_by_key(|NearMiss { route, blockers }| {
            (self.walls_among(blockers), blockers.len(), route.len(), length(route))
        })
    }

    /// Of the routes through empty cells, the one with the fewest turns, then cells. This is a
    /// breadth-first search in which a step is a whole straight leg.
    fn free_route(&self, [from, to]: [Point; 2]) -> Option<Vec<Point>> {
        let mut reached = BTreeSet::from([from]);
        let mut routes = BTreeMap::from([(from, vec![from])]);
        while !routes.is_empty() && !routes.contains_key(&to) {
            let mut longer = BTreeMap::<Point, Vec<Point>>::new();
            for (&corner, route) in &routes {
                for end in self.in_sight(corner, to).filter(|end| !reached.contains(end)) {
                    let route = [&route[..], &[end]].concat();
                    if longer.get(&end).is_none_or(|known| length(&route) < length(known)) {
                        longer.insert(end, route);
                    }
                }
            }
            reached.extend(longer.keys());
            routes = longer;
        }
        routes.remove(&to)
    }

    /// The points that a straight line from `from` reaches through empty cells. `goal` counts as
    /// empty.
    fn in_sight(&self, from: Point, goal: Point) -> impl Iterator<Item = Point> {
        let is_free = move |&at: &Point| at == goal || self.content(at) == Some(Cell::Empty);
        DIRECTIONS.into_iter().flat_map(move |direction| ray(from, direction).take_while(is_free))
    }

    /// What is at a point. `None` where a route may not go.
    fn content(&self, at: Point) -> Option<Cell> {
        let is_within_ring = (-1..=self.height() as i32).contains(&at.row)
            && (-1..=self.width() as i32).contains(&at.column);
        match self.cell_at(at) {
            Ok(cell) => Some(self.cells()[cell as usize]),
            Err(_) => (is_within_ring && !self.inside_only()).then_some(Cell::Empty),
        }
    }

    fn walls_among(&self, cells: &[u32]) -> usize {
        cells.iter().filter(|&&cell| self.cells()[cell as usize] == Cell::Wall).count()
    }
}

/// The points after `from` in one direction, without end.
fn ray(from: Point, (down, right): (i32, i32)) -> impl Iterator<Item = Point> {
    (1..).map(move |far| Point { row: from.row + far * down, column: from.column + far * right })
}

/// The points of a straight leg, without its start.
fn points_after(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let direction = ((to.row - from.row).signum(), (to.column - from.column).signum());
    ray(from, direction).take(length(&[from, to]) as usize)
}
