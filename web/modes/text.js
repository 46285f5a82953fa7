/** The words that list a game's modes. */
import { bilingual, counted } from "../shell/language.js";

export const text = bilingual(
  {
    modes: "Ways to play",
    classic: "Classic",
    continue: "Continue",
    /** @type {(stars: number) => string} */
    starsWon: (stars) => `${counted(stars, "star")} won`,
  },
  {
    modes: "选择玩法",
    classic: "经典",
    continue: "继续",
    starsWon: (stars) => `已获得 ${stars} 颗星`,
  },
);
