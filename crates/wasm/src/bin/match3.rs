//! The module that plays Match-3.

#![no_main]

use gridlight_games::JobReply;
use gridlight_games::single::Match3;

#[expect(unsafe_code, reason = "naming an export counts as unsafe")]
#[unsafe(no_mangle)]
extern "C" fn play() {
    gridlight_wasm::reply_with(|request| Match3::play(request).map(JobReply::Json));
}
