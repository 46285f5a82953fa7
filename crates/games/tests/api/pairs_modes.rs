//! Link Pairs under gravity, against the clock and in stages.

use gridlight_games::ErrorCode;
use gridlight_games::link_pairs::Gravity;
use serde_json::{Value, json};

use crate::page::{Page, ask};
use crate::pairs::{link, restart, resume};

fn stage_ids() -> Vec<Value> {
    let packs = ask("pairs", json!({"packs": {}})).unwrap();
    let stages = packs.as_array().unwrap().iter().flat_map(|pack| pack["levels"].as_array());
    stages.flatten().map(|stage| stage["id"].clone()).collect()
}

fn clear_by_hints(page: &mut Page) {
    while page.is_playing() {
        let hint = page.ask_for("hint")[0].take();
        assert_eq!(hint["clearable"], true, "{}", page.save);
        let events = page.act(json!({"type": "link", "from": hint["from"], "to": hint["to"]}));
        assert_eq!([&events[0]["type"], &events[0]["path"]], [&json!("linked"), &hint["path"]]);
    }
    assert_eq!(page.reply["status"], "won");
}

/// Wins without help, by asking for the hints in another tab.
fn win_in(page: &mut Page, ms: u32) {
    while page.is_playing() {
        let hint = page.clone().ask_for("hint")[0].take();
        let elapsed = if page.view()["pairs_left"] == 1 { ms } else { 0 };
        let action = json!({"type": "link", "from": hint["from"], "to": hint["to"]});
        page.try_act(action, elapsed).unwrap();
    }
}

#[test]
fn hints_alone_clear_a_fresh_deal_under_every_gravity() {
    for gravity in Gravity::all() {
        for (width, height, inside_only) in [(6, 10, true), (18, 8, false)] {
            let params = json!({"width": width, "height": height, "inside_only": inside_only, "gravity": gravity});
            let mut page = Page::start("pairs", params);
            assert_eq!(page.view()["gravity"], gravity.name());
            clear_by_hints(&mut page);
        }
    }
}

#[test]
fn hints_alone_clear_every_layout_under_every_gravity() {
    let layouts = "courtyard pillars lantern hourglass gate terraces pagoda pinwheel";
    for (row, layout) in layouts.split(' ').enumerate() {
        for (column, gravity) in Gravity::all().enumerate() {
            let inside_only = (row + column) % 2 == 0;
            let params = json!({"layout": layout, "inside_only": inside_only, "gravity": gravity});
            clear_by_hints(&mut Page::start("pairs", params));
        }
    }
}

#[test]
fn hints_alone_clear_every_stage_and_each_leads_to_the_next() {
    let ids = stage_ids();
    assert!(ids.len() >= 30);
    for (index, id) in ids.iter().enumerate() {
        let mut page = Page::start("pairs", json!({"level": id}));
        let stage = page.view()["stage"].take();
        assert_eq!([&stage["id"], &stage["number"]], [id, &json!(index + 1)]);
        assert_eq!(stage["next"], json!(ids.get(index + 1)));
        clear_by_hints(&mut page);
        let record = &page.reply["record"];
        assert_eq!(record["category"], format!("pairs/level/{}", id.as_str().unwrap()));
        assert_eq!([&record["stars"], &record["counts"]], [&json!(1), &json!(false)]);
        page.assert_replays();
    }
}

#[test]
fn a_stage_earns_its_stars_by_the_whole_seconds_that_a_clock_shows() {
    let start = Page::start("pairs", json!({"level": "first-light"}));
    let [three, two] = ["three_stars_ms", "two_stars_ms"]
        .map(|limit| start.view()["stage"][limit].as_u64().unwrap() as u32);
    for (ms, stars) in [(three + 999, 3), (three + 1000, 2), (two + 999, 2), (two + 1000, 1)] {
        let mut page = start.clone();
        win_in(&mut page, ms);
        assert_eq!(page.reply["record"]["stars"], stars);
        page.assert_replays();
    }
}

#[test]
fn an_easier_board_under_the_name_of_a_stage_sets_no_record_for_it() {
    let page = restart("level-first-light:2x2:outside:0011");
    assert_eq!(page.view()["stage"], Value::Null);
    assert_eq!(page.reply["record"]["category"], "pairs/classic/2x2");
}

#[test]
fn tiles_slide_after_a_link_and_a_wall_catches_them() {
    let mut page = restart("classic:2x4:inside:down:1200_21.");
    let events = page.act(json!({"type": "link", "from": 2, "to": 3}));
    let moves = json!([{"from": 0, "to": 2}, {"from": 5, "to": 7}, {"from": 1, "to": 5}]);
    assert_eq!(events[1], json!({"type": "slid", "moves": moves}));
    assert_eq!(page.view()["tiles"], json!([0, 0, 2, 0, 0, 3, 2, 3]));
    assert_eq!(page.view()["walls"], json!([4]));
}

#[test]
fn a_pair_tops_the_clock_up_but_never_past_full() {
    let mut page = restart("timed:3x2:outside:012012");
    let [full, pair] = ["full_ms", "pair_ms"].map(|it| page.view()["clock"][it].as_u64().unwrap());
    link(&mut page, 0, 3);
    assert_eq!(page.view()["clock"]["left_ms"], full);
    page.tick(9000);
    link(&mut page, 1, 4);
    assert_eq!(page.view()["clock"]["left_ms"], full - 10_000 + pair);
    assert_eq!(page.undo().unwrap_err().code, ErrorCode::NoUndo);
    link(&mut page, 2, 5);
    assert_eq!(page.reply["record"]["category"], "pairs/timed/3x2");
    assert_eq!(page.reply["record"]["counts"], true);
    page.assert_replays();
}

#[test]
fn a_pair_that_comes_as_the_clock_runs_out_is_too_late() {
    let mut page = restart("timed:2x1:outside:00");
    page.tick(page.view()["clock"]["full_ms"].as_u64().unwrap() as u32 - 1000);
    assert_eq!(link(&mut page, 0, 1), Value::Null);
    assert_eq!(page.reply["status"], "over");
    assert_eq!(page.reply["record"]["has_result"], false);
    page.assert_replays();
}

#[test]
fn version_1_saves_of_a_stage_and_a_timed_game_play_on() {
    for (text, category) in [
        (include_str!("../saves/v1/pairs-level.json"), "pairs/level/terraces"),
        (include_str!("../saves/v1/pairs-timed.json"), "pairs/timed/6x4/in-vertical"),
    ] {
        let mut page = resume(text);
        assert_eq!(page.reply["record"]["category"], category);
        clear_by_hints(&mut page);
        page.assert_replays();
    }
}

#[test]
fn params_that_clash_are_refused_by_name() {
    for (params, start) in [
        (json!({"level": "first-light", "timed": true}), "level:"),
        (json!({"level": "unknown"}), "level:"),
        (json!({"layout": "gate", "width": 6}), "layout:"),
    ] {
        let error = ask("pairs", json!({"start": {"params": params, "seed": ""}})).unwrap_err();
        assert_eq!(error.code, ErrorCode::BadParams);
        assert!(error.message.starts_with(start), "{error}");
    }
}
