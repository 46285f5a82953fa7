//! Golden tests: whole games and jobs, with a checksum of every reply. The native engine, the
//! server and WebAssembly must all reproduce them. `docs/protocol.md` describes the files, and
//! `GRIDLIGHT_RECORD=1` records them again.

use std::{env, fs};

use gridlight_games::link_pairs::Gravity;
use gridlight_games::{JobReply, Jobs, play};
use gridlight_lights::Unwatched;
use serde_json::{Value, json};

/// Endless modes stop here.
const MAX_HINTS: usize = 12;

struct Recording {
    game: &'static str,
    lines: Vec<Value>,
    save: Value,
}

impl Recording {
    fn new(game: &'static str) -> Self {
        Self { game, lines: Vec::new(), save: Value::Null }
    }

    /// Sends a request with the position or save that it needs. Those are left out of the record.
    fn send(&mut self, kind: &str, fields: Value) -> Value {
        let mut whole = fields.clone();
        match kind {
            "act" => whole["position"] = self.save["position"].clone(),
            "undo" | "resume" => whole["save"] = self.save.clone(),
            _ => {}
        }
        let text = play(json!({self.game: {kind: whole}}).to_string().as_bytes()).unwrap();
        self.lines.push(json!({kind: fields, "crc32": crc32fast::hash(text.as_bytes())}));
        let reply: Value = serde_json::from_str(&text).unwrap();
        if kind != "packs" {
            self.keep(&reply);
        }
        reply
    }

    fn keep(&mut self, reply: &Value) {
        if !reply["save"].is_null() {
            self.save = reply["save"].clone();
        }
        self.save["position"] = reply["position"].clone();
        if !reply["entry"].is_null() {
            self.save["log"].as_array_mut().unwrap().push(reply["entry"].clone());
        }
    }

    fn act(&mut self, action: Value) -> Value {
        self.send("act", json!({"action": action, "elapsed_ms": 700}))
    }

    /// The params of the first level of each pack, and of the very last.
    fn levels(&mut self) -> Vec<Value> {
        let packs = self.send("packs", json!({}));
        let packs = packs.as_array().unwrap();
        let last = packs.last().unwrap()["levels"].as_array().unwrap().last();
        let levels = packs.iter().map(|pack| &pack["levels"][0]).chain(last);
        levels.map(|level| json!({"level": level["id"]})).collect()
    }

    /// Deals, acts, follows hints with an undo among them, acts again, and opens the save.
    fn game(&mut self, params: Value, opening: &[Value], kind_of_move: &str, ending: &[Value]) {
        self.send("start", json!({"params": params, "seed": "golden"}));
        opening.iter().for_each(|action| drop(self.act(action.clone())));
        for turn in 0..MAX_HINTS {
            let reply = self.act(json!({"type": "hint"}));
            let mut events = reply["events"].as_array().unwrap().iter();
            let Some(hint) = events.find(|event| event["type"] == "hint") else { break };
            let mut action = json!({"type": kind_of_move});
            for field in ["cell", "from", "to"].into_iter().filter(|&key| !hint[key].is_null()) {
                action[field] = hint[field].clone();
            }
            if self.act(action)["can_undo"] == true && turn == 1 {
                self.send("undo", json!({"elapsed_ms": 300}));
            }
        }
        ending.iter().for_each(|action| drop(self.act(action.clone())));
        self.send("resume", json!({}));
    }
}

fn check(name: &str, lines: &[Value]) {
    let path = format!("{}/tests/golden/v1/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    if env::var_os("GRIDLIGHT_RECORD").is_some() {
        fs::write(&path, lines.iter().map(|line| format!("{line}\n")).collect::<String>()).unwrap();
    }
    let golden = fs::read_to_string(&path).unwrap();
    for (number, (golden, line)) in (1..).zip(golden.lines().zip(lines)) {
        let advice = "if the change is meant, run this test with GRIDLIGHT_RECORD=1";
        assert_eq!(line.to_string(), golden, "{path}:{number}: {advice}");
    }
    assert_eq!(lines.len(), golden.lines().count(), "{path}");
}

#[test]
fn lights() {
    let mut recording = Recording::new("lights");
    let ending = [json!({"type": "auto_finish"})];
    // A stray press makes the hint search.
    let stray = [json!({"type": "press", "cell": 1})];
    let puzzle = json!({"puzzle": "v1.h12-100-201.colours-3.torus.pattern-110.goal-h22-221-000"});
    let sizes = [5, 19, 39, 100].map(|size| json!({"size": size}));
    for params in sizes.into_iter().chain([puzzle]) {
        recording.game(params, &stray, "press", &ending);
    }
    let random = ["easy", "medium", "hard", "expert"].map(|name| json!({"difficulty": name}));
    for params in recording.levels().into_iter().chain(random) {
        recording.game(params, &[], "press", &ending);
    }
    check("lights", &recording.lines);
}

