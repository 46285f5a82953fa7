//! The Solver page's jobs, through their protocol.

use gridlight_games::{Error, ErrorCode, JobReply, Jobs, puzzle_id};
use gridlight_lights::{Stage, Stopped, Unwatched};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::page::{job, seeded};

fn ask(request: Value) -> Result<Value, Error> {
    job(request, &Unwatched)
}

/// The classic rules, but for the given changes.
fn sketch(width: usize, start: &str, changes: Value) -> Value {
    let mut sketch = json!({
        "width": width, "height": start.len() / width, "start": start, "goal": "off",
        "colours": 2, "wrap": false, "pattern": "plus", "buttons": null,
    });
    sketch.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    sketch
}

fn outcome(sketch: &Value, longer: bool) -> Value {
    ask(json!({"solve": {"sketch": sketch, "longer": longer}})).unwrap()["outcome"].take()
}

fn read(text: &str, lit: Option<char>) -> Value {
    ask(json!({"read": {"text": text, "colours": 2, "lit": lit}})).unwrap()
}

fn digits(cells: &Value) -> Vec<u8> {
    cells.as_str().unwrap().chars().map(|cell| cell.to_digit(10).unwrap_or(0) as u8).collect()
}

#[test]
fn an_answer_has_its_count_its_proof_and_its_steps() {
    let expected = json!({
        "type": "solved", "presses": "_0_020_0_", "count": 2, "lower_bound": 2, "solutions": "3",
        "steps": [{"button": 4, "lights": [1, 3, 4, 5, 7], "after": ["22222", "00000"]}],
        "can_improve": false, "ranks": 3,
    });
    assert_eq!(outcome(&sketch(3, "_1_111_1_", json!({"colours": 3})), false), expected);
}

