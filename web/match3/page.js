/** Match-3 (对对碰): defines its modes, and registers it as a page of the app. */
import { gamePage } from "../game/page.js";
import { captioned } from "../game/rules.js";
import { classicMode } from "../modes/registry.js";
import { language } from "../shell/language.js";
import { currentRoute } from "../shell/router.js";
import { addressOfTestedLevel, EDITOR_ADDRESS, editorPage } from "./editor/entry.js";
import { lossOf, parOf } from "./level/goals.js";
import { levelRules } from "./level/rules.js";
import { acceptDroppedLevels, chooseLevelToPlay } from "./level-file.js";
import { modeText } from "./mode-text.js";
import { cover, rulePictures } from "./pictures.js";
import { match3Scene } from "./scene.js";
import { text } from "./text.js";

/** @import { Match3Action } from "../types/Match3Action" */
/** @import { Match3Event } from "../types/Match3Event" */
/** @import { Match3Params } from "../types/Match3Params" */
/** @import { Match3View } from "../types/Match3View" */
/** @typedef {import("../game/game.js").Mode<Match3Params, Match3Action, Match3View, Match3Event>} Mode */

/** @type {Mode} */
const classic = {
  ...classicMode(text),
  matchesDeal: ({ mode }) => mode === "classic",
  timed: true,
  countsDown: () => true,
  undoes: false,
  defaultParams: {},
  paramsOf: () => ({}),
  describe: () => "",
  tickAfter: ({ bar }) => Math.min(bar?.tick_in_ms ?? 0, 1000),
  rules: () => captioned(rulePictures.classic(), text.rules),
  scene: (session, signal) => match3Scene("classic", session, signal),
};

const untimed = { timed: false, undoes: true, describe: () => "", tickAfter: () => Infinity };

/** @type {Mode} */
const relaxed = {
  ...untimed,
  id: "relaxed",
  symbol: "leaf",
  text: modeText.relaxed,
  matchesDeal: ({ mode }) => mode === "relaxed",
  defaultParams: { relaxed: true },
  paramsOf: () => ({ relaxed: true }),
  rules: () => captioned(rulePictures.relaxed(), modeText.relaxed.rules),
  scene: (session, signal) => match3Scene("relaxed", session, signal),
};

/** @type {Mode} */
const levels = {
  ...untimed,
  id: "levels",
  symbol: "map",
  text: modeText.levels,
  matchesDeal: ({ mode, level }) => mode === "level" && Boolean(level?.id),
  paramsOf: ({ level }) => ({ level: level?.id ?? "" }),
  rules: levelRules,
  ending: ({ status, events, view: { level } }) =>
    status === "over" && level
      ? lossOf(
          level,
          events.some(({ type }) => type === "stuck"),
        )
      : undefined,
  levels: {
    entries: () => [
      { symbol: "upload", label: text.openFile, use: chooseLevelToPlay },
      { symbol: "edit", label: text.editor, use: () => location.assign(EDITOR_ADDRESS) },
    ],
  },
  scene: (session, signal) => match3Scene("levels", session, signal),
};

/**
 * A level from the player's own file. The daily level is played in this mode too.
 * @type {Mode}
 */
const file = {
  ...levels,
  id: "file",
  symbol: "upload",
  text: modeText.file,
  unlisted: true,
  levels: undefined,
  matchesDeal: ({ mode, level }) => mode === "level" && Boolean(level?.file),
  paramsOf: ({ level }) => ({ file: level?.file ?? "" }),
  backFrom({ level }) {
    const address = addressOfTestedLevel(level?.file);
    return address ? { address, label: text.toEditor } : undefined;
  },
  ending(reply, session) {
    const address = addressOfTestedLevel(reply.view.level?.file);
    return {
      ...levels.ending?.(reply, session),
      answer: address ? [text.edit, () => location.assign(address)] : [text.open, chooseLevelToPlay],
    };
  },
  describeDeal: ({ level }) => level?.name?.[language()] ?? "",
  scene: (session, signal) => match3Scene("file", session, signal),
  derivedOverrides: {
    scene: levels.scene,
    backFrom: undefined,
    ending(reply, session) {
      const { level } = reply.view;
      return reply.status === "won" && level
        ? { detail: text.par(parOf(level)) }
        : levels.ending?.(reply, session);
    },
  },
};

const page = gamePage({
  name: "match3",
  text,
  cover,
  modes: [classic, relaxed, levels, file],
  raceParams: {},
  ownPage: { id: "editor", symbol: "edit", address: EDITOR_ADDRESS, text: modeText.editor },
});

const isInEditor = () => currentRoute().part === "editor";

/** @type {typeof page} */
export const match3 = {
  ...page,
  title: () => (isInEditor() ? modeText.editor.name : page.title()),
  open(root, signal) {
    if (isInEditor()) return editorPage.open(root, signal);
    acceptDroppedLevels(signal);
    page.open(root, signal);
  },
};
