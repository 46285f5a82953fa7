//! A stand-in for the web page: it sends requests, and keeps its save up to date as the protocol
//! says.

use gridlight_games::{Error, JobReply, Jobs};
use gridlight_lights::Watcher;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn ask(game: &str, request: Value) -> Result<Value, Error> {
    let reply = gridlight_games::play(json!({ game: request }).to_string().as_bytes())?;
    Ok(serde_json::from_str(&reply).unwrap())
}

pub fn job(request: Value, watcher: &dyn Watcher) -> Result<Value, Error> {
    match Jobs::default().run(request.to_string().as_bytes(), watcher)? {
        JobReply::Json(reply) => Ok(serde_json::from_str(&reply).unwrap()),
        JobReply::Bytes(_) => panic!("bytes"),
    }
}

#[derive(Clone, Debug)]
pub struct Page {
    pub game: &'static str,
    pub save: Value,
    pub reply: Value,
}

impl Page {
    pub fn open(game: &'static str, request: Value) -> Result<Self, Error> {
        let reply = ask(game, request)?;
        Ok(Self { game, save: reply["save"].clone(), reply })
    }

    pub fn start(game: &'static str, params: Value) -> Self {
        Self::open(game, json!({"start": {"params": params, "seed": "test"}})).unwrap()
    }

    pub fn resume(game: &'static str, save: &Value) -> Result<Self, Error> {
        Self::open(game, json!({"resume": {"save": save}}))
    }

    pub fn try_act(&mut self, action: Value, ms: u32) -> Result<(), Error> {
        self.send(
            json!({"act": {"position": self.save["position"], "action": action, "elapsed_ms": ms}}),
        )
    }

    /// Acts after a second's thought, and returns the events.
    pub fn act(&mut self, action: Value) -> Value {
        self.try_act(action, 1000).unwrap();
        self.reply["events"].clone()
    }

    pub fn ask_for(&mut self, action: &str) -> Value {
        self.act(json!({"type": action}))
    }

    pub fn tick(&mut self, ms: u32) {
        self.try_act(json!({"type": "tick"}), ms).unwrap();
    }

    /// Asks for a hint and makes its move.
    pub fn follow_hint(&mut self) -> Value {
        let mut action = self.ask_for("hint")[0].clone();
        action["type"] = json!(match self.game {
            "lights" => "press",
            "match3" => "swap",
            _ => "link",
        });
        self.act(action)
    }

    pub fn undo(&mut self) -> Result<(), Error> {
        self.send(json!({"undo": {"save": self.save, "elapsed_ms": 1000}}))
    }

    pub fn view(&self) -> Value {
        self.reply["view"].clone()
    }

    pub fn is_playing(&self) -> bool {
        self.reply["status"] == "playing"
    }

    pub fn log_len(&self) -> usize {
        self.save["log"].as_array().unwrap().len()
    }

    pub fn assert_replays(&self) {
        let outcome = gridlight_games::replay(&self.save.to_string()).unwrap();
        assert!(outcome.is_valid(), "{outcome}: {}", self.save);
    }

    fn send(&mut self, request: Value) -> Result<(), Error> {
        self.reply = ask(self.game, request)?;
        self.save["position"] = self.reply["position"].clone();
        if !self.reply["entry"].is_null() {
            self.save["log"].as_array_mut().unwrap().push(self.reply["entry"].clone());
        }
        Ok(())
    }
}
