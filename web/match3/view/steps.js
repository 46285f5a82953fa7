/** Groups Match-3's events into the steps that are animated one after another. */

/** @import { Match3Event } from "../../types/Match3Event" */

/** Events of these types that follow each other are shown together. @type {Partial<Record<Match3Event["type"], Phase>>} */
const PHASES = {
  fired: "clearing",
  charged: "clearing",
  cleared: "clearing",
  born: "clearing",
  fell: "falling",
  dropped: "falling",
  slid: "falling",
  warped: "falling",
  delivered: "falling",
  spent: "spending",
};

/** @typedef {"clearing" | "falling" | "spending"} Phase */
/** @typedef {{ phase?: Phase, events: Match3Event[] }} Step a step with no phase has a single event */

/** @param {Match3Event[]} events */
export function stepsOf(events) {
  /** @type {Step[]} */
  const steps = [];
  for (const event of events) {
    const [phase, last] = [PHASES[event.type], steps.at(-1)];
    if (phase && phase === last?.phase) last.events.push(event);
    else steps.push({ phase, events: [event] });
  }
  return steps;
}

/**
 * @template {Match3Event["type"]} Type
 * @param {Match3Event[]} events
 * @param {Type} type
 */
export function ofType(events, type) {
  return /** @type {import("./clearing.js").EventOf<Type>[]} */ (
    events.filter((event) => event.type === type)
  );
}

/** @type {(events: Match3Event[]) => import("./clearing.js").Round} */
export const roundOf = (events) => ({
  fired: ofType(events, "fired"),
  charged: ofType(events, "charged"),
  cleared: ofType(events, "cleared")[0],
  born: ofType(events, "born"),
});