#[test]
fn match3() {
    let mut recording = Recording::new("match3");
    let files = [include_str!("../levels/v1.level"), include_str!("../levels/v2.level")];
    let modes = [json!({}), json!({"relaxed": true})].into_iter();
    for params in modes.chain(files.map(|file| json!({"file": file}))).chain(recording.levels()) {
        recording.game(params, &[], "swap", &[]);
        recording.send("act", json!({"action": {"type": "tick"}, "elapsed_ms": 3_000_000_000u32}));
    }
    check("match3", &recording.lines);
}

#[test]
fn pairs() {
    let mut recording = Recording::new("pairs");
    let mut modes = vec![
        json!({}),
        json!({"inside_only": true}),
        json!({"timed": true}),
        json!({"width": 18, "height": 8, "gravity": "down"}),
    ];
    modes
        .extend(Gravity::all().map(|gravity| json!({"width": 4, "height": 5, "gravity": gravity})));
    let ending = ["shuffle", "auto_finish"].map(|action| json!({"type": action}));
    for params in modes.into_iter().chain(recording.levels()) {
        recording.game(params, &[], "link", &ending);
    }
    check("pairs", &recording.lines);
}

/// The sizes reach the FFT, and cell counts that a 32-bit `usize` cannot hold.
#[test]
fn jobs() {
    let facts =
        [19, 39, 61, 1000, 32_768, 65_536, 300_000].map(|size| json!({"facts": {"size": size}}));
    let tiles = [(1000, 1, 700), (70_000, 1, 69_000), (851_967, 4096, 0), (1_000_000, 1, 999_800)].map(
        |(size, step, skipped)| {
            json!({"tile": {"size": size, "step": step, "top": skipped, "left": skipped, "width": 200, "height": 200}})
        },
    );
    let puzzles = [
        (2, false, "plus", 100),
        (2, true, "plus", 30),
        (3, false, "row-column", 13),
        (6, false, "knight", 9),
    ];
    let puzzles = puzzles.map(|(colours, wrap, pattern, side)| {
        let sketch = json!({"width": side, "height": side, "start": "1".repeat(side * side), "goal": "off",
                            "colours": colours, "wrap": wrap, "pattern": pattern, "buttons": null});
        json!({"solve": {"sketch": sketch, "longer": false}})
    });
    let texts = ["\u{feff}Title\r\n0,1,0\r\n1,1,1", "P1 65536 65536 0", "2x2:edb7,e"]
        .map(|text| json!({"read": {"text": text, "colours": 2, "lit": null}}));
    let mut cells = vec![json!({}); 25];
    (cells[2], cells[12]) = (json!({"special": "parcel"}), json!({"crate": 2, "ice": 1}));
    let words = json!({"en": "", "zh": "冰"});
    let draft = json!({"name": words, "tip": words, "width": 5, "cells": cells, "moves": 12, "stars": null,
                       "goals": [{"type": "crate", "count": 2}, {"type": "parcel", "count": 1}],
                       "kinds": 5, "weights": [2], "seekers": true, "parcels_at_once": 1, "guide": null,
                       "portals": [{"from": 20, "to": 4}],
                       "spawners": [{"column": 1, "parcels": false, "any": 9, "kinds": vec![0; 8],
                                     "stripe": 1, "bomb": 0, "prism": 0, "seeker": 0}]});
    let levels = [
        json!({"open_level": {"file": "version: 2\nmoves: 9\ngoal: vines\nboard: ..../.V../...."}}),
        json!({"check_level": {"draft": draft}}),
        json!({"rate_level": {"draft": draft, "bot": "greedy", "games": 30, "earlier_games": 9, "earlier_wins": 4}}),
        json!({"tune_level": {"draft": draft, "bot": "casual", "games": 30, "win_rate": 0.4}}),
    ];

    let jobs = Jobs::default();
    let record = |mut request: Value| {
        let reply = match jobs.run(request.to_string().as_bytes(), &Unwatched).unwrap() {
            JobReply::Json(json) => json.into_bytes(),
            JobReply::Bytes(bytes) => bytes,
        };
        request["crc32"] = crc32fast::hash(&reply).into();
        request
    };
    let requests = facts.into_iter().chain(tiles).chain(puzzles).chain(texts).chain(levels);
    check("jobs", &requests.map(record).collect::<Vec<_>>());
}
