//! Fuzzes the JSON requests for play and for jobs, one to a line. If the first line is a game's
//! name, the requests are also sent as one game, whose save must then replay.

#![no_main]

use std::sync::atomic::{AtomicU32, Ordering};

use gridlight_fuzz::Page;
use gridlight_games::{Jobs, play};
use gridlight_lights::Stopped;
use serde_json::{Map, Value};

/// A job is stopped once it has reported its progress this often.
const REPORTS: u32 = 3;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut page = Page::of(text.lines().next().unwrap_or_default());
    for line in text.lines() {
        let _ = play(line.as_bytes());
        let reports = AtomicU32::new(0);
        let watcher = |_, _| match reports.fetch_add(1, Ordering::Relaxed) {
            ..REPORTS => Ok(()),
            _ => Err(Stopped),
        };
        let _ = Jobs::default().run(line.as_bytes(), &watcher);
        for (kind, fields) in serde_json::from_str::<Map<String, Value>>(line).unwrap_or_default() {
            page.send(&kind, fields);
        }
    }
    if page.save.is_object() {
        page.assert_replays();
    }
});
