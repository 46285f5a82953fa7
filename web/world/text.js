/** The English and Chinese strings of the scenery: what stars light up. */
import { bilingual, counted } from "../shell/language.js";

/** @param {string} phrase */
const capitalised = (phrase) => phrase[0].toUpperCase() + phrase.slice(1);

export const text = bilingual(
  {
    /** @type {(stars: number, landmark: string) => string} */
    toLandmark: (stars, landmark) => `${counted(stars, "more star")} to light ${landmark}`,
    /** @type {(stars: number) => string} */
    toFireworks: (stars) => `${counted(stars, "more star")} to start the fireworks`,
    complete: "Every lamp is lit. Enjoy the fireworks!",
    /** @type {(lamps: number) => string} */
    litLamps: (lamps) => `You lit ${counted(lamps, "lamp")} on the map`,
    /** @type {(landmark: string) => string} */
    litLandmark: (landmark) => `You lit ${landmark}!`,
    /** @type {(landmark: string) => string} */
    startedFireworks: (landmark) => `Fireworks over ${landmark}!`,
    /** @type {(landmark: string, isLit: boolean, lamps: number, all: number) => string} */
    picture: (landmark, isLit, lamps, all) =>
      `${capitalised(landmark)}, ${isLit ? "shining" : "still dark"}. Lamps lit: ${lamps} of ${all}, one for each star.`,
    anyLandmark: "the pavilion",
    /** By game, and by the ID of a pack's first level. @type {Record<string, Record<string, string>>} */
    landmarks: {
      lights: {
        "first-1": "the cottage",
        "five-1": "the grand hotel",
        "shapes-1": "the neon signs",
        "torus-1": "the big wheel",
        "diagonal-1": "the windmill",
        "colours-1": "the balloons",
        "square-1": "the toy palace",
        "wide-1": "the night train",
        "halo-1": "the observatory",
        "lines-1": "the lighthouse",
        "knight-1": "the castle",
        "finale-1": "the pearl tower",
      },
      match3: {
        "three-in-a-row": "the village gate",
        "bamboo-crates": "the panda’s lantern",
        "wide-cross": "the firecrackers",
        "coin-chains": "the lucky coin",
        twins: "the pagoda",
        "gift-parcels": "the gift shops",
        "sky-lanterns": "the sky lanterns",
        eclipse: "the rabbit’s moon",
        "moon-gates": "the moon gate",
        cellar: "the bell tower",
        wisteria: "the wisteria",
        "dragon-spouts": "the dragon",
        frame: "the ice palace",
        tangyuan: "the great lantern",
      },
      pairs: {
        "first-light": "the bridge",
        rainfall: "the water mill",
        pillars: "the beacon towers",
        "short-fuse": "the dragon boat",
        "deep-well": "the crane tower",
      },
    },
  },
  {
    toLandmark: (stars, landmark) => `再摘 ${stars} 颗星，点亮${landmark}`,
    toFireworks: (stars) => `再摘 ${stars} 颗星，就放烟花`,
    complete: "灯全亮啦，看烟花吧！",
    litLamps: (lamps) => `地图上又亮了 ${lamps} 盏灯`,
    litLandmark: (landmark) => `${landmark}亮起来啦！`,
    startedFireworks: (landmark) => `满星！烟花为${landmark}绽放！`,
    picture: (landmark, isLit, lamps, all) =>
      `${landmark}${isLit ? "已点亮" : "还没亮"}。一颗星点一盏灯，已亮 ${lamps} 盏，共 ${all} 盏。`,
    anyLandmark: "凉亭",
    landmarks: {
      lights: {
        "first-1": "小木屋",
        "five-1": "大饭店",
        "shapes-1": "霓虹灯",
        "torus-1": "摩天轮",
        "diagonal-1": "风车",
        "colours-1": "热气球",
        "square-1": "积木宫殿",
        "wide-1": "夜行列车",
        "halo-1": "天文台",
        "lines-1": "灯塔",
        "knight-1": "城堡",
        "finale-1": "明珠塔",
      },
      match3: {
        "three-in-a-row": "村口牌坊",
        "bamboo-crates": "熊猫的灯笼",
        "wide-cross": "花炮",
        "coin-chains": "招财铜钱",
        twins: "宝塔",
        "gift-parcels": "礼品铺",
        "sky-lanterns": "孔明灯",
        eclipse: "玉兔的月亮",
        "moon-gates": "月门",
        cellar: "钟楼",
        wisteria: "紫藤花架",
        "dragon-spouts": "龙灯",
        frame: "冰宫",
        tangyuan: "大花灯",
      },
      pairs: {
        "first-light": "小石桥",
        rainfall: "水车磨坊",
        pillars: "烽火台",
        "short-fuse": "龙舟",
        "deep-well": "仙鹤楼",
      },
    },
  },
);
