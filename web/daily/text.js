/** The words of the daily puzzle. */
import { bilingual } from "../shell/language.js";

export const text = bilingual(
  {
    name: "Daily",
    tagline: "One puzzle a day, the same for all",
    askToday: "Go on to today’s puzzle?",
    done: "Done today",
    toDo: "Not done yet",
    helped: "with help",
    /** @type {(days: number) => string} */
    streak: (days) => `${days}-day streak`,
  },
  {
    name: "每日",
    tagline: "每天一题，人人相同",
    askToday: "改玩今天的题？",
    done: "今日已完成",
    toDo: "今日未完成",
    helped: "用了辅助",
    streak: (days) => `连续 ${days} 天`,
  },
);
