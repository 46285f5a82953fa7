import { execFileSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { chooseFile, level, level2, openLevel, openMode, playGoodMove, THREE } from "./support/match3.js";
import { BINARY } from "./support/server.js";
import { download, sharedLink } from "./support/sharing.js";
import { expect, forgiveFailedRequests, test } from "./support/test.js";

test.use({ reducedMotion: "reduce" });

test("a bad file is refused with its line and loses nothing; mended, it opens @desktop", async ({
  page,
  player,
  errors,
}, info) => {
  const path = info.outputPath("mine.txt");
  await openLevel(player, level(THREE));
  await player.tap(17, 24);
  await expect(player.speech).toContainText("cleared");
  const saved = await player.stored("save.match3-file");

  await writeFile(path, "version: 1\nmoves: 12\ncolours: 5\ngoal: score 50\n");
  await chooseFile(page, path, "Open");
  await expect(player.sheet).toContainText(/mine\.txt.*line 3.*colours/i);
  expect(await player.stored("save.match3-file")).toEqual(saved);

  const mended = "\ufeffversion: 1\r\nname: <b>冰</b>\r\ntip: <img src=x>\r\nmoves: 12\r\ngoal: score 50\r\n";
  await writeFile(path, mended, "utf16le");
  await chooseFile(page, path, "Choose a file");
  await expect(player.sheet).toContainText("Keep playing");
  await player.use("Start");
  await expect(page.locator(".level-words")).toHaveText("<b>冰</b><img src=x>");
  await expect(player.stat("Moves")).toHaveText("12");
  forgiveFailedRequests(errors);
});

const LOOP_REFUSALS = {
  en: { button: "Open a level file", reason: /line 5: portal: what falls out of cell 4,4 comes back to it/ },
  zh: { button: "打开关卡文件", reason: /第 5 行的 portal：从棋盘第 4 行第 4 列落下的方块又会回到这里/ },
};

for (const [locale, { button, reason }] of Object.entries(LOOP_REFUSALS)) {
  test.describe(() => {
    test.use({ locale });

    test(`a loop of portals is refused with its line and reason (${locale}) @phone`, async ({
      page,
      player,
      errors,
    }) => {
      const buffer = Buffer.from(level2(THREE, "moves: 9\ngoal: score 9\nportal: 4,4 4,4"));
      await page.goto("#/match3/levels");
      await chooseFile(page, { name: "loop.txt", mimeType: "text/plain", buffer }, button);
      await expect(player.sheet).toContainText(reason);
      forgiveFailedRequests(errors);
    });
  });
}

test("a dropped file is played, and a huge one refused @desktop", async ({ page, player, errors }) => {
  const drop = async (text) => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "dropped.txt"));
      return transfer;
    }, text);
    await page.dispatchEvent("main", "drop", { dataTransfer });
  };
  await player.open("match3");
  await drop(level(THREE) + "\n".repeat(300_000));
  await expect(player.sheet).toContainText(/dropped\.txt.*(64|65536)/);
  await drop(level(THREE));
  await expect(player.stat("Moves")).toHaveText("60");
  await page.reload();
  await expect(player.stat("Moves")).toHaveText("60");
  forgiveFailedRequests(errors);
});

const GAMES = {
  Classic: (player) => player.open("match3"),
  Relaxed: (player) => openMode(player, "relaxed"),
  "a level file": (player) =>
    openLevel(player, level({ 0: "_", 17: "@" }, "name: 冰\nmoves: 60\ngoal: score 150")),
};

for (const [name, open] of Object.entries(GAMES)) {
  test(`${name} passes on as a link, and as a file that \`gridlight replay\` accepts @desktop`, async ({
    player,
    friend,
  }) => {
    await open(player);
    await friend.page.goto(await sharedLink(player));
    await friend.settled();
    expect(await friend.labels()).toEqual(await player.labels());

    const { view, record } = await playGoodMove(player);
    await expect(player.speech).toContainText(`Score ${view.score}`);
    await player.use("Share");
    const input = await download(player, "Save this game to a file");
    const outcome = JSON.parse(execFileSync(BINARY, ["replay", "--json", "-"], { input }));
    expect(outcome).toMatchObject({ valid: true, game: "match3", moves: 1, value: record.value });
  });
}
