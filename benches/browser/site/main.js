/**
 * How the static site does on a slow phone. It needs the site in `dist` and the release binary, which finds the moves.
 * For `picture` it also needs `cargo build -p gridlight-mockups`.
 *
 *     npm run bench [transfer] [visits] [taps] [atlas] [picture] [lighthouse]
 */
import { Host } from "../../../e2e/support/host.js";
import { atlas } from "./atlas.js";
import { lighthouse } from "./lighthouse.js";
import { picture } from "./picture.js";
import { taps } from "./taps.js";
import { transfer } from "./transfer.js";
import { visits } from "./visits.js";

const parts = { transfer, visits, taps, atlas, picture, lighthouse };
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
const unknown = chosen.find((name) => !Object.hasOwn(parts, name));
if (unknown) throw new Error(`no part is called ${unknown}; there are ${Object.keys(parts).join(", ")}`);

for (const name of chosen) {
  const host = new Host("dist", { compresses: true });
  await host.start();
  console.log(`\n${name}`);
  console.table(await parts[name](host).finally(() => host.stop()));
}
