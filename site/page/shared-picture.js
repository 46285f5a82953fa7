/** The page's side of `site/workers/share-target.js`. */

/** @type {typeof import("../../web/engine/carrier.js").takeSharedPicture} */
export async function takeSharedPicture() {
  const worker = navigator.serviceWorker?.controller;
  if (!worker) return;
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data ?? undefined);
    worker.postMessage("shared picture", [port2]);
  });
}
