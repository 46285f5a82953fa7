//! What is allocated: nothing for a simulated move, and a few times its size for a request.

use gridlight_games::match3::{Bot, Level, Simulation};
use gridlight_games::{Jobs, play, replay};
use gridlight_lights::Unwatched;
use serde_json::json;

use crate::page::Page;

/// Runs `work`, and checks that it never holds more than five times the bytes of its `input`.
#[track_caller]
fn assert_small<T>(input: &str, work: impl FnOnce() -> T) -> T {
    let mut result = None;
    let peak = allocation_counter::measure(|| result = Some(work())).bytes_max;
    assert!(peak <= 5 * input.len() as u64, "{peak} bytes for {}: {input:.80}", input.len());
    result.unwrap()
}

/// A JSON array of `count` copies of an item.
fn repeated(item: &str, count: usize) -> String {
    format!("[{}]", vec![item; count].join(","))
}

/// A save of a dark board on which one corner was pressed `presses` times, an even number.
/// The last `undos` of them, also an even number, were then taken back.
fn long_save(side: usize, presses: u32, undos: u32) -> String {
    let mut page = Page::start("lights", json!({"size": side}));
    (0..2).for_each(|_| drop(page.act(json!({"type": "press", "cell": 0}))));
    let (position, left) = (&mut page.save["position"], presses - undos);
    (position["played_ms"], position["undoable"]) = (json!(presses), json!(left));
    position["game"]["presses"] = json!(left);
    position["game"]["cycles"] = json!({"0": left / 2});
    let moves = (0..presses).map(|ms| json!({"ms": ms, "move": {"press": 0}}));
    let undos = (0..undos).map(|_| json!({"ms": presses, "undo": true}));
    page.save["log"] = moves.chain(undos).collect();
    page.save.to_string()
}

#[test]
fn a_long_save_takes_a_few_times_its_size() {
    let save = long_save(5, 50_000, 0);
    for request in [
        format!(r#"{{"lights": {{"undo": {{"save": {save}, "elapsed_ms": 0}}}}}}"#),
        format!(r#"{{"lights": {{"resume": {{"save": {save}}}}}}}"#),
    ] {
        let reply = assert_small(&request, || play(request.as_bytes())).unwrap();
        assert!(reply.contains(r#""can_undo":true"#));
    }
    assert!(assert_small(&save, || replay(&save)).unwrap().is_valid());
}

#[test]
fn replaying_many_undos_keeps_few_copies_of_the_board() {
    let save = long_save(30, 10_000, 9_000);
    assert!(assert_small(&save, || replay(&save)).unwrap().is_valid());
}

#[test]
fn a_large_array_in_any_part_of_a_request_is_not_built_into_a_tree() {
    let page = Page::start("lights", json!({}));
    let position = &page.save["position"];
    let save_with = |field: &str, value| {
        let mut save = page.save.clone();
        save[field] = value;
        save
    };
    let act = |action| json!({"act": {"position": position, "action": action, "elapsed_ms": 0}});
    let requests = [
        (json!({"resume": {"save": save_with("log", json!("ARRAY"))}}), true),
        (json!({"resume": {"save": save_with("log", json!(["ARRAY"]))}}), true),
        (json!({"resume": {"save": save_with("unknown", json!("ARRAY"))}}), true),
        (json!({"share": {"save": save_with("position", json!("ARRAY"))}}), false),
        (act(json!({"type": "tick", "unknown": "ARRAY"})), true),
        (act(json!({"type": "recount", "log": "ARRAY"})), true),
        (json!({"watch": {"position": position, "move": "ARRAY", "elapsed_ms": 0}}), false),
    ];
    let array = repeated("[0]", 30_000);
    for (request, is_accepted) in requests {
        let request = json!({"lights": request}).to_string().replace(r#""ARRAY""#, &array);
        assert_eq!(assert_small(&request, || play(request.as_bytes())).is_ok(), is_accepted);
    }
    let goal = format!(r#"{{"type": "score", "count": 9, "unknown": {array}}}"#);
    let job = format!(r#"{{"check_level": {{"draft": {{"goals": [{goal}]}}}}}}"#);
    let error = assert_small(&job, || Jobs::default().run(job.as_bytes(), &Unwatched)).unwrap_err();
    assert_eq!(error.message, "request.check_level.draft: missing field `name`");
}

#[test]
fn whole_games_by_every_bot_allocate_nothing() {
    let tight = Level::rectangle(4, 3, 8).unwrap().with_specials().with_moves(20);
    let level = Level::read(include_str!("../levels/v1.level")).unwrap();
    let with_obstacles = Level::read(include_str!("../levels/v2.level")).unwrap();
    for (level, bot) in [&tight, &level, &with_obstacles]
        .into_iter()
        .flat_map(|it| Bot::all().map(move |bot| (it, bot)))
    {
        let (games, mut moves) = (Simulation::new(level, bot, 0).unwrap(), 0);
        let numbers = if bot == Bot::Expert { 0..1 } else { 0..3 };
        assert_eq!(
            allocation_counter::measure(|| moves = games.play(numbers).moves).count_total,
            0
        );
        assert!(moves > 3);
    }
}
