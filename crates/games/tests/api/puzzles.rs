//! Playing the Lights Out puzzle of an ID, with any rules and goal.

use gridlight_games::ErrorCode::*;
use gridlight_games::puzzle_id::{decode, encode};
use gridlight_lights::{Board, Puzzle};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};

use crate::page::{Page, ask, seeded};
use crate::puzzle_ids::puzzles;
use crate::refusals::assert_refused;

pub fn start(id: &str) -> Page {
    Page::start("lights", json!({"puzzle": id}))
}

pub fn press(page: &mut Page, cell: usize) -> Value {
    page.act(json!({"type": "press", "cell": cell}))
}

pub fn rows(board: &Board) -> Value {
    board.to_string().lines().collect()
}

pub fn lamps(puzzle: &Puzzle) -> Vec<usize> {
    let cells = puzzle.start().cells();
    (0..cells.len()).filter(|&cell| cells[cell].is_some()).collect()
}

/// Puzzles whose start is some presses away from their goal.
pub fn playable(longest_side: usize) -> impl Strategy<Value = Puzzle> {
    (puzzles(longest_side), vec(0..10_u8, longest_side * longest_side))
        .prop_map(|(puzzle, times)| {
            let solved = puzzle.clone().with_start(puzzle.goal()).unwrap();
            let start = solved.after(&puzzle.buttons().with_digits(|cell| times[cell])).unwrap();
            puzzle.with_start(&start).unwrap()
        })
        .prop_filter("solved", |puzzle| puzzle.start() != puzzle.goal())
}

/// Tries every number of presses on every cell.
pub fn fewest_presses(puzzle: &Puzzle) -> u64 {
    let (colours, cells) = (u32::from(puzzle.colours()), puzzle.start().cells().len() as u32);
    let presses = (0..colours.pow(cells)).map(|number| {
        puzzle.buttons().with_digits(|cell| (number / colours.pow(cell as u32) % colours) as u8)
    });
    let solutions = presses.filter(|presses| puzzle.after(presses).unwrap() == *puzzle.goal());
    solutions.map(|presses| presses.sum()).min().unwrap()
}

#[test]
fn the_view_tells_the_rules_and_the_goal() {
    let id = "v1.h12-100.colours-3.torus.pattern-110.goal-h22-221";
    let mut page = start(id);
    assert_eq!(press(&mut page, 3), json!([{"type": "pressed", "cell": 3, "flipped": [3, 5]}]));
    let puzzle = json!({"id": id, "colours": 3, "wrap": true, "pattern": "110", "stencil": "110", "goal": ["_22", "221"], "lamps": 5, "matching": 3});
    let view = json!({"width": 3, "height": 2, "rows": ["_12", "201"], "lit": 4, "presses": 1, "pressed": ["_00", "100"], "puzzle": puzzle});
    assert_eq!(page.view(), view);
    assert_refused(page.try_act(json!({"type": "press", "cell": 0}), 0), IllegalMove, "hole");
    assert_eq!(start("v1.h1h-111-h1h").view()["puzzle"]["goal"], 0);
}

#[test]
fn shapes_surfaces_and_steps_are_played() {
    let mut page = start("v1.11h-111-h11.shape-hexagon-2");
    assert_eq!(page.view()["puzzle"]["shape"], "hexagon:2");
    assert_eq!(press(&mut page, 4)[0]["flipped"], json!([0, 1, 3, 4, 5, 7, 8]));
    assert_eq!(page.view()["lit"], 0);
    assert_eq!(start("v1.100-000.mobius.pattern-1").view()["puzzle"]["surface"], "mobius");
    let mut page = start("v1.11.colours-3.buttons-2x1-0s2_1s2-1");
    press(&mut page, 0);
    assert_eq!(page.view()["rows"], json!(["00"]));
}

#[test]
fn a_preview_is_neither_a_move_nor_help() {
    let mut page = start("v1.101-010-101.pattern-diagonal");
    let events = page.act(json!({"type": "preview", "cell": 1}));
    assert_eq!(events, json!([{"type": "preview", "cells": [1, 3, 5]}]));
    assert_eq!((page.log_len(), &page.reply["helped"]), (0, &json!(false)));
}

#[test]
fn a_puzzle_is_ranked_apart_even_if_it_is_the_classic_board() {
    let mut page = start("v1.0.goal-1");
    press(&mut page, 0);
    assert_eq!(page.reply["record"]["category"], "lights-puzzle/v1.0.goal-1");
    assert_eq!(page.reply["record"]["counts"], true);
}

