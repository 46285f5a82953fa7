/** The Atlas: the solution of the classic puzzle at any size, as a picture to explore. */

import { Jobs } from "../engine/jobs.js";
import { Refusal } from "../engine/requests.js";
import { headerWithHelp } from "../game/header.js";
import { listenForShortcuts } from "../game/shortcuts.js";
import { Tool, toolbar } from "../game/tools.js";
import { html, setVariables } from "../shell/dom.js";
import { rewriteAddress } from "../shell/history.js";
import { flashNotice } from "../shell/notices.js";
import { withThousands } from "../shell/numbers.js";
import { currentRoute } from "../shell/router.js";
import { shareLink } from "../shell/share.js";
import { addressOf, readAddress } from "./address.js";
import { Explorer } from "./explorer.js";
import { factRows } from "./facts.js";
import { showGallery, showPalettes } from "./gallery.js";
import { BoardMap } from "./map.js";
import { atlasKeys, navigateByPointer, zoomButtons } from "./navigation.js";
import { palettes } from "./palettes.js";
import { sizeField } from "./size-field.js";
import { savePng } from "./snapshots.js";
import { text } from "./text.js";
import { openingView } from "./view.js";

/** The URL is updated once the view has been still for this long, because browsers limit how often it may change. */
const ADDRESS_DELAY_MS = 350;

/** @type {import("../shell/router.js").Page} */
export const atlas = {
  title: () => text.title,

  open(root, signal) {
    let { view, palette, damaged } = readAddress(currentRoute().query);
    const jobContext = { jobs: new Jobs(text.offline, signal), failed };
    const explorer = new Explorer(view, palettes[palette], signal);
    const map = new BoardMap(explorer);
    const side = sizeField((size) => visit(openingView(size)));
    const facts = html("dl", { class: "facts", "aria-live": "polite" });
    const positionLabel = html("p", { class: "whereabouts" });
    const solving = html("p", { class: "solving" }, text.solving);
    const picture = html("div", { class: "picture" }, explorer.canvas, solving, map.element);
    const address = () => addressOf({ view: explorer.goal, palette });
    let board = new AbortController();
    let addressTimer = 0;

    /**
     * Shows a view of a board of another size.
     * @param {import("./view.js").View} view
     */
    async function visit(view) {
      board.abort();
      board = new AbortController();
      const boardSignal = board.signal;
      side.show(view.size);
      facts.replaceChildren(...factRows(view.size));
      solving.hidden = false;
      explorer.canvas.ariaLabel = text.picture(withThousands(view.size));
      map.clear();
      explorer.close();
      explorer.jumpTo(view);
      try {
        // Ask for the facts first. That request solves the board, and unlike a tile's it is not cancelled by panning.
        const known = await jobContext.jobs.run({ facts: { size: view.size } }, boardSignal);
        facts.replaceChildren(...factRows(view.size, known));
        solving.hidden = true;
        explorer.open(jobContext.jobs, failed);
        await map.load(jobContext.jobs, view.size, boardSignal);
        map.paint(palettes[palette]);
      } catch (error) {
        failed(error);
      }
    }

    /** @param {import("./palettes.js").PaletteName} name */
    function recolour(name) {
      palette = name;
      explorer.palette = palettes[name];
      map.paint(palettes[name]);
      setVariables(picture, { ground: palettes[name].ground });
      remember();
    }

    function remember() {
      const { hash } = location;
      clearTimeout(addressTimer);
      addressTimer = setTimeout(() => location.hash === hash && rewriteAddress(address()), ADDRESS_DELAY_MS);
    }

    explorer.addEventListener("viewchange", () => {
      const { step } = explorer.viewport.samples;
      const [row, column] = [explorer.view.y, explorer.view.x].map((length) =>
        withThousands(Math.floor(length) + 1),
      );
      const sampling = step === 1 ? text.everyCell : text.oneCellIn(withThousands(step));
      positionLabel.replaceChildren(html("b", {}, sampling), html("span", {}, text.centre(row, column)));
      remember();
    });
    signal.addEventListener("abort", () => {
      board.abort();
      clearTimeout(addressTimer);
    });

    const tools = toolbar(text.controls, [
      new Tool("grid", text.gallery, "G", () =>
        showGallery(jobContext, { size: explorer.view.size, palette }, (size) => visit(openingView(size))),
      ),
      new Tool("palette", text.palette, "P", () => showPalettes(jobContext, palette, recolour)),
      new Tool("link", text.link, "L", () => shareLink(address(), text)),
      new Tool("download", text.save, "S", () => savePng(jobContext.jobs, explorer, palette).catch(failed)),
    ]);
    navigateByPointer(explorer);
    listenForShortcuts(tools, atlasKeys(explorer), signal);
    const bar = html("div", { class: "bar" }, positionLabel, zoomButtons(explorer));
    const legend = html("p", { class: "legend" }, text.helpParagraphs[0]);
    const stage = html("div", { class: "stage" }, picture, bar);
    const header = headerWithHelp(text);
    root.append(html("section", { class: "atlas" }, header, side.element, stage, facts, legend, tools));
    recolour(palette);
    visit(view);
    if (damaged) flashNotice("warning", text.badLink, 6);
  },
};

/**
 * Reports a job's error, unless the job was only cancelled.
 * @param {unknown} error
 */
function failed(error) {
  if (error instanceof Refusal) flashNotice("warning", text.refused, 6);
  else if (!(error instanceof DOMException && error.name === "AbortError")) reportError(error);
}
