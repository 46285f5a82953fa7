/** The English and Chinese strings of the level map. */
import { bilingual, counted } from "../shell/language.js";

export const text = bilingual(
  {
    /** @type {(number: number) => string} */
    level: (number) => `Level ${number}`,
    /** @type {(earned: number, all: number) => string} */
    stars: (earned, all) => `${earned} of ${all} stars`,
    /** @type {(stars: number) => string} */
    starsWon: (stars) => `${counted(stars, "star")} won`,
    locked: "locked",
    lockedWhy: "Win earlier levels of this pack to open it.",
    play: "Play",
    continue: "Continue",
  },
  {
    level: (number) => `第 ${number} 关`,
    stars: (earned, all) => `${earned} 颗星，共 ${all} 颗`,
    starsWon: (stars) => `已获得 ${stars} 颗星`,
    locked: "未解锁",
    lockedWhy: "通过本章前面的关卡即可解锁。",
    play: "开始",
    continue: "继续",
  },
);
