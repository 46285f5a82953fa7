/** The games, in the order of the home page. */
import { lights } from "./lights/page.js";
import { match3 } from "./match3/page.js";
import { pairs } from "./pairs/page.js";

export const games = [lights, match3, pairs];
