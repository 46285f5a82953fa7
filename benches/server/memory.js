/** The memory of a process, from Linux's `/proc`. */
import { readFileSync } from "node:fs";

/**
 * @param {number} pid
 * @param {"VmRSS" | "VmHWM"} [field] what is resident now, or the most that ever was
 */
export function mebibytes(pid, field = "VmRSS") {
  return new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1] >> 10;
}
