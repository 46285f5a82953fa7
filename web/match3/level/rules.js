/**
 * The "How to play" rules of a Match-3 level: the goal, the obstacles and devices in this level, and the special tiles.
 */
import { captioned } from "../../game/rules.js";
import { modeText } from "../mode-text.js";
import { OBSTACLE_NAMES, OBSTACLES } from "../obstacles.js";
import { obstaclePicture, rulePictures, thingPictures } from "../pictures.js";
import { text } from "../text.js";

/** @import { Match3View } from "../../types/Match3View" */
/** @import { Rule } from "../../game/game.js" */

/** @type {(view: Match3View | undefined) => Rule[]} */
export function levelRules(view) {
  const [goal, ...specials] = captioned(rulePictures.relaxed(), modeText.levels.rules);
  return [goal, ...(view ? thingsOf(view) : []), ...specials];
}

/** @type {(view: Match3View) => Rule[]} */
function thingsOf({ level, obstacles, specials }) {
  if (!level) return [];
  const named = new Set([
    ...obstacles.map(({ obstacle }) => obstacle),
    ...level.goals.map(({ goal }) => goal.type),
    ...specials,
    ...level.spawners.flatMap((spawner) => spawner.specials),
  ]);
  const has = {
    parcel: named.has("parcel"),
    portal: level.portals.length > 0,
    spawner: level.spawners.length > 0,
    seeker: level.seekers || named.has("seeker"),
    made: named.has("made"),
    fired: named.has("fired"),
  };
  const others = /** @type {(keyof typeof has)[]} */ (Object.keys(has)).filter((thing) => has[thing]);
  return [
    ...OBSTACLE_NAMES.filter((name) => named.has(name)).map((name) => ({
      picture: obstaclePicture(name),
      words: OBSTACLES[name].words.rule,
    })),
    ...others.map((thing) => ({ picture: thingPictures[thing](), words: text.thingRules[thing] })),
  ];
}
