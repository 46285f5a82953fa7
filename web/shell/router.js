/** Shows the page that the address names, as in `#/lights`. What follows its name is the page's own. */
import { clearNotices } from "./notices.js";
import { closeSheets } from "./sheet.js";

/**
 * A page draws itself into `root`, and stops all that it does when `left` is aborted.
 * @typedef {{ title: () => string, open: (root: HTMLElement, signal: AbortSignal) => void }} Page
 */

/** The address, read as `#/PAGE/PART?QUERY`. */
export function currentRoute() {
  const { pathname, searchParams } = new URL(`app:${location.hash.slice("#/".length).replace(/^\/+/, "")}`);
  const [page, part] = pathname.split("/");
  return { page, part, query: searchParams };
}

/**
 * Follows the address from now on.
 * @param {HTMLElement} root
 * @param {Map<string, Page>} pages by name
 * @param {Page} home shown for every other address
 */
export function route(root, pages, home) {
  let visit = new AbortController();

  function open() {
    visit.abort();
    visit = new AbortController();
    const page = pages.get(currentRoute().page) ?? home;
    const title = page === home ? "" : page.title();
    document.title = title ? `${title} · ${home.title()}` : home.title();
    root.replaceChildren();
    page.open(root, visit.signal);
  }

  addEventListener("hashchange", ({ newURL }) => {
    // The address has changed again since, or was put back because Back only closed a sheet.
    if (newURL !== location.href) return;
    closeSheets();
    clearNotices();
    open();
    root.focus();
  });
  addEventListener("reopen", open);
}

/** Opens the current page afresh, under any sheet. */
export const reopenPage = () => dispatchEvent(new Event("reopen"));
