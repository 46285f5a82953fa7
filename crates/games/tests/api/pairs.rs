//! Classic Link Pairs through the play protocol: links, shuffles and undo.

use serde_json::{Value, json};

use crate::page::Page;

pub fn restart(setup: &str) -> Page {
    Page::open("pairs", json!({"restart": {"setup": setup}})).unwrap()
}

/// Opens a stored game, which must lose nothing by it.
pub fn resume(text: &str) -> Page {
    let save = serde_json::from_str(text).unwrap();
    let page = Page::resume("pairs", &save).unwrap();
    assert_eq!(page.save, save);
    page
}

pub fn link(page: &mut Page, from: u32, to: u32) -> Value {
    page.act(json!({"type": "link", "from": from, "to": to}))[0].clone()
}

#[test]
fn a_path_may_run_round_the_outside_unless_it_is_inside_only() {
    let corners = [(0, 0), (-1, 0), (-1, 2), (0, 2)]
        .map(|(row, column)| json!({"row": row, "column": column}));
    assert_eq!(link(&mut restart("classic:3x2:outside:010122"), 0, 2)["path"], json!(corners));
    assert_eq!(link(&mut restart("classic:3x2:inside:010122"), 0, 2)["reason"], "no_path");
}

#[test]
fn three_fast_taps_remove_two_tiles() {
    let mut page = restart("classic:2x2:outside:0000");
    assert_eq!(link(&mut page, 0, 0)["reason"], "same_cell");
    assert_eq!(link(&mut page, 0, 1)["type"], "linked");
    assert_eq!(link(&mut page, 1, 2)["reason"], "empty");
    assert_eq!(page.view()["tiles"], json!([0, 0, 1, 1]));
    assert_eq!(page.log_len(), 1);
}

#[test]
fn a_stuck_board_is_reported_and_its_shuffle_is_no_help() {
    let mut page = restart("classic:2x2:outside:0110");
    assert_eq!(page.view()["stuck"], true);
    assert_eq!(page.ask_for("hint"), json!([]));
    page.ask_for("shuffle");
    assert_eq!([&page.view()["stuck"], &page.reply["helped"]], [false, false]);
    page.ask_for("shuffle");
    assert_eq!(page.reply["helped"], true);
}

#[test]
fn the_record_is_the_time() {
    let mut page = restart("classic:2x2:inside:0011");
    link(&mut page, 0, 1);
    link(&mut page, 3, 2);
    let record = json!({"category": "pairs/classic/2x2/inside", "unit": "milliseconds", "better": "lower", "value": 2000, "has_result": true, "counts": true, "stars": null});
    assert_eq!(page.reply["record"], record);
}

#[test]
fn undo_goes_back_through_links_and_shuffles_and_hints_still_win() {
    let mut page = Page::start("pairs", json!({}));
    assert_eq!([&page.view()["width"], &page.view()["height"]], [6, 10]);
    // Undo does not turn back the time, in which a combo runs out.
    let view_but_combo = |page: &Page| {
        let mut view = page.view();
        view["combo"] = view["combo"]["best"].take();
        view
    };
    let mut earlier = Vec::new();
    for turn in 0..12 {
        earlier.push(view_but_combo(&page));
        if turn % 5 == 3 {
            page.ask_for("shuffle");
        } else {
            page.follow_hint();
        }
    }
    while let Some(view) = earlier.pop() {
        page.undo().unwrap();
        assert_eq!(view_but_combo(&page), view);
        let mut onward = page.clone();
        while onward.is_playing() {
            assert_eq!(onward.follow_hint()[0]["type"], "linked");
        }
    }
    assert_eq!(page.reply["can_undo"], false);
}

#[test]
fn a_false_plan_is_not_followed() {
    let mut page = restart("classic:2x2:inside:0011");
    page.save["position"]["game"]["plan"] = json!([[0, 3], [1, 99]]);
    assert_eq!(page.follow_hint()[0]["type"], "linked");
}
