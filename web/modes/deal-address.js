/** The address of one very deal. It states the setup's length, for a setup cut short may be another deal. */

const VERSION = "1";

/**
 * @param {string} modeAddress
 * @param {string} setup
 */
export function dealAddress(modeAddress, setup) {
  // Chat apps leave closing punctuation out of a link.
  const escaped = encodeURIComponent(setup).replace(/[!'()*~]|[._-]$/g, (mark) => {
    return `%${mark.charCodeAt(0).toString(16)}`;
  });
  return `${modeAddress}?v=${VERSION}&n=${setup.length}&deal=${escaped}`;
}

/**
 * @param {URLSearchParams} query
 * @returns {{ setup: string, fault?: "newer" | "damaged" } | undefined} nothing, if it names no deal
 */
export function linkedDeal(query) {
  if (!["v", "n", "deal"].some((key) => query.has(key))) return undefined;
  const setup = query.get("deal") ?? "";
  if (Number(query.get("v")) > Number(VERSION)) return { setup, fault: "newer" };
  const whole = setup !== "" && Number(query.get("n") ?? setup.length) === setup.length;
  return whole ? { setup } : { setup, fault: "damaged" };
}
