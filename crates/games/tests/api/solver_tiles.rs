//! The Solver page's jobs for boards of tiles, and its reading of pictures, through their protocols.

use gridlight_games::link_pairs::{Board, Cell, Gravity};
use gridlight_games::{Error, ErrorCode, match3, read_picture};
use gridlight_lights::{Stage, Stopped, Unwatched};
use proptest::prelude::*;
use serde_json::{Value, from_value, json};

use crate::page::job as ask;

type Cells = Vec<Option<u32>>;

fn solve_request(width: usize, cells: &[Option<u32>], question: Value) -> Value {
    let board = json!({"width": width, "height": cells.len() / width, "cells": cells});
    json!({"solve_tiles": {"board": board, "question": question}})
}

fn solve(width: usize, cells: &[Option<u32>], question: Value) -> Value {
    ask(solve_request(width, cells, question), &Unwatched).unwrap()
}

fn pairs(gravity: &str, inside_only: bool) -> Value {
    json!({"clear_pairs": {"gravity": gravity, "inside_only": inside_only}})
}

/// Makes a move as the page does, knowing no rule.
fn follow(cells: &mut Cells, step: &Value) {
    let index = |cell: &Value| cell.as_u64().unwrap() as usize;
    if step["path"] == json!([]) {
        cells.swap(index(&step["cells"][0]), index(&step["cells"][1]));
    }
    for round in step["rounds"].as_array().unwrap() {
        let (before, slides) = (cells.clone(), round["slides"].as_array().unwrap());
        let left = slides.iter().map(|slide| &slide["from"]);
        for cell in round["cleared"].as_array().unwrap().iter().chain(left) {
            cells[index(cell)] = Some(0);
        }
        for slide in slides {
            cells[index(&slide["to"])] = before[index(&slide["from"])];
        }
    }
}

proptest! {
    #[test]
    fn the_steps_of_link_pairs_follow_the_engine_to_an_empty_board(
        cells in Just([1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 0].map(Some).into_iter().chain([None]).collect::<Cells>())
            .prop_shuffle(),
        gravity in prop::sample::select(Gravity::all().collect::<Vec<_>>()),
    ) {
        let typed = |cells: &Cells| -> Vec<_> {
            cells.iter().map(|cell| cell.map_or(Cell::Wall, Cell::from)).collect()
        };
        let mut board = Board::new(4, 3, &typed(&cells), false).unwrap().with_gravity(gravity);
        let answer = solve(4, &cells, pairs(gravity.name(), false));
        prop_assert_eq!(answer["moves_now"].as_array().unwrap().len(), board.legal_pairs().count());
        prop_assume!(answer["outcome"]["type"] == "cleared");
        let mut cells = cells;
        for step in answer["outcome"]["steps"].as_array().unwrap() {
            let link = board.link(from_value(step["cells"].clone()).unwrap()).unwrap();
            follow(&mut cells, step);
            prop_assert_eq!(&step["path"], &json!(link.path));
            prop_assert_eq!(typed(&cells), board.cells());
        }
        prop_assert_eq!(board.pairs_left(), 0);
    }

    #[test]
    fn the_rounds_of_a_swap_end_where_the_board_settles(
        cells in prop::collection::vec(prop::option::weighted(0.9, 0..4u32), 30),
    ) {
        for swap in solve(5, &cells, json!({"best_swaps": {}}))["moves_now"].as_array().unwrap() {
            let [one, other] = from_value(swap["cells"].clone()).unwrap();
            let (mut followed, mut swapped) = (cells.clone(), cells.clone());
            follow(&mut followed, swap);
            swapped.swap(one, other);
            let mut rows: Vec<_> = swapped.chunks(5).map(<[_]>::to_vec).collect();
            match3::settle(&mut rows);
            prop_assert_eq!(followed, rows.concat());
        }
    }
}

#[test]
fn a_board_that_cannot_be_cleared_says_why_and_keeps_its_moves() {
    let lost = solve(2, &[1, 2, 2, 1, 3, 3].map(Some), pairs("none", true));
    assert_eq!(lost["outcome"], json!({"type": "lost"}));
    assert_eq!(lost["moves_now"][0]["cells"], json!([4, 5]));
    let odd = solve(3, &[7, 2, 2, 5, 5, 5].map(Some), pairs("none", false));
    assert_eq!(odd["outcome"], json!({"type": "odd_kinds", "kinds": [5, 7]}));
    let stranded = solve(5, &[1, 1, 2, 1, 2].map(Some), json!({"fewest_swaps": {}}));
    assert_eq!(stranded["outcome"], json!({"type": "lost"}));
    assert_eq!(stranded["moves_now"][0]["cells"], json!([2, 3]));
}

