/**
 * The level editor's dialog for a spawner, which decides what drops into one column, and the fields for drop weights.
 */
import { switchField } from "../../../shell/controls.js";
import { counter, numberInput } from "../../../shell/counter.js";
import { html, icon } from "../../../shell/dom.js";
import { askInSheet } from "../../../shell/sheet.js";
import { faceOfSpecial } from "../../faces.js";
import { smallPicture } from "../../pictures.js";
import { text as gameText } from "../../text.js";
import { tileText } from "../../tile-text.js";
import { withSpawner } from "../draft.js";
import { text } from "../text.js";

/** @import { Match3DraftSpawner as Spawner } from "../../../types/Match3DraftSpawner" */
/** @typedef {{ min: number, max: number }} Range */

/** Each family of special tiles that a spawner can drop, with the special whose picture represents it. */
const FAMILIES = /** @type {const} */ ([
  ["stripe", "row"],
  ["bomb", "bomb"],
  ["prism", "prism"],
  ["seeker", "seeker"],
]);

/** @type {(picture: Element, label: string, range: Range, weight: number, onChange: (weight: number) => void) => HTMLElement} */
const weightField = (picture, label, range, weight, onChange) =>
  html(
    "label",
    { class: "drop-weight", title: label },
    html("span", {}, picture),
    numberInput(label, range, weight, onChange).element,
  );

/**
 * A weight field for each kind of tile.
 * @type {(weights: number[], range: Range, onChange: (weights: number[]) => void) => HTMLElement[]}
 */
export function kindWeightFields(weights, range, onChange) {
  const chosen = [...weights];
  return weights.map((weight, index) =>
    weightField(
      smallPicture({ kind: index + 1, special: null }),
      tileText.names[index],
      range,
      weight,
      (weight) => {
        chosen[index] = weight;
        onChange([...chosen]);
      },
    ),
  );
}

/**
 * Gives a column a spawner of parcels if it has none, and opens its sheet.
 * @type {(openLevel: import("../open-level.js").OpenLevel, column: number) => void}
 */
export function showSpawner(openLevel, column) {
  const { limits } = openLevel;
  const { before, set } = openLevel.beginStep();
  const kinds = /** @type {Spawner["kinds"]} */ (Array(limits.kinds).fill(0));
  const fresh = { column, parcels: true, any: 10, kinds, stripe: 0, bomb: 0, prism: 0, seeker: 0 };
  const spawner = { ...(before.spawners.find((other) => other.column === column) ?? fresh) };
  let atOnce = before.parcels_at_once;

  /** @param {Partial<Spawner>} changes */
  function choose(changes) {
    Object.assign(spawner, changes);
    const weights = [spawner.any, ...spawner.kinds, ...FAMILIES.map(([family]) => spawner[family])];
    const dropsAnything = spawner.parcels || weights.some((weight) => weight > 0);
    set({
      ...withSpawner(before, column, dropsAnything ? { ...spawner } : undefined),
      parcels_at_once: atOnce,
    });
  }

  const range = { min: 0, max: limits.weight };
  const parcels = html(
    "div",
    { class: "editor-fields" },
    switchField([html("span", {}, text.dropsParcels)], spawner.parcels, (parcels) => choose({ parcels })),
    counter(text.parcelsAtOnce, { min: 1, max: limits.parcels_at_once }, atOnce, (count) => {
      atOnce = count;
      choose({});
    }).element,
  );
  const weights = html(
    "div",
    { class: "weights" },
    weightField(icon("shuffle"), text.randomTile, range, spawner.any, (any) => choose({ any })),
    ...FAMILIES.map(([family, special]) => {
      const [picture, label] = [smallPicture(faceOfSpecial(special)), gameText.specialNames[family]];
      return weightField(picture, label, range, spawner[family], (weight) => choose({ [family]: weight }));
    }),
    ...kindWeightFields(spawner.kinds, range, (kinds) =>
      choose({ kinds: /** @type {Spawner["kinds"]} */ (kinds) }),
    ),
  );
  choose({});
  const content = [parcels, html("p", { class: "aside" }, text.spawnerWhy), weights];
  const remove = () => set(withSpawner(before, column));
  askInSheet(text.spawnerOf(column + 1), content, [text.remove, remove], [text.done]).classList.add(
    "editor-sheet",
  );
}
