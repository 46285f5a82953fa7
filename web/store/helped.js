/** The deals that the player has had help with today. Until tomorrow, a new game of one of them is helped too. */
import { today } from "../daily/calendar.js";
import { read, write } from "./local.js";

/**
 * @param {any} document
 * @returns {document is { version: 1, date: string, deals: string[] }}
 */
const hasFormat = (document) => document?.version === 1 && Array.isArray(document.deals);

function helpedToday() {
  const document = read("helped", hasFormat);
  return document?.date === today() ? document.deals : [];
}

/** @type {(game: string, setup: string) => boolean} */
export const hadHelpToday = (game, setup) => helpedToday().includes(`${game}/${setup}`);

/** @type {(game: string, setup: string) => void} */
export function rememberHelp(game, setup) {
  if (hadHelpToday(game, setup)) return;
  write("helped", { version: 1, date: today(), deals: [...helpedToday(), `${game}/${setup}`] });
}
