/** Detects a truncated image file. WebKit would decode what there is of it, and so lose part of the board. */

const JPEG = { marker: 0xff, startOfScan: 0xda, endOfImage: 0xd9 };

/**
 * Whether a PNG, JPEG or WebP file lacks its end. A file of any other format is assumed to be whole.
 * @param {Blob} file
 */
export async function isTruncated(file) {
  const buffer = await file.arrayBuffer();
  const [bytes, view] = [new Uint8Array(buffer), new DataView(buffer)];
  /** @type {(start: number, tag: string) => boolean} */
  const hasTag = (start, tag) => String.fromCharCode(...bytes.subarray(start, start + tag.length)) === tag;

  if (hasTag(8, "WEBP")) return view.getUint32(4, true) + 8 > bytes.length;
  if (hasTag(1, "PNG")) {
    // A chunk is its length, its type, its data and a checksum.
    for (let at = 8; at + 8 <= bytes.length; at += 12 + view.getUint32(at))
      if (hasTag(at + 4, "IEND")) return false;
    return true;
  }
  if (!hasTag(0, "\xff\xd8")) return false;
  // The segments before the scan are skipped whole, since one may hold a thumbnail with an end of its own.
  let at = 2;
  while (at + 4 <= bytes.length && bytes[at] === JPEG.marker && bytes[at + 1] !== JPEG.startOfScan)
    at += bytes[at + 1] === JPEG.marker ? 1 : 2 + view.getUint16(at + 2);
  for (; at !== -1; at = bytes.indexOf(JPEG.marker, at + 1))
    if (bytes[at + 1] === JPEG.endOfImage) return false;
  return true;
}
