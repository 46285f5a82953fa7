//! What the WebAssembly modules in `bin/` share: their side of `site/workers/engine.js`.
//!
//! The host writes a request where `make_room` says and calls the module's `play`, `job` or
//! `picture`, which hands the reply to the host's `reply`. Only bytes and numbers cross, so there
//! are no bindings to generate.

#![cfg(target_arch = "wasm32")]
#![expect(unsafe_code, reason = "naming an import or an export counts as unsafe")]

use std::cell::RefCell;

use gridlight_games::{Error, JobReply};

thread_local! {
    static REQUEST: RefCell<Vec<u8>> = RefCell::default();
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
    /// Whether a search must reply with its best so far. The host holds the clock.
    pub safe fn is_search_over() -> bool;
}

/// Where to write the next request, which is `len` bytes long.
#[unsafe(no_mangle)]
pub extern "C" fn make_room(len: usize) -> *mut u8 {
    REQUEST.with_borrow_mut(|request| {
        *request = vec![0; len];
        request.as_mut_ptr()
    })
}

/// Calls `answer` on the request that the host has written, and passes the reply to the host.
pub fn reply_with(answer: impl FnOnce(&[u8]) -> Result<JobReply, Error>) {
    let (kind, bytes) = match answer(&REQUEST.take()) {
        Ok(JobReply::Json(json)) => (Kind::Json, json.into_bytes()),
        Ok(JobReply::Bytes(bytes)) => (Kind::Bytes, bytes),
        Err(error) => (Kind::Refusal, serde_json::to_vec(&error).expect("an error is plain data")),
    };
    reply(kind, bytes.as_ptr(), bytes.len());
}
