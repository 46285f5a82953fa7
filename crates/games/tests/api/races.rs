//! Race links: sharing a finished game, replaying it as a rival, and the bots' games.

use gridlight_games::{Error, ErrorCode, replay};
use serde_json::{Value, json};

use crate::page::{Page, ask};

const PACES: [&str; 3] = ["slow", "steady", "fast"];

/// Makes the hint's move after `ms`, without the game knowing of the hint.
fn play_well(page: &mut Page, ms: u32) {
    let mut action = page.clone().ask_for("hint")[0].clone();
    let kind = [("lights", "press"), ("match3", "swap"), ("pairs", "link")];
    action["type"] = json!(kind.iter().find(|(game, _)| *game == page.game).unwrap().1);
    page.try_act(action, ms).unwrap();
}

fn finished(game: &'static str, params: Value, ms: u32) -> Page {
    let mut page = Page::start(game, params);
    while page.is_playing() {
        play_well(&mut page, ms);
    }
    page
}

fn code_of(page: &Page, name: &str) -> String {
    let shared = ask(page.game, json!({"share": {"save": page.save, "name": name}})).unwrap();
    shared["code"].as_str().unwrap().to_owned()
}

fn rival(game: &str, code: &str) -> Result<Value, Error> {
    ask(game, json!({"rival": {"code": code}}))
}

/// The link gives the game's result, and watching its moves ends on the game's last board.
fn assert_link_holds(page: &Page) -> Value {
    let rival = rival(page.game, &code_of(page, "")).unwrap();
    let judged = |reply: &Value| {
        let mut record = reply["record"].clone();
        if record["unit"] == "milliseconds" {
            record["value"] = json!(record["value"].as_u64().unwrap() / 1000);
        }
        (record, reply["status"].clone(), reply["helped"].clone())
    };
    assert_eq!(judged(&rival), judged(&page.reply));

    let mut reply = ask(page.game, json!({"restart": {"setup": rival["setup"]}})).unwrap();
    assert_eq!(reply["progress"], rival["start"]);
    for step in rival["moves"].as_array().unwrap() {
        let elapsed_ms = step["ms"].as_u64().unwrap() - reply["played_ms"].as_u64().unwrap();
        let watch =
            json!({"position": reply["position"], "move": step["move"], "elapsed_ms": elapsed_ms});
        reply = ask(page.game, json!({"watch": watch})).unwrap();
        assert_ne!(reply["events"], json!([]));
        assert_eq!(reply["progress"]["done"], step["done"]);
    }
    for part in ["rows", "tiles", "score"] {
        assert_eq!(reply["view"][part], page.view()[part]);
    }
    rival
}

#[test]
fn a_game_in_any_mode_goes_into_a_link_and_comes_out_the_same() {
    let games = [
        ("lights", json!({})),
        ("lights", json!({"level": "first-5"})),
        ("lights", json!({"puzzle": "v1.h1h-111-h1h.colours-3"})),
        ("match3", json!({"level": "gift-parcels"})),
        ("match3", json!({"daily": "2027-03-04"})),
        ("pairs", json!({"layout": "terraces", "gravity": "down"})),
        ("pairs", json!({"timed": true})),
    ];
    for (game, params) in games {
        let page = finished(game, params, 1234);
        assert_link_holds(&page);
        assert_eq!(page.reply["progress"]["done"], page.reply["progress"]["total"]);
    }
    assert_eq!(assert_link_holds(&finished("match3", json!({}), 9876))["status"], "over");
    let lost = assert_link_holds(&finished("pairs", json!({"timed": true}), 9876));
    assert_eq!(lost["record"]["has_result"], false);
}

#[test]
fn undone_moves_are_left_out_and_help_is_kept() {
    for (game, unusual) in [("lights", "auto_step"), ("pairs", "shuffle")] {
        let mut page = Page::start(game, json!({}));
        play_well(&mut page, 500);
        page.undo().unwrap();
        page.ask_for(unusual);
        page.ask_for("auto_finish");
        let rival = assert_link_holds(&page);
        assert_eq!(rival["helped"], true);
        assert_eq!(
            rival["moves"].as_array().unwrap().len(),
            if game == "lights" { 15 } else { 31 }
        );
    }
}

/// The first pair fills the clock. Rounded down to 1,000 ms, it would leave too little time for the
/// second.
#[test]
fn a_move_in_the_last_moment_keeps_its_exact_time() {
    let mut page = Page::start("pairs", json!({"timed": true}));
    play_well(&mut page, 1099);
    play_well(&mut page, 59_999);
    page.tick(9000);
    let rival = assert_link_holds(&page);
    assert_eq!(rival["moves"][1]["ms"], 61_098);
}

