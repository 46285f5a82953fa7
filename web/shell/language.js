/** Chooses between English and Chinese. Each folder keeps its own strings, in its text.js. */
import { settings } from "../store/settings.js";

/** The first of the browser's languages that the app supports. */
const native = navigator.languages.find((tag) => /^(en|zh)\b/.test(tag))?.startsWith("zh") ? "zh" : "en";

/** @returns {"en" | "zh"} */
export function language() {
  const chosen = settings().language;
  return chosen === "auto" ? native : chosen;
}

/**
 * A table of strings that always reads in the current language. Its type makes a missing translation an error.
 * @template {object} Words
 * @param {Words} en
 * @param {NoInfer<Words>} zh
 * @returns {Words}
 */
export function bilingual(en, zh) {
  return new Proxy(en, { get: (_, key) => Reflect.get({ en, zh }[language()], key) });
}

/**
 * An English count, such as "1 press" or "2 presses".
 * @param {number} count
 * @param {string} one
 */
export function counted(count, one, many = `${one}s`) {
  return `${count} ${count === 1 ? one : many}`;
}
