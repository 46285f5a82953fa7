/** All that the player has given and chosen for one board. */
import { FIRST_SKETCH } from "../sketch.js";

/** @import { Draft } from "./draft.js" */
/** @import { PairsGravity } from "../../types/PairsGravity" */
/** @typedef {Omit<import("../../types/PictureHeader").PictureHeader, "width" | "height">} Hints */
/** @typedef {{ gravity: PairsGravity, inside_only: boolean }} PairsRules */

export class DraftState {
  /** The file, once it is decoded. @type {import("../picture/decode.js").Picture | undefined} */
  picture;
  /** What the reader was last told. @type {Hints} */
  hints = {};
  /** The addresses of the images that were cut from the picture. @type {string[]} */
  imageUrls = [];
  /** Only its rules count. */
  lampRules = FIRST_SKETCH;
  /** Where the player left an answer on a board of tiles. @type {import("./answers/tiles.js").Progress | undefined} */
  progress;

  /** @param {{ file?: File, draft?: Draft, pairsRules?: PairsRules }} start a picture or a board */
  constructor({ file, draft, pairsRules = { gravity: "none", inside_only: false } }) {
    this.file = file;
    /** The present one is the last. */
    this.drafts = draft ? [draft] : [];
    this.pairsRules = pairsRules;
  }

  release() {
    for (const url of this.imageUrls) URL.revokeObjectURL(url);
  }
}
