//! Bad requests and damaged saves are refused with the right code and place.

use gridlight_games::ErrorCode::{self, *};
use gridlight_games::{Error, MAX_REQUEST_BYTES, play};
use serde_json::{Value, json};

use crate::page::{Page, ask};
use crate::saves::version_1;

#[track_caller]
pub fn assert_refused<T: std::fmt::Debug>(result: Result<T, Error>, code: ErrorCode, words: &str) {
    let error = result.unwrap_err();
    assert!(error.code == code && error.message.contains(words), "{error:?}");
}

#[test]
fn a_malformed_request_is_told_where() {
    for (request, place) in [
        ("", "line 1"),
        ("{\n\"lights\": }", "line 2 column 11"),
        (&"[".repeat(1000), "recursion limit"),
        (r#"{"chess": {}}"#, "unknown variant `chess`"),
        (r#"{"lights": {"start": {"params": {}}}}"#, "lights.start: missing field `seed`"),
        (r#"{"lights": {"start": {"params": {"size": -1}, "seed": ""}}}"#, "params.size"),
        (r#"{"pairs": {"start": {"params": {"wide": 6}, "seed": ""}}}"#, "unknown field `wide`"),
    ] {
        assert_refused(play(request.as_bytes()), BadRequest, place);
    }
    assert_refused(play(&vec![b' '; MAX_REQUEST_BYTES + 1]), TooLarge, "4 MiB");
}

#[test]
fn a_field_of_the_wrong_shape_is_named_without_a_line_and_column() {
    let page = Page::start("lights", json!({}));
    let act = |action| page.clone().try_act(action, 0).unwrap_err();
    let resume = |field: &str, value| {
        let mut save = page.save.clone();
        save[field] = value;
        Page::resume("lights", &save).unwrap_err()
    };
    for (error, code, start) in [
        (
            act(json!({"type": "jump"})),
            BadRequest,
            "request.lights.act.action.type: unknown variant",
        ),
        (
            act(json!({"type": "press"})),
            BadRequest,
            "request.lights.act.action: missing field `cell`",
        ),
        (act(json!({"cell": 1})), BadRequest, "request.lights.act.action: missing field `type`"),
        (
            resume("log", json!(7)),
            BadSave,
            "save.log: invalid type: integer `7`, expected a sequence",
        ),
        (resume("position", json!({"played_ms": -1})), BadSave, "save.position.played_ms: invalid"),
        (ask("lights", json!(7)).unwrap_err(), BadRequest, "request.lights: expected a name, or"),
    ] {
        assert!(error.code == code && error.message.starts_with(start), "{error:?}");
        assert!(!error.message.contains(" line "), "{error}");
    }
}

#[test]
fn impossible_parameters_are_named() {
    for (game, params, cause) in [
        ("lights", json!({"size": 0}), "size: 0 is not from 1 to 100"),
        ("lights", json!({"size": 101}), "size: 101"),
        ("pairs", json!({"width": 1}), "width: 1 is not from 2 to 32"),
        ("pairs", json!({"height": u32::MAX}), "height"),
        ("pairs", json!({"width": 3, "height": 5}), "odd number"),
    ] {
        assert_refused(
            ask(game, json!({"start": {"params": params, "seed": ""}})),
            BadParams,
            cause,
        );
    }
}

#[test]
fn a_setup_that_is_no_game_is_refused() {
    for (game, setup, cause) in [
        ("lights", "classic:4000000000x4000000000", "from 1 to 100"),
        ("match3", "classic:v2:0123456789abcdef", "classic:v1:"),
        ("pairs", "classic:2x2:outside:0001", "kind 1 has an odd number"),
        ("pairs", "classic:2x2:outside:00", "2 tiles do not fill"),
        ("pairs", "classic:2x2:outside:00é", "cell 2"),
        ("pairs", "classic:2x2:outside:....", "starts full"),
        ("pairs", "classic:65536x65536:outside:", "from 1 to 32"),
    ] {
        assert_refused(ask(game, json!({"restart": {"setup": setup}})), BadSetup, cause);
    }
}

#[test]
fn a_move_off_the_board_is_refused() {
    for (game, action, cause) in [
        ("lights", json!({"type": "press", "cell": 25}), "cell 25"),
        ("match3", json!({"type": "swap", "from": 63, "to": 71}), "63 and 71"),
        ("match3", json!({"type": "swap", "from": 7, "to": 8}), "not neighbours"),
        ("pairs", json!({"type": "link", "from": 0, "to": 60}), "cell 60"),
    ] {
        assert_refused(Page::start(game, json!({})).try_act(action, 0), IllegalMove, cause);
    }
}

#[test]
fn a_position_that_breaks_the_rules_is_refused() {
    for (game, field, value, cause) in [
        ("lights", "lights", json!("10000/00000/00000/00000/00000"), "does not light"),
        ("lights", "solution", json!("1"), "differ in size"),
        ("lights", "lights", json!("0".repeat(101)), "longer than 100"),
        ("match3", "tiles", json!("1".repeat(64)), "holds a line"),
        ("match3", "tiles", json!("1290".repeat(16)), "cell 1,3 holds no kind"),
        ("match3", "tiles", json!("12341234"), "do not fill"),
        ("match3", "bar", json!({"left_ms": 100_001, "age_ms": 0}), "more than full"),
        ("match3", "random", json!("dice"), "position.game.random"),
        ("pairs", "board", json!("2x1:inside:01"), "odd number"),
    ] {
        let mut page = Page::start(game, json!({}));
        page.save["position"]["game"][field] = value;
        assert_refused(page.try_act(json!({"type": "tick"}), 0), BadPosition, cause);
        assert_refused(Page::resume(game, &page.save), BadSave, cause);
    }
}

/// The JSON pointer of every value within this one.
fn pointers(value: &Value, here: String) -> Vec<String> {
    let children: Vec<(String, &Value)> = match value {
        Value::Object(fields) => fields.iter().map(|(key, child)| (key.clone(), child)).collect(),
        Value::Array(items) => (0..).map(|index: u32| index.to_string()).zip(items).collect(),
        _ => Vec::new(),
    };
    let below =
        children.into_iter().flat_map(|(key, child)| pointers(child, format!("{here}/{key}")));
    below.chain([here.clone()]).collect()
}

#[test]
fn a_save_damaged_anywhere_is_refused_or_plays_on() {
    let strays = json!([
        null,
        true,
        0,
        1,
        63,
        u32::MAX,
        -1,
        0.5,
        "",
        "1",
        "灯",
        "1x1:inside:.",
        [],
        [0, 0],
        {}
    ]);
    let (mut refused, mut opened) = (0, 0);
    for (game, save) in version_1() {
        for pointer in pointers(&save, String::new()) {
            for stray in strays.as_array().unwrap() {
                let mut damaged = save.clone();
                *damaged.pointer_mut(&pointer).unwrap() = stray.clone();
                match Page::resume(game, &damaged) {
                    Err(error) => {
                        assert!([BadSave, NewerSave].contains(&error.code), "{error:?}");
                        refused += 1;
                    }
                    Ok(mut page) => {
                        assert_eq!(
                            page.reply["can_undo"].clone(),
                            page.undo().is_ok(),
                            "{pointer}"
                        );
                        if page.clone().ask_for("hint") != json!([]) {
                            page.follow_hint();
                        }
                        opened += 1;
                    }
                }
            }
        }
    }
    assert!(refused > 100 && opened > 100);
}
