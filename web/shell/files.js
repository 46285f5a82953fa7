/**
 * Reads files that the player picks, and saves files for them.
 *
 * The browsers inside apps such as WeChat ignore a download silently, and a page cannot detect that. So each function
 * that saves also returns an element with other ways to get the file, which the caller shows.
 */
import { html } from "./dom.js";
import { copyTextButton, sendButton } from "./share.js";
import { text } from "./text.js";

/** One input is kept for good, because one that is garbage-collected while the player browses reports nothing. */
const picker = html("input", { type: "file" });

/**
 * @param {(file: File) => unknown} use is not called if the player cancels
 * @param {string} accept the media types to offer, if not all
 */
export function pickFile(use, accept = "") {
  picker.accept = accept;
  picker.value = "";
  picker.onchange = () => picker.files?.[0] && use(picker.files[0]);
  picker.click();
}

/**
 * Reads a file as UTF-8, or as UTF-16 if it begins with that byte order mark.
 * @param {Blob} file
 */
export async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}

/** A download's URL stays valid for this long, because the browser reads it some time after the click. */
const DOWNLOAD_MS = 60_000;

/** @type {(name: string, file: Blob) => void} */
function download(name, file) {
  const href = URL.createObjectURL(file);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/**
 * Downloads a text file. Returns an element with buttons to send it or copy it instead.
 * @type {(name: string, content: string, type?: string) => HTMLElement}
 */
export function saveText(name, content, type = "text/plain") {
  download(name, new Blob([content], { type }));
  // Chrome shares only a few types of file, and JSON is not among them.
  const asText = new File([content], name.replace(/\.\w+$/, ".txt"), { type: "text/plain" });
  const ways = html("div", { class: "other-ways" }, html("p", { role: "status" }, text.noDownload));
  const buttons = [sendButton({ files: [asText] }), copyTextButton(text.copyText, () => content, ways)];
  ways.append(html("div", { class: "actions" }, ...buttons));
  return ways;
}

/** @type {(name: string, document: unknown) => HTMLElement} */
export const saveJson = (name, document) =>
  saveText(name, `${JSON.stringify(document)}\n`, "application/json");

/**
 * Downloads a canvas as a PNG. Returns an element with the image, to touch and hold, and a button to send it.
 * @type {(name: string, canvas: HTMLCanvasElement) => Promise<HTMLElement>}
 */
export async function savePicture(name, canvas) {
  /** @type {Blob} */
  const png = await new Promise((resolve) => canvas.toBlob((blob) => resolve(/** @type {Blob} */ (blob))));
  download(name, png);
  // Use a `data:` URL. An app saves a held image outside its browser, where a `blob:` URL means nothing.
  const reader = new FileReader();
  reader.readAsDataURL(png);
  await new Promise((resolve) => reader.addEventListener("load", resolve));
  return html(
    "div",
    { class: "other-ways" },
    html("img", { src: `${reader.result}`, alt: name }),
    html("p", { role: "status" }, text.noPicture),
    sendButton({ files: [new File([png], name, { type: png.type })] }),
  );
}
