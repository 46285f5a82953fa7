//! Fuzzes saved games. One that opens must allow another move, and then open again.

#![no_main]

use gridlight_fuzz::Page;
use gridlight_games::replay;
use serde_json::{Value, json};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let is_valid = replay(text).is_ok_and(|outcome| outcome.is_valid());
    let Ok(save) = serde_json::from_str::<Value>(text) else { return };
    let mut page = Page::of(save["game"].as_str().unwrap_or_default());
    page.save = save.clone();
    if page.send("resume", json!({})).is_some() {
        page.follow_hint();
        page.assert_resumes();
    } else {
        assert!(!is_valid, "a save that replays must open");
    }
});
