/** The English and Chinese strings of a page that could not be loaded. */
import { bilingual } from "../shell/language.js";

export const text = bilingual(
  {
    title: "Not loaded yet",
    about: "About this page",
    helpParagraphs: [
      "It opens by itself when the connection is back. If it doesn’t, reload it: your games are kept.",
    ],
    retrying: "This page hasn’t loaded. Trying again…",
  },
  {
    title: "还没加载好",
    about: "怎么回事",
    helpParagraphs: ["网络一恢复，页面就会自己打开。要是还不行，刷新一下就好，进度都在。"],
    retrying: "页面没加载出来，正在重试……",
  },
);
