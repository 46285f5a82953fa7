/** The English and Chinese strings of the course. */
import { bilingual } from "../../shell/language.js";

export const courseText = bilingual(
  {
    name: "Course",
    tagline: "Learn to solve any 5 × 5",
    lessons: "Lessons",
    /** @type {(number: number) => string} */
    lesson: (number) => `Lesson ${number}`,
    skip: "Skip",
    next: "Next",
    goOn: "Keep learning",
    toLevels: "Play levels",
    toClassic: "Play Classic",
    notThere: "Not that one. Follow the rings.",
    quietPatterns: "The three quiet patterns of 5 × 5",
    longWay: ", dotted",
  },
  {
    name: "教程",
    tagline: "学会解开任何 5 × 5",
    lessons: "课程表",
    lesson: (number) => `第 ${number} 课`,
    skip: "跳过",
    next: "下一课",
    goOn: "接着学",
    toLevels: "去闯关",
    toClassic: "挑战经典",
    notThere: "不是这盏，照着圈按。",
    quietPatterns: "5 × 5 的三个隐身图案",
    longWay: "，有圆点",
  },
);

/** Each lesson's title, its sentences in order, and its conclusion. */
export const lessonText = bilingual(
  {
    press: {
      title: "One press",
      steps: ["Press the ringed lamp: it and its four neighbours switch."],
      conclusion: "All dark, and that’s your first win!",
    },
    twice: {
      title: "Press it again",
      steps: [
        "Make a mistake on purpose: press the ringed lamp.",
        "Now press it again.",
        "Mistake gone, so find the one press that wins.",
      ],
      conclusion: "A second press undoes the first, so no lamp here needs two.",
    },
    order: {
      title: "Any order",
      steps: ["Press 1, then 2, then 3.", "Now the same three lamps, backwards."],
      conclusion: "The order never matters, only which lamps you press.",
    },
    chase: {
      title: "Chase the lights",
      steps: [
        "To clear the top row, press under each lit lamp in it.",
        "Next row: press under each lit lamp again.",
        "Now without rings: chase the lights down to the bottom.",
      ],
      conclusion: "That’s the chase! Try the levels, or learn to finish any 5 × 5.",
    },
    "last-row": {
      title: "The last row",
      steps: [
        "Chase the lights down, and see what is left.",
        "Find your last row in the table, and press its dot in the top row.",
        "Chase the lights down once more.",
      ],
      conclusion: "The last row tells you what to press in the first.",
    },
    alone: {
      title: "On your own",
      steps: ["Your turn: chase, look up the last row, press on top, and chase again."],
      conclusion: "That solves any solvable 5 × 5. You can open the table as you play.",
    },
    quiet: {
      title: "Quiet patterns",
      steps: ["Remember this picture, then press all 12 ringed lamps."],
      conclusion: "The same picture: a quiet pattern is a set of presses that changes nothing.",
    },
    shorter: {
      title: "A shorter way",
      steps: ["The 9 dots would win, and so will the other 3 lamps of their quiet pattern."],
      conclusion: "When a solution holds most of a quiet pattern, swap that part for the rest.",
    },
    lit: {
      title: "Light them all",
      steps: [
        "Classic wants every lamp lit, so press under each dark lamp.",
        "It’s the same table with lit and dark swapped: press the dot on top.",
        "Chase the dark lamps down once more.",
      ],
      conclusion: "All lit, and you’re ready for Classic!",
    },
  },
  {
    press: {
      title: "按一下",
      steps: ["按下圈中的灯，它和上下左右会一起切换。"],
      conclusion: "全灭了，首胜到手！",
    },
    twice: {
      title: "再按一下",
      steps: ["故意按错一次：按下圈中的灯。", "再按它一下。", "复原了！找找看，哪盏灯一按就赢？"],
      conclusion: "按两下等于没按，这里每盏灯按一下就够。",
    },
    order: {
      title: "不分先后",
      steps: ["照着 1、2、3 按。", "还是这三盏，倒过来按。"],
      conclusion: "先按后按都一样，只看按了哪几盏。",
    },
    chase: {
      title: "往下赶灯",
      steps: [
        "先清第一行：哪盏亮着，就按它下面那盏。",
        "下一行也一样：按亮灯下面那盏。",
        "这回没有圈了，把灯一路赶到底！",
      ],
      conclusion: "这招叫“赶灯”！去闯关试试，或者接着学，拿下 5 × 5。",
    },
    "last-row": {
      title: "最后一行",
      steps: ["把灯往下赶，看看剩下什么。", "在表里找到最后一行，照着圆点按第一行。", "再往下赶一遍。"],
      conclusion: "第一行按哪盏，最后一行说了算。",
    },
    alone: {
      title: "自己来",
      steps: ["轮到你了：赶灯，查表，按第一行，再赶一遍。"],
      conclusion: "有解的 5 × 5 都难不倒你了！这张表，玩的时候随时能查。",
    },
    quiet: {
      title: "隐身图案",
      steps: ["记住现在的样子，再把圈中的 12 盏全按一遍。"],
      conclusion: "一点没变！全按一遍等于没按，这就是“隐身图案”。",
    },
    shorter: {
      title: "抄近路",
      steps: ["按 9 个圆点能赢，改按隐身图案剩下的 3 盏，也能赢。"],
      conclusion: "解法占了隐身图案的一大半？把这部分换成剩下的，更省步！",
    },
    lit: {
      title: "全部点亮",
      steps: [
        "经典模式要全部点亮：哪盏灭着，就按它下面那盏。",
        "还是那张表，只是亮灭对调：照着圆点按第一行。",
        "把灭着的灯再往下赶一遍。",
      ],
      conclusion: "全亮了！去挑战经典模式吧。",
    },
  },
);
