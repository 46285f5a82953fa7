/**
 * The deals that the player has had help with today. Until tomorrow, a new game of one of them also counts as helped.
 */
import { today } from "../daily/calendar.js";
import { read, write } from "./local.js";

/** @typedef {{ version: 1, date: string, deals: string[] }} HelpedDeals each deal is `GAME/SETUP` */

/**
 * @param {any} document
 * @returns {document is HelpedDeals}
 */
export const isHelpedDeals = (document) => document?.version === 1 && Array.isArray(document.deals);

/** Today's document, or undefined if there has been no help today. */
export function helpedToday() {
  const document = read("helped", isHelpedDeals);
  return document?.date === today() ? document : undefined;
}

/**
 * Adds deals to today's list, unless they are of another day.
 * @param {Omit<HelpedDeals, "version">} more
 */
export function addHelpedDeals({ date, deals }) {
  const known = helpedToday()?.deals ?? [];
  const all = [...new Set([...known, ...deals])];
  if (date === today() && all.length > known.length) write("helped", { version: 1, date, deals: all });
}

/** @type {(game: string, setup: string) => boolean} */
export const hadHelpToday = (game, setup) => Boolean(helpedToday()?.deals.includes(`${game}/${setup}`));

/** @type {(game: string, setup: string) => void} */
export const rememberHelp = (game, setup) => addHelpedDeals({ date: today(), deals: [`${game}/${setup}`] });
