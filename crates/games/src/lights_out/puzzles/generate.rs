//! Draws a puzzle of a given par, by undoing a symmetric set of presses on a dark board.

use gridlight_lights::{Board, Puzzle, Search, Unwatched, Verdict};

use crate::puzzle_id;
use crate::random::Random;

/// The ways to turn or mirror a board. The last three need a square one.
#[derive(Clone, Copy)]
pub enum Motion {
    LeftRight,
    TopBottom,
    HalfTurn,
    QuarterTurn,
    Diagonal,
    OtherDiagonal,
}

/// Each symmetry that presses may have, as the motions that generate it.
const SYMMETRIES: [&[Motion]; 6] = [
    &[Motion::LeftRight, Motion::TopBottom],
    &[Motion::QuarterTurn],
    &[Motion::Diagonal, Motion::OtherDiagonal],
    &[Motion::LeftRight],
    &[Motion::HalfTurn],
    &[Motion::Diagonal],
];

impl Motion {
    /// Where each cell goes, if the board keeps its outline and its holes.
    pub fn on(self, board: &Board) -> Option<Vec<usize>> {
        let (width, height) = (board.size().width(), board.size().height());
        let moved = |cell: usize| {
            let (top, left) = (cell / width, cell % width);
            let (bottom, right) = (height - 1 - top, width - 1 - left);
            let (row, column) = match self {
                Self::LeftRight => (top, right),
                Self::TopBottom => (bottom, left),
                Self::HalfTurn => (bottom, right),
                _ if width != height => return None,
                Self::QuarterTurn => (left, bottom),
                Self::Diagonal => (left, top),
                Self::OtherDiagonal => (right, bottom),
            };
            let is_hole = |cell: usize| board.cells()[cell].is_none();
            Some(row * width + column).filter(|&to| is_hole(to) == is_hole(cell))
        };
        (0..width * height).map(moved).collect()
    }
}

/// A dark board of a [shape](super::shapes), under rules as a puzzle ID ends in them.
pub fn dark(shape: &str, rules: &str) -> Puzzle {
    puzzle_id::decode(&format!("v1.{shape}{rules}")).expect("a built-in shape and rules")
}

/// The fewest presses that solve a puzzle, if the short search proves them.
pub fn proven_par(puzzle: &Puzzle) -> Option<u32> {
    match puzzle.solve(Search::Short, &Unwatched) {
        Ok(Verdict::Solved(best)) if best.is_proven_fewest() => Some(best.count as u32),
        _ => None,
    }
}

/// One try at a puzzle on the `dark` board. It fails if the symmetry that it draws does not suit
/// the board or the par, or if fewer presses would do.
pub fn attempt(dark: &Puzzle, par: u32, random: &mut Random) -> Option<Puzzle> {
    let (board, colours) = (dark.start(), dark.colours());
    let symmetry = SYMMETRIES[random.below(SYMMETRIES.len() as u32) as usize];
    let motions: Vec<_> = symmetry.iter().map(|motion| motion.on(board)).collect::<Option<_>>()?;
    let mut orbits = orbits(board, &motions);
    random.shuffle(&mut orbits);

    let (mut undoing, mut left) = (vec![0; board.cells().len()], par);
    for orbit in orbits {
        let times = 1 + random.below(u32::from(colours) - 1);
        if let Some(rest) = left.checked_sub(times * orbit.len() as u32) {
            left = rest;
            orbit.into_iter().for_each(|cell| undoing[cell] = colours - times as u8);
        }
    }
    let lights = dark.after(&board.with_digits(|cell| undoing[cell])).ok()?;
    dark.clone().with_start(&lights).ok().filter(|puzzle| proven_par(puzzle) == Some(par))
}

/// The lamps, in sets that the motions carry into each other.
fn orbits(board: &Board, motions: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut is_free: Vec<bool> = board.cells().iter().map(Option::is_some).collect();
    let orbit_of = |first: usize| {
        let (mut orbit, mut reached) = (Vec::new(), vec![first]);
        while let Some(cell) = reached.pop() {
            if std::mem::take(&mut is_free[cell]) {
                orbit.push(cell);
                reached.extend(motions.iter().map(|motion| motion[cell]));
            }
        }
        orbit
    };
    (0..board.cells().len()).map(orbit_of).filter(|orbit| !orbit.is_empty()).collect()
}
