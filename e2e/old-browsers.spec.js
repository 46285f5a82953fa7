import { newerFeatures } from "../compat/newer-features.js";
import { Tab } from "./support/tab.js";
import { expect, test } from "./support/test.js";
import { winEachGame } from "./support/whole-games.js";

/** Runs in the page. */
function removeFeatures(features) {
  for (const { name, member, isStatic } of features) {
    // MDN marks the static members of web APIs, but not those of the language's own classes.
    const owners = name === "Window" ? [window] : [window[name], !isStatic && window[name]?.prototype];
    if (!member) delete window[name];
    else for (const owner of owners) if (owner) delete owner[member];
  }
}

test("an error in a script that an in-app browser adds does not hide the app @phone", async ({
  page,
  errors,
}) => {
  await page.addInitScript(() =>
    document.addEventListener("readystatechange", () => window.WeixinJSBridge.call(), { once: true }),
  );
  await page.goto("./");
  await expect(page.locator(".home")).toBeVisible();
  expect(errors.splice(0)).toHaveLength(1);
});

for (const transport of ["@server", "@site"]) {
  test(`without all that is newer than the oldest browsers, each game plays to its end @phone ${transport}`, async ({
    page,
    baseURL,
  }) => {
    await page.addInitScript(removeFeatures, newerFeatures());
    const tab = new Tab(page, baseURL);
    await tab.load();
    const removed = () => [
      Promise.withResolvers,
      AbortSignal.timeout,
      CanvasRenderingContext2D.prototype.reset,
    ];
    expect(await page.evaluate(removed)).toEqual([undefined, undefined, undefined]);
    await winEachGame(tab);
    await tab.go("atlas?n=35", ".picture > canvas[aria-busy=false]");
    await tab.go("solver?puzzle=v1.010-111-010", ".verdict p:not(:empty)");
  });

  test(`a still older browser gets a sentence in both languages @phone ${transport}`, async ({
    page,
    errors,
  }) => {
    const expectSentences = async () => {
      await page.goto("./");
      await expect(page.getByText("Gridlight cannot start here")).toBeInViewport();
      await expect(page.getByText("格子灯会在这里打不开")).toBeInViewport();
      await expect(page.locator("main")).toBeHidden();
    };
    const script = /(main|app)\.js$/;
    await page.route(script, (route) =>
      route.fulfill({ contentType: "text/javascript", body: "new syntax @" }),
    );
    await expectSentences();
    expect(errors.splice(0)).toHaveLength(1);

    await page.unroute(script);
    await page.addInitScript(() => Object.assign(CSS, { supports: () => false }));
    await expectSentences();
  });
}
