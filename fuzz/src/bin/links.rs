//! Fuzzes the *setup*, the text in a shared link that names a game's deal. One that opens must
//! play, replay and resume.

#![no_main]

use gridlight_fuzz::{GAMES, Page};
use serde_json::json;

libfuzzer_sys::fuzz_target!(|setup: &str| {
    for mut page in GAMES.map(Page::of) {
        if page.send("restart", json!({"setup": setup})).is_some() {
            page.follow_hint();
            page.assert_replays();
        }
    }
});
