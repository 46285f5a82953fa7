/** The English and Chinese strings of races, and of sharing a result. */
import { bilingual } from "../shell/language.js";

/** @typedef {(words: string) => string} Phrase */

export const text = bilingual(
  {
    name: "Race",
    tagline: "Against a bot, or a friend’s ghost",
    pickBot: "Race a bot",
    /** @type {Record<import("../types/Pace").Pace, string>} */
    bots: { slow: "Tortoise", steady: "Hare", fast: "Dragon" },
    /** @type {Record<import("../types/Pace").Pace, string>} */
    paces: { slow: "Takes its time", steady: "Keeps a good pace", fast: "Quick and sharp" },
    friendWhy: "To race a friend, finish any game and tap Share.",
    goOn: "Continue your race",
    friend: "A friend",
    you: "You",
    /** @type {Phrase} */
    challenges: (name) => `${name} challenges you`,
    /** @type {Phrase} */
    beat: (result) => `Beat ${result}`,
    /** @type {(figure: string, time: string) => string} */
    within: (figure, time) => `${figure} in ${time}`,
    winIt: "Win where they lost",
    /** @type {Record<import("../types/Unit").Unit, string>} */
    judged: {
      presses: "The same deal for both. Fewer presses win, then the quicker time.",
      moves: "The same deal for both. Fewer moves win, then the quicker time.",
      points: "The same deal for both. The higher score wins.",
      milliseconds: "The same deal for both. The quicker time wins.",
    },
    askRace: "Leave this race for the one in the link?",
    /** @type {Phrase} */
    finished: (name) => `${name} has finished.`,
    youWin: "You win!",
    /** @type {Phrase} */
    theyWin: (name) => `${name} wins`,
    draw: "A draw",
    unfinished: "Unfinished",
    watch: "Watch",
    /** @type {Phrase} */
    watching: (name) => `${name}’s game`,
    watchWhy: "After you watch, this deal sets no record until tomorrow.",
    answer: "Send my answer",
    newRace: "New race",
    tooLong: "The link is too long to be one of Gridlight’s.",
    wrongResult: "The moves in this link don’t reach the result that it claims.",
    shareResult: "Share your result",
    yourName: "Your name (optional)",
    shareWhy: "The link lets a friend race your ghost on this very deal.",
    dealOnly: "This game is too long for a link, which holds only its deal.",
    message: "Message to share",
    copy: "Copy",
    picture: "Picture",
    /** @type {(name: string, words: string) => string} */
    saidBy: (name, words) => `${name}: ${words}`,
    /** @type {Phrase} */
    yours: (result) => `You had ${result}. `,
    answers: { won: "I win! Rematch?", lost: "You win this one.", drawn: "A draw. Rematch?" },
    beatMe: "Can you beat me?",
    lostIt: "This one beat me. Can you win it?",
  },
  {
    name: "对战",
    tagline: "挑战电脑，或和好友比一比",
    pickBot: "挑个对手",
    bots: { slow: "小龟", steady: "玉兔", fast: "飞龙" },
    paces: { slow: "慢慢悠悠", steady: "不紧不慢", fast: "又快又准" },
    friendWhy: "想和好友比？玩完任意一局，点“分享”就行。",
    goOn: "继续上一场",
    friend: "好友",
    you: "你",
    challenges: (name) => `${name}向你下战书`,
    beat: (result) => `挑战 ${result}`,
    within: (figure, time) => `${figure}（${time}）`,
    winIt: "对方没过，看你的了",
    judged: {
      presses: "同一局，步数少的赢；步数相同比用时。",
      moves: "同一局，步数少的赢；步数相同比用时。",
      points: "同一局，分数高的赢。",
      milliseconds: "同一局，用时短的赢。",
    },
    askRace: "放下这一场，接受新的挑战？",
    finished: (name) => `${name}到终点了！`,
    youWin: "你赢了！",
    theyWin: (name) => `${name}赢了`,
    draw: "打平了",
    unfinished: "没过关",
    watch: "看回放",
    watching: (name) => `${name}的回放`,
    watchWhy: "如果看回放，这道题明天起才计纪录。",
    answer: "把成绩发回去",
    newRace: "再战一场",
    tooLong: "链接太长了，不像是格子灯会的。",
    wrongResult: "链接里的走法，对不上它说的成绩。",
    shareResult: "晒成绩",
    yourName: "你的昵称（可不填）",
    shareWhy: "好友点开链接，就能和你比同一局。",
    dealOnly: "这局太长，链接里只带题目，不带走法。",
    message: "要分享的内容",
    copy: "复制",
    picture: "存图片",
    saidBy: (name, words) => `${name}：${words}`,
    yours: (result) => `你的成绩是 ${result}。`,
    answers: { won: "我赢啦！再来？", lost: "这局算你赢。", drawn: "打平了，再来？" },
    beatMe: "敢来比一比吗？",
    lostIt: "这局我没过，你来试试？",
  },
);
