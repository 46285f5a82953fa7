//! Generates `levels.txt`: for each board and par, the best-looking of many tries.

use std::collections::HashSet;

use gridlight_lights::{Board, Puzzle};

use super::super::generate::{Transform, dark_board, proven_par, try_generate};
use super::super::shapes::*;
use crate::puzzle_id;
use crate::random::Random;

const TRIES: u32 = 60;
const THREE: &str = "3x3-0";
const EIGHT: &str = "8x8-0";
const STAR: &str = "hh0hh-h000h-00000-h000h-hh0hh";

/// Shapes, each with further rules and the pars of its levels.
type Boards = &'static [(&'static str, &'static str, &'static [u32])];

/// Each pack's key, its rules and its boards.
#[rustfmt::skip]
const RECIPES: [(&str, &str, Boards); 12] = [
    ("first", "", &[(THREE, "", &[1, 2, 2, 3, 3]), (FOUR, "", &[3, 3, 4, 4, 4, 5, 6])]),
    ("five", "", &[(FIVE, "", &[2, 3, 4, 4, 5, 5, 6, 6, 7, 8, 8, 9])]),
    ("shapes", "", &[
        (STAR, "", &[2]), (WELL, "", &[3]), (PEBBLE, "", &[4]), (BUTTON, "", &[4]),
        (BUTTERFLY, "", &[5]), (CROSS, "", &[6]), (GEM, "", &[6]), (DIAMOND, "", &[7]),
        (HEART, "", &[7]), (RING, "", &[8]), (LANTERN, "", &[9]), (CLOVER, "", &[10]),
    ]),
    ("torus", ".torus", &[(FIVE, "", &[1]), (FOUR, "", &[2, 3, 4]), (FIVE, "", &[4, 5, 5, 6]), (SIX, "", &[6, 7, 8, 9])]),
    ("diagonal", ".pattern-diagonal", &[
        (THREE, "", &[1]), (FOUR, "", &[2, 3, 4]), (FIVE, "", &[4, 5, 6, 7]), (SIX, "", &[8, 8]),
        (LANTERN, "", &[9]), (SEVEN, "", &[10]),
    ]),
    ("colours", ".colours-3", &[
        (THREE, "", &[2, 3, 4]), (FOUR, "", &[4, 5, 6]), (STAR, "", &[6]), (FIVE, "", &[7, 8]),
        (PEBBLE, "", &[9]), (WELL, "", &[10]), (GEM, "", &[12]),
    ]),
    ("square", ".pattern-square", &[
        (FIVE, "", &[1, 2, 3, 4, 4, 5]), (SIX, "", &[6, 7, 8]), (LANTERN, "", &[8]), (SEVEN, "", &[9, 10]),
    ]),
    ("wide", "", &[(SIX, "", &[4, 6, 7, 8]), (SEVEN, "", &[8, 9, 10, 11, 12]), (EIGHT, "", &[12, 14, 16])]),
    ("halo", ".pattern-no-self", &[
        (THREE, "", &[1]), (FOUR, "", &[2, 3, 4]), (FIVE, "", &[4, 5, 6]), (GEM, "", &[6]),
        (SIX, "", &[7, 8]), (SEVEN, "", &[9, 10]),
    ]),
    ("lines", ".pattern-row-column", &[
        (FIVE, "", &[1, 2]), (FOUR, "", &[2, 3, 4]), (PEBBLE, "", &[4, 5]), (SIX, "", &[5, 6]),
        (GEM, "", &[6]), (RING, "", &[7, 8]),
    ]),
    ("knight", ".pattern-knight", &[(FIVE, "", &[1, 2, 3, 4, 4, 5]), (SIX, "", &[6, 6, 7, 8]), (SEVEN, "", &[9, 10])]),
    ("finale", "", &[
        (WELL, ".torus", &[5]), (FIVE, ".torus.pattern-diagonal", &[6]),
        (FOUR, ".colours-3.torus", &[7]), (HEART, ".pattern-square", &[8]),
        (PEBBLE, ".colours-3.pattern-diagonal", &[9]), (LANTERN, ".pattern-knight", &[10]),
        (SEVEN, ".torus.pattern-square", &[11]), (DIAMOND, ".colours-3", &[12]),
        (CLOVER, ".torus", &[14]), (SIX, ".colours-3.pattern-square", &[16]),
        (HEART, ".colours-3", &[18]), (SEVEN, ".colours-3.torus", &[20]),
    ]),
];

pub fn table() -> String {
    let (mut table, mut seen) = (String::new(), HashSet::new());
    for (key, rules, boards) in RECIPES {
        let levels = boards.iter().flat_map(|&(shape, more, pars)| {
            pars.iter().map(move |&par| (dark_board(shape, &format!("{rules}{more}")), par))
        });
        for (number, (dark, par)) in (1..).zip(levels) {
            let id = format!("{key}-{number}");
            let mut random = Random::from_text(&id);
            let best = (0..TRIES)
                .filter_map(|_| try_generate(&dark, par, &mut random))
                .filter(|puzzle| {
                    !seen.contains(&canonical_id(puzzle)) && !has_needless_torus(puzzle, par)
                })
                .max_by_key(|puzzle| appearance_score(puzzle.start()))
                .unwrap_or_else(|| panic!("{id}: no puzzle has par {par}"));
            seen.insert(canonical_id(&best));
            table += &format!("{id} {par} {}\n", puzzle_id::encode(&best));
        }
    }
    table
}

/// Whether the edges are joined, but the puzzle would be the same if they were not.
fn has_needless_torus(puzzle: &Puzzle, par: u32) -> bool {
    let id = puzzle_id::encode(puzzle);
    let flat = id.replace(".torus", "");
    flat != id && proven_par(&puzzle_id::decode(&flat).unwrap()) == Some(par)
}

/// An ID that is the same for all rotations and reflections of a puzzle.
pub fn canonical_id(puzzle: &Puzzle) -> String {
    let id = |image: Board| puzzle_id::encode(&puzzle.clone().with_start(&image).unwrap());
    let board = puzzle.start();
    images(board).flat_map(|image| images(&image).collect::<Vec<_>>()).map(id).min().unwrap()
}

/// The board after each rotation and reflection that keeps its shape.
pub fn images(board: &Board) -> impl Iterator<Item = Board> {
    use Transform::*;
    [LeftRight, TopBottom, HalfTurn, QuarterTurn, Diagonal, OtherDiagonal]
        .into_iter()
        .filter_map(|transform| transform.on(board))
        .map(|moved| board.with_digits(|cell| board.cells()[moved[cell]].unwrap()))
}

/// Scores how good a board looks. It favours symmetry, most of all left to right; about half the
/// lamps lit; and lit lamps that touch each other.
fn appearance_score(board: &Board) -> i32 {
    let (cells, width) = (board.cells(), board.size().width());
    let is_lit = |cell: usize| cells.get(cell).is_some_and(|digit| digit.unwrap_or(0) > 0);
    let lit = (0..cells.len()).filter(|&cell| is_lit(cell));
    let joins = |cell: usize| {
        i32::from(cell % width < width - 1 && is_lit(cell + 1)) + i32::from(is_lit(cell + width))
    };
    let (count, lamps) = (lit.clone().count() as i32, cells.iter().flatten().count() as i32);
    let symmetry: i32 = images(board)
        .zip([30, 10, 10, 10, 5, 5])
        .map(|(image, worth)| if image == *board { worth } else { 0 })
        .sum();
    symmetry + 30 * lit.map(joins).sum::<i32>() / count - (100 * count / lamps - 55).abs()
}