#[test]
fn a_link_to_a_game_of_100_moves_is_under_600_characters() {
    let mut lights = Page::start("lights", json!({}));
    for press in 0..86 {
        lights.try_act(json!({"type": "press", "cell": 24 - press / 2 % 20}), 45_678).unwrap();
    }
    let mut match3 = Page::start("match3", json!({}));
    let mut pairs = Page::start("pairs", json!({}));
    for (page, ms) in [(&mut lights, 45_678), (&mut match3, 2345), (&mut pairs, 3456)] {
        while page.is_playing() {
            play_well(page, ms);
        }
    }
    // The default board of Link Pairs is empty after 30 moves.
    for (page, moves) in [(lights, 100), (match3, 100), (pairs, 30)] {
        let code = code_of(&page, "王小明 and friends");
        assert!(rival(page.game, &code).unwrap()["moves"].as_array().unwrap().len() >= moves);
        let link = format!("https://someone.github.io/gridlight/#/{}/race?c={code}", page.game);
        assert!(link.len() < 600, "{}: {link}", link.len());
    }
}

#[test]
fn a_link_that_is_cut_damaged_too_long_or_newer_is_refused() {
    let code = code_of(&finished("lights", json!({"size": 3}), 700), "Mei");
    let refusal = |code: &str| rival("lights", code).unwrap_err().code;
    for place in 0..code.len() {
        assert_eq!(refusal(&code[..place]), ErrorCode::BadLink);
        let other = if &code[place..=place] == "A" { "B" } else { "A" };
        let damaged = format!("{}{other}{}", &code[..place], &code[place + 1..]);
        assert_eq!(refusal(&damaged), ErrorCode::BadLink);
    }
    assert!(rival("lights", &format!("{code}。快来！")).is_ok());
    assert_eq!(refusal(&format!("2{}", &code[1..])), ErrorCode::NewerLink);
    assert_eq!(refusal(&code.repeat(1000)), ErrorCode::TooLarge);
    assert_eq!(rival("pairs", &code).unwrap_err().code, ErrorCode::BadLink);
}

#[test]
fn only_a_finished_game_is_shared_and_a_daily_keeps_its_date() {
    let share =
        |page: &Page, daily| ask("lights", json!({"share": {"save": page.save, "daily": daily}}));
    let params = json!({"daily": "2027-03-04"});
    let unfinished = share(&Page::start("lights", params.clone()), "2027-03-04");
    assert_eq!(unfinished.unwrap_err().code, ErrorCode::BadSave);
    let page = finished("lights", params, 700);
    for (claimed, kept) in [("2027-03-04", json!("2027-03-04")), ("2027-03-05", Value::Null)] {
        let shared = share(&page, claimed).unwrap();
        assert_eq!(rival("lights", shared["code"].as_str().unwrap()).unwrap()["daily"], kept);
    }
}

#[test]
fn a_faster_bot_gets_a_better_result() {
    for game in ["lights", "match3", "pairs"] {
        let setup = &Page::start(game, json!({})).save["setup"];
        let records = PACES.map(|pace| {
            let shared = ask(game, json!({"bot": {"setup": setup, "pace": pace}})).unwrap();
            let rival = rival(game, shared["code"].as_str().unwrap()).unwrap();
            assert_eq!(rival["sender"], json!({"bot": pace}));
            assert_eq!(rival["record"]["counts"], true);
            let value = rival["record"]["value"].as_i64().unwrap();
            if rival["record"]["better"] == "higher" { value } else { -value }
        });
        assert!(records.is_sorted_by(|slower, faster| slower < faster), "{game}: {records:?}");
    }
    let relaxed = &Page::start("match3", json!({"relaxed": true})).save["setup"];
    let endless = ask("match3", json!({"bot": {"setup": relaxed, "pace": "slow"}}));
    assert_eq!(endless.unwrap_err().code, ErrorCode::BadSetup);
}

/// Each line has a link of version 1, and after a space what replaying it gives.
#[test]
fn links_of_version_1_still_replay() {
    let lines = include_str!("../races/v1.txt").lines();
    assert_eq!(lines.clone().count(), 5);
    for (link, outcome) in lines.map(|line| line.split_once(' ').unwrap()) {
        let message = format!("Beat me!\r\n{link}.\r\n");
        assert_eq!(serde_json::to_string(&replay(&message).unwrap()).unwrap(), outcome);
    }
}

#[test]
fn a_game_with_too_many_moves_for_a_link_is_refused() {
    let mut page = finished("lights", json!({"size": 3}), 700);
    let presses = [vec![0; 40_000], vec![0, 2, 4, 6, 8]].concat();
    page.save["log"] = json!([{"ms": 1, "move": {"press_all": presses}}]);
    page.save["position"]["game"]["presses"] = json!(presses.len());
    let refusal = ask("lights", json!({"share": {"save": page.save}})).unwrap_err();
    assert_eq!(refusal.code, ErrorCode::TooLarge);
}

#[test]
fn a_watched_move_has_no_more_steps_than_auto_complete_could_make() {
    let position = &Page::start("pairs", json!({})).save["position"];
    let watch = |steps: Value| {
        let watch = json!({"position": position, "move": {"all": steps}, "elapsed_ms": 0});
        ask("pairs", json!({"watch": watch})).map(drop).map_err(|error| error.code)
    };
    let step = json!({"back": 0});
    assert_eq!(watch(json!([step])), Ok(()));
    assert_eq!(watch(json!(vec![&step; 61])), Err(ErrorCode::IllegalMove));
    assert_eq!(watch(json!([{"all": [step]}])), Err(ErrorCode::IllegalMove));
}
