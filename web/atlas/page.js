/** The Atlas: the solution of the classic puzzle at any size, as a picture to explore. */

import { Jobs } from "../engine/jobs.js";
import { Refusal } from "../engine/requests.js";
import { headerWithStory } from "../game/header.js";
import { listenForShortcuts } from "../game/shortcuts.js";
import { Tool, toolbar } from "../game/tools.js";
import { html, setVariables } from "../shell/dom.js";
import { rewriteAddress } from "../shell/history.js";
import { flashNotice } from "../shell/notices.js";
import { grouped } from "../shell/numbers.js";
import { here } from "../shell/router.js";
import { shareLink } from "../shell/share.js";
import { addressOf, readAddress } from "./address.js";
import { Explorer } from "./explorer.js";
import { factRows } from "./facts.js";
import { showGallery, showPalettes } from "./gallery.js";
import { BoardMap } from "./map.js";
import { atlasKeys, steerByPointer, zoomButtons } from "./navigation.js";
import { palettes } from "./palettes.js";
import { sizeField } from "./size-field.js";
import { savePng } from "./snapshots.js";
import { text } from "./text.js";
import { openingView } from "./view.js";

/** The address follows the view once it has rested this long: browsers limit how often it may change. */
const REST_MS = 350;

/** @type {import("../shell/router.js").Page} */
export const atlas = {
  title: () => text.title,

  open(root, left) {
    let { view, palette, damaged } = readAddress(here().query);
    const studio = { jobs: new Jobs(text.offline, left), failed };
    const explorer = new Explorer(view, palettes[palette], left);
    const map = new BoardMap(explorer);
    const side = sizeField((size) => visit(openingView(size)));
    const facts = html("dl", { class: "facts", "aria-live": "polite" });
    const whereabouts = html("p", { class: "whereabouts" });
    const solving = html("p", { class: "solving" }, text.solving);
    const picture = html("div", { class: "picture" }, explorer.canvas, solving, map.element);
    const address = () => addressOf({ view: explorer.goal, palette });
    let board = new AbortController();
    let resting = 0;

    /** @param {import("./view.js").View} view of another board */
    async function visit(view) {
      board.abort();
      board = new AbortController();
      const { signal } = board;
      side.show(view.size);
      facts.replaceChildren(...factRows(view.size));
      solving.hidden = false;
      explorer.canvas.ariaLabel = text.picture(grouped(view.size));
      map.clear();
      explorer.close();
      explorer.jumpTo(view);
      try {
        // The facts come first, so that the solving rests on a request that panning does not drop.
        const known = await studio.jobs.run({ facts: { size: view.size } }, signal);
        facts.replaceChildren(...factRows(view.size, known));
        solving.hidden = true;
        explorer.open(studio.jobs, failed);
        await map.load(studio.jobs, view.size, signal);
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
      clearTimeout(resting);
      resting = setTimeout(() => location.hash === hash && rewriteAddress(address()), REST_MS);
    }

    explorer.addEventListener("look", () => {
      const { step } = explorer.sight.samples;
      const [row, column] = [explorer.view.y, explorer.view.x].map((length) =>
        grouped(Math.floor(length) + 1),
      );
      const sampling = step === 1 ? text.everyCell : text.oneCellIn(grouped(step));
      whereabouts.replaceChildren(html("b", {}, sampling), html("span", {}, text.centre(row, column)));
      remember();
    });
    left.addEventListener("abort", () => {
      board.abort();
      clearTimeout(resting);
    });

    const tools = toolbar(text.controls, [
      new Tool("grid", text.gallery, "G", () =>
        showGallery(studio, { size: explorer.view.size, palette }, (size) => visit(openingView(size))),
      ),
      new Tool("palette", text.palette, "P", () => showPalettes(studio, palette, recolour)),
      new Tool("link", text.link, "L", () => shareLink(address(), text)),
      new Tool("download", text.save, "S", () => savePng(studio.jobs, explorer, palette).catch(failed)),
    ]);
    steerByPointer(explorer);
    listenForShortcuts(tools, atlasKeys(explorer), left);
    const bar = html("div", { class: "bar" }, whereabouts, zoomButtons(explorer));
    const legend = html("p", { class: "legend" }, text.story[0]);
    const stage = html("div", { class: "stage" }, picture, bar);
    const header = headerWithStory(text);
    root.append(html("section", { class: "atlas" }, header, side.element, stage, facts, legend, tools));
    recolour(palette);
    visit(view);
    if (damaged) flashNotice("warning", text.badLink, 6);
  },
};

/** @param {unknown} error of a job; one that was dropped is no fault */
function failed(error) {
  if (error instanceof Refusal) flashNotice("warning", text.refused, 6);
  else if (!(error instanceof DOMException && error.name === "AbortError")) reportError(error);
}
