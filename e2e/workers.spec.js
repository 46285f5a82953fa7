import { holdJobs } from "./support/held-jobs.js";
import { expect, test } from "./support/test.js";

const ENDLESS = `v1.${Array(13).fill("1".repeat(13)).join("-")}.colours-3.pattern-row-column`;

test("a long search holds up no other job, and leaving ends its worker @site @phone", async ({
  page,
  player,
}) => {
  const search = await holdJobs(page, ({ solve }) => solve?.longer);
  await page.goto(`#/solver?puzzle=${ENDLESS}`);
  await player.use("Search longer");
  await search.asked;
  await player.use("Paste");
  await player.sheet.getByRole("textbox").fill("010\n1<1\n010");
  await player.use("Solve");
  await expect(player.sheet).toContainText("Line 2, column 2");

  search.release();
  await Promise.all([search.dropped(), player.open("lights")]);
  await player.tap(12);
  await expect(player.stat("Lit")).toHaveText("5/25");
});

test("an engine that crashes is replaced, and the game is kept @site @phone", async ({
  page,
  player,
  errors,
}) => {
  await player.open("lights");
  await player.tap(0);
  await expect(player.stat("Presses")).toHaveText("1");
  const [worker] = page.workers();
  await worker.evaluate(() => {
    TextDecoder.prototype.decode = () => {
      throw new WebAssembly.RuntimeError("out of memory");
    };
  });
  await Promise.all([worker.waitForEvent("close"), player.tap(12)]);
  await expect(player.notices).toContainText("(internal)");
  await player.tap(24);
  await expect(player.stat("Lit")).toHaveText("6/25");
  errors.splice(0, errors.length, ...errors.filter((error) => !error.includes("out of memory")));
});
