/** Hands files to the player, and takes them. */
import { html } from "./dom.js";

/** The browser reads a download's address some time after the click. */
const DOWNLOAD_MS = 60_000;

/** It outlives each choice: one that is collected while the player browses reports nothing. */
const picker = html("input", { type: "file" });

/** @type {(name: string, file: Blob) => void} */
export function download(name, file) {
  const href = URL.createObjectURL(file);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** @type {(name: string, document: unknown) => void} */
export const downloadJson = (name, document) =>
  download(name, new Blob([`${JSON.stringify(document)}\n`], { type: "application/json" }));

/** @param {(file: File) => unknown} use is not called if the player thinks better of it */
export function pickFile(use) {
  picker.value = "";
  picker.onchange = () => picker.files?.[0] && use(picker.files[0]);
  picker.click();
}

/** @param {Blob} file in UTF-8, or in the UTF-16 that some editors save */
export async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}
