//! The protocol of play and jobs, exported from WebAssembly to `site/workers/engine.js`.
//!
//! The host writes a request where `make_room` says and calls `play` or `job`, which hand the
//! reply to its `reply`. Only bytes and numbers cross, so there are no bindings to generate.
//! Rayon finds no threads here, and runs everything on the caller's.

#![cfg(target_arch = "wasm32")]
#![expect(unsafe_code, reason = "naming an import or an export counts as unsafe")]

use std::cell::RefCell;

use gridlight_games::{Error, JobReply, Jobs};
use gridlight_lights::{Stage, Stopped};

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = RefCell::default();
    static JOBS: Jobs = Jobs::default();
}

#[repr(u32)]
enum Kind {
    Refusal = 0,
    Json = 1,
    Bytes = 2,
}

// SAFETY: the host only copies the bytes that it is shown, and calls nothing back.
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn reply(kind: Kind, start: *const u8, len: usize);
    safe fn is_search_over() -> bool;
}

/// Where to write the next request, which is `len` bytes long.
#[unsafe(no_mangle)]
pub extern "C" fn make_room(len: usize) -> *mut u8 {
    REQUEST.with_borrow_mut(|request| {
        *request = vec![0; len];
        request.as_mut_ptr()
    })
}

/// Answers a request of play.
#[unsafe(no_mangle)]
pub extern "C" fn play() {
    send(gridlight_games::play(&REQUEST.take()).map(JobReply::Json));
}

/// Runs a job. The host holds the clock, and says when a search must reply with its best so far.
#[unsafe(no_mangle)]
pub extern "C" fn job() {
    let watcher = |stage, _| match stage {
        Stage::Searching if is_search_over() => Err(Stopped),
        _ => Ok(()),
    };
    send(JOBS.with(|jobs| jobs.run(&REQUEST.take(), &watcher)));
}

fn send(outcome: Result<JobReply, Error>) {
    let (kind, bytes) = match outcome {
        Ok(JobReply::Json(json)) => (Kind::Json, json.into_bytes()),
        Ok(JobReply::Bytes(bytes)) => (Kind::Bytes, bytes),
        Err(error) => (Kind::Refusal, serde_json::to_vec(&error).expect("an error is plain data")),
    };
    reply(kind, bytes.as_ptr(), bytes.len());
}
