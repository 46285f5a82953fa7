/** Paints one frame of lamps: in detail, or as plain squares when they are tiny. */
import { GLASS, HOLE_INK, NIGHT, PRESSED_INK, TONES } from "./lamp-colours.js";
import { LampSprites, PLAIN_LOOK } from "./lamp-sprites.js";

/**
 * @typedef {object} Lamp
 * @property {number} x the position of its centre, in device pixels
 * @property {number} y
 * @property {number} digit
 * @property {number} earlier the digit that it fades from
 * @property {number} faded how far the fade has come, from 0 to 1
 * @property {number} scale its size during an animation, where 1 is normal
 * @property {number} [wanted] the digit that it must become
 * @property {number} [pressed] how many presses are marked on it
 * @property {import("./lamp-sprites.js").Mark} [mark]
 */

/** @typedef {{ lamps: Lamp[], holes: Point[] }} Cells */
/** @import { Point } from "../board/layout.js" */

export class LampPainter {
  #sprites = new LampSprites(1, PLAIN_LOOK);
  #context;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  }

  /**
   * @param {Cells} cells
   * @param {number} side in device pixels
   */
  plain({ lamps, holes }, side) {
    const context = this.#cleared();
    const gap = Math.max(1, Math.round(side / 10));
    /** @type {(colour: string, some: Point[], share: number) => void} */
    const fill = (colour, some, share) => {
      const reach = (side * share) / 2;
      context.fillStyle = colour;
      for (const { x, y } of some) {
        const [left, top] = [Math.round(x - reach), Math.round(y - reach)];
        context.fillRect(left, top, Math.round(x + reach) - left - gap, Math.round(y + reach) - top - gap);
      }
    };
    /** @type {Lamp[][]} */
    const byDigit = GLASS.map(() => []);
    for (const lamp of lamps) byDigit[lamp.faded > 0.5 ? lamp.digit : lamp.earlier].push(lamp);
    for (const [digit, alike] of byDigit.entries()) fill(GLASS[digit][2], alike, 1);
    fill(HOLE_INK, holes, 0.6);
    const pressed = lamps.filter((lamp) => lamp.pressed);
    fill(NIGHT, pressed, 0.8);
    fill(PRESSED_INK, pressed, 0.55);
    for (const [tone, colour] of Object.entries(TONES)) {
      const marked = lamps.filter(({ mark }) => mark?.tone === tone);
      fill(NIGHT, marked, 0.8);
      fill(colour, marked, 0.6);
    }
  }

  /**
   * @param {Cells} cells
   * @param {number} side in device pixels
   * @param {import("./lamp-sprites.js").Look} look
   */
  detailed({ lamps, holes }, side, look) {
    if (this.#sprites.side !== Math.ceil(side) || JSON.stringify(this.#sprites.look) !== JSON.stringify(look))
      this.#sprites = new LampSprites(Math.ceil(side), look);
    const [context, sprites] = [this.#cleared(), this.#sprites];
    // On a high-density screen, a briefly scaled sprite looks fine without smoothing.
    context.imageSmoothingEnabled = devicePixelRatio < 2;
    /** @type {(sprite: HTMLCanvasElement, lamp: Point & { scale?: number }, opacity: number, scale?: number) => void} */
    const stamp = (sprite, lamp, opacity, scale = lamp.scale ?? 1) => {
      // On whole pixels and at its own size, a sprite is copied instead of resampled.
      const size = sprite.width - 2 * Math.round((sprite.width * (1 - scale)) / 2);
      context.globalAlpha = opacity;
      context.drawImage(sprite, Math.round(lamp.x - size / 2), Math.round(lamp.y - size / 2), size, size);
    };
    /** @type {(spriteOf: (digit: number) => HTMLCanvasElement, scale?: number) => void} */
    const stampLit = (spriteOf, scale) => {
      for (const lamp of lamps) {
        if (lamp.earlier > 0 && lamp.faded < 1) stamp(spriteOf(lamp.earlier), lamp, 1 - lamp.faded, scale);
        if (lamp.digit > 0 && lamp.faded > 0) stamp(spriteOf(lamp.digit), lamp, lamp.faded, scale);
      }
    };
    for (const lamp of lamps) if (lamp.digit === 0 || lamp.faded < 1) stamp(sprites.lamp(0), lamp, 1);
    stampLit((digit) => sprites.glow(digit), 1);
    stampLit((digit) => sprites.lamp(digit));
    for (const hole of holes) stamp(sprites.hole(), hole, 1);
    for (const lamp of lamps) {
      if (lamp.mark) stamp(sprites.mark(lamp.mark), lamp, 1);
      // On a lamp that shows no digit, the mark's number is where the dot would be, so the dot is left out.
      if (lamp.pressed && (look.numbered || !lamp.mark?.number))
        stamp(sprites.pressed(lamp.pressed), lamp, 1);
      if (lamp.wanted !== undefined) stamp(sprites.dot(lamp.wanted), lamp, 1);
    }
  }

  #cleared() {
    this.#context.globalAlpha = 1;
    this.#context.clearRect(0, 0, this.#context.canvas.width, this.#context.canvas.height);
    return this.#context;
  }
}
