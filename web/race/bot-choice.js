/** The page that begins a race against a bot. */
import { withConnectionNotice } from "../engine/connection-notice.js";
import { ask } from "../engine/requests.js";
import { randomSeed } from "../engine/session.js";
import { modeBar } from "../game/header.js";
import { raceAddress } from "../modes/registry.js";
import { modeSummary } from "../modes/summary.js";
import { html, icon } from "../shell/dom.js";
import { text } from "./text.js";

/** @import { Pace } from "../types/Pace" */

/** @type {Pace[]} */
const PACES = ["slow", "steady", "fast"];

/** @type {typeof import("../game/screen.js").openScreen} */
export function openBotChoice(mode, root, signal) {
  const { name, raceParams } = mode.game;
  /** @type {(request: object) => Promise<any>} */
  const askEngine = (request) => withConnectionNotice((warn) => ask({ [name]: request }, signal, warn));

  /** @param {Pace} pace */
  async function race(pace) {
    const { save } = await askEngine({ start: { params: raceParams, seed: randomSeed() } });
    const { code } = await askEngine({ bot: { setup: save.setup, pace } });
    location.assign(raceAddress(name, code));
  }

  const bots = PACES.map((pace) =>
    html(
      "button",
      { type: "button", onclick: () => race(pace).catch((error) => signal.aborted || reportError(error)) },
      html("span", { class: "emblem" }, icon(`bot-${pace}`)),
      html("span", {}, html("b", {}, text.bots[pace]), " ", html("small", {}, text.paces[pace])),
      icon("chevron-right"),
    ),
  );
  const { underway, gameAddress } = modeSummary(mode);
  const choice = html(
    "div",
    { class: "page-body" },
    html("h2", {}, text.pickBot),
    html("div", { class: "bots" }, ...bots),
    underway ? html("a", { class: "button primary", href: gameAddress }, text.goOn) : "",
    html("p", {}, text.friendWhy),
  );
  root.append(html("section", { class: "page bot-choice" }, modeBar(mode, "#/").element, choice));
}