#[test]
fn the_fewest_swaps_are_marked_as_proven() {
    let outcome = &solve(6, &[1, 1, 2, 1, 2, 2].map(Some), json!({"fewest_swaps": {}}))["outcome"];
    assert_eq!(outcome["can_improve"], false);
    assert_eq!(
        outcome["steps"][0]["rounds"],
        json!([{"cleared": [0, 1, 2, 3, 4, 5], "slides": []}])
    );
}

#[test]
fn a_time_limit_ends_the_search_for_pairs() {
    let out_of_time =
        |stage, _| if matches!(stage, Stage::Searching) { Err(Stopped) } else { Ok(()) };
    let cells: Cells = (0..1024).map(|cell| Some(1 + cell * 37 % 128)).collect();
    let answer = ask(solve_request(32, &cells, pairs("down", false)), &out_of_time).unwrap();
    assert_eq!(answer["outcome"], json!({"type": "unknown"}));
}

#[test]
fn a_board_of_the_wrong_size_is_refused() {
    for (width, height, cells) in [(0, 0, 0), (33, 1, 33), (2, 2, 3)] {
        let board = json!({"width": width, "height": height, "cells": vec![1; cells]});
        let request = json!({"solve_tiles": {"board": board, "question": {"best_swaps": {}}}});
        assert_eq!(ask(request, &Unwatched).unwrap_err().code, ErrorCode::BadRequest);
    }
}

#[test]
fn tiles_are_read_from_text_or_its_fault_is_placed() {
    let read = |text, digits| {
        ask(json!({"read_tiles": {"text": text, "digits": digits}}), &Unwatched).unwrap()
    };
    let named = read("A B #\n0 B A", false);
    assert_eq!(named["board"], json!({"width": 3, "height": 2, "cells": [1, 2, null, 0, 2, 1]}));
    assert_eq!(named["names"], json!({"1": "A", "2": "B"}));
    assert_eq!(read("12\n21", true)["board"]["cells"], json!([1, 2, 2, 1]));
    let uneven = read("1 2 3\n1 2 3\n1 2", false);
    assert_eq!((&uneven["line"], &uneven["reason"]["type"]), (&json!(3), &json!("uneven_rows")));
}

fn read_pixels(header: Value, rgba: &[u8]) -> Result<Value, Error> {
    let request = [format!("{header}\n").as_bytes(), rgba].concat();
    Ok(serde_json::from_str(&read_picture(&request)?).unwrap())
}

#[test]
fn a_picture_gives_its_cells_and_their_place() {
    let lit = [0, 1, 0, 0, 1, 1, 1, 0, 0, 1, 0, 1, 0, 0, 1, 1];
    let pixel = |index: usize| {
        let [x, y] = [index % 240, index / 240].map(|at| at.wrapping_sub(40));
        match [x, y].iter().all(|at| *at < 160 && (4..36).contains(&(at % 40))) {
            false => [10, 10, 30, 255],
            true if lit[y / 40 * 4 + x / 40] == 1 => [255, 210, 80, 255],
            true => [50, 60, 110, 255],
        }
    };
    let rgba: Vec<u8> = (0..240 * 240).flat_map(pixel).collect();
    let corners = [[40, 40], [200, 40], [200, 200], [40, 200]];
    let header =
        json!({"width": 240, "height": 240, "game": "lights", "corners": corners, "size": [4, 4]});
    let reading = read_pixels(header, &rgba).unwrap();
    assert_eq!((&reading["game"], &reading["cells"]), (&json!("lights"), &json!(lit)));
    assert!((reading["corners"][2][0].as_f64().unwrap() - 200.0).abs() < 4.0);
}

#[test]
fn a_picture_with_no_board_is_answered_and_a_malformed_one_refused() {
    let grey = [128; 4 * 100 * 100];
    let with_corners = |corners: Value| json!({"width": 100, "height": 100, "corners": corners});
    for (corners, code) in [
        (json!(null), "no_board"),
        (json!([[0, 0], [0, 90], [90, 90], [90, 0]]), "bad_corners"),
        (json!([[200, 0], [290, 0], [290, 90], [200, 90]]), "outside_picture"),
    ] {
        assert_eq!(read_pixels(with_corners(corners), &grey).unwrap()["code"], code);
    }
    for (header, code) in [
        (json!({"width": 100, "height": 99}), ErrorCode::BadRequest),
        (json!({"width": 100, "height": 100, "size": [33, 1]}), ErrorCode::BadRequest),
        (json!({"width": 3000, "height": 2001}), ErrorCode::TooLarge),
    ] {
        assert_eq!(read_pixels(header, &grey).unwrap_err().code, code);
    }
    assert_eq!(read_picture(&grey).unwrap_err().code, ErrorCode::BadRequest);
}
