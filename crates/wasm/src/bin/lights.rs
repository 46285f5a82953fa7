//! The module that plays Lights Out.

#![no_main]

use gridlight_games::JobReply;
use gridlight_games::single::Lights;

#[expect(unsafe_code, reason = "naming an export counts as unsafe")]
#[unsafe(no_mangle)]
extern "C" fn play() {
    gridlight_wasm::reply_with(|request| Lights::play(request).map(JobReply::Json));
}
