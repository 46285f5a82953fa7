/** What is built into a level's board and never changes: portals, exits and spawners. */
import { spokenPlace } from "../../game/figures.js";
import { drawableAt } from "../canvas/piece-painter.js";
import { portalSign, spawnerSign } from "../canvas/signs.js";
import { text } from "../text.js";
import { tileText } from "../tile-text.js";

/** @import { Match3Level } from "../../types/Match3Level" */
/** @import { Drawable } from "../canvas/piece-painter.js" */
/** @typedef {{ cell: number, sprite: Drawable["sprite"], label: string }} Fixture */

/**
 * @param {Pick<Match3Level, "portals" | "exits" | "spawners">} level
 * @param {import("../../board/layout.js").Layout} layout
 * @returns {Fixture[]}
 */
export function fixturesOf({ portals, exits, spawners }, layout) {
  return [
    ...portals.flatMap(({ from, to }, index) => [
      {
        cell: from,
        sprite: portalSign("portal-in", index + 1),
        label: text.portalIn(index + 1, spokenPlace(layout, to)),
      },
      {
        cell: to,
        sprite: portalSign("portal-out", index + 1),
        label: text.portalOut(index + 1, spokenPlace(layout, from)),
      },
    ]),
    ...exits.map(
      (cell) => /** @type {Fixture} */ ({ cell, sprite: (all) => all.part("exit"), label: text.exit }),
    ),
    ...spawners.map(({ cell, kinds, specials }) => {
      const names = [
        ...specials.map((special) => text.powers[special]),
        ...kinds.map((kind) => tileText.names[kind - 1]),
      ];
      return { cell, sprite: spawnerSign({ kinds, specials }), label: text.spawner(names) };
    }),
  ];
}

export class Fixtures {
  /** @type {Fixture[]} */
  #all = [];
  #boardView;

  /** @param {import("./board-view.js").BoardView} boardView */
  constructor(boardView) {
    this.#boardView = boardView;
  }

  /**
   * @param {Match3Level | null} level
   * @param {import("../../board/layout.js").Layout} layout
   */
  lay(level, layout) {
    const { animator, pieces } = this.#boardView;
    this.#all = level ? fixturesOf(level, layout) : [];
    animator.fixtures.clear();
    for (const { cell, sprite } of this.#all)
      animator.fixtures.add(drawableAt(pieces.centreOf(cell), sprite));
  }

  /**
   * The labels of the fixtures on a cell, for a screen reader.
   * @param {number} cell
   */
  labelsOf(cell) {
    return this.#all.filter((fixture) => fixture.cell === cell).map(({ label }) => label);
  }
}
