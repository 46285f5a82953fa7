//! The levels of Link Pairs, in order. Players' records refer to a level by its ID, so an ID never
//! changes.

use super::Outline::{Rectangle, Shaped};
use super::{PairsLevel, Text};
use crate::link_pairs::gravity::Gravity;
use crate::link_pairs::layouts::Layout;

#[rustfmt::skip]
pub const PACKS: [(Text, &[PairsLevel]); 5] = [
    (["First links", "初识连线"], &[
        PairsLevel::new("first-light", Rectangle(4, 4), ["First light", "初灯"],
            ["Tap two equal tiles that a line with at most two turns can join.", "点两个相同的方块，连线最多拐两个弯。"]),
        PairsLevel::new("long-way-round", Rectangle(4, 6), ["The long way round", "绕远路"],
            ["A line may run round the outside of the board.", "连线可以从棋盘外面绕过去。"]),
        PairsLevel::new("four-of-a-kind", Rectangle(5, 6), ["Four of a kind", "四个同款"],
            ["Four equal tiles pair up in three ways, and the choice can matter.", "四个相同的方块有三种配法，选哪种有讲究。"]),
        PairsLevel::new("peeling", Rectangle(6, 8), ["Peeling", "层层剥开"],
            ["Clear the edges to reach the middle.", "先清边缘，再进中间。"]),
        PairsLevel::new("full-house", Rectangle(6, 10), ["Full house", "满堂"],
            ["When all four of a kind can go, taking them is always safe.", "同款四个都能消时，放心全消。"]),
        PairsLevel::new("fenced-in", Rectangle(4, 6), ["Fenced in", "围栏"],
            ["Lines must now stay on the board. Start with neighbours.", "连线不能出界了，先从相邻的方块下手。"])
            .inside_only(),
        PairsLevel::new("tunnels", Rectangle(6, 8), ["Tunnels", "地道"],
            ["Join your gaps into long corridors.", "把空位连成长长的通道。"])
            .inside_only(),
    ]),
    (["Gravity", "重力"], &[
        PairsLevel::new("rainfall", Rectangle(6, 8), ["Rainfall", "落雨"],
            ["Tiles fall into the gaps after every pair.", "每消一对，上面的方块就会落下。"])
            .under(Gravity::Down),
        PairsLevel::new("sky-lanterns", Rectangle(6, 8), ["Sky lanterns", "天灯"],
            ["Tiles rise into the gaps after every pair.", "每消一对，下面的方块就会升起。"])
            .under(Gravity::Up),
        PairsLevel::new("east-wind", Rectangle(6, 8), ["East wind", "东风"],
            ["Tiles slide left, and never leave their row.", "方块向左滑，但不会离开所在的行。"])
            .under(Gravity::Left),
        PairsLevel::new("west-wind", Rectangle(6, 10), ["West wind", "西风"],
            ["Tiles slide right. Take a pair before it drifts apart.", "方块向右滑，趁还没错开赶紧消。"])
            .under(Gravity::Right),
        PairsLevel::new("horizon", Rectangle(6, 10), ["Horizon", "地平线"],
            ["The top and bottom halves close in on the middle.", "上下两半向中间靠拢。"])
            .under(Gravity::InVertical),
        PairsLevel::new("closing-doors", Rectangle(6, 10), ["Closing doors", "合门"],
            ["The left and right halves close in on the middle.", "左右两半向中间靠拢。"])
            .under(Gravity::InHorizontal),
        PairsLevel::new("heaven-and-earth", Rectangle(6, 10), ["Heaven and earth", "开天辟地"],
            ["The halves part up and down, and open a road between them.", "上下两半分开，中间会让出一条路。"])
            .under(Gravity::OutVertical),
        PairsLevel::new("curtains", Rectangle(6, 10), ["Curtains", "拉帘"],
            ["The halves part left and right.", "左右两半向两边分开。"])
            .under(Gravity::OutHorizontal),
    ]),
    (["Walls", "高墙"], &[
        PairsLevel::new("pillars", Shaped(Layout::Pillars), ["Pillars", "廊柱"],
            ["Walls never clear, and no line passes them.", "墙消不掉，连线也穿不过。"]),
        PairsLevel::new("lantern", Shaped(Layout::Lantern), ["Lantern", "灯笼"],
            ["The empty corners are free for your lines.", "四角的空位可以走线。"]),
        PairsLevel::new("hourglass", Shaped(Layout::Hourglass), ["Hourglass", "沙漏"],
            ["Few lines pass the neck, so plan for the tiles inside it.", "细颈处难走线，早点为那里的方块打算。"]),
        PairsLevel::new("pagoda", Shaped(Layout::Pagoda), ["Pagoda", "宝塔"],
            ["Reach in between the eaves.", "从屋檐之间把线伸进去。"]),
        PairsLevel::new("courtyard", Shaped(Layout::Courtyard), ["Courtyard", "庭院"],
            ["Open a door to the yard, and work from both sides.", "打通院门，里外一起消。"]),
        PairsLevel::new("gate", Shaped(Layout::Gate), ["Gate", "牌坊"],
            ["Do not leave a last pair on both sides of a wall.", "别把最后一对留在墙的两边。"]),
        PairsLevel::new("terraces", Shaped(Layout::Terraces), ["Terraces", "梯田"],
            ["Walls catch falling tiles.", "墙会接住落下的方块。"])
            .under(Gravity::Down),
        PairsLevel::new("pinwheel", Shaped(Layout::Pinwheel), ["Pinwheel", "风车"],
            ["Walls within and a fence without: every turn counts.", "内有墙，外有栏，每个弯都要省着用。"])
            .inside_only(),
    ]),
    (["Against the clock", "争分夺秒"], &[
        PairsLevel::new("short-fuse", Rectangle(5, 6), ["Short fuse", "引线"],
            ["Beat the clock: each pair gives time back, and there is no undo.", "倒计时来了：每消一对都加时，但不能撤销。"])
            .timed(),
        PairsLevel::new("incense", Rectangle(6, 10), ["A stick of incense", "一炷香"],
            ["Look for the next pair while you tap this one.", "手上点着这一对，眼里找着下一对。"])
            .timed(),
        PairsLevel::new("downpour", Rectangle(6, 10), ["Downpour", "骤雨"],
            ["Take pairs near the top, and less will move.", "先消靠上的方块，局面变化更小。"])
            .timed().under(Gravity::Down),
        PairsLevel::new("curfew", Rectangle(6, 8), ["Curfew", "宵禁"],
            ["If the board is lost, a shuffle costs nothing.", "走成死局时，洗牌不算用提示。"])
            .timed().inside_only(),
        PairsLevel::new("lantern-fair", Shaped(Layout::Lantern), ["Lantern fair", "灯会"],
            ["The clock holds no more than it began with, so keep an even pace.", "时间加满就不再增加，保持节奏。"])
            .timed(),
        PairsLevel::new("running-sand", Shaped(Layout::Hourglass), ["Running sand", "流沙"],
            ["Only the middle column falls through the neck.", "只有中间一列能漏过细颈。"])
            .timed().under(Gravity::Down),
    ]),
    (["Mastery", "炉火纯青"], &[
        PairsLevel::new("deep-well", Rectangle(6, 10), ["Deep well", "深井"],
            ["Inside only: what falls can bring new neighbours together.", "不能出界，落下的方块会带来新的相邻。"])
            .inside_only().under(Gravity::Down),
        PairsLevel::new("crosswind", Shaped(Layout::Pillars), ["Crosswind", "穿堂风"],
            ["Pillars split a row, and each part slides alone.", "廊柱把一行隔开，每段各自滑动。"])
            .under(Gravity::Left),
        PairsLevel::new("night-market", Rectangle(7, 10), ["Night market", "夜市"],
            ["More kinds make fewer chances. Search one kind at a time.", "花样越多机会越少，一种一种地找。"]),
        PairsLevel::new("rift", Rectangle(7, 10), ["Rift", "裂谷"],
            ["The gap in the middle is your only highway.", "中间的裂口是唯一的大路。"])
            .inside_only().under(Gravity::OutVertical),
        PairsLevel::new("whirlwind", Shaped(Layout::Pinwheel), ["Whirlwind", "旋风"],
            ["Walls, sliding halves and the clock, all at once.", "墙、滑动和计时一起来。"])
            .timed().under(Gravity::InHorizontal),
        PairsLevel::new("hidden-court", Shaped(Layout::Courtyard), ["Hidden court", "深宅"],
            ["Tiles under a wall stay there, so find their partners early.", "墙下的方块出不来，早点找到它们的伙伴。"])
            .inside_only().under(Gravity::Up),
        PairsLevel::new("thousand-lamps", Rectangle(8, 12), ["A thousand lamps", "万家灯火"],
            ["The largest board, fenced in, falling and timed.", "最大的棋盘：不能出界，有重力，还要计时。"])
            .timed().inside_only().under(Gravity::Down),
    ]),
];
