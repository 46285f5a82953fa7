//! Fuzzes race links, both as text and as a payload with a valid checksum. One that opens can be
//! watched to its end, and `replay` must agree with the page.

#![no_main]

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use gridlight_fuzz::{GAMES, Page};
use gridlight_games::{play, replay};
use serde_json::{Value, json};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = replay(&format!("#/lights/race?c={}", String::from_utf8_lossy(bytes)));

    let payload = URL_SAFE_NO_PAD.encode(bytes);
    let hash = payload.bytes().fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    });
    let code = format!("1.{payload}.{:08x}", hash >> 32);
    let is_valid = replay(&format!("#/lights/race?c={code}")).is_ok_and(|it| it.is_valid());
    let opens = |game: &&str| {
        let Ok(rival) = play(json!({*game: {"rival": {"code": code}}}).to_string().as_bytes())
        else {
            return false;
        };
        watch(game, &serde_json::from_str(&rival).expect("a reply is JSON"));
        true
    };
    assert_eq!(GAMES.into_iter().filter(opens).count(), usize::from(is_valid));
});

fn watch(game: &str, rival: &Value) {
    let mut page = Page::of(game);
    let mut reply = page.send("restart", json!({"setup": rival["setup"]})).expect("a known deal");
    for step in rival["moves"].as_array().expect("a list of moves") {
        let elapsed_ms = step["ms"].as_u64().zip(reply["played_ms"].as_u64()).map(|(a, b)| a - b);
        let fields = json!({"move": step["move"], "elapsed_ms": elapsed_ms});
        reply = page.send("watch", fields).expect("a move that was replayed");
        assert_eq!(reply["progress"]["done"], step["done"]);
    }
}
