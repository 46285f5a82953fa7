//! The levels and random puzzles of Lights Out: their pars and stars.

use std::collections::HashSet;

use gridlight_games::ErrorCode;
use serde_json::{Value, json};

use crate::page::{Page, ask};

fn level(id: &str) -> Page {
    Page::start("lights", json!({"level": id}))
}

fn restart(setup: &str) -> Result<Page, gridlight_games::Error> {
    Page::open("lights", json!({"restart": {"setup": setup}}))
}

fn press(page: &mut Page, cell: u32) {
    page.act(json!({"type": "press", "cell": cell}));
}

fn assert_hints_win_at_par(mut page: Page) {
    while page.is_playing() {
        page.follow_hint();
    }
    assert_eq!(page.view()["presses"], page.view()["challenge"]["par"], "{}", page.save["setup"]);
    assert_eq!(page.reply["record"]["stars"], 1);
}

#[test]
fn hints_win_every_listed_level_at_par() {
    let packs = ask("lights", json!({"packs": {}})).unwrap();
    let levels =
        packs.as_array().unwrap().iter().flat_map(|pack| pack["levels"].as_array().unwrap());
    let ids: Vec<_> = levels.map(|level| level["id"].as_str().unwrap()).collect();
    assert!(ids.len() >= 100);
    for id in ids {
        let page = level(id);
        assert_eq!(page.reply["record"]["category"], format!("lights/level/{id}"));
        assert_eq!(page.view()["challenge"]["news"].is_object(), id.ends_with("-1"));
        assert_hints_win_at_par(page);
    }
}

#[test]
fn stars_go_by_presses_over_par() {
    for (slips, stars) in [(0, 3), (1, 2), (2, 1)] {
        let mut page = level("first-1");
        (0..2 * slips).for_each(|_| press(&mut page, 0));
        assert_eq!(page.view()["challenge"]["stars"], stars);
        assert_eq!(page.reply["record"]["stars"], Value::Null);
        press(&mut page, 4);
        assert_eq!(page.view()["challenge"]["stars"], stars);
        assert_eq!(page.reply["record"]["stars"], stars);
    }
}

#[test]
fn the_third_star_is_lost_once_par_is_spent_and_undo_brings_it_back() {
    let mut page = level("first-1");
    press(&mut page, 0);
    assert_eq!(page.view()["challenge"]["stars"], 2);
    page.undo().unwrap();
    assert_eq!(page.view()["challenge"]["stars"], 3);
}

#[test]
fn a_seed_fixes_a_random_puzzle_and_its_setup_holds_the_board() {
    for difficulty in ["easy", "medium", "hard", "expert"] {
        let deal = |seed: u32| {
            let start = json!({"params": {"difficulty": difficulty}, "seed": seed.to_string()});
            Page::open("lights", json!({"start": start})).unwrap()
        };
        let setups: HashSet<_> = (0..20).map(|seed| deal(seed).save["setup"].to_string()).collect();
        assert!(setups.len() >= 18, "{difficulty}");
        let page = deal(0);
        assert_eq!(page.reply["record"]["category"], format!("lights/random/{difficulty}"));
        assert_eq!(deal(0).reply, page.reply);
        assert_eq!(restart(page.save["setup"].as_str().unwrap()).unwrap().reply, page.reply);
        assert_hints_win_at_par(page);
    }
}

#[test]
fn a_link_cannot_claim_a_par_or_a_level_for_another_board() {
    assert_eq!(restart("random:expert:v1.010-111-010").unwrap_err().code, ErrorCode::BadSetup);
    for setup in ["level:finale-12:v1.010-111-010", "level:later-1:v1.010-111-010"] {
        let page = restart(setup).unwrap();
        assert_eq!(page.view()["challenge"], Value::Null);
        assert_eq!(page.reply["record"]["category"], "lights-puzzle/v1.010-111-010");
    }
}

#[test]
fn an_unknown_level_and_mixed_params_are_refused() {
    for params in [json!({"level": "first-0"}), json!({"level": "first-1", "difficulty": "easy"})] {
        let refusal = ask("lights", json!({"start": {"params": params, "seed": ""}})).unwrap_err();
        assert_eq!(refusal.code, ErrorCode::BadParams);
    }
}

#[test]
fn version_1_saves_of_a_level_and_a_random_puzzle_play_on() {
    let level = include_str!("../saves/v1/lights-level.json");
    for (text, par) in [(level, 4), (include_str!("../saves/v1/lights-random.json"), 7)] {
        let save: Value = serde_json::from_str(text).unwrap();
        let mut page = Page::resume("lights", &save).unwrap();
        assert_eq!(page.save, save);
        assert_eq!(page.view()["challenge"]["par"], par);
        page.undo().unwrap();
        assert_hints_win_at_par(page);
    }
}
