//! Fuzzes Match-3 level files. One that is accepted must deal, play, and come back whole from its
//! link.

#![no_main]

use gridlight_fuzz::Page;
use gridlight_games::match3::{Level, Table};
use serde_json::json;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(level) = Level::read(text) else { return };
    let mut table = Table::deal(&level, 1);
    assert!(table.swaps().len() > 0, "a deal has a move");
    for _ in 0..10 {
        assert_eq!(table.swaps().len() == 0, table.is_finished());
        assert!(table.swaps().last().is_none_or(|swap| table.play(swap) > 0));
    }

    let mut page = Page::of("match3");
    let start = json!({"params": {"file": text}, "seed": ""});
    let dealt = page.send("start", start).expect("a level that reads can be played");
    let linked = page.send("restart", json!({"setup": dealt["save"]["setup"]}));
    assert_eq!(linked, Some(dealt));
    page.assert_replays();
});
