/** Screenshots of invented games, drawn as a test needs them. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sharp from "sharp";

const MOCKUPS = process.env.GRIDLIGHT_MOCKUPS ?? "target/debug/mockups";
const STYLES = { lights: "lamps", pairs: "jade", match3: "jewels" };

/** @param {string} rows of one digit for each cell */
export const boardOf = (rows) => rows.split(" ").map((row) => Array.from(row, Number));

/** Each can be solved, and its tiles' kinds count up in reading order, as a reading's do. */
export const BOARDS = {
  lights: boardOf("11000 10100 01110 00101 00011"),
  pairs: boardOf("123445 246786 785665 437751"),
  match3: boardOf("112311 343311 342424 422134 413322 321424"),
};

/** @returns a file for Playwright to pick, with the board's corners in it, clockwise from the top left */
export function mockup(game, board, { style = STYLES[game], screen = "585x1266", photo = false } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "gridlight-"));
  const path = (extension) => join(folder, `board.${extension}`);
  try {
    writeFileSync(path("txt"), board.map((row) => row.join(game === "lights" ? "" : " ")).join("\n"));
    const options = ["--screen", screen, ...(photo ? ["--photo"] : [])];
    execFileSync(MOCKUPS, ["board", game, style, path("txt"), path("png"), ...options]);
    const place = readFileSync(path(photo ? "corners" : "crop"), "utf8")
      .split(",")
      .map(Number);
    const [x, y, width, height] = place;
    const numbers = photo ? place : [x, y, x + width, y, x + width, y + height, x, y + height];
    const corners = [0, 2, 4, 6].map((index) => numbers.slice(index, index + 2));
    return { ...asFile(readFileSync(path("png"))), corners };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export const asFile = (buffer, mimeType = "image/png") => ({ name: "screenshot", mimeType, buffer });

export async function blankPicture(width, height) {
  const create = { width, height, channels: 3, background: "#47a" };
  return asFile(await sharp({ create }).png().toBuffer());
}
