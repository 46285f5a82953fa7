/** The advice that the player has been given, so that each piece is given once. */
import { read, write } from "./local.js";

/**
 * @param {any} document
 * @returns {document is { version: 1, given: string[] }}
 */
const hasFormat = (document) => document?.version === 1 && Array.isArray(document.given);

/**
 * Marks a piece of advice as given, and says whether this is the first time.
 * @param {"keep-progress" | "bring-progress"} advice
 */
export function markAdviceGiven(advice) {
  const given = read("advice", hasFormat)?.given ?? [];
  if (given.includes(advice)) return false;
  write("advice", { version: 1, given: [...given, advice] });
  return true;
}