prop_compose! {
    fn sketches()(width in 1..5usize, height in 1..5usize, colours in 2..=10u8)(
        start in prop::collection::vec(prop::option::weighted(0.85, 0..colours), width * height),
        goal in prop::collection::vec(0..colours, width * height),
        pattern in prop::sample::select(&["plus", "knight", "row-column", "no-self", "110"][..]),
        wrap in any::<bool>(), width in Just(width), colours in Just(colours),
    ) -> Value {
        let symbol = |digit: u8| char::from(b'0' + digit);
        let start: String = start.into_iter().map(|cell| cell.map_or('_', symbol)).collect();
        let goal = json!({"drawn": goal.into_iter().map(symbol).collect::<String>()});
        sketch(width, &start, json!({"goal": goal, "colours": colours, "wrap": wrap, "pattern": pattern}))
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn steps_reach_the_goal_or_the_sums_tell_why_not(sketch in sketches()) {
        let Value::Object(answer) = ask(json!({"solve": {"sketch": sketch, "longer": false}})).unwrap() else { panic!() };
        let (id, outcome) = (answer["id"].as_str().unwrap(), &answer["outcome"]);
        let puzzle = puzzle_id::decode(id).unwrap();
        let colours = puzzle.colours();
        let mut lights = digits(&sketch["start"]);
        let goal: Vec<u8> = puzzle.goal().cells().iter().map(|cell| cell.unwrap_or(0)).collect();

        let opened = ask(json!({"open": {"id": id}})).unwrap();
        prop_assert_eq!(&ask(json!({"solve": {"sketch": opened, "longer": false}})).unwrap()["id"], id);

        if outcome["type"] == "solved" {
            let mut count = 0;
            for step in outcome["steps"].as_array().unwrap() {
                let changed = puzzle.lights_of(step["button"].as_u64().unwrap() as usize);
                prop_assert_eq!(&step["lights"], &json!(changed));
                for after in step["after"].as_array().unwrap() {
                    changed.iter().for_each(|&light| lights[light] = (lights[light] + 1) % colours);
                    prop_assert_eq!(digits(after), changed.iter().map(|&light| lights[light]).collect::<Vec<_>>());
                    count += 1;
                }
            }
            prop_assert_eq!((lights, json!(count)), (goal, outcome["count"].clone()));
        } else {
            let weights = digits(&outcome["certificate"]);
            let sum = |lights: &[u8]| {
                let terms = lights.iter().zip(&weights).map(|(&light, &weight)| u32::from(light * weight));
                terms.sum::<u32>() % u32::from(colours)
            };
            prop_assert_eq!([&outcome["start_sum"], &outcome["goal_sum"]], [sum(&lights), sum(&goal)]);
            prop_assert_ne!(sum(&lights), sum(&goal));
        }
    }
}

#[test]
fn a_longer_search_proves_what_the_short_one_leaves_open() {
    let board = sketch(17, &"1".repeat(289), json!({"pattern": "row-column"}));
    let [short, long] = [false, true].map(|longer| outcome(&board, longer));
    assert_eq!([&short["can_improve"], &long["can_improve"]], [true, false]);
    assert_eq!(long["count"], long["lower_bound"]);
}

#[test]
fn a_stopped_search_is_no_worse_than_the_short_one() {
    let board = sketch(13, &"1".repeat(169), json!({"colours": 3, "pattern": "row-column"}));
    let request = json!({"solve": {"sketch": board, "longer": true}}).to_string();
    let impatient = |stage, _| if stage == Stage::Searching { Err(Stopped) } else { Ok(()) };
    let Ok(JobReply::Json(reply)) = Jobs::default().run(request.as_bytes(), &impatient) else {
        panic!("no answer");
    };
    let long = serde_json::from_str::<Value>(&reply).unwrap()["outcome"].take();
    let short = outcome(&board, false);
    assert_eq!(long["can_improve"], true);
    assert!(long["count"].as_u64().unwrap() <= short["count"].as_u64().unwrap());
    assert!(long["lower_bound"].as_u64().unwrap() >= short["lower_bound"].as_u64().unwrap());
}

#[test]
fn rules_that_reach_far_take_smaller_boards() {
    let kind = |side: usize, rules: Value| {
        let mut outcome = outcome(&sketch(side, &"0".repeat(side * side), rules), false);
        (outcome["type"].take(), outcome["most_cells"].take())
    };
    let solved = (json!("solved"), Value::Null);
    let too_large = |most: u32| (json!("too_large"), json!(most));
    assert_eq!(kind(100, json!({"pattern": "knight", "wrap": true})), solved);
    assert_eq!(kind(50, json!({"pattern": "row-column"})), solved);
    assert_eq!(kind(51, json!({"pattern": "row-column"})), too_large(2500));
    assert_eq!(kind(31, json!({"pattern": "row-column", "colours": 3})), too_large(900));
    assert_eq!(
        kind(40, json!({"pattern": (["1"; 31].concat() + "/").repeat(30) + &"1".repeat(31)})),
        too_large(520)
    );
}

#[test]
fn a_bad_sketch_or_link_is_refused_with_its_cause() {
    for (changes, cause) in [
        (json!({"width": 101}), "at most 100"),
        (json!({"height": 0}), "at least one row"),
        (json!({"start": "01x0"}), "the start must be 4 digits"),
        (json!({"start": "0120"}), "row 2, column 1"),
        (json!({"goal": {"drawn": "0"}}), "the goal must be 4 digits"),
        (json!({"colours": 11}), "2 to 10 colours"),
        (json!({"pattern": "11"}), "sides odd"),
        (json!({"buttons": {"width": 0, "lights": []}}), "at least one row"),
        (json!({"buttons": {"width": 1, "lights": [[4]]}}), "no such light"),
        (json!({"buttons": {"width": 1, "lights": vec![[0; 0]; 200_002]}}), "200000 buttons"),
    ] {
        let error = ask(json!({"solve": {"sketch": sketch(2, "0110", changes), "longer": false}}))
            .unwrap_err();
        assert!(error.code == ErrorCode::BadParams && error.message.contains(cause), "{error}");
    }
    assert_eq!(ask(json!({"open": {"id": "v1.x"}})).unwrap_err().code, ErrorCode::BadPuzzle);
}

#[test]
fn text_is_read_as_sketches() {
    assert_eq!(read("#O#/OO_", Some('O'))["sketches"], json!([sketch(3, "01011_", json!({}))]));
    let buttons = json!({"width": 2, "lights": [[0], [0, 1]]});
    let listed = sketch(2, "00", json!({"goal": {"drawn": "01"}, "buttons": buttons}));
    assert_eq!(read("[.#] (0) (0,1)\n[.#] (0) (0,1)", None)["sketches"], json!([listed, listed]));
    assert_eq!(outcome(&listed, false)["presses"], "11");
}

#[test]
fn graphs_matrices_and_notes_reach_the_page() {
    let read = |text: &str, form: &str| {
        ask(json!({"read": {"text": text, "colours": 3, "lit": null, "form": form}})).unwrap()
    };
    let graph = read("# a path\nb a\nb c", "graph");
    assert_eq!(graph["origins"], json!([{"type": "graph", "labels": ["a", "b", "c"]}]));
    assert_eq!(graph["notes"], json!([{"line": 1, "kind": "skipped", "text": "# a path"}]));
    assert_eq!(outcome(&graph["sketches"][0], false)["presses"], "010");
    let buttons = json!({"width": 2, "lights": [[0], [0, 1]], "steps": [[1], [2, 1]]});
    assert_eq!(read("1 -1\n0 1", "matrix_by_columns")["sketches"][0]["buttons"], buttons);
    assert_eq!(read("1 2 3", "graph")["reason"], json!({"type": "bad_edge"}));
}

#[test]
fn another_solution_is_asked_for_by_its_rank_or_its_presses() {
    let lights = sketch(5, &"1".repeat(25), json!({}));
    let ask_for = |key: &str, value: Value| {
        ask(json!({"solve": {"sketch": lights, "longer": false, key: value}})).unwrap()["outcome"]
            .take()
    };
    let all = [0, 1, 2, 3].map(|rank| ask_for("rank", json!(rank))["presses"].take());
    assert!(
        all.is_sorted_by(|a, b| a.as_str() < b.as_str())
            && all[0] == outcome(&lights, false)["presses"]
    );
    assert_eq!(ask_for("presses", all[2].clone())["presses"], all[2]);
    assert_eq!(ask_for("presses", json!("1".repeat(25)))["presses"], all[0]);
}

#[test]
fn a_blank_shape_is_solved_and_all_alike_names_the_goal_that_it_reached() {
    let mut chain = ask(json!({"blank": {"shape": "chain:3"}})).unwrap();
    (chain["start"], chain["goal"]) = (json!("001"), json!("same"));
    let outcome = outcome(&chain, false);
    assert_eq!(
        [&outcome["presses"], &outcome["reached"]],
        ["100", "v1.001.shape-chain-3.goal-111"]
    );
    let catalogue = ask(json!({"catalogue": {}})).unwrap();
    for (name, largest) in catalogue["shapes"].as_object().unwrap() {
        let blank = |more| {
            ask(json!({"blank": {"shape": format!("{name}:{}", largest.as_u64().unwrap() + more)}}))
        };
        assert!(blank(0).is_ok() && blank(1).is_err(), "{name}");
    }
}

#[test]
fn unreadable_text_gets_its_place_and_kind() {
    let reading = read("010\n1x1\n010", None);
    assert_eq!([&reading["line"], &reading["column"]], [2, 2]);
    assert_eq!(reading["fault"], json!({"type": "unknown_symbol", "symbol": "x"}));
    assert_eq!(
        read("#O/OO", None)["fault"],
        json!({"type": "which_is_lit", "symbols": ["#", "O"]})
    );
    assert_eq!(read("03/10", None)["fault"], json!({"type": "needs_colours", "colours": 4}));
}

#[test]
fn text_past_a_limit_is_refused() {
    assert_eq!(read(&"1".repeat(101), None)["type"], "too_wide");
    assert_eq!(read(&"[#] (0)\n".repeat(1001), None)["type"], "too_many");
    assert_eq!(read(&format!("[#]{}", " (0)".repeat(2501)), None)["type"], "too_large");
    assert_eq!(read(&format!("[{}] (0)", "#".repeat(101)), None)["most_cells"], 100);
    let long = ask(json!({"read": {"text": " ".repeat((1 << 20) + 1), "colours": 2, "lit": null}}));
    assert_eq!(long.unwrap_err().code, ErrorCode::TooLarge);
}
