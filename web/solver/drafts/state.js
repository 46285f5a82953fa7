/** The Solver's state for one board: its picture, its undo history, and the rules that the player has chosen. */
import { FIRST_SKETCH } from "../sketch.js";

/** @import { Draft } from "./draft.js" */
/** @import { PairsGravity } from "../../types/PairsGravity" */
/** @typedef {Omit<import("../../types/PictureHeader").PictureHeader, "width" | "height">} Hints */
/** @typedef {{ gravity: PairsGravity, inside_only: boolean }} PairsRules */

/**
 * How far the player has followed the answer to a board of tiles, as its URL keeps it.
 * @typedef {object} Bookmark
 * @property {boolean} clearsBoard whether the aim in Match-3 is to clear the board
 * @property {number} step
 * @property {string} moves the moves made so far. A search has a time limit, so the next one may find other moves.
 */

export class DraftState {
  /**
   * The picture, once its file is decoded.
   * @type {import("../picture/decode.js").Picture | undefined}
   */
  picture;
  /**
   * The engine's limits on a picture, which the next file must meet to replace this one.
   * @type {import("../../types/PictureLimits").PictureLimits | undefined}
   */
  limits;
  /**
   * The hints that the picture was last read with.
   * @type {Hints}
   */
  hints = {};
  /**
   * The object URLs of the images that were cut from the picture, which `release` revokes.
   * @type {string[]}
   */
  imageUrls = [];
  /** The rules for a board of lamps. Its size and its lights are ignored. */
  lampRules = FIRST_SKETCH;
  /** Where the player left an answer on a board of tiles. @type {import("./answers/tiles.js").Progress | undefined} */
  progress;

  /** @param {{ file?: File, draft?: Draft, pairsRules?: PairsRules, bookmark?: Bookmark }} start a picture or a board */
  constructor({ file, draft, pairsRules = { gravity: "none", inside_only: false }, bookmark }) {
    this.file = file;
    /** The undo history, with the current draft last. */
    this.drafts = draft ? [draft] : [];
    this.pairsRules = pairsRules;
    /** Is set only while the answer to a board of tiles is shown. */
    this.bookmark = bookmark;
  }

  release() {
    for (const url of this.imageUrls) URL.revokeObjectURL(url);
  }
}
