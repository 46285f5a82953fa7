//! Link Pairs after a wrong move: the warning, the way back, shuffles and auto-complete.

use gridlight_games::ErrorCode;
use gridlight_games::link_pairs::{Board, Cell, Gravity, Verdict};
use serde_json::{Value, json};

use crate::page::Page;
use crate::pairs::{link, restart, resume};

/// Taking the two 0s on the left leaves the other two crossed with the 1s.
///
/// ```text
/// 0 0 1 # 2 2
/// 0 1 0 # 3 3
/// ```
const TRAP: &str = "6x2:inside:001_22010_33";

/// A game that is lost though it has a move, one harmless move after the wrong one.
fn trapped(mode: &str) -> Page {
    let mut page = restart(&format!("{mode}:{TRAP}"));
    link(&mut page, 0, 6);
    link(&mut page, 4, 5);
    page
}

fn flags(page: &Page) -> [bool; 3] {
    ["lost", "stuck", "can_go_back"].map(|flag| page.view()[flag] == true)
}

/// A deal after the first losing move that comes up on the way of the hints.
fn after_losing_move(gravity: Gravity, seed: u32) -> Option<Page> {
    let params = json!({"width": 6, "height": 4, "inside_only": true, "gravity": gravity});
    let start = json!({"start": {"params": params, "seed": seed.to_string()}});
    let mut page = Page::open("pairs", start).unwrap();
    while page.is_playing() {
        let tiles: Vec<u32> = serde_json::from_value(page.view()["tiles"].take()).unwrap();
        let cells: Vec<_> = tiles.into_iter().map(Cell::from).collect();
        let board = Board::new(6, 4, &cells, true).unwrap().with_gravity(gravity);
        let loses = |&pair: &_| {
            let mut after = board.clone();
            after.link(pair).is_ok() && after.solve(u64::MAX) == Ok(Verdict::Lost)
        };
        if let Some([from, to]) = board.legal_pairs().find(loses) {
            link(&mut page, from, to);
            return Some(page);
        }
        page.follow_hint();
    }
    None
}

#[test]
fn a_lost_position_is_told_at_once_and_going_back_is_no_help() {
    let mut page = restart(&format!("classic:{TRAP}"));
    link(&mut page, 10, 11);
    page.tick(60_000);
    let mut clearable = page.view();
    assert_eq!(flags(&page), [false; 3]);
    assert_eq!(page.try_act(json!({"type": "go_back"}), 0).unwrap_err().code, ErrorCode::NoUndo);
    link(&mut page, 0, 6);
    assert_eq!(flags(&page), [true, false, true]);
    link(&mut page, 4, 5);
    assert_eq!(flags(&page), [true; 3]);
    page.assert_replays();

    let mut page = Page::resume("pairs", &page.save).unwrap();
    let went_back = json!([{"type": "went_back", "pairs": 2, "tiles": clearable["tiles"]}]);
    assert_eq!(page.ask_for("go_back"), went_back);
    // Going back ends a combo, and keeps its best.
    clearable["combo"]["best"] = json!(2);
    assert_eq!([&page.view(), &page.reply["helped"]], [&clearable, &json!(false)]);
    page.undo().unwrap();
    assert_eq!(flags(&page), [true; 3]);
    assert_eq!(page.ask_for("go_back"), went_back);
    page.assert_replays();
}

#[test]
fn a_version_1_save_of_a_lost_position_keeps_its_way_back() {
    let mut page = resume(include_str!("../saves/v1/pairs-lost.json"));
    assert_eq!(flags(&page), [true, false, true]);
    assert_eq!(page.ask_for("go_back")[0]["pairs"], 1);
}

#[test]
fn a_hint_on_a_lost_board_promises_nothing() {
    assert_eq!(trapped("classic").ask_for("hint")[0]["clearable"], false);
}

#[test]
fn a_timed_game_has_no_way_back_but_a_free_shuffle() {
    let mut page = trapped("timed");
    assert_eq!(flags(&page), [true, false, false]);
    assert_eq!(page.try_act(json!({"type": "go_back"}), 0).unwrap_err().code, ErrorCode::NoUndo);
    assert_eq!(page.ask_for("shuffle")[0]["type"], "shuffled");
    assert_eq!(flags(&page), [false; 3]);
    assert_eq!(page.reply["helped"], false);
}

#[test]
fn auto_complete_leaves_a_lost_position_and_wins() {
    for (mode, first) in [("classic", "went_back"), ("timed", "shuffled")] {
        let mut stepped = trapped(mode);
        let mut finished = stepped.clone();
        let mut events = Vec::new();
        while stepped.is_playing() {
            events.extend_from_slice(stepped.ask_for("auto_step").as_array().unwrap());
        }
        assert_eq!(events[0]["type"], first);
        assert_eq!(finished.ask_for("auto_finish"), Value::from(events));
        for page in [stepped, finished] {
            assert_eq!(page.reply["status"], "won");
            assert_eq!(page.reply["record"]["counts"], false);
            page.assert_replays();
        }
    }
}

#[test]
fn under_every_gravity_hints_win_after_going_back_or_shuffling() {
    for gravity in Gravity::all() {
        let lost = (0..100).find_map(|seed| after_losing_move(gravity, seed)).unwrap();
        assert_eq!(lost.view()["can_go_back"], true, "{gravity}");
        for way_out in ["go_back", "shuffle"] {
            let mut page = lost.clone();
            page.ask_for(way_out);
            while page.is_playing() {
                assert_eq!(page.follow_hint()[0]["type"], "linked");
                assert_eq!(flags(&page), [false; 3]);
            }
            page.assert_replays();
        }
    }
}

#[test]
fn a_shuffle_says_where_each_tile_went() {
    let mut page = Page::start("pairs", json!({"layout": "terraces", "gravity": "down"}));
    page.follow_hint();
    let before = page.view()["tiles"].take();
    let mut shown = json!(vec![0; before.as_array().unwrap().len()]);
    for slide in page.ask_for("shuffle")[0]["moves"].as_array().unwrap() {
        let [from, to] = ["from", "to"].map(|end| slide[end].as_u64().unwrap() as usize);
        shown[to] = before[from].clone();
    }
    assert_eq!(page.view()["tiles"], shown);
    assert_ne!(before, shown);
}
