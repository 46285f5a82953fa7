/**
 * Opens the game that the URL names: a mode, a level, a deal, a daily puzzle or a race. It asks before it replaces a
 * game in progress.
 */

import { isDate, today } from "../daily/calendar.js";
import { text as dailyText } from "../daily/text.js";
import { Refusal } from "../engine/requests.js";
import { loadMapLevels, nextMapLevel } from "../levels/progress.js";
import { dealAddress, linkedDeal } from "../modes/deal-address.js";
import { addressOf, modeForDeal } from "../modes/registry.js";
import { dailyResult } from "../modes/summary.js";
import { loadRival } from "../race/rival.js";
import { text as raceText } from "../race/text.js";
import { redirect } from "../shell/history.js";
import { flashNotice } from "../shell/notices.js";
import { currentRoute } from "../shell/router.js";
import { dailiesOf } from "../store/dailies.js";
import { saveSummary } from "../store/saves.js";
import { joinWithDots } from "./figures.js";
import { confirmLoss } from "./sheets.js";
import { text } from "./text.js";

/** @import { RegisteredMode } from "../modes/registry.js" */
/** @import { SaveSummary } from "../store/saves.js" */
/** @typedef {import("../engine/session.js").Session<any, any, any, any>} Session */

/**
 * @template Params
 * @typedef {object} Link
 * @property {(query: URLSearchParams) => boolean} claims whether `#/GAME?…` is an address of this mode
 * @property {() => Params} wanted the parameters that the current URL names
 * @property {(params: Params) => string} address
 * @property {(code: string) => Unplayable | undefined} explainRefusal explains an error code that means that the link
 *   is bad
 */

/** @typedef {{ reason: string, exits: Element[] }} Unplayable */

/** @type {(mode: RegisteredMode, session: Session, signal: AbortSignal) => Promise<unknown>} */
export async function openAddress(mode, session, signal) {
  const { query } = currentRoute();
  const deal = linkedDeal(query);
  if (mode.race) return openRace(mode, session, query.get("c") ?? "", signal);
  if (deal?.fault) throw new Refusal({ code: `${deal.fault}_link`, message: deal.setup });
  if (mode.daily) return openDaily(mode, session, query.get("date") ?? today(), deal?.setup);
  if (deal) return openSetup(mode, session, deal.setup);
  if (mode.levels) return openLevel(mode, session, query.get("level"), signal);
  if (mode.link) return openParams(mode, session, mode.link.wanted(), text.askLinked);

  await session.resume();
  // A game with no moves may still be marked as helped from an earlier day, and a restart clears that.
  if (session.playing) return session.reply?.helped && !session.underway && session.restart();
  if (mode.defaultParams) return session.start(session.params);
  return session.reply ? session.retry() : redirect(mode.game.modes[0].address);
}

/**
 * Without a level, this opens the next one to play, or the map if all are won.
 * @type {(mode: RegisteredMode, session: Session, named: string | null, signal: AbortSignal) => Promise<void>}
 */
async function openLevel(mode, session, named, signal) {
  const loaded = () => loadMapLevels(mode.game.name, signal, () => session.setConnected(false));
  const level = named ?? nextMapLevel((await loaded()).flat(), saveSummary(mode.slot))?.id;
  return level === undefined ? redirect(mode.address) : openParams(mode, session, { level }, text.askLevel);
}

/** @type {(mode: RegisteredMode, session: Session, params: unknown, question: string) => Promise<void>} */
async function openParams(mode, session, params, question) {
  /** @param {SaveSummary} saved */
  const isWanted = (saved) => addressOf(mode, saved.figure.params) === addressOf(mode, params);
  const saved = saveSummary(mode.slot);
  // Check that the new game can be dealt before asking the player to give up the old one.
  if (saved?.underway && !isWanted(saved)) await session.peek("start", { params, seed: "" });
  return resumeOrReplace(session, isWanted, question, () => session.start(params));
}

/** @type {(mode: RegisteredMode, session: Session, setup: string) => Promise<void>} */
async function openSetup(mode, session, setup) {
  const { view } = await session.peek("restart", { setup });
  if (mode.baseMode || !mode.matchesDeal(view)) {
    const holder = modeForDeal(mode.game, view);
    if (!holder) throw new Refusal({ code: "damaged_link", message: setup });
    return redirect(dealAddress(holder.address, setup));
  }
  const begin = () => session.restart(setup);
  return resumeOrReplace(session, ({ save }) => save.setup === setup, text.askLinked, begin);
}

/** @type {(mode: RegisteredMode, session: Session, date: string, linked?: string) => Promise<void>} */
async function openDaily(mode, session, date, linked) {
  if (isDate(date) && date > today()) throw new Refusal({ code: "future_day", message: date });
  const setup = (await session.peek("start", { params: { daily: date }, seed: "" })).save?.setup;
  // A link to another day's puzzle opens as an ordinary deal.
  if (linked && linked !== setup) return openSetup(mode, session, linked);
  if (await reopenResult(session, (saved) => saved.date === date)) return;
  const result = dailiesOf(mode.game.name).get(date);
  if (result) flashNotice("check", joinWithDots(date === today() && dailyText.done, dailyResult(result)));
  const question = date === today() ? dailyText.askToday : dailyText.askDay;
  const begin = () => session.restart(setup, { date });
  return resumeOrReplace(session, (saved) => saved.date === date, question, begin);
}

/** @type {(mode: RegisteredMode, session: Session, code: string, signal: AbortSignal) => Promise<void>} */
async function openRace(mode, session, code, signal) {
  const { setup, daily } = await loadRival(mode.game.name, code, signal, () => session.setConnected(false));
  if (await reopenResult(session, ({ race }) => race === code)) return;
  // Racing a friend's daily puzzle also counts as the player's own daily, unless that day has not begun here yet.
  const begin = () =>
    session.restart(setup, { race: code, date: daily && daily <= today() ? daily : undefined });
  return resumeOrReplace(session, ({ race }) => race === code, raceText.askRace, begin);
}

/**
 * Reopens a finished daily puzzle or race at its result, so that it can still be shared. Returns whether it did.
 * @type {(session: Session, isWanted: (saved: SaveSummary) => boolean) => Promise<boolean>}
 */
async function reopenResult(session, isWanted) {
  const saved = saveSummary(session.slot);
  if (!saved?.ended || !isWanted(saved)) return false;
  await session.resume();
  return Boolean(session.reply) && !session.playing;
}

/**
 * Resumes the saved game if it is the wanted one. Otherwise calls `begin`, after asking if progress would be lost.
 * @param {Session} session
 * @param {(saved: SaveSummary) => boolean} isWanted
 * @param {string} question
 * @param {() => Promise<void>} begin
 */
async function resumeOrReplace(session, isWanted, question, begin) {
  const saved = saveSummary(session.slot);
  if (!saved?.underway) return begin();
  await session.resume();
  if (!session.playing) return begin();
  if (!isWanted(saved)) confirmLoss(question, text.start, () => session.inTurn(begin));
}
