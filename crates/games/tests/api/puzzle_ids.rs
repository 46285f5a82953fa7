//! Puzzle IDs: every puzzle has one, old ones keep their meaning, and damaged ones are refused.

use gridlight_games::ErrorCode;
use gridlight_games::puzzle_id::{decode, encode};
use gridlight_lights::{Board, Puzzle, Rules, Size};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::page::seeded;

const PATTERNS: [&str; 8] =
    ["plus", "diagonal", "square", "knight", "no-self", "row-column", "110", "100/011/000"];

/// Any puzzle, with holes and a goal or without, and with listed buttons one time in four.
pub fn puzzles(longest_side: usize) -> impl Strategy<Value = Puzzle> {
    let shape = (1..=longest_side, 1..=longest_side, 2..=10_u8, select(&[0.0, 0.2][..]));
    shape.prop_flat_map(|(width, height, colours, holes)| {
        let size = Size::new(width, height).unwrap();
        let cell = (prop::bool::weighted(holes), 0..colours, 0..colours, vec(any::<Index>(), 0..4));
        let rules = (any::<bool>(), select(&PATTERNS[..]), prop::bool::weighted(0.25));
        (vec(cell, width * height), rules, prop::option::of(0..colours)).prop_map(
            move |(cells, (wrap, pattern, listed), every)| {
                let lights = cells.iter().map(|cell| (listed || !cell.0).then_some(cell.1));
                let start = Board::new(size, lights.collect()).unwrap();
                let goal = start.with_digits(|cell| every.unwrap_or(cells[cell].2));
                let puzzle = if listed {
                    let light = |index: &Index| index.index(cells.len());
                    let buttons = cells.iter().map(|cell| cell.3.iter().map(light).collect());
                    Puzzle::with_buttons(start, colours, buttons.collect(), size)
                } else {
                    Puzzle::new(start, Rules::new(colours, wrap, pattern.parse().unwrap()))
                };
                puzzle.unwrap().with_goal(&goal).unwrap()
            },
        )
    })
}

/// Links that people have shared: these never change.
#[test]
fn version_1_ids_keep_their_meaning() {
    let id = "v1.h12-100.colours-3.torus.pattern-100-011-000.goal-h22-221";
    let puzzle = decode(id).unwrap();
    assert_eq!([puzzle.start(), puzzle.goal()].map(Board::to_string), ["_12\n100", "_22\n221"]);
    assert_eq!(puzzle.rules(), Some(&Rules::new(3, true, "100/011/000".parse().unwrap())));
    assert_eq!(encode(&puzzle), id);

    let id = "v1.010.buttons-1x4-0_2-none-1-0_1_2";
    let puzzle = decode(id).unwrap();
    let buttons: Vec<_> = (0..4).map(|button| puzzle.lights_of(button)).collect();
    assert_eq!(buttons, [vec![0, 2], vec![], vec![1], vec![0, 1, 2]]);
    assert_eq!(encode(&puzzle), id);

    let id = format!("v1.51x2-01-s{}1.pattern-row-column.goal-51x2-1", "0".repeat(19));
    let puzzle = decode(&id).unwrap();
    let lit = (0..102).filter(|&cell| puzzle.start().cells()[cell] == Some(1));
    assert_eq!(lit.collect::<Vec<_>>(), [2, 3, 4, 100]);
    assert_eq!(puzzle.goal().sum(), 102);
    assert_eq!(encode(&puzzle), id);
}

#[test]
fn shapes_surfaces_steps_and_a_goal_of_all_alike_have_ids() {
    for id in [
        "v1.10h-010-h01.shape-hexagon-2.pattern-no-self.goal-11h-111-h11",
        "v1.10-01-11-00.shape-2x2x2",
        "v1.100-000-000.shape-merlin",
        "v1.012-000.colours-3.klein.pattern-knight",
        "v1.30.colours-4.buttons-2x1-0s3_1-1s2.goal-same",
    ] {
        assert_eq!(encode(&decode(id).unwrap()), id);
    }
    assert_eq!(decode("v1.30.colours-4.buttons-1x1-0s3_1").unwrap().steps_of(0), [(0, 3), (1, 1)]);
    assert!(
        decode("v1.000.shape-cube-500").unwrap_err().message.contains("its lights are 2000x1500")
    );
}

#[test]
fn the_largest_board_of_two_colours_fits_in_about_2000_characters() {
    let start = Board::dark(Size::square(100).unwrap()).with_digits(|cell| u8::from(cell % 7 == 0));
    let puzzle = Puzzle::new(start, Rules::default()).unwrap();
    assert_eq!(encode(&puzzle).len(), 2014);
    assert_eq!(decode(&encode(&puzzle)), Ok(puzzle));
}

#[test]
fn a_faulty_id_is_told_its_fault() {
    for (id, cause) in [
        ("", "version"),
        ("v2.010", "version"),
        ("v1", "at least one row"),
        ("v1.010-01", "row 2"),
        ("v1.0灯0", "'灯'"),
        (&format!("v1.{}", "0".repeat(101)), "longer than 100"),
        ("v1.4000000000x4000000000-0", "longer than 100"),
        ("v1.20x20-01-abc", "take 80 characters, not 3"),
        ("v1.2x2-01-g", "'g' stands for no cells"),
        ("v1.2x2--0", "symbols"),
        ("v1.012", "column 3"),
        ("v1.01.colours-11", "2 to 10"),
        ("v1.01.colours-many", "colours"),
        ("v1.01.torus-no", "no value"),
        ("v1.01.pattern-11-11", "odd"),
        ("v1.01.torus.colours-3", "out of order"),
        ("v1.01.goal-1", "must be 2x1"),
        ("v1.01.goal-h1", "hole"),
        ("v1.01.buttons-2x1-0-2", "no such light"),
        ("v1.01.buttons-2x1-0", "cannot be laid out"),
        ("v1.01.buttons-99999x99999-0", "more than 10000"),
    ] {
        let error = decode(id).unwrap_err();
        assert!(error.code == ErrorCode::BadPuzzle && error.message.contains(cause), "{error:?}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn an_id_holds_the_whole_puzzle_and_needs_no_escaping(puzzle in puzzles(18)) {
        let id = encode(&puzzle);
        prop_assert!(id.chars().all(|symbol| symbol.is_ascii_alphanumeric() || "._-".contains(symbol)));
        prop_assert_eq!(decode(&id), Ok(puzzle));
    }

    #[test]
    fn a_damaged_id_is_refused_or_is_another_puzzle(
        puzzle in puzzles(14),
        place: Index,
        lost in 0..3_usize,
        stray in select(&["", ".", "-", "_", "x", "h", "0", "9", "z", "灯", "99999999999999999999"][..]),
    ) {
        let mut id = encode(&puzzle);
        let from = place.index(id.len());
        id.replace_range(from..id.len().min(from + lost), stray);
        match decode(&id) {
            Ok(other) => prop_assert_eq!(decode(&encode(&other)), Ok(other)),
            Err(error) => prop_assert_eq!(error.code, ErrorCode::BadPuzzle),
        }
    }
}
