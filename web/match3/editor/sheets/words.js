/** The level editor's dialog for a level's name and tip, in both languages. */
import { html } from "../../../shell/dom.js";
import { language } from "../../../shell/language.js";
import { askInSheet } from "../../../shell/sheet.js";
import { text } from "../text.js";

/** @param {import("../open-level.js").OpenLevel} openLevel */
export function showWords(openLevel) {
  const step = openLevel.beginStep();

  /** @type {(part: "name" | "tip", languageCode: "en" | "zh") => HTMLElement} */
  function field(part, languageCode) {
    const isOwn = languageCode === language();
    const input = html("input", {
      type: "text",
      value: openLevel.draft[part][languageCode],
      maxlength: openLevel.limits.text_characters,
      lang: languageCode === "zh" ? "zh-Hans" : "en",
      enterkeyhint: "done",
      autocomplete: "off",
      autofocus: isOwn && part === "name",
    });
    input.addEventListener("input", () => {
      // Remove lone surrogates, which cutting an emoji in half can leave. They are not valid in a request or a link.
      const typed = input.value.replace(/\p{Cs}/gu, "");
      step.set({ ...openLevel.draft, [part]: { ...openLevel.draft[part], [languageCode]: typed } });
    });
    return html(
      "label",
      { class: "text-field" },
      html("span", {}, text[isOwn ? "words" : "otherWords"][part]),
      input,
    );
  }

  /** @type {("en" | "zh")[]} */
  const languageCodes = language() === "en" ? ["en", "zh"] : ["zh", "en"];
  const fields = languageCodes.flatMap((languageCode) => [
    field("name", languageCode),
    field("tip", languageCode),
  ]);
  const content = [
    html("div", { class: "editor-fields" }, ...fields),
    html("p", { class: "aside" }, text.wordsWhy),
  ];
  const sheet = askInSheet(text.nameAndTip, content, [text.done]);
  sheet.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    sheet.close();
  });
}
