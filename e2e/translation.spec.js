import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "./support/test.js";
import { foreignWords } from "./support/words.js";

test.use({ locale: "zh-CN" });

/** The game says 方块, 彩虹球, 提示, 万花镜, 每日挑战 and 格子灯会. */
const RETIRED_WORDS = /图块|张牌|棱镜|辅助|图鉴|每日(?!挑战)|Gridlight/;

/** Runs in the page: every entry of the modules' tables of words, by its path; a function is given as its source. */
async function entriesIn([modules, language]) {
  (await import("./store/settings.js")).changeSettings({ language });
  const entries = {};
  const collect = (value, path) => {
    if (typeof value !== "object")
      entries[path] = typeof value === "function" ? { source: `${value}` } : value;
    else for (const key of Object.keys(value)) collect(value[key], `${path}.${key}`);
  };
  for (const module of modules) {
    const tables = Object.entries(await import(`./${module}`)).filter(
      ([, value]) => typeof value === "object",
    );
    for (const [name, table] of tables) collect(table, `${module}:${name}`);
  }
  return entries;
}

/** The text between the quotes of a function's source, without what is computed or compared. */
function literals(source) {
  const code = source.replace(/[=!]== "[^"]*"|"(en|zh)"/g, "");
  const quoted = [...code.matchAll(/"([^"]*)"/g)].map(([, text]) => text);
  let templates = code;
  while (/\$\{[^{}]*\}/.test(templates)) templates = templates.replace(/\$\{[^{}]*\}/g, "");
  return [...quoted, ...[...templates.matchAll(/`([^`]*)`/g)].map(([, text]) => text)];
}

const texts = (entries) =>
  Object.values(entries).flatMap((entry) => (entry?.source ? literals(entry.source) : entry));

test.describe("nothing is left untranslated @desktop @server", () => {
  test("in the tables of words", async ({ page }) => {
    const isTable = (file) =>
      file.endsWith("text.js") && readFileSync(`web/${file}`, "utf8").includes("bilingual(");
    const modules = readdirSync("web", { recursive: true }).filter(isTable);
    await page.goto("./");
    const en = await page.evaluate(entriesIn, [modules, "en"]);
    const zh = await page.evaluate(entriesIn, [modules, "zh"]);
    expect(Object.keys(en).length).toBeGreaterThan(400);
    expect(Object.keys(zh)).toEqual(Object.keys(en));
    expect(Object.keys(en).filter((path) => Boolean(en[path]) !== Boolean(zh[path]))).toEqual([]);
    expect(foreignWords(texts(en), "en")).toEqual([]);
    expect(foreignWords(texts(zh), "zh")).toEqual([]);

    expect(texts(zh).filter((text) => RETIRED_WORDS.test(text))).toEqual([]);

    const tileNames = Object.keys(zh).filter((path) => path.includes(":tileText."));
    expect(new Set(tileNames.map((path) => zh[path])).size).toBe(8 + 36);
  });

  test("in the names and tips of levels", async ({ server }) => {
    const words = [];
    const collect = (value) => {
      if (value?.zh !== undefined) words.push(value);
      else if (value && typeof value === "object") Object.values(value).forEach(collect);
    };
    for (const game of ["lights", "match3", "pairs"]) {
      const packs = await server.play({ [game]: { packs: {} } });
      collect(packs);
      for (const { id } of packs.flatMap(({ levels }) => levels))
        collect((await server.play({ [game]: { start: { params: { level: id }, seed: "" } } })).view);
    }
    expect(words.length).toBeGreaterThan(200);
    expect(words.filter(({ zh }) => RETIRED_WORDS.test(zh))).toEqual([]);
    for (const language of ["en", "zh"])
      expect(
        foreignWords(
          words.map((each) => each[language]),
          language,
        ),
      ).toEqual([]);
  });

  test("in the refusals of level files", async ({ page, server }) => {
    const file = (lines) => `version: 1\nmoves: 9\n${lines}`;
    const scoring = (lines) => file(`goal: score 9\n${lines}`);
    const SQUARE = "board: ..../..../..../....\n";
    const files = [
      "\n".repeat(70_000),
      "version: 3",
      "version: 1\nmoves: 0",
      ...["", "colours: 5", "what", "moves: 9"].map(file),
      ...["fun", "ice", "9 of kind 8", "score 99999", "score 9\ngoal: score 8"].map((goal) =>
        file(`goal: ${goal}`),
      ),
      file("goal: ice\nboard: ...___./...____/...____\nice: 0000001/0000000/0000000"),
      ...[`name: ${"a".repeat(201)}`, "stars: 5 1", "guide: 1,1 3,3", "guide: 1,1 1,2"].map(scoring),
      ...["", ".,,.", "..?", ".../..", ".".repeat(12), "9...", "111.", "../..", "123/456/781"].map((rows) =>
        scoring(`board: ${rows}`),
      ),
      scoring(`${SQUARE}ice: 11`),
      scoring(`${SQUARE}ice: 3000/0000/0000/0000`),
      scoring("board: _.../..../..../....\nice: 1000/0000/0000/0000"),
      ...[
        "portal: 8,1 1,2\nportal: 8,3 1,2",
        "portal: 4,4 4,4",
        "weights: 1 2 3",
        "spawner: 9 drops bombs",
        "spawner: 2 drops kind 7",
        "spawner: 2 drops parcels",
        "exits: 8,1",
        "board: ..../..P.",
        "exits: 2,1\nboard: ...._P/...._.",
        "goal: 2 parcels\nboard: .P../....",
        "goal: vines",
        "goal: make 1 seeker",
      ].map((lines) => scoring(lines).replace("version: 1", "version: 2")),
    ];
    const refusalOf = (file) =>
      server.play({ match3: { start: { params: { file }, seed: "" } } }).then(
        () => ({ message: `accepted: ${file}` }),
        (error) => JSON.parse(error.message),
      );
    const faults = await Promise.all(files.map(refusalOf));
    await page.goto("./");
    const translated = await page.evaluate(
      async (faults) => faults.map((await import("./match3/fault-text.js")).faultInWords),
      faults,
    );
    const unquoted = translated.map((fault) => fault.replace(/`[^`]*`/g, ""));
    expect(foreignWords(unquoted, "zh")).toEqual([]);
    expect(new Set(translated).size).toBe(files.length);
  });
});
