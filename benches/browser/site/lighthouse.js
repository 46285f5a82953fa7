/** Lighthouse's mobile scores for a first visit. It is large, so `npx` fetches it only when it is wanted. */
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import config from "../../../playwright.config.js";
import { GAMES } from "./phone.js";

const LIGHTHOUSE = "lighthouse@12.8.2";
const { executablePath, args } = config.use.launchOptions;
const flags = ["--headless", ...args, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];

export async function lighthouse(host) {
  const rows = {};
  for (const page of ["", ...GAMES]) {
    const options = [
      "--quiet",
      "--output=json",
      "--no-enable-error-reporting",
      `--chrome-flags=${flags.join(" ")}`,
    ];
    const { stdout } = await promisify(execFile)(
      "npx",
      ["--yes", LIGHTHOUSE, `${host.url}#/${page}`, ...options],
      {
        env: { ...process.env, CHROME_PATH: executablePath },
        maxBuffer: 1 << 28,
      },
    );
    const scores = Object.values(JSON.parse(stdout).categories).map(({ id, score }) => [
      id,
      score === null ? "none" : Math.round(100 * score),
    ]);
    rows[page || "home"] = Object.fromEntries(scores);
  }
  return rows;
}
