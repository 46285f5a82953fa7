/** The Solver's dialog for pasting a board of tiles as text. */
import { Refusal } from "../../../engine/requests.js";
import { button, switchField } from "../../../shell/controls.js";
import { html } from "../../../shell/dom.js";
import { openSheet } from "../../../shell/sheet.js";
import { reportNotes, selectCharacter, textField } from "../../sheets/paste.js";
import { text as pasteText, reasonInWords } from "../../sheets/paste-text.js";
import { text } from "../text.js";

/** @import { TileReading } from "../../../types/TileReading" */

const EXAMPLE = "A B C A\nC 0 # B";

/**
 * @param {import("../screen.js").DraftScreen} screen
 * @param {string} [pasted] text to read at once
 */
export function pasteTiles(screen, pasted) {
  const field = textField(EXAMPLE);
  const advice = html("p", { class: "aside" }, text.textForm);
  const news = html("div", { class: "paste-news", "aria-live": "polite" }, advice);
  const closed = new AbortController();
  let digits = false;
  const digitSwitch = switchField([html("span", {}, text.eachDigit)], digits, (isOn) => {
    digits = isOn;
  });
  const sheet = openSheet(
    pasteText.title,
    field,
    digitSwitch,
    news,
    button(text.take, read, { primary: true }),
  );
  sheet.addEventListener("close", () => closed.abort());
  field.addEventListener("input", () => news.replaceChildren(advice));
  if (pasted === undefined) return;
  field.value = pasted;
  read();

  async function read() {
    try {
      /** @type {TileReading} */
      const reading = await screen.engine.jobs.run(
        { read_tiles: { text: field.value, digits } },
        closed.signal,
      );
      if (reading.type === "unreadable") {
        const { line, column, reason, cause } = reading;
        selectCharacter(field, line, column);
        return showError(pasteText.place(line, column), reasonInWords(reason, cause));
      }
      sheet.close();
      screen.edit({ ...reading.board, game: screen.draft.game, names: reading.names, doubtful: [] });
      screen.check();
      reportNotes(reading.notes);
    } catch (error) {
      if (closed.signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "too_large") showError(pasteText.tooLarge, pasteText.tooLong);
      else showError(pasteText.refused);
    }
  }

  /** @type {(heading: string, cause?: string) => void} */
  function showError(heading, cause = "") {
    news.replaceChildren(html("p", { class: "fault" }, html("b", {}, heading), cause));
  }
}
