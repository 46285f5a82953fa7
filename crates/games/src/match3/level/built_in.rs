//! The levels that come with the game. A level's ID is its file's name, and never changes.

use std::sync::LazyLock;

use super::Level;
use super::file::read;
use crate::play::packs::{Listing, Pack};

/// A pack's name in English and in Chinese, and the ID and the file of each of its levels.
type Files = (&'static str, &'static str, &'static [(&'static str, &'static str)]);

macro_rules! files {
    ($($id:literal)*) => {
        &[$(($id, include_str!(concat!("../../../levels/", $id, ".level")))),*]
    };
}

/// In playing order. The packs of seven use version 1 of the level file, and never change. Each pack
/// of eight teaches one thing from version 2, but for the last, which mixes them all.
#[rustfmt::skip]
const PACKS: &[Files] = &[
    ("First light", "初光", files![
        "three-in-a-row" "gathering" "stripes" "thin-ice" "bombs" "prisms" "crossfire"
    ]),
    ("Bamboo grove", "竹林", files![
        "bamboo-crates" "spring-shoots" "under-the-eaves" "strongbox"
        "firecracker-stall" "bamboo-weir" "panda" "attic"
    ]),
    ("Sparks", "火花", files![
        "wide-cross" "waterfall" "big-bang" "meteor-shower" "keepsakes" "lantern" "avalanche"
    ]),
    ("Coin market", "铜钱市", files![
        "coin-chains" "string-of-cash" "red-thread" "cold-coin"
        "pawnshop" "abacus" "fishing-net" "money-tree"
    ]),
    ("Dusk", "黄昏", files![
        "twins" "river" "well" "ring" "harvest" "hourglass" "fuse"
    ]),
    ("Gift lane", "礼盒巷", files![
        "gift-parcels" "doorstep" "packing-case" "side-door"
        "express-post" "carrying-pole" "peg-board" "pagoda"
    ]),
    ("Wishing sky", "祈愿", files![
        "sky-lanterns" "snowy-peaks" "narrow-lanes" "thousand-wishes"
        "heavy-cargo" "air-mail" "paper-kite" "big-dipper"
    ]),
    ("Moonrise", "月出", files![
        "eclipse" "rubble" "powder-kegs" "islands" "staircase" "pocket" "chessboard"
    ]),
    ("Moon garden", "月下庭", files![
        "moon-gates" "fountain" "reflection" "zigzag-bridge"
        "silk-reel" "sluice" "shortcut" "moon-palace"
    ]),
    ("Midnight", "午夜", files![
        "cellar" "sieve" "comb" "icicles" "fireworks" "four-rooms" "rainbow"
    ]),
    ("Wisteria walk", "紫藤廊", files![
        "wisteria" "trellis" "late-frost" "sealed-jars"
        "garden-shears" "flower-curtain" "overgrown-path" "deep-roots"
    ]),
    ("Dragon dance", "舞龙", files![
        "dragon-spouts" "red-all-over" "lantern-workshop" "dragons-and-pearl"
        "salute" "lotus-and-fish" "masterpiece" "leaping-carp"
    ]),
    ("Polar night", "极夜", files![
        "frame" "bridge" "treasure" "drought" "corners" "snowflake" "glacier"
    ]),
    ("Festival night", "元宵", files![
        "tangyuan" "lantern-riddle" "lion-dance" "dragon-boat"
        "carousel-lantern" "temple-bell" "grand-parade" "full-moon"
    ]),
];

pub static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
    let files = PACKS.iter().flat_map(|(_, _, files)| *files);
    let read =
        |&(id, text)| Level { id: Some(id), ..read::read(text).expect("a tested level").level };
    files.map(read).collect()
});

pub fn packs() -> Vec<Pack> {
    let mut levels = LEVELS.iter();
    let pack = |&(en, zh, files): &Files| Pack {
        name: [en, zh].into(),
        levels: (files.iter().zip(&mut levels))
            .map(|(&(id, _), level)| Listing { id: id.into(), name: level.name.clone() })
            .collect(),
    };
    PACKS.iter().map(pack).collect()
}
