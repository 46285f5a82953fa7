//! The levels and their packs. `levels.txt` has a line for each: its ID, its par and its puzzle.

use std::sync::LazyLock;

use crate::play::packs::{Listing, Pack, Words};

pub(super) const LEVELS_TXT: &str = include_str!("levels.txt");

/// Each pack's key, which begins its levels' IDs, then its name and what is new in it.
const PACKS: [(&str, [&str; 2], [&str; 2]); 12] = [
    (
        "first",
        ["First light", "初光"],
        ["A press switches a lamp and its neighbours.", "按一下，这盏灯和相邻的灯都会切换。"],
    ),
    (
        "five",
        ["Five by five", "五乘五"],
        ["The order of your presses never matters.", "棋盘更大了。按的先后顺序不影响结果。"],
    ),
    (
        "shapes",
        ["Shapes", "百变形状"],
        ["Holes have no lamp, and cannot be pressed.", "空洞里没有灯，也不能按。"],
    ),
    (
        "torus",
        ["Round the edge", "首尾相连"],
        ["A press at an edge reaches the opposite side.", "按在边上，对面的灯也会切换。"],
    ),
    (
        "diagonal",
        ["Crosswise", "斜角"],
        ["A press now switches an X of lamps.", "现在按一下，切换的是 X 形的灯。"],
    ),
    (
        "colours",
        ["Three colours", "三色"],
        ["A lamp now counts 1, 2, and then goes dark.", "灯会依次变成 1、2，然后熄灭。"],
    ),
    (
        "square",
        ["Blocks", "九宫"],
        ["A press now switches a block of nine lamps.", "现在按一下，切换的是九宫格里的灯。"],
    ),
    (
        "wide",
        ["Wide open", "广阔天地"],
        ["The first rules again, on larger boards.", "回到最初的规则，棋盘更大。"],
    ),
    (
        "halo",
        ["Halo", "光环"],
        ["The pressed lamp itself stays as it is.", "按下的那盏灯自己不会变。"],
    ),
    (
        "lines",
        ["Searchlights", "探照灯"],
        ["A press now switches its row and column.", "现在按一下，整行整列都会切换。"],
    ),
    (
        "knight",
        ["Knights", "马步"],
        ["A press now reaches a knight’s move away.", "按一下，相隔一个马步的灯也会切换。"],
    ),
    (
        "finale",
        ["Finale", "终章"],
        ["The rules now mix. Here, edges wrap too.", "各种规则开始混合：这一关的边缘也相连。"],
    ),
];

static LEVELS: LazyLock<Vec<Level>> =
    LazyLock::new(|| LEVELS_TXT.lines().map(|line| Level::read(line).expect("a level")).collect());

pub struct Level {
    /// Its pack's key and its number there, as in `torus-3`.
    pub id: &'static str,
    pub par: u32,
    /// Its puzzle ID.
    pub puzzle: &'static str,
    pack: usize,
    opens_pack: bool,
}

impl Level {
    pub fn find(id: &str) -> Option<&'static Self> {
        LEVELS.iter().find(|level| level.id == id)
    }

    /// On the first level of a pack, a sentence about the rule that the pack brings in.
    pub fn news(&self) -> Option<Words> {
        self.opens_pack.then(|| PACKS[self.pack].2.into())
    }

    fn read(line: &'static str) -> Option<Self> {
        let [id, par, puzzle] = line.split(' ').collect::<Vec<_>>().try_into().ok()?;
        let (key, number) = id.split_once('-')?;
        let pack = PACKS.iter().position(|pack| pack.0 == key)?;
        Some(Self { id, par: par.parse().ok()?, puzzle, pack, opens_pack: number == "1" })
    }
}

pub fn packs() -> Vec<Pack> {
    let listing = |level: &Level| Listing { id: level.id.to_owned(), name: None };
    let pack = |levels: &[Level]| Pack {
        name: PACKS[levels[0].pack].1.into(),
        levels: levels.iter().map(listing).collect(),
    };
    LEVELS.chunk_by(|a, b| a.pack == b.pack).map(pack).collect()
}
