/** A level's name and tip. They get the room that the board leaves, and open in a sheet if that cuts them short. */
import { text as gameText } from "../../game/text.js";
import { html, icon, setVariables } from "../../shell/dom.js";
import { askInSheet } from "../../shell/sheet.js";
import { text } from "../text.js";

export class Tip {
  #name = html("h2");
  #tip = html("p");
  #more = html(
    "button",
    {
      type: "button",
      hidden: true,
      "aria-label": text.wholeTip,
      "aria-keyshortcuts": "T",
      title: `${text.wholeTip} (T)`,
      onclick: () => this.#open(),
    },
    icon("chevron-right"),
  );
  element = html("div", { class: "caption level-words" }, this.#name, this.#tip, this.#more);

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.element, { box: "border-box" });
  }

  /** @type {(name: string, tip: string) => void} */
  show(name, tip) {
    this.#name.textContent = name;
    this.#name.hidden = !name;
    this.#tip.textContent = tip;
    this.#fit();
  }

  /** Shows as many whole lines as there is room for. */
  #fit() {
    const [name, tip] = [this.#name, this.#tip];
    if (!this.element.isConnected) return;
    this.#more.hidden = true;
    const { paddingTop, lineHeight } = getComputedStyle(this.element);
    const room = this.element.clientHeight - Number.parseFloat(paddingTop) - name.offsetHeight;
    setVariables(tip, { lines: Math.max(1, Math.floor(room / Number.parseFloat(lineHeight))) });
    // Glyphs may reach a little past their line.
    this.#more.hidden = tip.scrollHeight <= tip.clientHeight + 4 && name.scrollWidth <= name.clientWidth;
  }

  #open() {
    const words = html("p", {}, this.#tip.textContent ?? "");
    askInSheet(this.#name.textContent || text.tip, [words], [gameText.gotIt]).classList.add("whole-tip");
  }
}
