/** Holds a picture that another app has shared, in memory alone, until the Solver's page takes it. */

/** A picture that no page has taken by then is forgotten. */
const KEEP_PICTURE_MS = 60_000;

/** @type {{ picture: File, forget: () => void } | undefined} */
let held;

/**
 * Answers the form that the manifest's `share_target` describes.
 * @param {FetchEvent} event
 * @param {string} scope
 */
export async function receiveSharedPicture(event, scope) {
  const form = await event.request.formData().catch(() => undefined);
  const picture = form?.get("picture");
  // The browser keeps the worker, and so its memory, while the event lasts.
  if (picture instanceof File) event.waitUntil(hold(picture));
  return Response.redirect(`${scope}#/solver?shared`, 303);
}

/** @type {(picture: File) => Promise<void>} */
function hold(picture) {
  held?.forget();
  return new Promise((resolve) => {
    const timer = setTimeout(forget, KEEP_PICTURE_MS);
    function forget() {
      clearTimeout(timer);
      held = undefined;
      resolve();
    }
    held = { picture, forget };
  });
}

/**
 * Sends the shared picture to the page, or undefined if there is none, and then forgets it.
 * @param {MessagePort} page
 */
export function sendSharedPicture(page) {
  page.postMessage(held?.picture);
  held?.forget();
}
