/**
 * The router: shows the page that the URL's fragment names, as in `#/lights`. The page itself reads the rest of the
 * URL.
 */
import { clearNotices } from "./notices.js";
import { closeSheets } from "./sheet.js";

/**
 * A page draws itself into `root`, and stops all that it does when `signal` is aborted.
 * @typedef {{ title: () => string, open: (root: HTMLElement, signal: AbortSignal) => void }} Page
 */

/** The current URL, parsed as `#/PAGE/PART?QUERY`. */
export function currentRoute() {
  const { pathname, searchParams } = new URL(`app:${location.hash.slice("#/".length).replace(/^\/+/, "")}`);
  const [page, part] = pathname.split("/");
  return { page, part, query: searchParams };
}

/**
 * Opens the right page whenever the URL changes, or `reopenPage` is called.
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

/** Redraws the current page from scratch. Any open dialog stays open. */
export const reopenPage = () => dispatchEvent(new Event("reopen"));
