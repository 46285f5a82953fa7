/** WebKit breaks lines of Chinese by other rules than Chromium and Firefox do. */
import { asTexts, fixture } from "./support/sharing.js";
import { Tab } from "./support/tab.js";
import { expect, test } from "./support/test.js";
import { WebKitPage } from "./support/webkit.js";

/** Runs in the page: the lines into which an element's text is broken. */
function linesOf(selector) {
  const text = document.querySelector(selector).firstChild;
  const range = new Range();
  const lines = new Map();
  for (let index = 0; index < text.length; index++) {
    range.setStart(text, index);
    range.setEnd(text, index + 1);
    const { top } = [...range.getClientRects()].at(-1);
    lines.set(top, (lines.get(top) ?? "") + text.data[index]);
  }
  return [...lines.values()];
}

test("a long Chinese sentence wraps in WebKit @phone", async ({ baseURL, viewport }) => {
  const page = new WebKitPage();
  await page.launch("dark");
  try {
    await page.setViewport(viewport);
    const tab = new Tab(page, baseURL);
    const settings = { ...fixture("export-1.json").settings, language: "zh" };
    await tab.load(asTexts({ "gridlight.settings": settings }));
    await tab.go("pairs/race?c=1", ".dead-end");
    const lines = await page.evaluate(linesOf, ".dead-end p");
    expect(lines).toEqual([expect.stringMatching(/^链接/), expect.stringMatching(/^[^，。].*复制。$/)]);
  } finally {
    await page.close();
  }
});
