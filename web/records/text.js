/** The English and Chinese strings of the records. */
import { bilingual, counted } from "../shell/language.js";

export const text = bilingual(
  {
    records: "Records",
    noRecord: "Finish a game without help to set one.",
    /** @type {(levels: number) => string} */
    won: (levels) => `${levels} won`,
    /** @type {(days: number) => string} */
    days: (days) => counted(days, "day"),
  },
  {
    records: "纪录",
    noRecord: "不用提示玩完一局，纪录就有了。",
    won: (levels) => `已过 ${levels} 关`,
    days: (days) => `${days} 天`,
  },
);
