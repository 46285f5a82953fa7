/**
 * The URL of one specific deal (a game's starting position, written as a "setup" string). The URL includes the setup's
 * length, because a truncated setup could be a different valid deal.
 */

const VERSION = "1";

/**
 * @param {string} modeAddress
 * @param {string} setup
 */
export function dealAddress(modeAddress, setup) {
  // Also escape punctuation that chat apps would not treat as part of a link.
  const escaped = encodeURIComponent(setup).replace(/[!'()*~]|[._-]$/g, (mark) => {
    return `%${mark.charCodeAt(0).toString(16)}`;
  });
  return `${modeAddress}?v=${VERSION}&n=${setup.length}&deal=${escaped}`;
}

/**
 * Reads the deal from a URL's query. Returns undefined if it names none.
 * @param {URLSearchParams} query
 * @returns {{ setup: string, fault?: "newer" | "damaged" } | undefined}
 */
export function linkedDeal(query) {
  if (!["v", "n", "deal"].some((key) => query.has(key))) return undefined;
  const setup = query.get("deal") ?? "";
  if (Number(query.get("v")) > Number(VERSION)) return { setup, fault: "newer" };
  const whole = setup !== "" && Number(query.get("n") ?? setup.length) === setup.length;
  return whole ? { setup } : { setup, fault: "damaged" };
}
