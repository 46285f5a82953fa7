//! The module that finds a board in a picture.

#![no_main]

use gridlight_games::{JobReply, read_picture};

#[expect(unsafe_code, reason = "naming an export counts as unsafe")]
#[unsafe(no_mangle)]
extern "C" fn picture() {
    gridlight_wasm::reply_with(|request| read_picture(request).map(JobReply::Json));
}
