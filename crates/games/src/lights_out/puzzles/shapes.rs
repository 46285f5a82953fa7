//! The boards that puzzles are drawn on, all dark, as a puzzle ID spells them: `h` is a hole.

pub const FOUR: &str = "4x4-0";
pub const FIVE: &str = "5x5-0";
pub const SIX: &str = "6x6-0";
pub const SEVEN: &str = "7x7-0";

pub const PEBBLE: &str = "h000h-00000-00000-00000-h000h";
pub const WELL: &str = "00000-00000-00h00-00000-00000";
pub const BUTTON: &str = "00000-0h0h0-00000-0h0h0-00000";
pub const BUTTERFLY: &str = "00h00-00000-h000h-00000-00h00";
pub const CROSS: &str = "hh00hh-hh00hh-000000-000000-hh00hh-hh00hh";
pub const RING: &str = "h0000h-000000-00hh00-00hh00-000000-h0000h";
pub const GEM: &str = "hh00hh-h0000h-000000-000000-h0000h-hh00hh";
pub const HEART: &str = "h00h00h-0000000-0000000-h00000h-hh000hh-hhh0hhh";
pub const DIAMOND: &str = "hhh0hhh-hh000hh-h00000h-0000000-h00000h-hh000hh-hhh0hhh";
pub const LANTERN: &str = "hh000hh-h00000h-0000000-000h000-0000000-h00000h-hh000hh";
pub const CLOVER: &str = "h00h00h-0000000-0000000-h00h00h-0000000-0000000-h00h00h";
