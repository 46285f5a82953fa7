/** The English and Chinese strings of Match-3. */
import { bilingual, counted } from "../shell/language.js";

export const text = bilingual(
  {
    title: "Match-3",
    tagline: "Swap, clear, cascade",
    ending: "Time’s up",
    rules: [
      "Swipe a tile, or tap it and then a neighbour, to swap them.",
      "Three or more in a line clear, for a point each. New tiles fall in.",
      "Each swap that clears wins back 2 seconds. Play until the bar is empty.",
    ],
    score: "Score",
    empty: "empty",
    noLine: "No line. The tiles swap back.",
    swapDropped: "Those tiles have moved.",
    reshuffled: "No move left: the tiles are shuffled.",
    /** @type {(points: number, score: number) => string} */
    scored: (points, score) => `${counted(points, "tile")} cleared. Score ${score}.`,
    /** @type {(depth: number) => string} */
    cascade: (depth) => `Cascade ×${depth}`,

    comma: ", ",
    hole: "hole",
    exit: "exit for parcels",
    /** @type {(pair: number, place: string) => string} */
    portalIn: (pair, place) => `above moon gate ${pair}, which leads to ${place}`,
    /** @type {(pair: number, place: string) => string} */
    portalOut: (pair, place) => `under moon gate ${pair}, which comes from ${place}`,
    /** @type {(names: string[]) => string} */
    spawner: (names) =>
      names.length > 0 ? `under a dragon spout that drops ${names.join(" or ")}` : "under a dragon spout",
    /** @type {(label: string) => string} */
    fixed: (label) => `Cannot be swapped: ${label}.`,
    powers: {
      row: "row stripe",
      column: "column stripe",
      bomb: "bomb",
      prism: "prism",
      cross: "two stripes",
      wide_cross: "stripe and bomb",
      big_bomb: "two bombs",
      prism_stripes: "prism and stripe",
      prism_bombs: "prism and bomb",
      two_prisms: "two prisms",
      seeker: "sky lantern",
      two_seekers: "two sky lanterns",
      carrying_seeker: "sky lantern with a load",
      prism_seekers: "prism and sky lantern",
      parcel: "gift parcel",
    },
    /** @type {(place: string) => string} */
    landedAt: (place) => `The sky lantern landed at ${place}.`,
    /** @type {(count: number) => string} */
    landed: (count) => `${count} sky lanterns landed.`,
    /** @type {(count: number) => string} */
    warped: (count) => `${counted(count, "tile")} went through a moon gate.`,
    /** @type {(count: number) => string} */
    delivered: (count) => `${counted(count, "parcel")} delivered.`,
    /** @type {(place: string) => string} */
    grew: (place) => `A vine grew over ${place}.`,
    stuckAloud: "No swap is possible, however the tiles are shuffled.",
    praise: ["Glowing!", "Radiant!", "Dazzling!", "Sky ablaze!"],
    finale: "Grand finale!",
    skip: "Tap to skip",
    thingRules: {
      parcel: "A gift parcel never clears. Bring it down to an exit.",
      portal: "What falls into a moon gate comes out of the one with the same number.",
      spawner: "A dragon spout drops what its badge shows into its column.",
      seeker:
        "A square of four makes a sky lantern. It clears its neighbours, then flies to help a goal, carrying any special swapped with it.",
      made: "A goal with a plus counts the specials that you make.",
      fired: "A goal with a flame counts the specials that go off.",
    },
    /** @type {(names: string) => string} */
    fired: (names) => `Fired: ${names}.`,
    /** @type {(name: string, place: string) => string} */
    made: (name, place) => `New ${name} at ${place}.`,

    tip: "Tip",
    /** @type {(moves: number) => string} */
    par: (moves) => `Par ${moves}`,
    parWhy: "Our bot won this deal in that many moves. Match it for three stars.",
    wholeTip: "Read the whole tip",
    openFile: "Open a level file",
    open: "Open",
    editor: "Editor",
    edit: "Edit",
    toEditor: "Back to the editor",
    fileRefused: "This level can’t be played",
    unreadableFile: "The file could not be read.",
    chooseAgain: "Choose a file",
    outOfMoves: "Out of moves",
    stuck: "No swap is left",
    /** @type {(percent: number, isClose: boolean) => string} */
    reached: (percent, isClose) => `${isClose ? "So close! " : ""}You got ${percent}% of the way.`,
    stillWanted: "Still wanted:",
    moves: "Moves left",
    /** @type {(count: number) => string} */
    goals: (count) => (count === 1 ? "Goal" : "Goals"),
    goalNames: { score: "points", parcel: "gift parcels" },
    specialNames: {
      stripe: "stripes",
      bomb: "bombs",
      prism: "prisms",
      seeker: "sky lanterns",
      any: "specials",
    },
    specialGoals: {
      /** @type {(name: string) => string} */
      made: (name) => `${name} to make`,
      /** @type {(name: string) => string} */
      fired: (name) => `${name} to fire`,
    },
    /** @type {(name: string, left: number) => string} */
    wanted: (name, left) => (left > 0 ? `${name}: ${left} to go.` : `${name}: done.`),
    /** @type {(count: number) => string} */
    movesLeft: (count) => `${counted(count, "move")} left.`,
    /** @type {(stars: number) => string} */
    atStake: (stars) => `${counted(stars, "star")} at stake.`,
    /** @type {(spare: number[]) => string} */
    starRule: ([two, three]) => ` Win with ${counted(two, "move")} left for two, or ${three} for three.`,
  },
  {
    title: "对对碰",
    tagline: "换一换，消个痛快",
    ending: "时间到",
    rules: [
      "滑一下，或先后点两个相邻的方块，它们就换位。",
      "三个一样的连成一线就消，一个 1 分，新方块马上补上。",
      "每消一次加 2 秒，时间用完就结束。",
    ],
    score: "得分",
    empty: "空",
    noLine: "没连上，换回去了。",
    swapDropped: "这两个方块已经不在原位了。",
    reshuffled: "没得消了，重新洗牌！",
    scored: (points, score) => `消除 ${points} 个，得分 ${score}。`,
    cascade: (depth) => `${depth} 连击`,

    comma: "，",
    hole: "空洞",
    exit: "礼盒出口",
    portalIn: (pair, place) => `${pair} 号月门入口，通往${place}`,
    portalOut: (pair, place) => `${pair} 号月门出口，来自${place}`,
    spawner: (names) => (names.length > 0 ? `上方的龙头会吐出${names.join("、")}` : "上方有龙头"),
    fixed: (label) => `换不动：${label}。`,
    powers: {
      row: "横条纹",
      column: "竖条纹",
      bomb: "炸弹",
      prism: "彩虹球",
      cross: "双条纹",
      wide_cross: "条纹加炸弹",
      big_bomb: "双炸弹",
      prism_stripes: "彩虹球加条纹",
      prism_bombs: "彩虹球加炸弹",
      two_prisms: "双彩虹球",
      seeker: "孔明灯",
      two_seekers: "双孔明灯",
      carrying_seeker: "载物孔明灯",
      prism_seekers: "彩虹球加孔明灯",
      parcel: "礼盒",
    },
    landedAt: (place) => `孔明灯落在${place}。`,
    landed: (count) => `${count} 盏孔明灯落下。`,
    warped: (count) => `${count} 个方块穿过月门。`,
    delivered: (count) => `送达 ${count} 个礼盒。`,
    grew: (place) => `紫藤蔓延到${place}。`,
    stuckAloud: "无论怎样洗牌，都没有可以交换的方块了。",
    praise: ["张灯结彩！", "流光溢彩！", "火树银花！", "万灯齐明！"],
    finale: "烟花盛会！",
    skip: "点一下跳过",
    thingRules: {
      parcel: "礼盒不会被消除，把它送到下方的出口。",
      portal: "落入月门的方块，会从同号的月门出来。",
      spawner: "龙头会向这一列吐出标记上的东西。",
      seeker: "四个拼成田字出孔明灯：先消掉身边的方块，再飞向目标。跟特殊方块换，还能带着它一起飞。",
      made: "带加号的目标：合成这种特殊方块。",
      fired: "带火苗的目标：引爆这种特殊方块。",
    },
    fired: (names) => `触发：${names}。`,
    made: (name, place) => `${place}合成了${name}。`,

    tip: "小贴士",
    par: (moves) => `标准步数 ${moves}`,
    parWhy: "电脑用这么多步过了关。追平它，就拿三颗星！",
    wholeTip: "查看完整的小贴士",
    openFile: "打开关卡文件",
    open: "打开",
    editor: "编辑器",
    edit: "编辑",
    toEditor: "回到编辑器",
    fileRefused: "这一关玩不了",
    unreadableFile: "这个文件读不出来。",
    chooseAgain: "选择文件",
    outOfMoves: "步数用完了",
    stuck: "没得消了",
    reached: (percent, isClose) => `${isClose ? "就差一点！" : ""}完成了 ${percent}%。`,
    stillWanted: "还差：",
    moves: "剩余步数",
    goals: () => "目标",
    goalNames: { score: "分数", parcel: "礼盒" },
    specialNames: { stripe: "条纹", bomb: "炸弹", prism: "彩虹球", seeker: "孔明灯", any: "特殊方块" },
    specialGoals: { made: (name) => `合成${name}`, fired: (name) => `引爆${name}` },
    wanted: (name, left) => (left > 0 ? `${name}：还差 ${left}。` : `${name}：已完成。`),
    movesLeft: (count) => `还剩 ${count} 步。`,
    atStake: (stars) => `可得 ${stars} 颗星。`,
    starRule: ([two, three]) => `过关时剩 ${two} 步得两星，剩 ${three} 步得三星。`,
  },
);
