//! Match-3 level files. One that is accepted must deal, and come back whole from its link.

#![no_main]

use gridlight_fuzz::Page;
use gridlight_games::match3::{Level, Table};
use serde_json::json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(level) = Level::read(text) else { return };
    let mut table = Table::deal(&level, 1);
    let swap = table.swaps().next().expect("a deal has a move");
    assert!(table.play(swap) > 0);

    let mut page = Page::of("match3");
    let start = json!({"params": {"file": text}, "seed": ""});
    let dealt = page.send("start", start).expect("a level that reads can be played");
    let linked = page.send("restart", json!({"setup": dealt["save"]["setup"]}));
    assert_eq!(linked, Some(dealt));
    page.assert_replays();
});
