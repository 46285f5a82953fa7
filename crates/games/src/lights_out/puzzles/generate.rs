//! Generates a puzzle with a given par, which is the fewest presses that solve it. It starts from a
//! dark board, and undoes a symmetric set of that many presses.

use gridlight_lights::{Board, Puzzle, Search, Unwatched, Verdict};

use crate::puzzle_id;
use crate::random::Random;

/// The reflections and rotations of a board. The last three need a square board.
#[derive(Clone, Copy)]
pub enum Transform {
    LeftRight,
    TopBottom,
    HalfTurn,
    QuarterTurn,
    Diagonal,
    OtherDiagonal,
}

/// The symmetry groups that a puzzle's presses may have, each given by its generators.
const SYMMETRIES: [&[Transform]; 6] = [
    &[Transform::LeftRight, Transform::TopBottom],
    &[Transform::QuarterTurn],
    &[Transform::Diagonal, Transform::OtherDiagonal],
    &[Transform::LeftRight],
    &[Transform::HalfTurn],
    &[Transform::Diagonal],
];

impl Transform {
    /// The cell that each cell moves to. `None` if the transform would change the board's outline
    /// or holes.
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

/// A dark board of a [shape](super::shapes). `rules` is written as at the end of a puzzle ID, such
/// as `.torus`.
pub fn dark_board(shape: &str, rules: &str) -> Puzzle {
    puzzle_id::decode(&format!("v1.{shape}{rules}")).expect("a built-in shape and rules")
}

/// The fewest presses that solve a puzzle, if the short search proves them.
pub fn proven_par(puzzle: &Puzzle) -> Option<u32> {
    match puzzle.solve(Search::Short, &Unwatched) {
        Ok(Verdict::Solved(best)) if best.is_proven_fewest() => Some(best.count as u32),
        _ => None,
    }
}

/// Tries once to generate a puzzle on the `dark` board. It fails if the symmetry that it picks does
/// not suit the board or the par, or if fewer presses solve the result.
pub fn try_generate(dark: &Puzzle, par: u32, random: &mut Random) -> Option<Puzzle> {
    let (board, colours) = (dark.start(), dark.colours());
    let symmetry = SYMMETRIES[random.below(SYMMETRIES.len() as u32) as usize];
    let transforms: Vec<_> =
        symmetry.iter().map(|transform| transform.on(board)).collect::<Option<_>>()?;
    let mut orbits = orbits(board, &transforms);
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

/// The orbits of the lamps: the sets of lamps that the transforms map to each other.
fn orbits(board: &Board, transforms: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut is_free: Vec<bool> = board.cells().iter().map(Option::is_some).collect();
    let orbit_of = |first: usize| {
        let (mut orbit, mut reached) = (Vec::new(), vec![first]);
        while let Some(cell) = reached.pop() {
            if std::mem::take(&mut is_free[cell]) {
                orbit.push(cell);
                reached.extend(transforms.iter().map(|transform| transform[cell]));
            }
        }
        orbit
    };
    (0..board.cells().len()).map(orbit_of).filter(|orbit| !orbit.is_empty()).collect()
}
