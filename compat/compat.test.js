import assert from "node:assert/strict";
import { test } from "node:test";
import { scriptFaults, styleFaults } from "./linters.js";

test("the app's scripts use nothing newer than the oldest browsers", async () => {
  assert.deepEqual(
    await scriptFaults((eslint) => eslint.lintFiles(["web", "site/page", "site/workers"])),
    [],
  );
});

test("the app's styles use nothing newer than the oldest browsers", async () => {
  assert.deepEqual(await styleFaults({ files: "web/**/*.css" }), []);
});

for (const [code, fault] of [
  ["Promise.withResolvers();", /withResolvers/],
  ["AbortSignal.timeout(1);", /timeout/],
  ["/** @param {CanvasRenderingContext2D} pen */ export const clear = (pen) => pen.reset();", /reset/],
  ["document.body.showPopover();", /showPopover/],
  ["/[a--b]/v;", /Parsing error/],
]) {
  test(`${code} is found`, async () => {
    assert.match(
      `${await scriptFaults((eslint) => eslint.lintText(code, { filePath: "web/games.js" }))}`,
      fault,
    );
  });
}

for (const [code, fault] of [
  ["a { color: light-dark(red, blue) }", /light-dark/],
  ["a { b { color: red } }", /selector-nested-pattern/],
  ["a { field-sizing: content }", /field-sizing/],
  ["@starting-style { a { opacity: 0 } }", /starting-style/],
]) {
  test(`${code} is found`, async () => assert.match(`${await styleFaults({ code })}`, fault));
}
