//! `replay`, on the engine's own sample saves and on damaged copies of them.

use std::fs;

use predicates::str::contains;
use serde_json::{Value, json};

use crate::runner::run;

const SAVES: &str = "crates/games/tests/saves/v1";

fn save(name: &str) -> Value {
    serde_json::from_slice(&fs::read(format!("{SAVES}/{name}.json")).unwrap()).unwrap()
}

/// The save of a game after these actions, a second apart.
fn played(game: &str, params: Value, actions: impl IntoIterator<Item = Value>) -> Value {
    let ask = |request: Value| -> Value {
        let reply = gridlight_games::play(json!({game: request}).to_string().as_bytes());
        serde_json::from_str(&reply.unwrap()).unwrap()
    };
    let mut save = ask(json!({"start": {"params": params, "seed": ""}}))["save"].take();
    for action in actions {
        let act = json!({"position": save["position"], "action": action, "elapsed_ms": 1000});
        let mut reply = ask(json!({"act": act}));
        save["position"] = reply["position"].take();
        save["log"]
            .as_array_mut()
            .unwrap()
            .extend(Some(reply["entry"].take()).filter(Value::is_object));
    }
    save
}

fn won_level() -> Value {
    played("lights", json!({"level": "first-1"}), [json!({"type": "press", "cell": 4})])
}

#[test]
fn every_sample_save_replays() {
    for file in fs::read_dir(SAVES).unwrap() {
        run(&format!("replay {}", file.unwrap().path().display()), "").success();
    }
    run("replay -", save("lights").to_string())
        .stdout("game: lights\nstatus: playing\nmoves: 4\ntime: 9.000 s\npresses: 4\nhelp: yes\n");
}

#[test]
fn a_won_level_has_its_stars() {
    let text = format!("\u{feff}{:#}", won_level()).replace('\n', "\r\n");
    run("replay -", text.clone()).stdout(
        "game: lights\nstatus: won\nmoves: 1\ntime: 1.000 s\npresses: 1\nstars: 3\nhelp: no\n",
    );
    run("replay - --json", text).success().stdout(concat!(
        r#"{"valid":true,"game":"lights","setup":"level:first-1:v1.010-111-010","status":"won","#,
        r#""moves":1,"played_ms":1000,"value":1,"unit":"presses","stars":3,"helped":false}"#,
        "\n"
    ));
}

#[test]
fn a_game_that_ran_out_of_time_is_over() {
    let save = played("match3", json!({}), vec![json!({"type": "tick"}); 110]);
    run("replay -", save.to_string()).success().stdout(contains("status: over\nmoves: 0\n"));
}

#[test]
fn a_log_that_leads_elsewhere_is_a_no_that_names_the_first_bad_entry() {
    let twice = json!([{"ms": 1, "move": {"press": 4}}, {"ms": 2, "move": {"press": 4}}]);
    for (mut save, place, value, message) in [
        (save("lights"), "/log/2/move/press", json!(25), "entry 3 of the log: cell 25 is off"),
        (save("lights"), "/log/2/ms", json!(5), "entry 3 of the log: the time goes back"),
        (
            save("lights"),
            "/log/0",
            json!({"ms": 1, "undo": true}),
            "entry 1 of the log: there is no move",
        ),
        (save("lights"), "/log/1/move", json!({"fly": 1}), "entry 2 of the log: entry.move"),
        (save("lights"), "/log/2/move/press", json!(1), "the log ends at another position"),
        (save("lights"), "/position/game/presses", json!(2), "the log ends at another position"),
        (
            save("lights"),
            "/position/helped",
            json!(false),
            "the log and the stored position disagree",
        ),
        (save("lights"), "/position/played_ms", json!(10), "the log runs past the stored time"),
        (won_level(), "/log", twice, "entry 2 of the log: the game had ended"),
        (save("match3"), "/position/game/score", json!(5000), "the log ends at another position"),
        (
            save("match3"),
            "/log/2",
            json!({"ms": 4000, "undo": true}),
            "entry 3 of the log: there is no move",
        ),
        (save("match3"), "/log/8/ms", json!(900_000), "entry 9 of the log: the game had ended"),
        (save("pairs"), "/log/1/move/link", json!([0, 1]), "entry 2 of the log"),
    ] {
        *save.pointer_mut(place).unwrap() = value;
        run("replay -", save.to_string()).code(1).stdout(contains(format!("wrong: {message}")));
        run("replay - --json", save.to_string()).code(1).stdout(contains(r#"{"valid":false,"#));
    }
}

#[test]
fn an_unreadable_save_is_bad_input() {
    let mut retired = save("lights");
    retired["setup"] = json!("retired:1");
    for (text, message) in [
        ("{\"game\":\n oops".to_owned(), "not JSON: expected value at line 2 column 2"),
        ("[]".to_owned(), "save.game: expected"),
        (json!({"game": "pairs", "version": 9}).to_string(), "reads version 1, not 9"),
        (json!({"format": "gridlight-data"}).to_string(), "an export of all the app's data"),
        (retired.to_string(), "setup: expected"),
    ] {
        run("replay -", text).code(2).stdout("").stderr(contains(message));
    }
}

#[test]
fn a_race_link_is_taken_as_an_argument_or_within_a_message() {
    let links = fs::read_to_string("crates/games/tests/races/v1.txt").unwrap();
    let (link, outcome) = links.lines().next().unwrap().split_once(' ').unwrap();
    let link = format!("https://example.org/gridlight/{link}");
    run(&format!("replay {link} --json"), "").success().stdout(format!("{outcome}\n"));
    run("replay -", format!("\u{feff}Gridlight\r\nCan you beat me?\r\n{link}\r\n"))
        .success()
        .stdout("game: lights\nsender: 小梅\nstatus: won\nmoves: 15\ntime: 22.500 s\npresses: 15\nhelp: no\n");

    for (bad, reason) in [
        (&link[..link.len() - 12], "damaged or cut short"),
        (&link.replace("c=1.", "c=2."), "version 1, not 2"),
        ("https://example.org/#/lights?v=1&n=11&deal=classic%3A3x3", "a deal but no moves"),
    ] {
        run(&format!("replay {bad}"), "").code(2).stderr(contains(reason));
    }
}
