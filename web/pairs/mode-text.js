/** The English and Chinese strings of the stages, of the first stage's guide, and of timed play. */
import { bilingual } from "../shell/language.js";

export const stagesText = bilingual(
  {
    name: "Stages",
    tagline: "Gravity, walls and the clock, in turn",
    ending: "Stage cleared!",
    next: "Next stage",
    stars: "Stars",
    /** @type {(number: number) => string} */
    stage: (number) => `Stage ${number}`,
    /** @type {(time: string) => string} */
    within: (time) => `within ${time}`,
    /** @type {(time: string) => string} */
    threeStars: (time) => `Three stars within ${time}`,
    /** @type {(time: string) => string} how long the stars that are shown will last */
    starTimeLeft: (time) => `${time} left`,
    ownCountdown: "Stars have a countdown that pairs do not top up.",
  },
  {
    name: "闯关",
    tagline: "重力、高墙、计时，逐关登场",
    ending: "过关！",
    next: "下一关",
    stars: "星级",
    stage: (number) => `第 ${number} 关`,
    within: (time) => `${time} 以内`,
    threeStars: (time) => `${time} 以内可得三颗星`,
    starTimeLeft: (time) => `还剩 ${time}`,
    ownCountdown: "星级另有倒计时，消除不会为它加时。",
  },
);

export const guideText = bilingual(
  {
    lessons: {
      straight: "Tap two equal tiles to link them.",
      one_turn: "A line can turn a corner through the gaps.",
      outside: "A line turns twice at most, even round the outside.",
      blocked: "Now try these two. Is there a way through?",
    },
    afterBlocked: "A blocked pair must wait. Clear the others first!",
    clearTheRest: "Clear the board. Quick pairs make a combo!",
    guided: ", pointed at",
    /** @type {(one: string, other: string) => string} */
    pick: (one, other) => `Pick ${one} and ${other}.`,
  },
  {
    lessons: {
      straight: "点两个相同的方块，连起来！",
      one_turn: "连线能穿过空位，还能拐弯。",
      outside: "连线最多拐两个弯，绕到外面也行。",
      blocked: "再试试这一对，连得上吗？",
    },
    afterBlocked: "挡住了就连不上，先消别的吧！",
    clearTheRest: "全部消掉就过关，手快还有连击！",
    guided: "，点这个",
    pick: (one, other) => `请选${one}和${other}。`,
  },
);

export const timedText = bilingual(
  {
    name: "Timed",
    tagline: "Each pair wins back a little time",
    ending: "Cleared in time!",
    /** @type {(seconds: number) => string} */
    reward: (seconds) => `Each pair gives back ${seconds} seconds. There is no undo.`,
  },
  {
    name: "限时",
    tagline: "每消一对，都能加一点时间",
    ending: "及时消完！",
    reward: (seconds) => `每消一对加 ${seconds} 秒，不能撤销。`,
  },
);
