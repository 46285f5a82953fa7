//! Checking a save by replaying its log.

use serde_json::json;

use crate::page::{Page, ask};

/// Hints, moves and nested undos, as far as each mode allows them.
#[test]
fn whatever_is_played_replays() {
    let mut games = vec![
        ("lights", json!({"difficulty": "expert"})),
        ("match3", json!({})),
        ("pairs", json!({"width": 6, "height": 4, "gravity": "in-vertical"})),
    ];
    for game in ["lights", "match3", "pairs"] {
        let packs = ask(game, json!({"packs": {}})).unwrap();
        let firsts = packs.as_array().unwrap().iter().map(|pack| &pack["levels"][0]["id"]);
        games.extend(firsts.map(|id| (game, json!({"level": id}))));
    }
    for (game, params) in games {
        let mut page = Page::start(game, params);
        for step in 0..30 {
            if step % 5 >= 3 && page.reply["can_undo"] == true {
                page.undo().unwrap();
            } else if page.is_playing() {
                page.follow_hint();
            }
            if step % 7 == 1 {
                page.assert_replays();
            }
        }
    }
}

#[test]
fn help_in_an_earlier_game_of_a_deal_costs_the_record_and_still_replays() {
    let setup = Page::start("lights", json!({"level": "first-1"})).save["setup"].clone();
    for (helped, stars) in [(false, 3), (true, 1)] {
        let page = Page::open("lights", json!({"restart": {"setup": setup, "helped": helped}}));
        let mut page = Page::resume("lights", &page.unwrap().save).unwrap();
        assert_eq!((&page.reply["helped"], page.log_len()), (&json!(helped), 0));
        page.act(json!({"type": "press", "cell": 4}));
        assert_eq!(page.reply["record"]["counts"], !helped);
        assert_eq!(page.reply["record"]["stars"], stars);
        page.assert_replays();
    }
}

#[test]
fn an_undo_in_match3_is_help_whatever_the_save_says() {
    let mut page = Page::start("match3", json!({"relaxed": true}));
    let mut swap = page.clone().ask_for("hint")[0].clone();
    swap["type"] = json!("swap");
    page.act(swap);
    page.undo().unwrap();
    page.assert_replays();
    page.save["log"][1]["help"] = json!(false);
    page.save["position"]["helped"] = json!(false);
    assert!(!gridlight_games::replay(&page.save.to_string()).unwrap().is_valid());
}

#[test]
fn a_match3_save_with_other_tiles_to_drop_does_not_replay() {
    let mut page = Page::start("match3", json!({"relaxed": true}));
    page.follow_hint();
    page.assert_replays();
    page.save["position"]["game"]["random"] = json!("pcg32:867f3502fe38975a");
    assert!(!gridlight_games::replay(&page.save.to_string()).unwrap().is_valid());
}

/// Runs of moves and of undos that are long enough to cross the checker's snapshots both ways.
#[test]
fn long_runs_of_undos_replay() {
    let mut page = Page::start("lights", json!({"size": 7}));
    for (presses, undos) in [(100, 3), (2, 68), (40, 23), (1, 49)] {
        for _ in 0..presses {
            page.act(json!({"type": "press", "cell": page.log_len() * 5 % 47}));
        }
        (0..undos).for_each(|_| page.undo().unwrap());
        page.assert_replays();
    }
    assert_eq!(page.view()["presses"], 0);
}
