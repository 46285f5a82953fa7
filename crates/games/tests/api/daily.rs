//! The daily puzzles: the same date deals the same game in every release.

use gridlight_games::ErrorCode;
use serde_json::{Value, json};

use crate::page::{Page, ask};

const GAMES: [&str; 3] = ["lights", "match3", "pairs"];

fn setup(game: &str, params: Value, seed: &str) -> String {
    let reply = ask(game, json!({"start": {"params": params, "seed": seed}})).unwrap();
    reply["save"]["setup"].as_str().unwrap().to_owned()
}

fn daily(game: &str, date: &str) -> String {
    setup(game, json!({"daily": date}), "")
}

#[test]
fn a_day_has_one_deal_whatever_the_seed() {
    for game in GAMES {
        let deal = daily(game, "2027-03-04");
        assert_eq!(setup(game, json!({"daily": "2027-03-04"}), "another seed"), deal);
        assert_ne!(daily(game, "2027-03-11"), deal);
    }
}

/// The first release's page sent these params, from Monday, with the seed `daily/DATE`.
#[test]
fn days_deal_as_the_first_release_dealt_them() {
    let difficulties = ["easy", "medium", "medium", "medium", "hard", "hard", "expert"];
    let boards = [
        json!({"width": 6, "height": 10}),
        json!({"width": 6, "height": 10, "gravity": "down"}),
        json!({"layout": "lantern"}),
        json!({"width": 6, "height": 10, "gravity": "in-horizontal"}),
        json!({"width": 6, "height": 10}),
        json!({"layout": "terraces", "gravity": "down"}),
        json!({"width": 6, "height": 10, "inside_only": true}),
    ];
    // 2026-12-21 and 2028-02-21 are Mondays.
    for (month, days) in [("2026-12", 21..=31), ("2028-02", 21..=29)] {
        for day in days {
            let (date, weekday) = (format!("{month}-{day}"), day % 7);
            let released = |game, params| setup(game, params, &format!("daily/{date}"));
            let difficulty = json!({"difficulty": difficulties[weekday]});
            assert_eq!(daily("lights", &date), released("lights", difficulty));
            assert_eq!(daily("pairs", &date), released("pairs", boards[weekday].clone()));
            let is_classic = daily("match3", &date) == released("match3", json!({}));
            assert_eq!(is_classic, month == "2026-12", "{date}");
        }
    }
}

#[test]
fn from_2027_match3_deals_a_short_level_that_can_be_won() {
    for day in 1..=7 {
        let mut page = Page::start("match3", json!({"daily": format!("2027-01-0{day}")}));
        let level = &page.view()["level"];
        let par = level["moves"].as_u64().unwrap() - level["stars"][1].as_u64().unwrap();
        assert!((8..=12).contains(&par), "{level}");
        while page.is_playing() {
            page.follow_hint();
        }
        assert_eq!(page.reply["status"], "won", "day {day}");
    }
}

/// A change to the greedy bot or to the week's levels would give two releases different dailies.
#[test]
fn the_daily_levels_never_change() {
    let levels: String =
        (1..=28).map(|day| daily("match3", &format!("2027-02-{day:02}"))).collect();
    assert_eq!(crc32fast::hash(levels.as_bytes()), 1_029_339_390);
}

#[test]
fn a_bad_date_or_other_params_are_refused() {
    let refusal = |game, params| ask(game, json!({"start": {"params": params, "seed": ""}})).err();
    for game in GAMES {
        for date in
            ["", "today", "2027-3-4", "2027-02-29", "2027-13-01", "+027-03-04", "2027-03-04 "]
        {
            let error = refusal(game, json!({"daily": date})).unwrap();
            assert_eq!(error.code, ErrorCode::BadParams, "{date}");
            assert!(error.message.starts_with("daily: expected a date"), "{error}");
        }
        let error = refusal(game, json!({"daily": "2027-03-04", "level": "any"})).unwrap();
        assert_eq!(error.message, "daily: a day has a board and rules of its own");
    }
}
