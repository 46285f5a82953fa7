import axe from "axe-core";
import { Tab } from "./support/tab.js";
import { expect, forgiveFailedRequests, test } from "./support/test.js";
import { HAS_REFUSALS, TOUR } from "./support/tour.js";
import { foreignWords } from "./support/words.js";

/** All that the page could show or speak, but for what it quotes or marks as being in another language. */
function wording() {
  const parts = [...document.querySelectorAll("body *:not(noscript, code, [lang], svg, svg *)")];
  const texts = parts.flatMap((part) => [
    ...[...part.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...["aria-label", "aria-valuetext", "title", "alt", "placeholder"].map((name) => part.getAttribute(name)),
  ]);
  return [document.title, ...texts].filter(Boolean);
}

async function axeFindings(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  // axe judges no contrast against a gradient, so the page is given its plain colour.
  await page.evaluate(() => document.body.style.setProperty("background-image", "none"));
  const findings = [];
  // The themes differ only in their colours.
  for (const [colorScheme, runOnly] of [["light"], ["dark", ["color-contrast", "link-in-text-block"]]]) {
    await page.emulateMedia({ colorScheme });
    const options = { resultTypes: ["violations"], runOnly };
    const violations = await page.evaluate(
      async (options) => (await window.axe.run(options)).violations,
      options,
    );
    for (const { id, nodes } of violations)
      findings.push(
        ...nodes.map(({ target, failureSummary }) => `${colorScheme} ${id} ${target} ${failureSummary}`),
      );
  }
  return findings;
}

/** Takes each part of the tour in a test of its own, with these checks on every screen. */
function testEveryScreen(...checks) {
  test.use({ reducedMotion: "reduce" });
  test.slow();
  for (const [part, walk] of Object.entries(TOUR)) {
    test(part, async ({ page, baseURL, locale, errors }) => {
      await walk(new Tab(page, baseURL), async (name) => {
        for (const check of checks) expect.soft(await check(page, locale), name).toEqual([]);
      });
      if (HAS_REFUSALS.includes(part)) forgiveFailedRequests(errors);
    });
  }
}

const foreignWordsOn = async (page, locale) => foreignWords(await page.evaluate(wording), locale);

test.describe("in English on a phone and Chinese on a desktop, axe finds nothing and no word is foreign @slow", () => {
  test.use({ locale: ({ hasTouch }, use) => use(hasTouch ? "en" : "zh") });
  testEveryScreen(foreignWordsOn, axeFindings);
});

test.describe("in Chinese no word is foreign @phone @site @slow", () => {
  test.use({ locale: "zh" });
  testEveryScreen(foreignWordsOn);
});
