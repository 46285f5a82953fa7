//! What Link Pairs tells a player beside the board: the combo, a near miss, and the first lessons.

use gridlight_games::ErrorCode;
use serde_json::{Value, json};

use crate::page::{Page, ask};
use crate::pairs::{link, restart, resume};

/// Each pair lies side by side.
const SIX_PAIRS: &str = "classic:4x3:outside:001122334455";

fn link_after(page: &mut Page, ms: u32, pair: u32) {
    page.try_act(json!({"type": "link", "from": 2 * pair, "to": 2 * pair + 1}), ms).unwrap();
}

/// The count, the time left and the best.
fn combo(page: &Page) -> [u64; 3] {
    ["count", "left_ms", "best"].map(|field| page.view()["combo"][field].as_u64().unwrap())
}

#[test]
fn a_combo_lasts_while_each_pair_comes_within_three_seconds() {
    let mut page = restart(SIX_PAIRS);
    link_after(&mut page, 9000, 0);
    link_after(&mut page, 2999, 1);
    assert_eq!(combo(&page), [2, 3000, 2]);
    assert_eq!(link(&mut page, 4, 6)["reason"], "different");
    assert_eq!(combo(&Page::resume("pairs", &page.save).unwrap()), [2, 2000, 2]);
    link_after(&mut page, 1999, 2);
    page.tick(3000);
    assert_eq!(combo(&page), [0, 0, 3]);
    (3..6).for_each(|pair| link_after(&mut page, 2000 * (pair - 3), pair));
    assert_eq!(combo(&page), [1, 3000, 3]);
    assert_eq!(page.reply["record"]["value"], page.reply["played_ms"]);
    page.assert_replays();
}

#[test]
fn a_combo_waits_for_sliding_tiles() {
    let mut page = restart("classic:2x2:outside:down:0011");
    link_after(&mut page, 0, 1);
    link_after(&mut page, 3499, 1);
    assert_eq!(combo(&page), [2, 3000, 2]);
}

#[test]
fn linking_a_pair_again_after_undo_adds_neither_count_nor_time() {
    let mut page = restart(SIX_PAIRS);
    link_after(&mut page, 0, 0);
    for left_ms in [2000, 1000] {
        link_after(&mut page, 0, 1);
        assert_eq!(combo(&page), [2, 3000, 2]);
        page.undo().unwrap();
        assert_eq!(combo(&page), [1, left_ms, 1]);
    }
    link_after(&mut page, 1000, 1);
    assert_eq!(combo(&page), [1, 3000, 1]);
    page.assert_replays();
}

#[test]
fn auto_complete_builds_no_combo_even_once_undo_has_replayed_it() {
    let mut page = restart(SIX_PAIRS);
    link_after(&mut page, 0, 0);
    for _ in 0..3 {
        page.ask_for("auto_step");
        assert_eq!(combo(&page), [0, 0, 1]);
    }
    page.undo().unwrap();
    assert_eq!(combo(&page), [0, 0, 1]);
    page.ask_for("auto_finish");
    assert_eq!(combo(&page), [0, 0, 1]);
    page.assert_replays();
}

#[test]
fn a_save_from_before_combos_keeps_its_undo() {
    let mut page = resume(include_str!("../saves/v1/pairs.json"));
    assert_eq!(combo(&page), [0, 0, 0]);
    page.follow_hint();
    (0..4).for_each(|_| page.undo().unwrap());
    page.assert_replays();
}

#[test]
fn a_stored_combo_with_too_much_time_is_refused() {
    let mut page = restart(SIX_PAIRS);
    link_after(&mut page, 0, 0);
    page.save["position"]["game"]["combo"]["left_ms"] = json!(60_000);
    assert_eq!(Page::resume("pairs", &page.save).unwrap_err().code, ErrorCode::BadSave);
}

#[test]
fn a_refused_pair_comes_with_its_near_miss_which_is_no_help() {
    let mut fenced = restart("classic:4x1:inside:0110");
    let route = json!([{"row": 0, "column": 0}, {"row": 0, "column": 3}]);
    assert_eq!(link(&mut fenced, 0, 3)["near_miss"], json!({"route": route, "blockers": [1, 2]}));
    assert_eq!(link(&mut fenced, 0, 1)["near_miss"], Value::Null);
    assert_eq!((&fenced.reply["helped"], fenced.log_len()), (&json!(false), 0));

    let miss = link(&mut restart("classic:4x3:outside:011223344550"), 0, 11)["near_miss"].take();
    assert_eq!((miss["route"].as_array().unwrap().len(), &miss["blockers"]), (5, &json!([])));
}

fn first_stage(seed: u32) -> Page {
    let start = json!({"params": {"level": "first-light"}, "seed": seed.to_string()});
    Page::open("pairs", json!({"start": start})).unwrap()
}

#[test]
fn the_guide_teaches_on_200_deals_of_the_first_stage_and_leaves_them_clearable() {
    let (mut in_order, mut incomplete) = (0, Vec::new());
    for seed in 0..200 {
        let (mut page, mut lessons) = (first_stage(seed), Vec::new());
        while let Some(lesson) = page.view()["guide"]["lesson"].as_str() {
            let guide = page.view()["guide"].take();
            let event = page.act(json!({"type": "link", "from": guide["from"], "to": guide["to"]}))
                [0]
            .take();
            lessons.push(lesson.to_owned());
            if lesson == "blocked" {
                assert!(event["near_miss"]["blockers"][0].is_number(), "{seed}");
                break;
            }
            assert_eq!(event["path"], guide["path"], "{seed}");
        }
        assert_eq!(page.reply["helped"], false);
        assert_eq!(page.clone().ask_for("hint")[0]["clearable"], true, "{seed}");
        in_order += u32::from(lessons == ["straight", "one_turn", "outside", "blocked"]);
        incomplete.extend((lessons.last().unwrap() != "blocked").then_some(seed));
        for lesson in ["straight", "one_turn", "outside"] {
            assert!(lessons.iter().any(|given| given == lesson), "{seed}: {lessons:?}");
        }
        page.follow_hint();
        assert_eq!(page.view()["guide"], Value::Null);
    }
    // That deal has no equal neighbours, and is too empty for a blocked pair by the time it has some.
    assert_eq!(incomplete, [6]);
    assert!(in_order >= 185, "{in_order}");
}

#[test]
fn no_other_game_has_a_guide() {
    for params in [json!({"level": "long-way-round"}), json!({"width": 4, "height": 4})] {
        let reply = ask("pairs", json!({"start": {"params": params, "seed": ""}})).unwrap();
        assert_eq!(reply["view"]["guide"], Value::Null);
    }
}
