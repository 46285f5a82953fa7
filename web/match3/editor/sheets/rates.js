/** The level editor's dialog that explains the bots' win rates, and sets the win rate that Tune aims for. */
import { choices, slider } from "../../../shell/controls.js";
import { html } from "../../../shell/dom.js";
import { askInSheet } from "../../../shell/sheet.js";
import { asPercent, BOTS } from "../playtest.js";
import { text } from "../text.js";
import { target } from "../tuning.js";

/**
 * @param {import("../playtest.js").Playtest} playtest
 * @param {() => void} onRetarget
 * @param {() => void} tune
 */
export function showRates(playtest, onRetarget, tune) {
  const list = html("dl", { class: "bot-list" });
  function showList() {
    const rows = BOTS.map((bot) => {
      const rating = playtest.ratings[bot];
      const points = rating && asPercent(rating);
      return html(
        "div",
        {},
        html("dt", {}, text.bots[bot], " ", html("small", {}, text.botsWhy[bot])),
        html(
          "dd",
          {},
          points ? `${points.percent}% ±${points.margin}` : "–",
          " ",
          html("small", {}, text.games(rating?.games ?? 0)),
        ),
      );
    });
    list.replaceChildren(...rows);
  }

  const figure = html("b");
  /** @param {Partial<typeof target>} changes */
  function retarget(changes) {
    figure.textContent = `${Object.assign(target, changes).percent}%`;
    onRetarget();
  }
  const wanted = slider(text.wantedRate, { min: 5, max: 95, step: 5 }, (percent) => retarget({ percent }));
  /** @type {[typeof target.bot, string][]} */
  const bots = [
    ["casual", text.bots.casual],
    ["greedy", text.bots.greedy],
  ];
  const aim = html(
    "div",
    { class: "editor-fields aim" },
    html("label", { class: "field" }, html("span", {}, text.wantedRate), wanted.element, figure),
    choices(text.tuningBot, bots, target.bot, (bot) => retarget({ bot })),
  );

  wanted.show(target.percent);
  retarget({});
  showList();
  const sheet = askInSheet(
    text.winRates,
    [list, html("p", { class: "aside" }, text.ratesWhy), aim],
    [text.tune, tune],
  );
  sheet.classList.add("editor-sheet");
  playtest.addEventListener("change", showList);
  sheet.addEventListener("close", () => playtest.removeEventListener("change", showList));
}
