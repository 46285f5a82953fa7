//! Match-3 in Relaxed mode and in levels.

use gridlight_games::ErrorCode;
use serde_json::{Value, json};

use crate::page::{Page, ask};
use crate::saves::with_mode;

fn from_file(lines: &str) -> Page {
    Page::start("match3", json!({"file": format!("version: 1\n{lines}")}))
}

#[test]
fn relaxed_has_no_clock_and_undo_is_help() {
    let mut page = Page::start("match3", json!({"relaxed": true}));
    let opening = page.view();
    let mut swap = page.clone().ask_for("hint")[0].clone();
    swap["type"] = json!("swap");
    page.try_act(swap, 3_600_000).unwrap();
    assert!(page.is_playing());
    assert_eq!(page.reply["record"]["counts"], true);
    page.undo().unwrap();
    assert_eq!(page.view(), opening);
    assert_eq!(page.reply["record"]["counts"], false);
}

#[test]
fn a_level_is_won_when_its_goals_are_met_and_stars_go_by_the_moves_left() {
    // Kinds 7 and 8 never drop in, so this takes just two moves.
    let level = "moves: 10\nkinds: 6\ngoal: 3 of kind 7\ngoal: 3 of kind 8\nboard: 77.7_88.8";
    for (stars, earned) in [("7 8", 3), ("8 9", 2), ("9 9", 1)] {
        let mut page = from_file(&format!("{level}\nstars: {stars}"));
        page.act(json!({"type": "swap", "from": 2, "to": 3}));
        assert!(page.is_playing());
        page.act(json!({"type": "swap", "from": 7, "to": 8}));
        assert_eq!(page.reply["status"], "won");
        assert_eq!(page.reply["record"]["stars"], earned);
    }
}

#[test]
fn a_level_is_lost_when_its_moves_run_out() {
    let mut page = from_file("moves: 1\ngoal: 3 of kind 7\ngoal: 3 of kind 8\nboard: 77.7_88.8");
    page.follow_hint();
    assert_eq!(page.reply["status"], "over");
    assert_eq!(page.reply["record"]["has_result"], false);
}

#[test]
fn every_listed_level_starts_and_is_ranked_by_its_id() {
    let packs = ask("match3", json!({"packs": {}})).unwrap();
    let levels = packs.as_array().unwrap().iter().flat_map(|pack| pack["levels"].as_array());
    let ids: Vec<_> = levels.flatten().map(|level| level["id"].as_str().unwrap()).collect();
    assert!(ids.len() >= 100);
    for id in ids {
        let page = Page::start("match3", json!({"level": id}));
        assert_eq!(page.reply["record"]["category"], format!("match3/level/{id}"));
    }
}

#[test]
fn a_bad_file_and_two_modes_at_once_are_refused() {
    let code =
        |params| ask("match3", json!({"start": {"params": params, "seed": ""}})).unwrap_err();
    assert_eq!(code(json!({"file": "version: 1\nspeed: 3"})).code, ErrorCode::BadLevel);
    assert_eq!(code(json!({"level": "stripes", "relaxed": true})).code, ErrorCode::BadParams);
    assert_eq!(code(json!({"level": "no such"})).code, ErrorCode::BadParams);
}

#[test]
fn version_1_saves_of_both_modes_open_undo_and_play_on() {
    let relaxed = include_str!("../saves/v1/match3-relaxed.json");
    for (mode, text) in
        [("relaxed", relaxed), ("level", include_str!("../saves/v1/match3-level.json"))]
    {
        let save: Value = serde_json::from_str(text).unwrap();
        let mut page = Page::resume("match3", &save).unwrap();
        assert_eq!(page.save, with_mode(&save, mode));
        assert_eq!(page.view()["mode"], mode);
        let score = page.view()["score"].as_u64();
        // Undo replays the log from the setup, so it pins the deal and every drop.
        page.undo().unwrap();
        assert!(page.view()["score"].as_u64() < score);
        assert_ne!(page.follow_hint(), json!([]));
    }
}
