/**
 * Helpers for animations and timers. Animations can be awaited, and are skipped if the player prefers reduced motion.
 */

const reduced = matchMedia("(prefers-reduced-motion: reduce)");

export const prefersReducedMotion = () => reduced.matches;

/**
 * Resolves when the animation has finished or was cancelled.
 * @param {Element | undefined} node
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes of transforms and opacity only
 * @param {KeyframeAnimationOptions} timing
 * @returns {Promise<void>}
 */
export function animate(node, keyframes, timing) {
  if (!node || prefersReducedMotion()) return Promise.resolve();
  const animation = node.animate(keyframes, timing);
  return new Promise((resolve) => {
    animation.onfinish = animation.oncancel = () => resolve();
  });
}

/**
 * Rocks an element from side to side, to say no.
 * @param {Element | undefined} node
 */
export function shake(node) {
  animate(node, { rotate: ["0deg", "-9deg", "8deg", "-5deg", "0deg"] }, { duration: 280 });
}

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function wait(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * @param {number} milliseconds
 * @param {() => void} callback
 * @param {AbortSignal} signal
 */
export function every(milliseconds, callback, signal) {
  const timer = setInterval(callback, milliseconds);
  signal.addEventListener("abort", () => clearInterval(timer));
}
