/** Takes files from the player. */
import { html } from "./dom.js";

/** It outlives each choice: one that is collected while the player browses reports nothing. */
const picker = html("input", { type: "file" });

/**
 * @param {(file: File) => unknown} use is not called if the player thinks better of it
 * @param {string} accept the media types to offer, if not all
 */
export function pickFile(use, accept = "") {
  picker.accept = accept;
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
