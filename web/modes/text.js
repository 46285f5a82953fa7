/** The English and Chinese strings that list a game's modes. */
import { bilingual } from "../shell/language.js";

export const text = bilingual(
  {
    modes: "Ways to play",
    classic: "Classic",
    continue: "Continue",
  },
  {
    modes: "选择玩法",
    classic: "经典",
    continue: "继续",
  },
);
