/** Users who keep the server busy with its heaviest jobs, more than it runs at once. */

/** 3^24 solutions, so the search never ends by itself. */
export const ENDLESS = {
  width: 13,
  height: 13,
  start: "1".repeat(169),
  goal: "off",
  colours: 3,
  wrap: false,
  pattern: "row-column",
  buttons: null,
};

/** 2^64 solutions, whose proof takes the most memory of any that the Solver page finishes. */
const PROOF = { ...ENDLESS, width: 79, height: 79, start: "1".repeat(79 * 79), colours: 2, pattern: "plus" };

export const search = (sketch) => ({ solve: { sketch, longer: true } });

/** Each eighth tile is of a new size, which must be solved first. */
const tile = (round) => ({
  tile: { size: 10_000_000 - (round >> 3), step: 2 ** (round % 8), top: 0, left: 0, width: 512, height: 512 },
});

const USERS = [
  { job: () => search(ENDLESS), query: "?seconds=5" },
  { job: () => search(PROOF), query: "?seconds=20" },
  { job: () => search(ENDLESS), leavesAfterMs: 2000 },
  { job: tile },
  { job: (round) => tile(round + 1e6) },
];

/**
 * Returns how many jobs were answered. One that is refused ends the run.
 * @param {string} url
 * @param {AbortSignal} end drops the jobs in hand
 */
export async function askForJobsUntil(url, end) {
  let answered = 0;
  const work = async ({ job, query = "", leavesAfterMs = 1e9 }) => {
    for (let round = 0; !end.aborted; round++) {
      const leaving = AbortSignal.timeout(leavesAfterMs);
      const signal = AbortSignal.any([end, leaving]);
      try {
        const body = JSON.stringify(job(round));
        const response = await fetch(new URL(`api/job${query}`, url), { method: "POST", body, signal });
        const reply = await response.text();
        if (!response.ok) throw new Error(reply);
        answered++;
      } catch (error) {
        if (!end.aborted && !leaving.aborted) throw error;
      }
    }
  };
  await Promise.all(USERS.map(work));
  return answered;
}
