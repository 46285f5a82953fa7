//! Classic Lights Out through the play protocol: presses, hints, auto-complete and undo.

use gridlight_games::ErrorCode;
use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::page::{Page, seeded};

fn start(size: u32) -> Page {
    Page::start("lights", json!({"size": size}))
}

fn press(page: &mut Page, cell: u32) -> Value {
    page.act(json!({"type": "press", "cell": cell}))
}

/// Tries every first row, chasing the dark cells down.
fn fewest_presses(view: &Value) -> Option<u32> {
    let row = |digits: &Value| u32::from_str_radix(digits.as_str().unwrap(), 2).unwrap();
    let rows: Vec<_> = view["rows"].as_array().unwrap().iter().map(row).collect();
    let all = (1 << rows.len()) - 1;
    let chase = |first: u32| {
        let (mut above, mut here, mut count) = (0, first, 0);
        for lights in &rows {
            count += here.count_ones();
            (above, here) = (here, !(lights ^ above ^ here ^ here << 1 ^ here >> 1) & all);
        }
        (here == 0).then_some(count)
    };
    (0..=all).filter_map(chase).min()
}

#[test]
fn the_board_starts_dark_at_five_and_a_press_flips_a_cross() {
    let mut page = Page::start("lights", json!({}));
    assert_eq!(page.view()["rows"], json!(vec!["00000"; 5]));
    assert_eq!(press(&mut page, 4), json!([{"type": "pressed", "cell": 4, "flipped": [3, 4, 9]}]));
    press(&mut page, 8);
    let rows = ["00001", "00110", "00010", "00000", "00000"];
    let pressed = ["00001", "00010", "00000", "00000", "00000"];
    let view =
        json!({"width": 5, "height": 5, "rows": rows, "lit": 4, "presses": 2, "pressed": pressed});
    assert_eq!(page.view(), view);
}

#[test]
fn only_a_win_without_help_is_a_record() {
    let (mut alone, mut helped) = (start(3), start(3));
    helped.ask_for("hint");
    for cell in [0, 2, 4, 6, 8] {
        assert_eq!(alone.reply["record"]["counts"], false);
        press(&mut alone, cell);
        press(&mut helped, cell);
    }
    let record = json!({"category": "lights/classic/3x3", "unit": "presses", "better": "lower", "value": 5, "has_result": true, "counts": true, "stars": null});
    assert_eq!(alone.reply["record"], record);
    assert_eq!(helped.reply["status"], "won");
    assert_eq!(helped.reply["record"]["counts"], false);
}

#[test]
fn a_finished_game_stays_finished() {
    let mut page = start(1);
    press(&mut page, 0);
    let won = page.save.clone();
    assert_eq!(press(&mut page, 0), json!([]));
    assert_eq!(page.ask_for("hint"), json!([]));
    assert_eq!(page.undo().unwrap_err().code, ErrorCode::NoUndo);
    assert_eq!(page.save, won);
}

#[test]
fn auto_steps_light_five_by_five_in_fifteen_presses() {
    let mut page = start(5);
    for left in (0..15).rev() {
        let solution = json!({"type": "solution", "presses_left": left, "proven_fewest": true});
        assert_eq!(page.ask_for("auto_step")[1], solution);
    }
    assert_eq!(page.reply["status"], "won");
}

#[test]
fn auto_complete_wins_from_mid_game_at_small_and_large_sizes() {
    for size in (3..=38).chain([63, 66, 99, 100]) {
        let mut page = start(size);
        press(&mut page, 1);
        press(&mut page, size * size - 2);
        page.ask_for("auto_step");
        let events = page.ask_for("auto_finish");
        assert_eq!(page.view()["lit"], size * size);
        assert_eq!(page.view()["presses"], 3 + events[0]["cells"].as_array().unwrap().len());
        assert_eq!(page.reply["status"], "won");
    }
}

#[test]
fn hints_count_down_even_where_the_fewest_are_not_proven() {
    let mut page = Page::start("lights", json!({"puzzle": "v1.17x17-1.pattern-row-column"}));
    let presses = page.ask_for("hint")[1]["presses_left"].as_u64().unwrap();
    for left in (1..=presses).rev() {
        let solution = json!({"type": "solution", "presses_left": left, "proven_fewest": false});
        assert_eq!(page.ask_for("hint")[1], solution);
        page.follow_hint();
    }
    assert_eq!(page.reply["status"], "won");
}

#[test]
fn undo_takes_back_the_press_but_not_the_help_or_the_time() {
    let mut page = start(5);
    let opening = page.view();
    page.ask_for("auto_step");
    page.undo().unwrap();
    assert_eq!(page.view(), opening);
    let reply = Page::resume("lights", &page.save).unwrap().reply;
    assert_eq!([&reply["helped"], &reply["can_undo"]], [true, false]);
    assert_eq!(reply["played_ms"], 2000);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn hints_win_in_the_fewest_presses_after_any_detours(size in 4..=11_u32, detours in vec(0..121_u32, 0..8)) {
        let mut page = start(size);
        for cell in detours {
            page.ask_for("hint");
            press(&mut page, cell % (size * size));
        }
        for _ in 0..fewest_presses(&page.view()).unwrap() {
            page.follow_hint();
        }
        prop_assert_eq!(&page.reply["status"], "won");
    }

    #[test]
    fn undo_retraces_any_game(steps in vec(prop::option::of(0..49_u32), 0..30)) {
        let mut page = start(7);
        let mut earlier = Vec::new();
        for step in steps {
            match step {
                Some(cell) => {
                    earlier.push(page.view());
                    press(&mut page, cell);
                }
                None => prop_assert_eq!(page.undo().ok().map(|()| page.view()), earlier.pop()),
            }
            prop_assert_eq!(&page.reply["can_undo"], !earlier.is_empty());
        }
    }
}
