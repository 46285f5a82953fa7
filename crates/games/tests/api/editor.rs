//! The level editor's jobs, through their protocol.

use gridlight_games::match3::{Bot, Level, Simulation};
use gridlight_games::{Error, ErrorCode, Jobs};
use gridlight_lights::{Stopped, Unwatched};
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use crate::page::{job, seeded};

fn ask(request: Value) -> Result<Value, Error> {
    job(request, &Unwatched)
}

fn open(file: &str) -> Value {
    ask(json!({"open_level": {"file": file}})).unwrap()
}

fn check(draft: &Value) -> Result<Value, Error> {
    ask(json!({"check_level": {"draft": draft}}))
}

/// A plain board of 5 × 5 with some fields replaced, and some cells, which are given by number.
fn draft_with(changes: Value) -> Value {
    let rows = ["....."; 5].join("/");
    let mut draft = open(&format!("version: 1\nmoves: 9\nkinds: 5\ngoal: score 9\nboard: {rows}"));
    for (key, value) in changes.as_object().unwrap() {
        match key.parse::<usize>() {
            Ok(cell) => draft["cells"][cell] = value.clone(),
            Err(_) => draft[key] = value.clone(),
        }
    }
    draft
}

fn spawner(column: u32, any: u8, parcels: bool) -> Value {
    json!({"column": column, "parcels": parcels, "any": any, "kinds": [0, 1, 0, 0, 0, 0, 0, 0],
           "stripe": 0, "bomb": 0, "prism": 0, "seeker": 0})
}

fn rate(draft: &Value, games: u32, earlier: &Value) -> Result<Value, Error> {
    ask(json!({"rate_level": {"draft": draft, "bot": "casual", "games": games,
               "earlier_games": earlier["games"], "earlier_wins": earlier["wins"]}}))
}

fn tune(draft: &Value, win_rate: impl Into<Option<f64>>, games: u32) -> Value {
    let win_rate = win_rate.into();
    json!({"tune_level": {"draft": draft, "bot": "casual", "games": games, "win_rate": win_rate}})
}

#[test]
fn a_draft_drops_nothing_of_a_level() {
    let everything = "version: 2\nname: All\nname-zh: 全\ntip: Go\nmoves: 30\nkinds: 4\nstars: 2 9\n\
        goal: make 1 seeker\ngoal: fire 2 specials\ngoal: 2 parcels\ngoal: 3 of kind 7\n\
        guide: 2,3 1,3\nseekers: yes\nweights: 3 1 1 2\nparcels: 2\nexits: 6,2 6,3\nportal: 6,6 3,1\n\
        spawner: 2 drops 9 any, 2 of kind 7, 1 stripe, 1 bomb, 1 prism, 1 seeker, parcels\n\
        board: 1 1 2 . .* _/. . 1 P . ./. 3-& . . 4| ./@ . . @& . 2+/A . . . .& ./B . . C V .\n\
        ice: 000000/000300/000000/000000/100000/020000";
    let mut levels = vec![Level::read(everything).unwrap()];
    levels.extend((0..8).map(Level::generate));
    levels.extend_from_slice(Level::all_built_in());
    for level in levels {
        let file = level.to_file();
        let draft = open(&file);
        assert_eq!(check(&draft).unwrap()["file"], file);
        if let Some(id) = level.id() {
            assert_eq!(ask(json!({"open_level": {"id": id}})).unwrap(), draft);
        }
    }
}

#[test]
fn a_fault_is_placed_on_its_cells_or_its_goal() {
    let (one, parcel) = (json!({"kind": 1}), json!({"special": "parcel"}));
    let score = json!({"type": "score", "count": 9});
    let cases = [
        (json!({"goals": []}), "missing_key", json!([]), None),
        (json!({"6": one, "7": one, "8": one}), "line_given", json!([6]), None),
        (json!({"22": parcel}), "parcel_on_exit", json!([22]), None),
        (json!({"21": {"exit": true}, "23": {"exit": true}}), "no_parcels", json!([21, 23]), None),
        (json!({"portals": [{"from": 17, "to": 7}]}), "portal_loop", json!([17]), None),
        (json!({"guide": {"from": 3, "to": 8}}), "guide_clears_nothing", json!([3, 8]), None),
        (
            json!({"3": {"hole": true}, "spawners": [spawner(1, 5, false), spawner(3, 0, false)]}),
            "spawner_of_one_kind",
            json!([8]),
            None,
        ),
        (json!({"spawners": [spawner(2, 5, true)]}), "parcels_without_goal", json!([2]), None),
        (
            json!({"goals": [score, {"type": "vine", "count": 0}]}),
            "nothing_to_clear",
            json!([]),
            Some(1),
        ),
        (json!({"goals": [{"type": "score", "count": 5000}]}), "out_of_reach", json!([]), Some(0)),
    ];
    for (changes, reason, cells, goal) in cases {
        let checked = check(&draft_with(changes)).unwrap();
        let fault = &checked["fault"];
        assert_eq!(checked["file"], Value::Null);
        assert_eq!(fault["reason"]["type"], reason);
        assert_eq!((&fault["cells"], fault["goal"].as_u64()), (&cells, goal), "{reason}");
    }
}

#[test]
fn the_default_exits_and_stars_are_told_even_of_a_faulty_draft() {
    let changes =
        json!({"2": {"special": "parcel"}, "20": {"hole": true}, "goals": [], "moves": 30});
    let checked = check(&draft_with(changes)).unwrap();
    assert_eq!(checked["exits"], json!([15, 21, 22, 23, 24]));
    assert_eq!(checked["stars"], json!([6, 12]));
}

