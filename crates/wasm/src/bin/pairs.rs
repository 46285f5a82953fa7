//! The module that plays Link Pairs.

#![no_main]

use gridlight_games::JobReply;
use gridlight_games::single::Pairs;

#[expect(unsafe_code, reason = "naming an export counts as unsafe")]
#[unsafe(no_mangle)]
extern "C" fn play() {
    gridlight_wasm::reply_with(|request| Pairs::play(request).map(JobReply::Json));
}
