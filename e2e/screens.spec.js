import AxeBuilder from "@axe-core/playwright";
import { expect, forgiveFailedRequests, test } from "./support/test.js";
import { TOUR } from "./support/tour.js";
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
  // axe judges no contrast against a gradient, so the page is given its plain colour.
  await page.evaluate(() => document.body.style.setProperty("background-image", "none"));
  const findings = [];
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    // The legacy mode opens no second tab, and only frames would need one.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    for (const { id, nodes } of (await axe.analyze()).violations)
      findings.push(
        ...nodes.map(({ target, failureSummary }) => `${colorScheme} ${id} ${target} ${failureSummary}`),
      );
  }
  return findings;
}

for (const [locale, screen] of [
  ["en", "@phone"],
  ["zh", "@desktop"],
]) {
  test.describe(`in ${locale}, axe finds nothing and no word is foreign ${screen} @server`, () => {
    test.use({ locale, reducedMotion: "reduce" });
    test.slow();

    for (const [part, walk] of Object.entries(TOUR)) {
      test(part, async ({ page, player, errors }) => {
        // Without a clipboard, a link is shown on a sheet.
        await page.addInitScript(() => delete Navigator.prototype.clipboard);
        await walk(player, async (name) => {
          expect.soft(foreignWords(await page.evaluate(wording), locale), name).toEqual([]);
          expect.soft(await axeFindings(page), name).toEqual([]);
        });
        if (["Lights Out", "Match-3"].includes(part)) forgiveFailedRequests(errors);
      });
    }
  });
}