#[test]
fn a_malformed_draft_is_refused_with_its_field() {
    for (changes, field) in [
        (json!({"width": 0}), "width"),
        (json!({"width": 4}), "cells"),
        (json!({"width": 1}), "rows"),
        (json!({"moves": 201}), "moves"),
        (json!({"kinds": 9}), "kinds"),
        (json!({"3": {"crate": 1, "vine": 1}}), "cells[3]"),
        (json!({"4": {"ice": 4}}), "cells[4]"),
        (json!({"portals": [{"from": 0, "to": 25}]}), "portals"),
        (json!({"guide": {"from": 0, "to": 2}}), "guide"),
        (json!({"spawners": [spawner(5, 1, false)]}), "spawners.column"),
    ] {
        let error = check(&draft_with(changes)).unwrap_err();
        assert_eq!(error.code, ErrorCode::BadParams);
        assert!(error.message.starts_with(&format!("draft.{field}: ")), "{error}");
    }
}

#[test]
fn batches_add_up_to_one_simulation() {
    let draft = ask(json!({"open_level": {"id": "corners"}})).unwrap();
    let none = json!({"games": 0, "wins": 0});
    let rating = rate(&draft, 70, &rate(&draft, 30, &none).unwrap()).unwrap();
    let level = Level::built_in("corners").unwrap();
    let whole = Simulation::new(level, Bot::Casual, 0).unwrap().play(0..100);
    assert_eq!(rating["games"], 100);
    assert_eq!(rating["wins"], whole.stars.iter().sum::<u64>());
    for (told, expected) in
        [0, 1].map(|end| (&rating["interval"][end], whole.win_rate().interval[end]))
    {
        assert!((told.as_f64().unwrap() - expected).abs() < 1e-12);
    }
}

#[test]
fn a_level_that_is_out_of_reach_is_tuned_to_the_rate_that_it_then_has() {
    let mut draft = draft_with(json!({"moves": 1, "goals": [{"type": "score", "count": 250}]}));
    assert_eq!(check(&draft).unwrap()["fault"]["reason"]["type"], "out_of_reach");
    let tuning = ask(tune(&draft, 0.4, 200)).unwrap();
    (draft["moves"], draft["stars"]) = (tuning["moves"].clone(), tuning["stars"].clone());
    assert_eq!(check(&draft).unwrap()["fault"], Value::Null);
    assert_eq!(rate(&draft, 200, &json!({"games": 0, "wins": 0})).unwrap(), tuning["rating"]);
    assert_eq!(ask(tune(&draft, None, 200)).unwrap(), tuning);
    assert!((70..=90).contains(&tuning["rating"]["wins"].as_u64().unwrap()), "{tuning}");
}

#[test]
fn games_are_limited_and_can_be_stopped() {
    let draft = draft_with(json!({}));
    for (games, earlier) in
        [(0, [0, 0]), (2001, [0, 0]), (2, [1999, 0]), (9, [u32::MAX, 0]), (1, [1, 2])]
    {
        let refusal = rate(&draft, games, &json!({"games": earlier[0], "wins": earlier[1]}));
        assert_eq!(refusal.unwrap_err().code, ErrorCode::BadParams);
    }
    for request in [tune(&draft, 0.4, 2001), tune(&draft, 0.0, 10), tune(&draft, 1.5, 10)] {
        assert_eq!(ask(request).unwrap_err().code, ErrorCode::BadParams);
    }
    let rating = json!({"rate_level": {"draft": draft, "bot": "search", "games": 2000,
                        "earlier_games": 0, "earlier_wins": 0}});
    for request in [rating, tune(&draft, 0.4, 2000), tune(&draft, None, 2000)] {
        let stopped = Jobs::default().run(request.to_string().as_bytes(), &|_, _| Err(Stopped));
        assert_eq!(stopped.unwrap_err().code, ErrorCode::Stopped);
    }
}

fn any_cell() -> impl Strategy<Value = Value> {
    let drawn = vec![
        json!({"hole": true}),
        json!({"hole": true, "exit": true}),
        json!({"kind": 8, "special": "row", "chain": 1}),
        json!({"special": "parcel", "ice": 3}),
        json!({"special": "seeker"}),
        json!({"crate": 2, "exit": true}),
        json!({"vine": 1}),
    ];
    prop_oneof![3 => Just(json!({})), 1 => select(drawn)]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_name_survives_the_file(name in "[a1 \"#＃,，;:=>/\t\r\n\u{feff}\u{2028}冰🎈]{0,8}") {
        let draft = draft_with(json!({"name": {"en": "", "zh": name}}));
        let file = check(&draft).unwrap()["file"].clone();
        let kept = if name.trim().is_empty() { String::new() } else { name.replace(['\t', '\r', '\n'], " ") };
        prop_assert_eq!(&open(file.as_str().unwrap())["name"], &json!({"en": kept, "zh": kept}));
    }

    #[test]
    fn any_drawing_has_a_file_or_a_fault_on_the_board(
        cells in prop::collection::vec(any_cell(), 24),
        width in select(vec![3, 4, 6, 8]),
        portals in prop::collection::vec((0..24, 0..24), 0..3),
    ) {
        let portals = Vec::from_iter(portals.iter().map(|(from, to)| json!({"from": from, "to": to})));
        let goals = json!([{"type": "score", "count": 3}]);
        let changes = json!({"cells": cells, "width": width, "portals": portals, "goals": goals});
        let checked = check(&draft_with(changes)).unwrap();
        match checked["file"].as_str() {
            Some(file) => prop_assert_eq!(&check(&open(file)).unwrap()["file"], file),
            None => {
                let cells = checked["fault"]["cells"].as_array().unwrap();
                prop_assert!(cells.iter().all(|cell| cell.as_u64() < Some(24)));
            }
        }
    }
}