#[test]
fn a_puzzle_that_cannot_be_played_is_told_why() {
    for (params, code, cause) in [
        (json!({"puzzle": "v1.10"}), Unsolvable, "no presses"),
        (json!({"puzzle": "v1.11.goal-11"}), AlreadySolved, "already"),
        (json!({"puzzle": "v1.10.buttons-3x1-0-1-0_1"}), SeparateButtons, "not the cells"),
        (json!({"puzzle": "v1.1h.buttons-2x1-0-0"}), SeparateButtons, "not the cells"),
        (json!({"puzzle": "v1.100x100-1.colours-7.pattern-row-column"}), TooTangled, "too far"),
        (json!({"puzzle": "v1.12"}), BadPuzzle, "column 2"),
        (json!({"puzzle": "v1.11", "size": 2}), BadParams, "size"),
    ] {
        let request = json!({"start": {"params": params, "seed": ""}});
        assert_refused(ask("lights", request), code, cause);
    }
}

#[test]
fn a_position_that_is_not_of_its_puzzle_is_refused() {
    for (field, value, cause) in [
        ("lights", "_1_/111/_0_", "does not light"),
        ("lights", "_1_/131/_1_", "3 colours end at 2"),
        ("lights", "11_/111/_1_", "hole"),
        ("solution", "_0_/050/_0_", "does not light"),
        ("solution", "10_/020/_0_", "does not light"),
        ("puzzle", "v1.11", "must be 2x1"),
        ("puzzle", "v9", "version"),
    ] {
        let mut page = start("v1.h1h-111-h1h.colours-3");
        page.save["position"]["game"][field] = json!(value);
        assert_refused(page.try_act(json!({"type": "hint"}), 0), BadPosition, cause);
    }
}

#[test]
fn the_largest_boards_are_finished_under_the_named_stencils() {
    for rules in ["", ".colours-3.torus", ".colours-6.torus.pattern-knight"] {
        let dark = decode(&format!("v1.100x100-0{rules}")).unwrap();
        let lights = dark.after(&dark.buttons().with_digits(|cell| (cell * cell % 7) as u8));
        let mut page = start(&encode(&dark.with_start(&lights.unwrap()).unwrap()));
        press(&mut page, 5050);
        page.ask_for("auto_finish");
        assert_eq!((&page.reply["status"], &page.view()["lit"]), (&json!("won"), &json!(0)));
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn presses_keep_to_the_rules_and_hints_then_count_down_to_the_goal(
        puzzle in playable(5),
        detours in vec((any::<Index>(), any::<bool>()), 0..8),
    ) {
        let mut page = start(&encode(&puzzle));
        let mut now = puzzle.clone();
        for (index, takes_back) in detours {
            let cell = *index.get(&lamps(&puzzle));
            let lights = now.after(&now.buttons().with_digits(|other| u8::from(other == cell))).unwrap();
            if lights == *puzzle.goal() {
                continue;
            }
            page.ask_for("hint");
            press(&mut page, cell);
            prop_assert_eq!(&page.view()["rows"], &rows(&lights));
            if takes_back {
                page.undo().unwrap();
            } else {
                now = now.with_start(&lights).unwrap();
            }
            prop_assert_eq!(&page.view()["rows"], &rows(now.start()));
        }
        let mut at_once = page.clone();
        at_once.ask_for("auto_finish");
        for _ in 0..page.ask_for("hint")[1]["presses_left"].as_u64().unwrap() {
            if page.is_playing() {
                page.follow_hint();
            }
        }
        for page in [page, at_once] {
            prop_assert_eq!(&page.reply["status"], "won");
            prop_assert_eq!(&page.view()["rows"], &rows(puzzle.goal()));
        }
    }

    #[test]
    fn a_hint_finds_the_fewest_presses_after_a_detour(
        puzzle in playable(3).prop_filter("too many to try", |puzzle| {
            u32::from(puzzle.colours()).pow(puzzle.start().cells().len() as u32) <= 20_000
        }),
        detour: Index,
    ) {
        let cell = *detour.get(&lamps(&puzzle));
        let lights = puzzle.after(&puzzle.buttons().with_digits(|other| u8::from(other == cell))).unwrap();
        prop_assume!(lights != *puzzle.goal());
        let mut page = start(&encode(&puzzle));
        page.ask_for("hint");
        press(&mut page, cell);
        let fewest = fewest_presses(&puzzle.with_start(&lights).unwrap());
        let solution = json!({"type": "solution", "presses_left": fewest, "proven_fewest": true});
        prop_assert_eq!(&page.ask_for("hint")[1], &solution);
    }
}
