//! Plays a game through the JSON protocol as the web page does. The fuzz targets use it to go on
//! playing from whatever input the engine accepted.

use gridlight_games::{ErrorCode, play, replay};
use serde_json::{Value, json};

/// The names of the games in requests.
pub const GAMES: [&str; 3] = ["lights", "match3", "pairs"];

/// A game and the save that its page would hold.
pub struct Page<'a> {
    game: &'a str,
    /// Null before the first deal.
    pub save: Value,
}

impl<'a> Page<'a> {
    /// A page with no save yet.
    pub fn of(game: &'a str) -> Self {
        Self { game, save: Value::Null }
    }

    /// Sends a request with the position or save that it lacks, and keeps what the reply says.
    pub fn send(&mut self, kind: &str, mut fields: Value) -> Option<Value> {
        let object = fields.as_object_mut()?;
        match kind {
            "act" | "watch" => _ = object.insert("position".into(), self.save["position"].clone()),
            "undo" | "resume" => _ = object.insert("save".into(), self.save.clone()),
            _ => {}
        }
        let reply = play(json!({self.game: {kind: fields}}).to_string().as_bytes());
        let reply = reply.inspect_err(|error| assert_ne!(error.code, ErrorCode::Internal)).ok()?;
        let reply: Value = serde_json::from_str(&reply).expect("a reply is JSON");
        if reply["save"].is_object() {
            self.save = reply["save"].clone();
        } else if reply.is_object() {
            self.save["position"] = reply["position"].clone();
            let log = self.save["log"].as_array_mut().expect("a save has a log");
            log.extend(Some(reply["entry"].clone()).filter(Value::is_object));
        }
        Some(reply)
    }

    /// Asks for a hint, makes its move, and takes that back where the game allows.
    pub fn follow_hint(&mut self) {
        let mut act = |action| self.send("act", json!({"action": action, "elapsed_ms": 700}));
        let Some(reply) = act(json!({"type": "hint"})) else { return };
        let mut events = reply["events"].as_array().into_iter().flatten();
        let Some(hint) = events.find(|event| event["type"] == "hint") else { return };
        let (cell, from, to) = (&hint["cell"], &hint["from"], &hint["to"]);
        let moves = [
            json!({"type": "press", "cell": cell}),
            json!({"type": "swap", "from": from, "to": to}),
            json!({"type": "link", "from": from, "to": to}),
        ];
        let reply = moves.into_iter().find_map(act).expect("a hint is a legal move");
        let is_undone = self.send("undo", json!({"elapsed_ms": 700})).is_some();
        assert_eq!(reply["can_undo"], is_undone);
    }

    /// Checks that the engine opens the save that it wrote.
    pub fn assert_resumes(&mut self) {
        assert!(self.send("resume", json!({})).is_some(), "{}", self.save);
    }

    /// Checks that the save also replays from its deal to its position.
    pub fn assert_replays(&mut self) {
        let outcome = replay(&self.save.to_string()).expect("a save of the engine's own");
        assert!(outcome.is_valid(), "{outcome}: {}", self.save);
        self.assert_resumes();
    }
}
