import { asTexts, fixture } from "./support/sharing.js";
import { expect, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

const MAP = "#/match3/levels";
/** A locked level is a button, so this finds only one that is open. */
const linkTo = (page, id) => page.locator(`.land a[href$="level=${id}"]`);

test("the stars and open levels of a player of the first 42 levels are kept @phone", async ({
  page,
  player,
}) => {
  const { store, open } = fixture("match3-progress-1.json");
  const { best } = store["gridlight.stars"];
  await player.store(asTexts(store));
  await page.goto(MAP);
  for (const id of open) {
    const stars = best[`match3/level/${id}`] ?? 0;
    await expect(linkTo(page, id), id).toHaveAccessibleName(new RegExp(`${stars} of 3 stars$`));
  }
  const earned = Object.values(best).reduce((sum, stars) => sum + stars);
  await expect(page.locator(".top-bar .tally")).toHaveText(new RegExp(`^${earned}/`));
});

test("the map opens at the level that was played last, however far down @phone", async ({
  page,
  player,
  server,
}) => {
  const packs = await server.play({ match3: { packs: {} } });
  const { name, levels } = packs.at(-1);
  await player.visit(`match3/levels?level=${levels[1].id}`);
  await page.goto(MAP);
  await expect(linkTo(page, levels[1].id)).toHaveAttribute("aria-current", "step");
  await expect(linkTo(page, levels[1].id)).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("heading", { name: name.en, exact: true })).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".stop")).toHaveCount(packs.flatMap(({ levels }) => levels).length);
});
