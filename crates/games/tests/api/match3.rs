//! Classic Match-3 through the play protocol: swaps, the score and the time bar.

use serde_json::json;

use crate::page::Page;

fn start() -> Page {
    Page::start("match3", json!({}))
}

#[test]
fn a_clearing_swap_scores_its_tiles_and_gives_two_seconds() {
    let mut page = start();
    page.tick(8_000);
    let events = page.follow_hint();
    let points: u64 =
        events.as_array().unwrap().iter().filter_map(|event| event["points"].as_u64()).sum();
    assert!(points >= 3);
    assert_eq!(page.view()["score"], points);
    assert_eq!(page.view()["bar"]["left_ms"], 92_000);
    assert_eq!(page.reply["can_undo"], false);
}

#[test]
fn a_swap_back_earns_nothing_and_is_not_logged() {
    let mut page = start();
    let tiles = page.view()["tiles"].clone();
    let from = (0..56).find(|&cell| tiles[cell] == tiles[cell + 8]).unwrap();
    let events = page.act(json!({"type": "swap", "from": from, "to": from + 8}));
    assert_eq!([&events[0]["type"], &events[1]["type"]], ["swapped", "swapped_back"]);
    assert_eq!(page.view()["tiles"], tiles);
    assert_eq!(page.view()["bar"]["left_ms"], 99_000);
    assert_eq!(page.log_len(), 0);
}

#[test]
fn ticks_leave_one_entry_when_they_end_the_game() {
    let mut page = start();
    while page.is_playing() {
        assert_eq!(page.log_len(), 0);
        page.tick(page.view()["bar"]["tick_in_ms"].as_u64().unwrap() as u32);
    }
    assert_eq!(page.save["log"], json!([{"ms": 96_364}]));
    assert_eq!(page.reply["status"], "over");
    assert_eq!(page.reply["record"]["counts"], true);
}

#[test]
fn a_swap_after_the_bar_has_emptied_is_too_late() {
    let mut page = start();
    let mut swap = page.ask_for("hint")[0].clone();
    swap["type"] = json!("swap");
    page.try_act(swap, u32::MAX).unwrap();
    assert_eq!(page.reply["status"], "over");
    assert_eq!(page.view()["score"], 0);
}

#[test]
fn even_a_flawless_player_runs_out_of_time() {
    let mut page = start();
    for _ in 0..1000 {
        if page.is_playing() && page.clone().ask_for("hint") != json!([]) {
            page.follow_hint();
        }
    }
    // A swap every two seconds earns just what the first minute drains.
    assert_eq!(page.reply["status"], "over");
    assert!(page.view()["bar"]["drain_percent"].as_u64() > Some(150));
}

#[test]
fn a_hint_does_not_depend_on_the_tiles_to_come() {
    let (mut page, mut other) = (start(), start());
    other.save["position"]["game"]["random"] = json!("pcg32:0000000000000001");
    assert_eq!(page.ask_for("hint"), other.ask_for("hint"));
    assert_ne!(page.follow_hint(), other.follow_hint());
}
