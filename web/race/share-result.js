/**
 * The dialog that shares a result: a few lines of text, an image, and a link that lets a friend race against the game.
 */
import { streak } from "../daily/streak.js";
import { text as dailyText } from "../daily/text.js";
import { askOnce, Refusal } from "../engine/requests.js";
import { joinWithDots } from "../game/figures.js";
import { text as gameText } from "../game/text.js";
import { text as homeText } from "../home/text.js";
import { dealAddress } from "../modes/deal-address.js";
import { raceAddress } from "../modes/registry.js";
import { dealName } from "../modes/summary.js";
import { button } from "../shell/controls.js";
import { html } from "../shell/dom.js";
import { savePicture } from "../shell/files.js";
import { copyButton, sendButton } from "../shell/share.js";
import { openSheet } from "../shell/sheet.js";
import { text as shellText } from "../shell/text.js";
import { changeSettings, settings } from "../store/settings.js";
import { drawCard } from "./card.js";
import { beats, spokenResult } from "./rival.js";
import { text } from "./text.js";

/** @import { RegisteredMode } from "../modes/registry.js" */
/** @import { Rival } from "../types/Rival" */
/** @typedef {import("../engine/session.js").Session<any, any, any, any>} Session */
/** @typedef {{ link: string, isRace: boolean, moves: Rival["moves"] }} Shared */

/** The engine cuts a name to this length. */
const LONGEST_NAME = 24;

/**
 * @param {RegisteredMode} mode
 * @param {Session} session whose game has ended
 * @param {Rival} [rival] if it was a race
 */
export function shareResult(mode, session, rival) {
  const { reply, save, occasion } = session;
  if (!reply || !save) return;
  const { has_result, stars } = reply.record;
  const summary = {
    deal: dealName(mode, reply.view, occasion.date),
    result: has_result ? spokenResult(reply) : text.unfinished,
    stars: stars ?? 0,
    remark: joinWithDots(
      reply.helped && dailyText.helped,
      occasion.date && !occasion.late && streak() > 1 && dailyText.streak(streak()),
    ),
    challenge:
      rival && "name" in rival.sender ? answerTo(rival, reply) : has_result ? text.beatMe : text.lostIt,
  };
  const name = html("input", {
    class: "link",
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    placeholder: text.yourName,
    "aria-label": text.yourName,
    value: settings().name,
  });
  const message = html("textarea", {
    class: "long-text message",
    readonly: true,
    "aria-label": text.message,
  });
  const why = html("p", { "aria-live": "polite" }, text.shareWhy);
  const actions = html("div", { class: "actions" });
  const picture = html("div");

  /** Rebuilds the message. The link contains the name, so this runs as the name is typed. */
  async function update() {
    const typed = name.value;
    const { link, isRace, moves } = await linkTo(mode, session, typed);
    if (typed !== name.value) return;
    if (!isRace) why.textContent = text.dealOnly;
    const { deal, result, stars, remark, challenge } = summary;
    const lines = [
      joinWithDots(homeText.name, deal),
      joinWithDots("⭐".repeat(stars), result, remark),
      challenge,
      link,
    ];
    message.value = lines.join("\n");
    const showCard = async () => {
      const card = drawCard({ ...summary, name: typed, moves });
      picture.replaceChildren(await savePicture(`gridlight-${mode.game.name}.png`, card));
    };
    actions.replaceChildren(
      button(text.picture, showCard, { symbol: "download" }),
      sendButton({ text: message.value }),
      copyButton(text.copy, () => message.value, selectMessage, { symbol: "link", primary: true }),
    );
  }

  function selectMessage() {
    why.textContent = shellText.copyYourself;
    message.focus();
  }

  /** @param {unknown} error */
  function tellFault(error) {
    if (!(error instanceof Refusal)) throw error;
    why.textContent = error.code === "away" ? shellText.away : `${gameText.refused} (${error.code})`;
  }

  // The image has no height until it has loaded. Its `load` event does not bubble, so it is captured.
  picture.addEventListener("load", () => picture.scrollIntoView({ block: "end" }), { capture: true });
  message.addEventListener("focus", () => message.select());
  name.addEventListener("input", () => update().catch(tellFault));
  name.addEventListener("change", () => changeSettings({ name: name.value.trim() }));
  openSheet(text.shareResult, why, name, message, actions, picture).classList.add("share-result");
  update().catch(tellFault);
}

/** @type {(rival: Rival, own: import("./rival.js").Finish) => string} */
function answerTo(rival, own) {
  const outcome = beats(own, rival)
    ? text.answers.won
    : beats(rival, own)
      ? text.answers.lost
      : text.answers.drawn;
  return rival.record.has_result ? `${text.yours(spokenResult(rival))}${outcome}` : outcome;
}

/** @type {(mode: RegisteredMode, session: Session, name: string) => Promise<Shared>} */
async function linkTo(mode, { save, occasion }, name) {
  const game = mode.game.name;
  /** @param {string} address */
  const whole = (address) => new URL(address, location.href).href;
  try {
    const { code } = await askOnce({ [game]: { share: { save, name, daily: occasion.date } } });
    const { moves } = await askOnce({ [game]: { rival: { code } } });
    return { link: whole(raceAddress(game, code)), isRace: true, moves };
  } catch (error) {
    // The game has too many moves, or a log that today's rules cannot replay, so only its deal is shared.
    if (!(error instanceof Refusal) || error.isServerFault) throw error;
    return {
      link: whole(dealAddress((mode.baseMode ?? mode).address, save?.setup ?? "")),
      isRace: false,
      moves: [],
    };
  }
}
