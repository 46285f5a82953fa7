//! Saves of every released version open, and can be played on.

use gridlight_games::ErrorCode;
use serde_json::{Value, json};

use crate::page::Page;

/// A save of each game and mode in version 1, taken in mid-game. These files never change.
pub fn version_1() -> [(&'static str, Value); 4] {
    [
        ("lights", include_str!("../saves/v1/lights.json")),
        ("match3", include_str!("../saves/v1/match3.json")),
        ("pairs", include_str!("../saves/v1/pairs.json")),
        ("lights", include_str!("../saves/v1/lights-puzzle.json")),
    ]
    .map(|(game, text)| (game, serde_json::from_str(text).unwrap()))
}

/// A Match-3 save whose position is of version 1, as it is once that position states its mode.
pub fn with_mode(save: &Value, mode: &str) -> Value {
    let mut save = save.clone();
    save["position"]["game"]["version"] = json!(2);
    save["position"]["game"]["mode"] = json!(mode);
    save
}

#[test]
fn version_1_saves_open_and_play_on() {
    for (game, save) in version_1() {
        let mut page = Page::resume(game, &save).unwrap();
        assert_eq!(page.save, if game == "match3" { with_mode(&save, "classic") } else { save });
        assert_eq!(page.reply["can_undo"], game != "match3");
        let before = page.view();
        page.follow_hint();
        assert_ne!(page.view(), before);
    }
}

/// The fixture is the level `v2.level` after one move. It never changes.
#[test]
fn a_match3_position_of_version_2_opens_and_its_log_still_leads_to_it() {
    let save = serde_json::from_str(include_str!("../saves/match3-position-2.json")).unwrap();
    let mut page = Page::resume("match3", &save).unwrap();
    assert_eq!(page.save, save);
    page.assert_replays();
    page.follow_hint();
    assert_eq!(page.view()["level"]["moves_left"], 28);
}

#[test]
fn a_match3_setup_deals_and_drops_the_same_tiles_for_good() {
    let [_, (game, save), ..] = version_1();
    let mut page = Page::open(game, json!({"restart": {"setup": save["setup"]}})).unwrap();
    for entry in save["log"].as_array().unwrap() {
        if let Some([from, to]) = entry["move"]["swap"].as_array().map(Vec::as_slice) {
            let elapsed = entry["ms"].as_u64().unwrap() - page.reply["played_ms"].as_u64().unwrap();
            page.try_act(json!({"type": "swap", "from": from, "to": to}), elapsed as u32).unwrap();
        }
    }
    assert_eq!(page.save["position"]["game"], with_mode(&save, "classic")["position"]["game"]);
}

#[test]
fn a_seed_fixes_the_deal_and_restart_returns_to_it() {
    for game in ["match3", "pairs"] {
        let deal = |seed| Page::open(game, json!({"start": {"params": {}, "seed": seed}})).unwrap();
        let first = deal("1");
        assert_eq!(deal("1").reply, first.reply);
        assert_ne!(deal("2").view(), first.view());
        let again = Page::open(game, json!({"restart": {"setup": first.save["setup"]}})).unwrap();
        assert_eq!(again.reply, first.reply);
    }
}

#[test]
fn a_log_that_no_longer_replays_costs_only_the_undo() {
    let [lights, _, pairs, puzzle] = version_1();
    for (game, save) in [lights, pairs, puzzle] {
        let log = save["log"].as_array().unwrap();
        let damages = [
            ("log", json!(log[..log.len() - 1])),
            ("log", json!([{"ms": 1, "move": {"teleport": 3}}])),
            ("log", json!([{"ms": 1, "undo": true}])),
            ("setup", json!("retired:1")),
        ];
        for (field, value) in damages {
            let mut damaged = save.clone();
            damaged[field] = value;
            let mut page = Page::resume(game, &damaged).unwrap();
            assert_eq!(page.view(), Page::resume(game, &save).unwrap().view());
            page.follow_hint();
            assert_eq!(page.reply["can_undo"], false);
            assert_eq!(page.undo().unwrap_err().code, ErrorCode::NoUndo);
        }
    }
}

#[test]
fn a_later_version_or_another_game_is_named() {
    let newer = Page::resume("lights", &json!({"version": 2, "shape": "unknown"}));
    assert_eq!(newer.unwrap_err().code, ErrorCode::NewerSave);
    let [(_, lights), ..] = version_1();
    let error = Page::resume("pairs", &lights).unwrap_err();
    assert_eq!(error.message, "save.game: this is not a save of `pairs`");
}

#[test]
fn the_reply_does_not_depend_on_how_a_save_is_spaced_or_its_keys_are_ordered() {
    let [(_, save), ..] = version_1();
    let resume = |save: &str| {
        gridlight_games::play(
            format!(r#"{{"lights": {{"resume": {{"save": {save}}}}}}}"#).as_bytes(),
        )
    };
    let compact = save.to_string();
    let reordered = compact.replace(r#"{"ms":7000,"undo":true}"#, r#"{"undo":true,"ms":7000}"#);
    assert_ne!(reordered, compact);
    for text in [reordered, format!("{save:#}")] {
        assert_eq!(resume(&text).unwrap(), resume(&compact).unwrap());
    }
}
