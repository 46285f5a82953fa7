//! The module that runs the jobs of the Solver, the Atlas and the level editor.

#![no_main]

use gridlight_games::Jobs;
use gridlight_lights::{Stage, Stopped};
use gridlight_wasm::{is_search_over, reply_with};

thread_local! {
    static JOBS: Jobs = Jobs::default();
}

#[expect(unsafe_code, reason = "naming an export counts as unsafe")]
#[unsafe(no_mangle)]
extern "C" fn job() {
    let watcher = |stage, _| match stage {
        Stage::Searching if is_search_over() => Err(Stopped),
        _ => Ok(()),
    };
    reply_with(|request| JOBS.with(|jobs| jobs.run(request, &watcher)));
}
