import { level, openLevel } from "./support/match3.js";
import { expect, test } from "./support/test.js";

/** Runs in the page: notes each kind of motion. A canvas is animated if one frame asks for the next. */
function watchMotion() {
  window.motions = new Set();
  for (const type of ["animationstart", "transitionrun"])
    addEventListener(type, () => window.motions.add("css"));
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...details) {
    window.motions.add("script");
    return animate.apply(this, details);
  };
  const request = requestAnimationFrame;
  let inFrame = false;
  window.requestAnimationFrame = (draw) => {
    if (inFrame) window.motions.add("canvas");
    return request((now) => {
      inFrame = true;
      draw(now);
      inFrame = false;
    });
  };
}

for (const [reducedMotion, motions] of [
  ["reduce", []],
  ["no-preference", ["canvas", "css", "script"]],
]) {
  test(`what moves when motion is set to ${reducedMotion} @phone`, async ({ page, player }) => {
    await page.emulateMedia({ reducedMotion });
    await page.addInitScript(watchMotion);
    for (const address of ["lights/puzzles?level=first-2", "pairs/daily"]) {
      await player.visit(address);
      for (const key of "hae") await page.keyboard.press(key);
      await expect(page.locator(".ending")).toBeVisible();
    }
    await openLevel(player, level({ 17: "@", 24: "@" }, "moves: 9\ngoal: score 40"));
    await player.tap(17, 24);
    await expect(page.locator(".ending")).toBeVisible();
    await page.goto("#/atlas?n=1000");
    await player.touch(player.button("Zoom in"));
    await expect(page).toHaveURL(/span=64/);
    expect(await page.evaluate(() => [...window.motions].sort())).toEqual(motions);
  });
}
