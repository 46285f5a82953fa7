/** Hands files to the player, and takes them. */
import { html } from "./dom.js";

/** @type {(name: string, document: unknown) => void} */
export function downloadJson(name, document) {
  const href = URL.createObjectURL(new Blob([`${JSON.stringify(document)}\n`], { type: "application/json" }));
  html("a", { href, download: name }).click();
}

/** @param {(file: File) => unknown} use is not called if the player thinks better of it */
export function pickFile(use) {
  const input = html("input", { type: "file" });
  input.addEventListener("change", () => input.files?.[0] && use(input.files[0]));
  input.click();
}

/** @param {Blob} file in UTF-8, or in the UTF-16 that some editors save */
export async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}
