import { expect, forgiveFailedRequests, test } from "./support/test.js";

test("a press made as the server stops is played when it is back @server", async ({
  page,
  player,
  server,
  errors,
}) => {
  await page.clock.install();
  await player.open("lights");
  await player.stopClock();
  await player.tap(0);
  await expect(player.stat("Presses")).toHaveText("1");
  await server.stop();
  await player.tap(12);
  await expect(player.notices).toContainText("Can’t reach the game server");
  await player.tap(24);

  await server.start();
  await page.clock.resume();
  await expect(player.stat("Presses")).toHaveText("2");
  await expect(player.notices).not.toContainText("Can’t reach");
  await player.tap(12);
  await expect(player.stat("Lit")).toHaveText("3/25");
  forgiveFailedRequests(errors);
});

test("the Match-3 bar stands still while the server is away @desktop @server", async ({
  page,
  player,
  server,
  errors,
}) => {
  await page.clock.install();
  await player.open("match3");
  await server.stop();
  await expect(player.notices).toContainText("Can’t reach the game server");
  await page.clock.fastForward(200_000);

  await server.start();
  await expect(player.notices).not.toContainText("Can’t reach");
  const { from, to } = await player.goodMove();
  await player.tap(from, to);
  await expect(player.stat("Score")).not.toHaveText("0");
  forgiveFailedRequests(errors);
});

test("every picture is drawn while the server is away @phone @server", async ({
  page,
  player,
  server,
  errors,
}) => {
  const blanks = () =>
    page.locator("use, img").evaluateAll((pictures) => {
      const isBlank = (picture) => (picture.naturalWidth ?? picture.getBBox().width) === 0;
      return pictures
        .filter((picture) => picture.parentElement.checkVisibility() && isBlank(picture))
        .map((picture) => picture.outerHTML);
    });
  await player.open("lights");
  await server.stop();
  await player.tap(0);
  await expect(player.notices).toContainText("Can’t reach");
  expect(await blanks()).toEqual([]);
  await player.touch(page.getByRole("link", { name: "Home" }));
  await expect(page.getByRole("link", { name: "Link Pairs" })).toBeVisible();
  expect(await blanks()).toEqual([]);
  forgiveFailedRequests(errors);
});
